import * as v from 'valibot';
import { refuseData } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { callback, exact, integer, parseOptions } from '../../core/schema.js';
import type { BaseAction, BaseView, Seat } from '../../core/types.js';

/** How long search goes on, and what it plays for. It needs `iterations` or `timeMs`, and stops at the first reached. */
export interface SearchOptions<View extends BaseView = BaseView> {
  /** Deals to play out for each decision, from 1 to 10,000,000. */
  readonly iterations?: number | undefined;
  /** Milliseconds for each decision, above 0 and up to an hour. The first iteration always runs. */
  readonly timeMs?: number | undefined;
  /** A bot that plays every seat in the playouts, in place of random moves. It must answer at once. */
  readonly rollout?:
    | {
        /** As a method it takes the bot of any game, also where the options are typed without their view. */
        play(view: View, random: Random): BaseAction;
      }['play']
    | undefined;
  /**
   * What the end of a playout is worth to a seat, as a finite number on any scale. `scores` are the totals by seat,
   * and `winners` is `null` if the playout stops before the end of the game.
   */
  readonly reward?: ((scores: number[], winners: Seat[] | null, seat: Seat) => number) | undefined;
}

export const MAX_ITERATIONS = 10_000_000;
const MAX_TIME_MS = 3_600_000;

/** A checked copy, which later changes to the caller's object do not reach. */
export function readOptions<View extends BaseView>(options: SearchOptions<View>): SearchOptions<View> {
  const schema = exact({
    iterations: v.optional(integer(1, MAX_ITERATIONS)),
    timeMs: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_TIME_MS))),
    rollout: v.optional(callback<SearchOptions<View>['rollout']>()),
    reward: v.optional(callback<SearchOptions['reward']>()),
  });
  const checked = parseOptions('invalid-argument', schema, options ?? {});
  const { iterations, timeMs } = checked;
  if (iterations === undefined && timeMs === undefined) {
    const message = 'search needs `iterations`, `timeMs` or both';
    refuseData('invalid-argument', 'iterations', 'missing', message, `1..${MAX_ITERATIONS}`);
  }
  return checked;
}
