/** Who wins, from a few numbers about each seat. The reducer, the simulator and `judgeTable` all ask here. */
import { allBest, firstRepeat, range } from '../../core/lists.js';
import type { Seat } from '../../types/game.js';
import { type Card, faceId, isJoker, RANKS, rankOf } from '../cards.js';
import type { RuleCard } from '../deck/types.js';
import type { Outcome } from '../types.js';

/** All that the ladder needs to know of one seat. */
export interface Standing {
  readonly score: number;
  /** How many rules it holds. */
  readonly rules: number;
  /** How many cards its field has. */
  readonly cards: number;
  readonly winsOnTie: boolean;
  readonly lowestWins: boolean;
}

export function standingOf(score: number, rules: readonly RuleCard[], cards: number): Standing {
  return {
    score,
    rules: rules.length,
    cards,
    winsOnTie: rules.some((rule) => rule.winsOnTie),
    lowestWins: rules.some((rule) => rule.lowestWins),
  };
}

type Step = readonly [name: Outcome['decidedBy'], merit: (standing: Standing) => number];

/**
 * Each step keeps the seats that do best in it, until one is left. If none does that, `winners` lists who must draw.
 * A seat that has forfeited cannot win, and its flags do nothing, but its score can still make a tie.
 */
export function climbLadder(
  standings: readonly Standing[],
  forfeited: readonly Seat[] = [],
): Pick<Outcome, 'winners' | 'decidedBy'> {
  let winners = range(standings.length).filter((seat) => !forfeited.includes(seat));
  const anyTie = firstRepeat(standings.map(({ score }) => score)) >= 0;
  const lowestWins = winners.some((seat) => standings[seat].lowestWins);
  const steps: readonly Step[] = [
    ['tie-rule', ({ winsOnTie }) => Number(anyTie && winsOnTie)],
    ['score', ({ score }) => (lowestWins ? -score : score)],
    ['fewest-rules', ({ rules }) => -rules],
    ['fewest-cards', ({ cards }) => -cards],
  ];
  for (const [decidedBy, merit] of steps) {
    winners = allBest(winners, (seat) => merit(standings[seat]));
    if (winners.length === 1) return { winners, decidedBy };
  }
  return { winners, decidedBy: 'draw' };
}

/** Aces are high, a joker counts as an ace, and suits do not rank. */
function height(card: Card): number {
  const isAce = isJoker(card) || rankOf(faceId(card)) === 0;
  return isAce ? RANKS.length : rankOf(faceId(card));
}

/** Gives the cards of one draw, one for each of the seats. `index` counts the draws from 0. */
export type DrawCards = (seats: readonly Seat[], index: number) => readonly Card[];

/** The last step: each of the seats draws a card, and those tied for the highest draw again. */
export function drawForWinner(
  seats: readonly Seat[],
  drawCards: DrawCards,
): Pick<Outcome, 'winners' | 'draws'> {
  const draws: Outcome['draws'][number][] = [];
  let winners = seats;
  while (winners.length > 1) {
    const cards = drawCards(winners, draws.length);
    const drawn = winners.map((player, index) => ({ player, card: cards[index] }));
    draws.push(drawn);
    winners = allBest(drawn, ({ card }) => height(card)).map(({ player }) => player);
  }
  return { winners, draws };
}
