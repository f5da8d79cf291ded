/**
 * From the chances that the search finds to those that people read. The constants were fitted to about 2,700 games
 * between experts, with two to six players. Each correction keeps the order of chances.
 */
import { turnsLeftInRound } from '../value/outlook.js';
import type { Search } from './search.js';

/** In a last round, each turn beyond the next keeps this share of a chance. Rivals who have lost are hard to foresee. */
const KEPT_IN_A_TURN = 0.95;

/** Before that, the model's log odds lie too near to even, by this share for each rival beyond the second. */
const TOO_MODEST = 0.1;

/** Gives a function that corrects a chance of the player to decide. Next to a forced win, chances stay as they are. */
export function createCalibration(search: Search, hasForcedWin: boolean): (chance: number) => number {
  const { at } = search.explorer;
  if (hasForcedWin) return (chance) => chance;
  if (search.mayEnd) {
    const kept = KEPT_IN_A_TURN ** Math.max(0, turnsLeftInRound(at) - 2);
    return (chance) => kept * chance;
  }
  const rivals = Math.max(1, at.players - search.judge.forfeited.length - 1);
  const power = 1 + TOO_MODEST * Math.max(0, rivals - 2);
  return (chance) => {
    const own = chance ** power;
    return own / (own + rivals * ((1 - chance) / rivals) ** power);
  };
}
