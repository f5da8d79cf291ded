/**
 * What is still to come, as seen from the position at which the expert decides. Every move is judged against this
 * one outlook, so what a move happens to turn up at the end of a round plays no part.
 */
import { range, sum, times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import { CELLS, cardSlot, listOf, type Position, sizeOf } from '../../../rule-making-poker/internal.js';
import { cardSetOf, type Supply } from './card-set.js';
import type { DeckProfile } from './profile.js';

export interface Outlook extends Supply {
  readonly profile: DeckProfile;
  /** The round in which the expert decides. */
  readonly round: number;
  /** About how many rounds follow it, if any does. */
  readonly rounds: number;
  /** The cards that may still be turned up, jokers included. */
  readonly cardList: readonly number[];
  /** The awaited rules of the deck, or a sample of them. */
  readonly rules: readonly number[];
  /** How many rules that will be turned up each of `rules` stands for. */
  readonly ruleShare: number;
  /** For each rule of the deck, the chance that it is turned up. */
  readonly rulesSeen: number;
}

const MOST_RULES = 64;

/** About how many cards leave the deck for good in one turn, and how many of them a player takes. */
const CARDS_USED = 0.6;
const CARDS_TAKEN = 0.5;

/** How many turns after `first` a seat comes. */
export function placeAfter(first: Seat, seat: Seat, players: number, clockwise: boolean): number {
  return ((clockwise ? seat - first : first - seat) + players) % players;
}

/** How many turns the present round still has, if nobody seizes one. */
export function turnsLeftInRound({ startPlayer, turn, players, clockwise }: Position): number {
  return players - placeAfter(startPlayer, turn, players, clockwise);
}

/** Unless the last round is played out, the refill that empties a deck ends the game. So this much is never played. */
function unplayed(at: Position): number {
  return at.setting.endsAtOnce ? at.players : 0;
}

/** About how many rounds after this one the cards last for. Below 0.5, the game is more likely to end than not. */
export function roundsOfCards(at: Position): number {
  const used = CARDS_USED * turnsLeftInRound(at);
  const atRefill = at.cardsLeft + Math.max(0, Math.min(at.players - 1, sizeOf(at.openCards) - used));
  return at.cardsLeft === 0
    ? 0
    : Math.max(0, (atRefill - unplayed(at) - 0.5) / (CARDS_USED * at.players) + 0.5);
}

/** How many rounds after this one the rules last for. */
export function roundsOfRules(at: Position): number {
  return Math.max(0, Math.ceil((at.rulesLeft - unplayed(at)) / at.players));
}

/** Whether the game can end with this round, without the help of an ability. */
export function mayEnd(at: Position): boolean {
  return Math.min(at.cardsLeft, at.rulesLeft) <= unplayed(at);
}

function mayGoOn(at: Position): boolean {
  const mostCards = at.cardsLeft + Math.min(at.players - 1, sizeOf(at.openCards));
  return !at.endsAfterTurn && at.cardsLeft > 0 && Math.min(mostCards, at.rulesLeft) > unplayed(at);
}

/** The unseen cards, and those of the known ones that will be reached. Open cards may go under the deck. */
function cardsToCome(at: Position, rounds: number): number[] {
  const deck = times(at.cardsLeft, (depth) => at.cardRing[cardSlot(at, depth)]);
  const reached = Math.max(at.unseenCards, Math.round(rounds) * at.players);
  return rounds === 0 ? [] : [...deck, ...listOf(at.openCards, (card) => card)].slice(0, reached);
}

/** The position must have been dealt again, since the order of its rule deck is used as a random one. */
export function createOutlook(at: Position, profile: DeckProfile): Outlook {
  const { players } = at;
  const rounds = mayGoOn(at) ? Math.max(1, Math.min(roundsOfCards(at), roundsOfRules(at))) : 0;
  const cardList = cardsToCome(at, rounds);
  const cardCount = Math.max(1, cardList.length);
  const room = CELLS - sum(at.seats.map(({ field }) => sizeOf(field))) / players;
  const rules = range(rounds > 0 ? at.rulesLeft : 0)
    .map((index) => at.ruleDeck[index])
    .filter((rule) => profile.rules[rule].isAwaited);
  const rulesSeen = Math.min(1, (rounds * players) / Math.max(1, at.rulesLeft));
  return {
    profile,
    round: at.round,
    rounds,
    cardList,
    cards: cardSetOf(cardList),
    cardCount,
    cardsSeen: Math.min(1, (rounds * players) / cardCount),
    cardsToTake: Math.min(room, CARDS_TAKEN * rounds),
    rules: rules.slice(0, MOST_RULES),
    ruleShare: rulesSeen * Math.max(1, rules.length / MOST_RULES),
    rulesSeen,
  };
}
