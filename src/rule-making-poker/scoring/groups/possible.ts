/** Whether any cards of one pack, with its two jokers, can meet the conditions on a group. */
import { sum } from '../../../core/lists.js';
import { type FaceId, rankOf } from '../../model/cards.js';
import { passingCards } from '../filter.js';
import { type Conditions, type GroupPlan, planGroups, valueOfRank } from './conditions.js';
import { fitsSlot, type Recipe } from './patterns.js';

/** A partly filled recipe is one number: its sum so far, and above that a digit for the cards in each slot. */
const SUMS = 128;
const DIGIT = 8;

/** Offers the cards one by one, and keeps every partly filled recipe that they can make. */
function canFill(plan: GroupPlan, recipe: Recipe, cards: readonly (readonly FaceId[])[]): boolean {
  const units = recipe.map((_, index) => SUMS * DIGIT ** index);
  const full = sum(recipe.map(({ count }, index) => count * units[index]));
  const reached = new Set([0]);
  for (const faces of cards) {
    const before = [...reached];
    for (const face of faces) {
      const index = recipe.findIndex((slot) => fitsSlot(face, slot));
      if (index < 0) continue;
      const value = plan.checksSum ? valueOfRank(rankOf(face)) : 0;
      for (const partial of before) {
        const isSlotFull = Math.floor(partial / units[index]) % DIGIT === recipe[index].count;
        if (isSlotFull || (partial % SUMS) + value > plan.maxSum) continue;
        const next = partial + units[index] + value;
        if (next >= full + plan.minSum) return true;
        reached.add(next);
      }
    }
  }
  return false;
}

export function someGroupExists(conditions: Conditions): boolean {
  const plan = planGroups(conditions);
  const cards = passingCards(plan.test);
  return plan.recipes.some((recipe) => canFill(plan, recipe, cards));
}
