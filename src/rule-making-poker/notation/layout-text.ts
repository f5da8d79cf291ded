/** A field's text, folded so that its spacing can still be measured. */
import { foldText, refuseText } from '../../core/typed-text.js';

/** Stands for every wide blank. People type these for an empty cell where a chat would drop spaces. */
export const FILLER = '\u3000';

/** Follows a suit that is drawn as an emoji, which is wider than the plain one. */
export const EMOJI_MARK = '\ufe0f';

/** The ideographic space, the Hangul fillers, the em spaces and the blank Braille pattern. */
const FILLERS = /[\u3000\u3164\uffa0\u2001\u2003\u2800]/;

function foldAroundEmoji(text: string): string {
  const pieces = text.split(EMOJI_MARK).map(foldText);
  return pieces.reduce((done, piece) => done + (/[♣♦♥♠❤]$/.test(done) ? EMOJI_MARK : '') + piece);
}

/** Folds like `foldText`, but keeps fillers and emoji marks. Every line break becomes `\n`. */
export function foldLayout(text: string): string {
  const folded = text.split(FILLERS).map(foldAroundEmoji).join(FILLER);
  return folded.replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n');
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

/** A wrong guess at a gap would move cards to other cells, and change the score without a sign. */
export function refuseGap(text: string): never {
  refuseText('ambiguous', text, 'has a gap that may or may not be a cell: write "." for each empty cell');
}

/** For marks that could be between rows as well as between cells, as in `Ah Kd; 2c 3c`. */
export function refuseRows(text: string): never {
  refuseText('ambiguous', text, 'does not show where its rows end: write "/" or a line break between rows');
}
