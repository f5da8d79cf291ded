/** Voodoo Prince as text: a line for each trick, which starts with its leader. */
import { INTEGER, type Notation } from '../../core/record-text/notation.js';
import type { Reader } from '../../core/record-text/reader.js';
import { CARDS, type Card, COLORS, type Color } from '../model/cards.js';
import { MAX_PLAYERS } from '../model/house-rules.js';
import { rulebookFor } from '../model/rulebook.js';
import type { TwoPlayerScoring } from '../model/rules.js';
import type { Types } from '../model/types.js';
import { MAX_ROUNDS } from '../play/setup.js';
import { cardParts, parseCard, parseColor } from './cards.js';

function writeCard(card: Card): string {
  const { color, rank } = cardParts(card);
  return `${color[0]}${rank}`;
}

function readCard(reader: Reader): Card {
  return reader.spelled(parseCard, 'a card, such as b12');
}

function readColor(reader: Reader): Color {
  return reader.spelled(parseColor, 'a colour');
}

/** One item, and another after each `mark`. */
function readParts<T>(reader: Reader, mark: string, most: number, readPart: () => T): T[] {
  const parts = [readPart()];
  while (parts.length <= most && reader.accept(mark)) parts.push(readPart());
  return parts;
}

function readDeals(reader: Reader): Card[][][] {
  if (reader.sees(']')) return [];
  const readHand = (): Card[] => reader.list(() => readCard(reader), '/|]', CARDS.length);
  return readParts(reader, '|', MAX_ROUNDS, () => readParts(reader, '/', MAX_PLAYERS, readHand));
}

export const VOODOO_NOTATION: Notation<Types> = {
  options: {
    rounds: INTEGER,
    // `setup` checks the word.
    twoPlayerScoring: { write: String, read: (reader) => reader.name('a scoring') as TwoPlayerScoring },
    firstTrump: { write: String, read: readColor },
    deals: {
      write: (deals) =>
        deals.map((hands) => hands.map((hand) => hand.map(writeCard).join(' ')).join(' / ')).join('\n  | '),
      read: readDeals,
    },
  },
  resolveRules: (given) => rulebookFor('invalid-record', given).houseRules,
  roundOf: ({ round }) => round.number,
  // The first trump comes from the seed.
  noteOn: ({ round }) => (round.trump === null ? null : `trump ${COLORS[round.trump]}`),
  lead: ({ trick }) => ({ newLine: trick.length === 0, label: trick.length === 0 }),
  write: (_, action) => (action.type === 'play-card' ? writeCard(action.card) : `trump ${action.color}`),
  read(reader, state, seat) {
    // After the end any seat will do, since the engine refuses them all.
    const player = seat ?? state.player ?? 0;
    if (reader.accept('trump')) return { type: 'choose-trump', player, color: readColor(reader) };
    return { type: 'play-card', player, card: readCard(reader) };
  },
  implied: () => null,
};
