/** Which deal a game of a tournament has, and who sits where. Stored results depend on every detail here. */
import { range, times } from '../core/lists.js';
import { shuffled, stream } from '../core/seed.js';
import type { Seed } from '../core/types.js';

export type Seating = 'rotated' | 'shuffled';

/** Each deal is played once for each bot. */
export function dealOf(index: number, players: number): number {
  return Math.floor(index / players);
}

/** The index of the bot in each seat. */
export function seatBots(seating: Seating, seed: Seed, index: number, players: number): number[] {
  const order =
    seating === 'shuffled'
      ? shuffled(range(players), stream(seed, `tournament/seating/${dealOf(index, players)}`))
      : range(players);
  return times(players, (seat) => order[(seat + index) % players]);
}
