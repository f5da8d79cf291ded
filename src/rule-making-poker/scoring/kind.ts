import { integer, type Schema } from '../../core/schema.js';
import type { Key } from '../model/key.js';
import type { ObjectSchema } from '../model/object-schema.js';
import type { Part } from './part.js';

/** The key of a score that keeps it from ever paying, and why. */
export interface Obstacle {
  readonly key: string;
  readonly message: string;
}

/** All that the library knows about one kind of score, except its words. */
export interface ScoreKind<S> {
  readonly schema: ObjectSchema<S>;
  /** Its share of the deck's fingerprint. Defaults are spelled out, so that two ways to write a score agree. */
  key(score: S): Key<S>;
  /** `null` if some field could make it pay, with one pack and its two jokers. */
  whyNeverScores(score: S): Obstacle | null;
  compile(score: S): Part;
  /** Whether it calls `scene.basePoints`. Such parts are left out of those points, so that none can read itself. */
  readonly readsOtherRules?: true;
}

export const MAX_POINTS = 1_000_000;
export const pointsSchema: Schema<number> = integer(-MAX_POINTS, MAX_POINTS);
