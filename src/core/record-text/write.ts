import { refuseData } from '../errors.js';
import { isForfeit } from '../forfeits.js';
import type { BuiltInGame } from '../game.js';
import { sameJson } from '../json.js';
import { openRecord } from '../record.js';
import type { GameTypes, Outcome, Seat } from '../types.js';
import type { Notation } from './notation.js';
import { writeTags } from './tags.js';
import { MAX_TEXT_LENGTH } from './tokens.js';

function resultLine({ scores, winners }: Outcome): string {
  return `# Scores ${scores.join(' ')}, won by ${winners.join(' ')}`;
}

export function writeRecord<T extends GameTypes>(
  game: BuiltInGame<T>,
  notation: Notation<T>,
  saved: unknown,
): string {
  const { record, states } = openRecord(game, saved);
  const { actions } = record;
  const isEarly = (ply: number): boolean => actions[ply].player !== game.currentPlayer(states[ply]);

  // An action is left out if the reader puts it back, which depends on the next action that is written.
  const written: number[] = [];
  let next: T['action'] | null = null;
  for (let ply = actions.length - 1; ply >= 0; ply--) {
    const action = actions[ply];
    if (next !== null && sameJson(action, notation.implied(states[ply], next))) continue;
    written.push(ply);
    next = isForfeit(action) || isEarly(ply) ? null : action;
  }

  const parts = [writeTags(record, game.hooks.standardRules, notation.options).join('\n'), '\n'];
  let round = 0;
  let lastSeat: Seat | null = null;
  /** The ply of an action whose seat the reader can work out. */
  let expectedPly = 0;
  for (const ply of written.reverse()) {
    const [state, action] = [states[ply], actions[ply]];
    if (notation.roundOf(state) !== round) {
      round = notation.roundOf(state);
      lastSeat = null;
      const note = notation.noteOn(state);
      parts.push(`\nRound ${round}`, note === null ? ':' : `: # ${note}`);
    }
    const { newLine, label } = notation.lead(state, lastSeat, action.player);
    const isOutOfTurn = isForfeit(action) || isEarly(ply);
    parts.push(newLine ? '\n' : ' ', label || ply !== expectedPly || isOutOfTurn ? `${action.player}: ` : '');
    if (isForfeit(action)) parts.push('forfeit');
    else parts.push(isOutOfTurn ? 'early ' : '', notation.write(state, action));
    lastSeat = action.player;
    expectedPly = isOutOfTurn ? -1 : ply + 1;
  }
  const outcome = game.outcome(states[actions.length]);
  if (outcome) parts.push('\n', resultLine(outcome));
  const text = `${parts.join('').trimEnd()}\n`;
  if (text.length > MAX_TEXT_LENGTH) {
    refuseData('invalid-record', '', 'too-large', `its text is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  return text;
}
