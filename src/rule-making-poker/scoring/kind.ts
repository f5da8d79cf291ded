import { integer, type Schema } from '../../core/schema.js';
import type { Key } from '../model/key.js';
import type { ObjectSchema } from '../model/object-schema.js';
import type { OfField } from '../model/scores.js';
import type { Part } from './part.js';

/** The key of a score that keeps it from ever paying, and why. */
export interface Obstacle {
  readonly key: string;
  readonly message: string;
}

/** Without `when` and `whose`, which work in the same way for every kind. */
export type OwnKeys<S> = Omit<S, keyof OfField>;

/** All that the library knows about one kind of score, except its words. */
export interface ScoreKind<S> {
  readonly schema: ObjectSchema<S>;
  /** Its share of the deck's fingerprint. Defaults are spelled out, so that two ways to write a score agree. */
  key(score: S): Key<OwnKeys<S>>;
  /** `null` if some field could make it pay, with one pack and its two jokers. */
  whyNeverScores(score: S): Obstacle | null;
  compile(score: S): Part;
  /** For a kind without `points` that may have `whose`: the same, with the jokers' faces that pay the least. */
  compileWorst?(score: S): Part;
}

export const MAX_POINTS = 1_000_000;
export const pointsSchema: Schema<number> = integer(-MAX_POINTS, MAX_POINTS);
