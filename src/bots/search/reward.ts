import { refuseValue } from '../../core/errors.js';
import type { Seat } from '../../core/types.js';
import type { SearchOptions } from './options.js';

/** The part of the default reward that goes to the lead in points. It is small, so that no lead outweighs a win. */
const LEAD_SHARE = 0.01;

/** The lead that earns three quarters of that part. */
const GOOD_LEAD = 10;

/** A seat's lead over its best rival. Rivals who have forfeited do not count. */
export function marginOf(scores: ArrayLike<number>, seat: Seat, forfeited: readonly Seat[]): number {
  let best = -Infinity;
  for (let rival = 0; rival < scores.length; rival++) {
    if (rival !== seat && !forfeited.includes(rival)) best = Math.max(best, scores[rival]);
  }
  return best === -Infinity ? scores[seat] : scores[seat] - best;
}

/**
 * From 0 to 1. A reward for wins alone would be the same for all moves once a game is decided, and a bot would then
 * play at random. So the lead over the best rival counts a little too.
 */
export function defaultReward(winChance: number, scores: ArrayLike<number>, seat: Seat): number {
  let best = scores.length > 1 ? -Infinity : 0;
  for (let rival = 0; rival < scores.length; rival++) {
    if (rival !== seat && scores[rival] > best) best = scores[rival];
  }
  const lead = scores[seat] - best;
  return (1 - LEAD_SHARE) * winChance + LEAD_SHARE * (0.5 + (0.5 * lead) / (Math.abs(lead) + GOOD_LEAD));
}

/** Calls the caller's own reward, with copies that it may keep or change. */
export function customReward(
  reward: NonNullable<SearchOptions['reward']>,
  scores: ArrayLike<number>,
  winners: readonly Seat[] | null,
  seat: Seat,
): number {
  const value = reward(Array.from(scores), winners && [...winners], seat);
  return Number.isFinite(value) ? value : refuseValue('invalid-argument', 'reward', 'a finite result', value);
}
