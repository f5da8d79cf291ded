/** Who wins, from a few numbers about each seat. The reducer, the simulator and `judgeTable` all ask here. */
import { allBest, range } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import { type Card, faceId, isJoker, RANKS, rankOf } from '../model/cards.js';
import type { RuleCard } from '../model/rule-card.js';
import type { Outcome } from '../model/types.js';

/** All that the ladder needs to know of one seat. */
export interface Standing {
  readonly score: number;
  /** How many rules it holds. */
  readonly rules: number;
  /** How many cards its field has. */
  readonly cards: number;
  /** Whether it meets the `winsWhen` of one of its rules. */
  readonly winsByRule: boolean;
  readonly winsOnTie: boolean;
  readonly lowestWins: boolean;
}

export function standingOf(
  score: number,
  rules: readonly RuleCard[],
  cards: number,
  winsByRule = false,
): Standing {
  return {
    score,
    rules: rules.length,
    cards,
    winsByRule,
    winsOnTie: rules.some((rule) => rule.winsOnTie),
    lowestWins: rules.some((rule) => rule.lowestWins),
  };
}

/** What is true of the whole table, and changes what a step asks for. */
interface Situation {
  readonly anyTie: boolean;
  readonly lowestWins: boolean;
}

interface Step {
  readonly name: Outcome['decidedBy'];
  merit(standing: Standing, situation: Situation): number;
}

const STEPS: readonly Step[] = [
  { name: 'winning-rule', merit: ({ winsByRule }) => Number(winsByRule) },
  { name: 'tie-rule', merit: ({ winsOnTie }, { anyTie }) => Number(anyTie && winsOnTie) },
  { name: 'score', merit: ({ score }, { lowestWins }) => (lowestWins ? 0 - score : score) },
  { name: 'fewest-rules', merit: ({ rules }) => 0 - rules },
  { name: 'fewest-cards', merit: ({ cards }) => 0 - cards },
];

function hasTie(standings: readonly Standing[]): boolean {
  for (let seat = 1; seat < standings.length; seat++) {
    for (let other = 0; other < seat; other++)
      if (standings[seat].score === standings[other].score) return true;
  }
  return false;
}

/**
 * Each step keeps the seats that do best in it, until one is left. If none does that, `winners` lists who must draw.
 * A seat that has forfeited cannot win, and its flags do nothing, but its score can still make a tie.
 */
export function climbLadder(
  standings: readonly Standing[],
  forfeited: readonly Seat[] = [],
): Pick<Outcome, 'winners' | 'decidedBy'> {
  let winners = range(standings.length).filter((seat) => !forfeited.includes(seat));
  const situation = {
    anyTie: hasTie(standings),
    lowestWins: winners.some((seat) => standings[seat].lowestWins),
  };
  for (const { name, merit } of STEPS) {
    winners = allBest(winners, (seat) => merit(standings[seat], situation));
    if (winners.length === 1) return { winners, decidedBy: name };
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
