/** Whether any cards of one pack, with its two jokers, can meet the conditions on a group. */
import { lowestBit } from '../../../core/bits.js';
import { range, sum, times } from '../../../core/lists.js';
import { FACES, type FaceId, JOKER_FACES, JOKERS, RANKS, rankOf } from '../../model/cards.js';
import { SIDE } from '../../model/field/cell-set.js';
import { CELLS } from '../../model/field/placement.js';
import { cellsAt } from '../places.js';
import { type Conditions, type GroupPlan, planGroups, valueOfRank } from './conditions.js';
import { type Matching, membersWhere, NO_CARDS, withCard } from './members.js';
import { fitsSlot, type Recipe } from './patterns.js';
import { allSets } from './shapes.js';

/** A card of the pack with one of its faces. */
interface Option {
  readonly face: FaceId;
  /** A bit for the joker that it is, or 0. */
  readonly joker: number;
  /** The members that it can be. */
  readonly members: number;
}

/** The passing cards, in piles of which a group can take only one option each. */
function pilesOf({ test, members, pattern }: GroupPlan): Option[][] {
  const optionsOf = (faces: readonly FaceId[], joker: number): Option[] =>
    faces
      .filter((face) => test.passes(face, joker !== 0))
      .map((face) => ({
        face,
        joker,
        members: membersWhere(members, (member) => member.passes(face, joker !== 0)),
      }));
  const cards = [
    ...range(FACES.length).map((face) => optionsOf([face], 0)),
    ...JOKERS.map((joker, index) => optionsOf(JOKER_FACES[joker], 1 << index)),
  ];
  if (pattern !== 'different-ranks') return cards;
  return RANKS.map((_, rank) => cards.flat().filter(({ face }) => rankOf(face) === rank));
}

/** A partly filled recipe is one number: its jokers, above them its sum, and above that a digit for each slot. */
const SUM_UNIT = 4;
const SLOT_UNIT = 128 * SUM_UNIT;
const DIGIT = 8;

/** Offers the piles one by one, and keeps every partly filled recipe that they can make. */
function canFill(plan: GroupPlan, recipe: Recipe, piles: readonly (readonly Option[])[]): boolean {
  const units = recipe.map((_, index) => SLOT_UNIT * DIGIT ** index);
  const full = sum(recipe.map(({ count }, index) => count * units[index]));
  const least = plan.checksSum ? plan.minSum : 0;
  const reached = new Map<number, Matching>([[0, NO_CARDS]]);
  for (const pile of piles) {
    const fitting = pile.filter(({ face }) => recipe.some((slot) => fitsSlot(face, slot)));
    const before = fitting.length > 0 ? [...reached] : [];
    for (const { face, joker, members } of fitting) {
      const index = recipe.findIndex((slot) => fitsSlot(face, slot));
      const value = plan.checksSum ? valueOfRank(rankOf(face)) : 0;
      for (const [partial, earlier] of before) {
        const isSlotFull = Math.floor(partial / units[index]) % DIGIT === recipe[index].count;
        const total = Math.floor((partial % SLOT_UNIT) / SUM_UNIT) + value;
        const matching = plan.members.length > 0 ? withCard(earlier, members) : earlier;
        if (isSlotFull || total > plan.maxSum || (partial & joker) !== 0 || matching === 0) continue;
        const next = partial + units[index] + value * SUM_UNIT + joker;
        if (next >= full && total >= least) return true;
        reached.set(next, (reached.get(next) ?? 0) | matching);
      }
    }
  }
  return false;
}

/** Whether some field has cells of the right shape in the places that the filters name. Full rectangles have the most. */
function canLie({ test, members, size, places }: GroupPlan): boolean {
  if ([test, ...members].every(({ at }) => at === undefined)) return true;
  const sides = range(SIDE).map((index) => index + 1);
  const rectangles = sides.flatMap((rows) =>
    sides.map((cols) => ((1 << cols) - 1) * (0x1111 >> (SIDE * (SIDE - rows)))),
  );
  return rectangles.some((field) => {
    const unusable = ~cellsAt(field, test.at);
    const homes = members.map(({ at }) => cellsAt(field, at));
    const membersAt = times(CELLS, (cell) => membersWhere(homes, (home) => ((home >> cell) & 1) !== 0));
    const hasMembers = (cells: number): boolean => {
      let matching = NO_CARDS;
      for (let rest = cells; rest !== 0; rest &= rest - 1)
        matching = withCard(matching, membersAt[lowestBit(rest)]);
      return members.length === 0 || matching !== 0;
    };
    return (places ?? allSets('anywhere', size)).some(
      (cells) => (cells & unusable) === 0 && hasMembers(cells),
    );
  });
}

export function someGroupExists(conditions: Conditions): boolean {
  const plan = planGroups(conditions);
  const piles = pilesOf(plan);
  return plan.recipes.some((recipe) => canFill(plan, recipe, piles)) && canLie(plan);
}
