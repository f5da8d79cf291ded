import * as fc from 'fast-check';
import type { BaseOptions } from '../types/game.js';

/** Narrows the games that are generated. */
export interface OptionLimits {
  /** Only this player count. By default, every count that the game allows. */
  readonly players?: number | undefined;
}

export function baseOptions({ players }: OptionLimits, min: number, max: number): fc.Arbitrary<BaseOptions> {
  return fc
    .tuple(players === undefined ? fc.integer({ min, max }) : fc.constant(players), fc.nat(), fc.nat())
    .map(([count, seed, first]) => ({ players: count, seed, firstPlayer: first % count }));
}
