/** Turns a rule card into the functions that score it. */
import type { PartResult } from '../model/results.js';
import { partsOf, type RuleCard, sharedParts } from '../model/rule-card.js';
import type { MultiplyScore, Score } from '../model/scores.js';
import { sharingParts } from './groups/bonus.js';
import { kindOf } from './kinds/index.js';
import { type Part, partResult, type Scene } from './part.js';
import { onlyWhen } from './when.js';
import { inOtherFields } from './whose.js';

/** The faces that are worst for some points are those that are best for their opposite. */
function compileWorst(score: Score): Part {
  const kind = kindOf(score);
  if (!('points' in score)) return kind.compileWorst?.(score) ?? kind.compile(score);
  const opposite = kind.compile({ ...score, points: 0 - score.points });
  return {
    points: (scene) => 0 - opposite.points(scene),
    explain(scene) {
      const reading = opposite.explain(scene);
      return { ...reading, points: 0 - reading.points };
    },
  };
}

function inOwnField({ points, explain }: Part): Part<PartResult> {
  return { points, explain: (scene) => partResult(scene.grid, explain(scene)) };
}

function compileScore(score: Score): Part<PartResult> {
  const part =
    'whose' in score && score.whose
      ? inOtherFields(score.whose, compileWorst(score))
      : inOwnField(kindOf(score).compile(score));
  return 'when' in score && score.when ? onlyWhen(score.when, part) : part;
}

type Points = (scene: Scene) => number;

function addedUp(parts: readonly Part<unknown>[]): Points {
  if (parts.length === 1) return parts[0].points;
  return (scene) => {
    let points = 0;
    for (let index = 0; index < parts.length; index++) points += parts[index].points(scene);
    return points;
  };
}

/** All of it is before any multiplier, its own too. */
export interface CompiledRule {
  readonly points: Points;
  /** Without its custom parts. */
  readonly builtInPoints: Points;
  /** One result for each part, in the order written. */
  explain(scene: Scene): PartResult[];
  /** Each of its multipliers, with its index among the parts. */
  readonly multipliers: readonly (MultiplyScore & { readonly index: number })[];
  readonly winsWhen: Points | null;
}

export function compileRule(rule: RuleCard): CompiledRule {
  const scores = partsOf(rule);
  const shared = sharedParts(rule);
  const together = shared.length > 0 ? [sharingParts(shared)] : [];
  const alone = scores.map((score) => (shared.some((part) => part === score) ? null : compileScore(score)));
  const partsWhere = (holds: (score: Score) => boolean): Part<unknown>[] => [
    ...together,
    ...alone.flatMap((part, index) => (part && holds(scores[index]) ? [part] : [])),
  ];
  return {
    points: addedUp(partsWhere(() => true)),
    builtInPoints: addedUp(partsWhere(({ kind }) => kind !== 'custom')),
    explain(scene) {
      const readings = together.flatMap((part) => part.explain(scene));
      let next = 0;
      return alone.map((part) => part?.explain(scene) ?? partResult(scene.grid, readings[next++]));
    },
    multipliers: scores.flatMap((score, index) => (score.kind === 'multiply' ? [{ ...score, index }] : [])),
    winsWhen: rule.winsWhen ? compileScore(rule.winsWhen).points : null,
  };
}
