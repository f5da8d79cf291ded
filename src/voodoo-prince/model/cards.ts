import { times } from '../../core/lists.js';

/** One of the five colours. */
export type Color = 'red' | 'yellow' | 'green' | 'blue' | 'purple';

/** A card's number. The rules and the player count decide which ranks are in play. */
export type Rank = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15;

/** A card, such as `'blue-12'`. */
export type Card = `${Color}-${Rank}`;

/** The colours, in the order of move ids and of sorted hands. */
export const COLORS: readonly Color[] = /* @__PURE__ */ Object.freeze([
  'red',
  'yellow',
  'green',
  'blue',
  'purple',
]);

/** A card as colour × 16 + rank. */
export type CardId = number;

/** A colour as its index in `COLORS`. */
export type ColorId = number;

/** Stands for the led colour before anyone has led, and for the trump of a round that has none. */
export const NO_COLOR = -1;

/** A set of colours, with a bit for each. */
export type ColorSet = number;

export const ALL_COLORS: ColorSet = 0b11111;

export const MAX_RANK = 15;

/** Every card, at its id. */
export const CARDS: readonly Card[] = /* @__PURE__ */ times(
  80,
  (id) => `${COLORS[colorOf(id)]}-${rankOf(id)}` as Card,
);

/** The ids by card. Every move looks one up, and an object without a prototype does that faster than a `Map`. */
const IDS: Readonly<Record<string, CardId | undefined>> = /* @__PURE__ */ indexCards();

function indexCards(): Record<string, CardId> {
  const ids: Record<string, CardId> = Object.create(null);
  CARDS.forEach((card, id) => {
    ids[card] = id;
  });
  return ids;
}

export const CARD_NOTATION = '"red-0".."purple-15"';
export const COLOR_NOTATION = '"red" | "yellow" | "green" | "blue" | "purple"';

export function cardId(color: ColorId, rank: number): CardId {
  return (color << 4) | rank;
}

export function colorOf(card: CardId): ColorId {
  return card >> 4;
}

export function rankOf(card: CardId): number {
  return card & 15;
}

export function hasColor(colors: ColorSet, color: ColorId): boolean {
  return ((colors >> color) & 1) === 1;
}

/** The id of a card, or -1 for anything else. */
export function idOf(card: unknown): CardId {
  return typeof card === 'string' ? (IDS[card] ?? -1) : -1;
}

/** The id of a colour, or -1 for anything else. */
export function colorIdOf(color: unknown): ColorId {
  return (COLORS as readonly unknown[]).indexOf(color);
}
