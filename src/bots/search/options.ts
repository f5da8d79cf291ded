import * as v from 'valibot';
import type { Random } from '../../core/random.js';
import { callback, exact, integer, notArray, parseOptions } from '../../core/schema.js';
import type { BaseAction, BaseView, Seat } from '../../core/types.js';
import { MAX_ITERATIONS } from './effort.js';

/** How long search goes on, and what it plays for. It stops at the first limit that it reaches. */
export interface SearchOptions<View extends BaseView = BaseView> {
  /** Tries for each decision, from 1 to 10,000,000. Each plays one action out on one deal of the hidden cards. */
  readonly iterations?: number | undefined;
  /**
   * Milliseconds for each decision, above 0 and up to an hour. The first iteration always runs. Where the clock stands
   * still during computation, as on Cloudflare Workers, search does about as much as a fast machine would in that time.
   */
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

const MAX_TIME_MS = 3_600_000;

/** A checked copy, which later changes to the caller's object do not reach. */
export function readOptions<View extends BaseView>(options: SearchOptions<View> = {}): SearchOptions<View> {
  const schema = exact({
    iterations: v.optional(integer(1, MAX_ITERATIONS)),
    timeMs: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_TIME_MS))),
    rollout: v.optional(callback<SearchOptions<View>['rollout']>()),
    reward: v.optional(callback<SearchOptions['reward']>()),
  });
  return parseOptions('invalid-argument', notArray(schema), options);
}
