/** What a group of cards must meet, and the same in the form that the searches read. */
import { sum as addUp } from '../../../core/lists.js';
import { type Filter, groupSize, type Pattern, type Range, type Shape } from '../../model/scores.js';
import { CardTest } from '../filter.js';
import { ANY_RANK, BLACK } from '../grid.js';
import { isWithin, MAX_BOUND } from '../range.js';
import { type Recipe, recipesOf } from './patterns.js';
import { SHAPES, setsWithShape } from './shapes.js';

export interface Conditions {
  readonly size?: number | undefined;
  readonly cards?: Filter;
  readonly members?: readonly Filter[];
  readonly pattern?: Pattern;
  readonly sum?: number | Range;
  readonly shape?: Shape;
  readonly inOrder?: boolean;
}

/** Groups that pay. Their points are positive. */
export type Priced = Conditions & { readonly points: number };

export const HIGHEST_VALUE = 13;

/** What a rank adds to a sum: from 1 for an ace to 13 for a king. */
export function valueOfRank(rank: number): number {
  return rank + 1;
}

export function sumRange({ sum }: Pick<Conditions, 'sum'>): Range {
  return typeof sum === 'number' ? { min: sum, max: sum } : (sum ?? {});
}

export interface GroupPlan {
  readonly size: number;
  readonly test: CardTest;
  /** Empty, or one for each card. */
  readonly members: readonly CardTest[];
  readonly pattern: Pattern | undefined;
  /** Whether cards that fill a recipe may still be no group, so that a `GroupJudge` must look at them. */
  readonly needsJudge: boolean;
  /** Without those that the filter or the sum rules out. */
  readonly recipes: readonly Recipe[];
  /** Where a group may lie, or `null` for anywhere. */
  readonly places: readonly number[] | null;
  /** Whether connected cells, as many as a group has, are one of those places. `null` if those need not be connected. */
  readonly hasShape: ((cells: number) => boolean) | null;
  readonly inOrder: boolean;
  /** Whether the sum can rule out cards that fill one of the recipes. */
  readonly checksSum: boolean;
  readonly minSum: number;
  readonly maxSum: number;
}

function namesRanks(recipe: Recipe): boolean {
  return recipe[0].rank !== ANY_RANK;
}

export function planGroups(conditions: Conditions): GroupPlan {
  const { pattern, members = [], shape = 'anywhere', inOrder = false } = conditions;
  const size = groupSize(conditions);
  const test = new CardTest(conditions.cards);
  const { min = 0, max = MAX_BOUND } = sumRange(conditions);
  const limitsSum = min > size || max < size * HIGHEST_VALUE;
  const passes = (recipe: Recipe): boolean =>
    recipe.every(
      ({ rank, suit }) =>
        (rank === ANY_RANK || test.passesRank(rank)) && (suit >= BLACK || test.passesSuit(suit)),
    );
  const canHaveSum = (recipe: Recipe): boolean =>
    !limitsSum ||
    !namesRanks(recipe) ||
    isWithin(addUp(recipe.map(({ count, rank }) => count * valueOfRank(rank))), { min, max });
  const all = recipesOf(pattern, size);
  const recipes =
    conditions.cards || limitsSum ? all.filter((recipe) => passes(recipe) && canHaveSum(recipe)) : all;
  const checksSum = limitsSum && !recipes.some(namesRanks);
  return {
    size,
    test,
    members: members.map((member) => new CardTest(member)),
    pattern,
    needsJudge: members.length > 0 || pattern === 'different-ranks',
    recipes,
    places: setsWithShape(shape, size),
    hasShape: SHAPES[shape].ifConnected,
    inOrder,
    checksSum,
    minSum: min,
    maxSum: max,
  };
}
