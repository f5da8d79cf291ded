/** The boundary to users' scoring functions: what they see, and the checks of what they return. */

import { quote } from '../../core/errors.js';
import { isInteger, isRecord } from '../../core/json.js';
import { range, sum } from '../../core/lists.js';
import { FACES, type FaceId, isJoker, JOKER_FACES } from '../model/cards.js';
import type { CustomScores, ScoreContext } from '../model/custom.js';
import { blameDeck, named } from '../model/deck-code.js';
import { CELLS } from '../model/field/placement.js';
import type { Holding } from '../model/results.js';
import type { RuleCard, RuleId } from '../model/rule-card.js';
import { cellsOf, type ScoredPlacement } from './grid.js';
import type { Reading } from './part.js';

const MAX_CUSTOM_POINTS = 1_000_000_000;
const MAX_GROUPS = 1000;

/** What the scorer knows when it comes to a custom part. */
interface Call {
  readonly holder: Holding;
  readonly rule: RuleCard;
  readonly opponents: readonly Holding[];
  /** By the position of a rule among the holder's. */
  builtInPoints(position: number): number;
}

function frozenHolding({ field, rules }: Holding): Holding {
  return Object.freeze({
    field: Object.freeze(field.map((placement) => Object.freeze({ ...placement }))),
    rules: Object.freeze([...rules]),
  });
}

/** All of a context but the field, which differs from call to call. */
function sharedContext({ holder, rule, opponents, builtInPoints }: Call): Omit<ScoreContext, 'field'> {
  const { rules } = frozenHolding(holder);
  const known = new Map<RuleId, number>();
  return {
    rule,
    rules,
    opponents: Object.freeze(opponents.map(frozenHolding)),
    builtInPoints(id) {
      const points =
        known.get(id) ?? sum(rules.map((held, position) => (held.id === id ? builtInPoints(position) : 0)));
      known.set(id, points);
      return points;
    },
  };
}

/** Every way to pick one face from each list. */
function combinations(options: readonly (readonly FaceId[])[]): FaceId[][] {
  return options.reduce<FaceId[][]>(
    (picks, faces) => picks.flatMap((picked) => faces.map((face) => [...picked, face])),
    [[]],
  );
}

function checkPoints(points: unknown): number {
  // Adding 0 turns -0, which JSON lacks, into 0.
  if (isInteger(points) && Math.abs(points) <= MAX_CUSTOM_POINTS) return points + 0;
  throw new Error(`it returned ${quote(points)}, not an integer within ±${MAX_CUSTOM_POINTS}`);
}

/**
 * Turns the groups that a function returned into sets of cells. A joker may copy a card of the field, so a face
 * names that card at its first mention, and the joker at its second.
 */
function readGroups(
  groups: unknown,
  field: readonly ScoredPlacement[],
  shown: ScoreContext['field'],
): number[] {
  if (!Array.isArray(groups) || groups.length > MAX_GROUPS) {
    throw new Error(`its groups are ${quote(groups)}, not a list of at most ${MAX_GROUPS} groups`);
  }
  const cells = cellsOf(field);
  const jokersLast = range(field.length).sort((a, b) => Number(shown[a].joker) - Number(shown[b].joker));
  const mentions = new Map<unknown, number>();
  const cellOf = (member: unknown): number => {
    const matches = jokersLast.filter((index) =>
      isRecord(member)
        ? member.row === field[index].row && member.col === field[index].col
        : member === field[index].card || member === shown[index].card,
    );
    if (matches.length === 0)
      throw new Error(`a group holds ${quote(member)}, which is not in the holder's field`);
    const earlier = mentions.get(member) ?? 0;
    mentions.set(member, earlier + 1);
    return cells[matches[earlier % matches.length]];
  };
  const sets = Array.from(groups, (group: unknown) => {
    if (!Array.isArray(group) || group.length > CELLS) {
      throw new Error(`a group is ${quote(group)}, not a list of at most ${CELLS} cards`);
    }
    return Array.from(group, cellOf).reduce((set, cell) => set | (1 << cell), 0);
  });
  return sets.filter((set) => set !== 0);
}

/** Calls a custom score with every choice of faces for the holder's jokers, and keeps the best that copies least. */
export function bestCustomReading(functions: CustomScores | undefined, name: string, call: Call): Reading {
  const field: readonly ScoredPlacement[] = call.holder.field;
  const jokers = [...field]
    .sort((a, b) => a.row - b.row || a.col - b.col)
    .map(({ card }) => card)
    .filter(isJoker);
  const withFaces = (faces: readonly FaceId[]): ScoreContext['field'] =>
    field.map(({ card, row, col, joker }) =>
      isJoker(card)
        ? { card: FACES[faces[jokers.indexOf(card)]], row, col, joker: true }
        : { card, row, col, joker: joker === true },
    );
  const inField = new Set(field.map(({ card }) => card));
  const copies = (faces: readonly FaceId[]): number =>
    faces.filter((face) => inField.has(FACES[face])).length;
  const choices = combinations(jokers.map((joker) => JOKER_FACES[joker]));
  const { rule, rules, opponents, builtInPoints } = sharedContext(call);
  return blameDeck(rule.id, `scores.${name}`, () => {
    let best: Reading = { points: -Infinity, groups: [], faces: [] };
    for (const faces of choices) {
      const result: unknown = named(
        functions,
        name,
      )?.({ field: withFaces(faces), rule, rules, opponents, builtInPoints });
      const isExplained = isRecord(result) && 'points' in result;
      const points = checkPoints(isExplained ? result.points : result);
      if (points < best.points || (points === best.points && copies(faces) >= copies(best.faces))) continue;
      // The function may have changed the field that it was given.
      best = { points, groups: isExplained ? readGroups(result.groups, field, withFaces(faces)) : [], faces };
    }
    return best;
  });
}
