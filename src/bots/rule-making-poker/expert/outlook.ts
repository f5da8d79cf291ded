/**
 * What is still to come, as seen from the position at which the expert decides. Every move is judged against this
 * one outlook, so what a move happens to turn up at the end of a round plays no part.
 */
import { addTo, range, times } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { shuffled } from '../../../core/seed.js';
import type { Seat } from '../../../core/types.js';
import { FACES } from '../../../rule-making-poker/model/cards.js';
import { sizeOf } from '../../../rule-making-poker/simulator/pile.js';
import { cardSlot, type Position } from '../../../rule-making-poker/simulator/position.js';
import { CARD_BITS, canTry, type DeckProfile } from '../profile.js';

/** One card that stands for a share of the deck. */
interface CardKind {
  readonly card: number;
  readonly share: number;
}

export interface Outlook {
  readonly profile: DeckProfile;
  /** The round in which the expert decides. */
  readonly round: number;
  /** About how many rounds follow it. */
  readonly rounds: number;
  /** For each value of a rule's `cardBits`, the kinds of card in the deck that such a rule tells apart. */
  readonly cardKinds: Readonly<Record<number, readonly CardKind[]>>;
  /** The rules of the deck whose points can be tried out, or a sample of them. */
  readonly rules: readonly number[];
  /** How many rules that will be turned up each of `rules` stands for. */
  readonly ruleShare: number;
  /** Some ways in which the game could go on: for each seat, the cards that it takes. */
  readonly futures: readonly (readonly (readonly number[])[])[];
}

const FUTURES = 12;
const MOST_RULES = 64;

/** About how many cards leave the deck for good in one turn, and how many of them a player takes. */
const CARDS_USED = 0.65;
const CARDS_TAKEN = 0.55;

/** Whether a seat's turn in the present round is still to come. */
export function turnIsAhead(at: Position, seat: Seat): boolean {
  const place = (of: Seat): number => (of - at.startPlayer + at.players) % at.players;
  return place(seat) >= place(at.turn);
}

export function roundsAfterThis(at: Position): number {
  if (at.endsAfterTurn) return 0;
  const { players } = at;
  const turns = range(players).filter((seat) => turnIsAhead(at, seat)).length;
  const cardsAtRefill = at.cardsLeft + sizeOf(at.openCards) - CARDS_USED * turns;
  // Unless the last round is played out, the refill that empties a deck ends the game.
  const lost = at.setting.endsAtOnce ? 1 : 0;
  const byCards = (cardsAtRefill - players) / (CARDS_USED * players) + 1.5 - lost;
  const byRules = Math.ceil(at.rulesLeft / players) - lost;
  return at.cardsLeft === 0 ? 0 : Math.max(0, Math.min(byCards, byRules));
}

function kindsOf(cards: readonly number[], bits: number): CardKind[] {
  const kinds = new Map<number, number[]>();
  for (const card of cards) addTo(kinds, card & bits, card);
  return [...kinds].map(([card, alike]) => ({ card, share: alike.length / cards.length }));
}

/** The position must have been dealt again, since the order of its decks is used as a random one. */
export function createOutlook(at: Position, profile: DeckProfile, random: Random): Outlook {
  const rounds = roundsAfterThis(at);
  const cards = times(at.cardsLeft, (depth) => at.cardRing[cardSlot(at, depth)]).filter(
    (card) => card < FACES.length,
  );
  const rules = times(at.rulesLeft, (index) => at.ruleDeck[index]).filter((rule) =>
    canTry(profile.rules[rule]),
  );
  const turnedUp = Math.min(1, (rounds * at.players) / Math.max(1, at.rulesLeft));
  const futures = times(FUTURES, (index) => {
    const order = shuffled(cards, (n) => random.int(n));
    const count = Math.floor(CARDS_TAKEN * (rounds + 0.5) + (index + 0.5) / FUTURES);
    return times(at.players, () => order.splice(0, count));
  });
  return {
    profile,
    round: at.round,
    rounds,
    cardKinds: Object.fromEntries(CARD_BITS.map((bits) => [bits, kindsOf(cards, bits)])),
    rules: rules.slice(0, MOST_RULES),
    ruleShare: turnedUp * Math.max(1, rules.length / MOST_RULES),
    futures,
  };
}
