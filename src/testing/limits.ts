import * as fc from 'fast-check';
import { checkInteger, checkObject } from '../core/arguments.js';
import type { BaseOptions } from '../types/game.js';

/** Narrows the games that are generated. */
export interface OptionLimits {
  /** Only this player count. By default, every count that the game allows. */
  readonly players?: number | undefined;
}

export function baseOptions(limits: OptionLimits, min: number, max: number): fc.Arbitrary<BaseOptions> {
  checkObject('limits', limits);
  const { players } = limits;
  if (players !== undefined) checkInteger('limits.players', players, min, max);
  return fc
    .tuple(players === undefined ? fc.integer({ min, max }) : fc.constant(players), fc.nat(), fc.nat())
    .map(([count, seed, first]) => ({ players: count, seed, firstPlayer: first % count }));
}
