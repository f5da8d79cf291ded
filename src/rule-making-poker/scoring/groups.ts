import { addTo, sum } from '../../core/lists.js';
import type { FaceId } from '../cards.js';
import type { GroupsScore } from '../deck/types.js';
import { setsWithShape } from '../field/cell-set.js';
import { combinations, distinctFaces, type Faces, type Grid } from './grid.js';
import { mostDisjoint } from './packing.js';
import { type Conditions, faceKey, passes, ranksFit, sizeProblem, suitsFit } from './patterns.js';

/** Cells that meet the rule when the jokers among them have these faces. Other jokers have `UNUSED`. */
interface Group {
  readonly cells: number;
  readonly faces: Faces;
}

const UNUSED = -1;

interface Grouping {
  readonly groups: readonly number[];
  readonly faces: Faces;
}

/** Every group in the grid: with every set of faces that makes it one, or else with the first such set. */
function findGroups(grid: Grid, score: GroupsScore, options: readonly Faces[], everyFace: boolean): Group[] {
  const naturals = grid.naturals.filter(({ face }) => passes(face, score.cards));
  const usable = options.map((faces) => faces.filter((face) => passes(face, score.cards)));
  const groups: Group[] = [];
  const picked: FaceId[] = [];
  const jokerFaces = grid.jokers.map(() => UNUSED);
  // Rules come in many shapes, and reading one fixed shape is much faster.
  const wanted: Conditions = { size: score.size, pattern: score.pattern, sum: score.sum };
  const pick = (face: FaceId): boolean =>
    picked.push(face) > 0 && suitsFit(picked, wanted) && ranksFit(picked, wanted);

  /** Gives faces to the jokers in `cells`, from the one at `index` on. Returns whether to stop. */
  const dress = (cells: number, index: number): boolean => {
    if (index === grid.jokers.length) return groups.push({ cells, faces: [...jokerFaces] }) > 0 && !everyFace;
    if ((cells & grid.jokers[index].bit) === 0) return dress(cells, index + 1);
    const done = usable[index].some((face) => {
      jokerFaces[index] = face;
      const stop = pick(face) && dress(cells, index + 1);
      picked.pop();
      return stop;
    });
    jokerFaces[index] = UNUSED;
    return done;
  };

  /** The sets of jokers, by how many are in each. */
  const bits = grid.jokers.map(({ bit }) => bit);
  const jokerSets = [[0], bits, bits.length === 2 ? [bits[0] | bits[1]] : []];

  /** Grows groups that may lie anywhere, a card at a time, and drops those that can no longer be finished. */
  const extend = (cells: number, from: number): void => {
    const missing = wanted.size - picked.length;
    if (missing < jokerSets.length) for (const jokers of jokerSets[missing]) dress(cells | jokers, 0);
    for (let next = from; missing > 0 && next < naturals.length; next++) {
      if (pick(naturals[next].face)) extend(cells | naturals[next].bit, next + 1);
      picked.pop();
    }
  };

  const { shape = 'anywhere' } = score;
  if (shape === 'anywhere') {
    extend(0, 0);
    return groups;
  }
  const available = sum(bits) + sum(naturals.map(({ bit }) => bit));
  for (const cells of setsWithShape(shape, wanted.size)) {
    if ((cells & available) !== cells) continue;
    if (naturals.every(({ bit, face }) => (cells & bit) === 0 || pick(face))) dress(cells, 0);
    while (picked.length > 0) picked.pop();
  }
  return groups;
}

/** A joker is in one group at most, so each group may ask for its own faces and no choice can clash. */
function mostGroups(groups: readonly Group[], size: number, options: readonly Faces[]): Grouping {
  const best = mostDisjoint(groups, size);
  return {
    groups: best.map(({ cells }) => cells),
    faces: options.map(([any], i) => best.find(({ faces }) => faces[i] !== UNUSED)?.faces[i] ?? any),
  };
}

/** Finds the groups that stand under some faces. A wide rule has 90,000 groups, too many to filter for each. */
function indexByFaces(groups: readonly Group[]): (chosen: Faces) => Group[] {
  const keyOf = (first: FaceId = UNUSED, second: FaceId = UNUSED): number => first * 64 + second;
  const index = new Map<number, Group[]>();
  for (const group of groups) addTo(index, keyOf(group.faces[0], group.faces[1]), group);
  return ([first, second]) => {
    const keys = new Set([keyOf(), keyOf(first), keyOf(UNUSED, second), keyOf(first, second)]);
    return [...keys].reduce<Group[]>((found, key) => found.concat(index.get(key) ?? []), []);
  };
}

/** A penalty still counts as many groups as there are, but the jokers take the faces that leave the fewest. */
function fewestGroups(groups: readonly Group[], size: number, options: readonly Faces[]): Grouping {
  const under = indexByFaces(groups);
  const unavoidable = mostDisjoint(under([]), size);
  let best: { groups: readonly Group[]; faces: Faces } | null = null;
  for (const faces of combinations(options)) {
    const limit: number = best?.groups.length ?? Infinity;
    if (limit === unavoidable.length) break;
    const found: Group[] = options.length === 0 ? unavoidable : mostDisjoint(under(faces), size, limit);
    if (found.length < limit) best = { groups: found, faces };
  }
  return { groups: best?.groups.map(({ cells }) => cells) ?? [], faces: best?.faces ?? [] };
}

/** The grouping, and the jokers' faces, that are best for the holder. */
export function bestGrouping(grid: Grid, score: GroupsScore): Grouping {
  const options = grid.jokers.map(({ joker }) =>
    distinctFaces(joker, (face) => (passes(face, score.cards) ? faceKey(face, score) : null)),
  );
  const isPenalty = score.points < 0;
  const groups = sizeProblem(score) ? [] : findGroups(grid, score, options, isPenalty);
  return (isPenalty ? fewestGroups : mostGroups)(groups, score.size, options);
}
