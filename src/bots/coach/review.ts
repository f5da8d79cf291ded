import * as v from 'valibot';
import { refuseData } from '../../core/errors.js';
import { isForfeit } from '../../core/forfeits.js';
import type { Game } from '../../core/game.js';
import { sameJson } from '../../core/json.js';
import { createRandom } from '../../core/random.js';
import { replay } from '../../core/record.js';
import { exact, notArray, parseOptions, seedSchema } from '../../core/schema.js';
import { checkSeat } from '../../core/turns.js';
import type { BaseAction, GameRecord, GameTypes, Seat, Seed } from '../../core/types.js';
import { coachOf } from './coaches.js';
import { type Verdict, verdictOn } from './verdict.js';

/** What `review` says of one decision. */
export interface ReviewedMove<Action extends BaseAction = BaseAction> {
  /** How many actions came before it, so also its index in the record and that of its state in `replay`. */
  readonly ply: number;
  /** What the seat did. */
  readonly action: Action;
  /** What the coach would have done. */
  readonly best: Action;
  /** The chance to win the game with `best`, from 0 to 1. */
  readonly value: number;
  /** The chance to win that `action` gave up. */
  readonly loss: number;
  /**
   * A loss of 0.02 is an inaccuracy, 0.06 a mistake and 0.15 a blunder. Once the game is decided, 1 point is an
   * inaccuracy and 3 are a mistake. A loss that noise could explain is `'good'`.
   */
  readonly verdict: Verdict;
}

/** @inline */
interface ReviewOptions {
  /** Whose decisions to judge. */
  readonly seat: Seat;
  /** Decides the coach's guesses at the hidden cards. The same seed gives the same review. */
  readonly seed?: Seed | undefined;
}

/**
 * Judges each decision of one seat that had a choice, from what the seat knew then. The game need not be over. It takes
 * a record of either of our games, and throws as `replay` does.
 *
 * @example
 * ```ts
 * import { voodooPrince as game } from 'tablerules';
 * import { playMatch, randomBot, review } from 'tablerules/bots';
 *
 * const { record } = playMatch(game, { players: 2, seed: 1, rounds: 1 }, [randomBot, randomBot]);
 * for (const { ply, verdict, best } of review(game, record, { seat: 0 })) console.log(ply, verdict, best);
 * ```
 */
export function review<T extends GameTypes>(
  game: Game<T>,
  record: unknown,
  options: ReviewOptions,
): ReviewedMove<T['action']>[] {
  const coach = coachOf(game);
  const schema = notArray(exact({ seat: v.number(), seed: v.optional(seedSchema()) }));
  const { seat, seed = 'review' } = parseOptions('invalid-argument', schema, options);
  const states = replay(game, record);
  checkSeat('invalid-argument', 'seat', seat, game.view(states[0], null).players);
  const { actions } = record as GameRecord<T>; // `replay` has checked it

  return actions.flatMap((given, ply) => {
    if (given.player !== seat || isForfeit(given)) return [];
    const isEarly = game.currentPlayer(states[ply]) !== seat;
    const view = game.view((isEarly && coach.asIfAsked?.(states[ply], seat)) || states[ply], seat);
    if (view.legalActions.length < 2) return [];
    const action = game.readAction?.(given) ?? given;
    const legal = view.legalActions.find((each) => sameJson(each, action));
    // A fresh generator, so that no verdict depends on the rest of the record.
    const ratings = coach.rate(view, createRandom(seed), {}, legal);
    const played =
      ratings.find((rating) => rating.action === legal) ??
      refuseData('invalid-record', `actions[${ply}]`, 'inconsistent', 'it is not among the legal actions');
    const [best] = ratings;
    const verdict = verdictOn(played, best);
    const loss = Math.max(best.value - played.value, 0);
    return {
      ply,
      action: played.action,
      best: (verdict === 'best' ? played : best).action,
      value: best.value,
      loss,
      verdict,
    };
  });
}
