import * as fc from 'fast-check';
import * as v from 'valibot';
import { exact, integer, notArray, parseArgument } from '../core/schema.js';
import type { BaseOptions } from '../core/types.js';

/** Narrows the games that are generated. */
export interface OptionLimits {
  /** Only this player count. By default, every count that the game allows. */
  readonly players?: number | undefined;
}

export function baseOptions(limits: OptionLimits, min: number, max: number): fc.Arbitrary<BaseOptions> {
  const schema = notArray(exact({ players: v.optional(integer(min, max)) }));
  const { players } = parseArgument('invalid-argument', 'limits', schema, limits);
  return fc
    .tuple(players === undefined ? fc.integer({ min, max }) : fc.constant(players), fc.nat(), fc.nat())
    .map(([count, seed, first]) => ({ players: count, seed, firstPlayer: first % count }));
}
