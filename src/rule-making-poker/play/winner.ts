import { allBest, firstRepeat, range } from '../../core/lists.js';
import { shuffled, stream } from '../../core/seed.js';
import type { Seat } from '../../types/game.js';
import { CARDS, type Card, faceId, isJoker, RANKS, rankOf } from '../cards.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import { scoreHoldings } from '../scoring/score.js';
import type { PlayerResult } from '../scoring/types.js';
import type { Outcome, State, Table } from '../types.js';

export function scoreSeats(
  book: Rulebook,
  { fields, rules }: Pick<Table, 'fields' | 'rules'>,
): PlayerResult[] {
  const holdings = fields.map((field, seat) => ({
    field,
    rules: rules[seat].map((id) => ruleCard(book, id)),
  }));
  return scoreHoldings(holdings, book.custom);
}

/** Aces are high, a joker counts as an ace, and suits do not rank. */
function height(card: Card): number {
  return isJoker(card) ? RANKS.length : rankOf(faceId(card)) || RANKS.length;
}

/** Gives the cards of one draw, one for each of the seats. `index` counts the draws from 0. */
type DrawCards = (seats: readonly Seat[], index: number) => readonly Card[];

/** Each draw is from a freshly shuffled full pack. */
export function drawFromSeed(seed: string): DrawCards {
  return (_, index) => shuffled(CARDS, stream(seed, `rule-making-poker/draw/${index}`));
}

/** The winner ladder. Each step keeps the players who do best in it, until one is left. */
export function decideOutcome(book: Rulebook, state: State, drawCards: DrawCards): Outcome {
  const scores = scoreSeats(book, state).map(({ total }) => total);
  const anyTie = firstRepeat(scores) >= 0;
  const ladder: readonly (readonly [Outcome['decidedBy'], (seat: Seat) => number])[] = [
    ['tie-rule', (seat) => Number(anyTie && state.rules[seat].some((id) => ruleCard(book, id).winsOnTie))],
    ['score', (seat) => scores[seat]],
    ['fewest-rules', (seat) => -state.rules[seat].length],
    ['fewest-cards', (seat) => -state.fields[seat].length],
  ];
  let winners: Seat[] = range(scores.length);
  for (const [decidedBy, merit] of ladder) {
    winners = allBest(winners, merit);
    if (winners.length === 1) return { scores, winners, decidedBy, draws: [] };
  }
  const draws: Outcome['draws'][number][] = [];
  while (winners.length > 1) {
    const cards = drawCards(winners, draws.length);
    const drawn = winners.map((player, index) => ({ player, card: cards[index] }));
    draws.push(drawn);
    winners = allBest(drawn, ({ card }) => height(card)).map(({ player }) => player);
  }
  return { scores, winners, decidedBy: 'draw', draws };
}
