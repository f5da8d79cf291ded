import { times } from '../../core/lists.js';
import { intern } from './intern.js';

/** Clubs, diamonds, hearts or spades. */
export type Suit = 'c' | 'd' | 'h' | 's';

/** A rank; `T` is the ten. */
export type Rank = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K';

/** One of the usual 52 cards, such as `'Td'`. It is also what a joker can stand for. */
export type Face = `${Rank}${Suit}`;

/** The black joker is any club or spade, and the red joker any heart or diamond. */
export type Joker = 'black-joker' | 'red-joker';

/** A playing card. */
export type Card = Face | Joker;

export const SUITS: readonly Suit[] = ['c', 'd', 'h', 's'];
export const RANKS: readonly Rank[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'];

/** A face as its index in `FACES`: rank × 4 + suit. */
export type FaceId = number;

export const FACES: readonly Face[] = times(52, (id) =>
  intern<Face>(`${RANKS[rankOf(id)]}${SUITS[suitOf(id)]}`),
);
export const JOKERS: readonly Joker[] = ['black-joker', 'red-joker'];

/** The pack before a shuffle. Stored games depend on this order. */
export const CARDS: readonly Card[] = [...FACES, ...JOKERS];

export const CARD_NOTATION = '"Ac".."Ks" | "black-joker" | "red-joker"';

/** Each card's index in `CARDS`. */
export const CARD_IDS: ReadonlyMap<unknown, number> = new Map(CARDS.map((card, id) => [card, id]));

export function isCard(value: unknown): value is Card {
  return CARD_IDS.has(value);
}

export function isJoker(card: Card): card is Joker {
  return card === 'black-joker' || card === 'red-joker';
}

export function faceId(face: Face): FaceId {
  return CARD_IDS.get(face) ?? -1;
}

/** From 0 for an ace to 12 for a king. */
export function rankOf(face: FaceId): number {
  return face >> 2;
}

/** The index in `SUITS`. */
export function suitOf(face: FaceId): number {
  return face & 3;
}

export function isRedSuit(suit: number): boolean {
  return suit === 1 || suit === 2;
}

/** What each joker can be. */
export const JOKER_FACES: Readonly<Record<Joker, readonly FaceId[]>> = {
  'black-joker': FACES.map(faceId).filter((face) => !isRedSuit(suitOf(face))),
  'red-joker': FACES.map(faceId).filter((face) => isRedSuit(suitOf(face))),
};
