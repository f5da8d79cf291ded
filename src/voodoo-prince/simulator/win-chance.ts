/** A seat's chance to win the game, from the totals of a position. */

import { checkForfeited } from '../../core/forfeits.js';
import { range } from '../../core/lists.js';
import { square } from '../../core/numbers.js';
import type { Seat } from '../../core/types.js';
import type { Rules } from '../model/rulebook.js';
import { reachesTarget } from '../model/rules.js';
import type { State } from '../model/types.js';
import { playerOf } from '../play/state.js';
import * as p from './position.js';

/** What the chances depend on, besides the position. */
export interface Race {
  readonly rules: Rules;
  /** The rounds that the game has after this one, unless a target ends it. */
  readonly laterRounds: number;
  /** The seats that have not forfeited. */
  readonly contenders: readonly Seat[];
}

export function raceOf(rules: Rules, state: State): Race {
  const { config, round, forfeited } = state;
  checkForfeited(rules.players, forfeited);
  const contenders = range(rules.players).filter((seat) => !forfeited.includes(seat));
  return { rules, laterRounds: playerOf(state) === null ? 0 : config.rounds - round.number, contenders };
}

/** About how far one round moves a lead, in points. It is the scale of the estimate. */
const SWING = 2.2;

/** About what it is worth to choose the next trump, in points. */
const HEAD_START = 1;

/** However near the target is, the estimate allows for this much of a round. */
const LEAST_ROUNDS = 0.25;

/** The total that is nearest to a target. */
export function highestTotal({ contenders }: Race, at: p.Position): number {
  let highest = 0;
  for (let i = 0; i < contenders.length; i++) highest = Math.max(highest, at[p.TOTALS + contenders[i]]);
  return highest;
}

export function isGameOver(race: Race, at: p.Position): boolean {
  if (at[p.PLAYER] !== p.NOBODY) return false;
  return race.laterRounds === 0 || reachesTarget(race.rules, highestTotal(race, at), false);
}

/** About how many rounds are still to be scored. */
function roundsLeft(race: Race, at: p.Position): number {
  const { rules, laterRounds } = race;
  const most = at[p.PLAYER] === p.NOBODY ? laterRounds : laterRounds + 1;
  if (rules.targetScore === null) return most;
  // A player who goes out scores about half of the tricks that the others can take.
  const pointsPerRound = Math.min((rules.players - 1) * rules.tricksToGoOut, rules.handSize) / 2;
  const toTarget = (rules.targetScore - highestTotal(race, at)) / pointsPerRound;
  return Math.min(most, Math.max(LEAST_ROUNDS, toTarget));
}

/** Close to `Math.exp(-x)` for `x >= 0`. That is slower, and its last digits differ between engines. */
function decay(x: number): number {
  return 1 / square(square(square(square(square(1 + x / 32)))));
}

/** The seat that is about to choose a trump, in this round or the next, or `NOBODY`. */
function chooserOf(at: p.Position): Seat {
  if (at[p.PLAYER] === p.NOBODY) return at[p.LEADER];
  return at[p.TRUMP] === p.UNCHOSEN ? at[p.PLAYER] : p.NOBODY;
}

/**
 * Writes each contender's chance at its seat. They share the win by weights that fall as they trail the best. At the
 * end only the best have any. `swing` is about how far all the rounds to come move a lead, if the caller knows better.
 */
export function writeChances(
  race: Race,
  at: p.Position,
  chances: Float64Array,
  swing?: number,
  headStart: number = HEAD_START,
): void {
  const { contenders } = race;
  const isOver = isGameOver(race, at);
  const chooser = isOver ? p.NOBODY : chooserOf(at);
  let best = 0;
  for (let i = 0; i < contenders.length; i++) {
    const standing = at[p.TOTALS + contenders[i]] + headStart * +(contenders[i] === chooser);
    chances[contenders[i]] = standing;
    best = Math.max(best, standing);
  }
  const perPoint = isOver ? 0 : 1 / (swing ?? SWING * Math.sqrt(roundsLeft(race, at)));
  let all = 0;
  for (let i = 0; i < contenders.length; i++) {
    const gap = best - chances[contenders[i]];
    const weight = isOver ? Number(gap === 0) : decay(gap * perPoint);
    chances[contenders[i]] = weight;
    all += weight;
  }
  for (let i = 0; i < contenders.length; i++) chances[contenders[i]] /= all;
}
