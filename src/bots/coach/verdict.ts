/** How much a move is to blame. */
import type { Rating } from './coach.js';

/** From the best to the worst. The last three are errors. */
export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The least loss that earns each verdict, the worst first. */
type Scale = readonly (readonly [number, Verdict])[];

const BY_CHANCE: Scale = [
  [0.15, 'blunder'],
  [0.06, 'mistake'],
  [0.02, 'inaccuracy'],
];

/** Points that do not change who wins make no blunder. */
const BY_POINTS: Scale = [
  [3, 'mistake'],
  [1, 'inaccuracy'],
];

/** A game counts as decided when the chance to win is this close to 0 or to 1. */
const DECIDED = 0.05;

/** Noise could explain a loss of up to this many standard errors. */
const NOISE = 2.5;

function errorOn(scale: Scale, loss: number, noise: number): Verdict | undefined {
  return loss > NOISE * noise ? scale.find(([least]) => loss >= least)?.[1] : undefined;
}

export function verdictOn(played: Rating, best: Rating): Verdict {
  const loss = best.value - played.value;
  const pointsLost = best.margin - played.margin;
  if (loss <= 0 && pointsLost <= 0) return 'best';
  const isDecided = best.value < DECIDED || played.value > 1 - DECIDED;
  const byPoints = isDecided ? errorOn(BY_POINTS, pointsLost, played.marginNoise) : undefined;
  return byPoints ?? errorOn(BY_CHANCE, loss, played.valueNoise) ?? 'good';
}
