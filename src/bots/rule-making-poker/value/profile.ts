/** What the expert works out about a deck, once. */
import { sameJson } from '../../../core/json.js';
import { range, sum } from '../../../core/lists.js';
import type { Rulebook } from '../../../rule-making-poker/internal.js';
import {
  CardTest,
  createScorer,
  FACES,
  type Filter,
  type GroupsScore,
  groupSize,
  type MultiplyScore,
  partsOf,
  type RuleCard,
  type Score,
  type Scorer,
  setsWithShape,
  standardDeck,
} from '../../../rule-making-poker/internal.js';
import { canTry, unitOf } from '../unit.js';
import { cardSetOf } from './card-set.js';
import type { Goal } from './goals.js';
import { FAMILY } from './model.js';
import { createSites, type Sites } from './sites.js';
import { Starts } from './starts.js';
import type { Tally } from './tallies.js';

export interface RuleProfile {
  /** The points of its parts, each counted once. */
  readonly faceValue: number;
  /** Whether its points depend on where the holder's cards lie. */
  readonly readsLayout: boolean;
  /** Whether they depend on more than the holder's field. */
  readonly readsTable: boolean;
  /** Whether it reads the table and is slow to score, so that a search can afford few positions. */
  readonly isSlow: boolean;
  /** Whether it is worth building a field for while it is still in the deck, or against if it is red. */
  readonly isAwaited: boolean;
  readonly isRed: boolean;
  readonly takesRules: boolean;
  readonly goals: readonly Goal[];
  /** Whether it pays nothing to a field that has met none of its goals. */
  readonly needsGoal: boolean;
  readonly tally: Tally | null;
  /** Whether its future is found by scoring fields that have grown at random. That suits any score. */
  readonly isSampled: boolean;
  readonly multipliers: readonly MultiplyScore[];
  /** The index in `DeckProfile.rules` of its `winsWhen`, or -1. */
  readonly condition: number;
  readonly family: number;
  /** The index of the standard rule that does the same, or -1. */
  readonly twin: number;
}

export interface DeckProfile {
  /** The rules of the deck, and then a rule for each `winsWhen`, which has that as its score. */
  readonly rules: readonly RuleProfile[];
  /** It scores all of those. */
  readonly scorer: Scorer;
  readonly unit: number;
  /** Whether any rule has a `multiply`, and whether any has a `winsWhen`. */
  readonly multiplies: boolean;
  readonly hasConditions: boolean;
}

function isForOthers(part: Score): boolean {
  return 'whose' in part;
}

function filtersOf(part: Score): Filter[] {
  return [
    ('cards' in part && part.cards) || {},
    ('when' in part && part.when?.cards) || {},
    ...(('members' in part && part.members) || []),
    ...(part.kind === 'exclusive' ? part.parts.flatMap(filtersOf) : []),
  ];
}

/** The kinds of group that a part pays for. A large area is built as if each of its cards paid. */
function groupsOf(part: Score): readonly GroupsScore[] {
  if (isForOthers(part)) return [];
  if (part.kind === 'largest') return [{ ...part, kind: 'groups', size: 1 }];
  return part.kind === 'exclusive' ? part.parts : part.kind === 'groups' ? [part] : [];
}

function readsLayout(part: Score): boolean {
  const hasShape = groupsOf(part).some(({ shape = 'anywhere' }) => shape !== 'anywhere');
  return hasShape || (part.kind === 'largest' && !isForOthers(part)) || filtersOf(part).some(({ at }) => at);
}

/** Jokers stand in for missing cards, and a start has no cells, so a filter must mind neither. */
function loosened({ at: _, jokers, ...faces }: Filter = {}): Filter {
  return jokers === 'only' ? { ...faces, jokers } : faces;
}

const SUIT_BITS = 3;
const RANK_BITS = 60;

function cardBitsOf(group: GroupsScore): number {
  const { pattern = '', sum: total } = group;
  const filters = filtersOf(group);
  const bySuit = /suit|color/.test(pattern) || filters.some(({ suits }) => suits);
  const byRank =
    /rank|run|pair|house/.test(pattern) || total !== undefined || filters.some(({ ranks }) => ranks);
  return (bySuit ? SUIT_BITS : 0) | (byRank ? RANK_BITS : 0);
}

/** Makes goals, which share what they have in common. */
function goalMaker(floats: boolean, unit: number): (group: GroupsScore) => Goal {
  const allStarts = new Map<string, Starts>();
  const allSites = new Map<readonly number[], Sites>();
  return (group) => {
    const { shape = 'anywhere', pattern, sum: total, cards, members } = group;
    const points = group.points / unit;
    const size = groupSize(group);
    const conditions = { size, pattern, sum: total, cards: loosened(cards), members: members?.map(loosened) };
    const key = JSON.stringify({ kind: 'groups', points: 1, ...conditions });
    const starts = allStarts.get(key) ?? new Starts(JSON.parse(key), size, cardBitsOf(group));
    allStarts.set(key, starts);
    const shapes = setsWithShape(shape, size);
    if (shapes === null) return { points, starts, sites: null };
    const sites = allSites.get(shapes) ?? createSites(shapes, floats);
    allSites.set(shapes, sites);
    return { points, starts, sites };
  };
}

/** Groups in another seat's field are scored for each face of its jokers, and so is a function of the deck's own. */
function isSlowPart(part: Score): boolean {
  const hasGroups = part.kind === 'exclusive' || (part.kind === 'groups' && groupSize(part) > 1);
  return part.kind === 'custom' || (hasGroups && isForOthers(part));
}

function tallyOf([score, ...others]: readonly Score[]): Tally | null {
  if (others.length > 0 || (score?.kind !== 'count' && score?.kind !== 'most' && score?.kind !== 'fewest'))
    return null;
  if (isForOthers(score) || score.when || 'sum' in score || score.cards?.at) return null;
  const test = new CardTest(score.cards);
  return { score, test, faces: cardSetOf(range(FACES.length).filter((face) => test.passes(face, false))) };
}

/** Whether goals say all about a part's future, or it has none that depends on which cards are taken. */
function isForeseen(part: Score): boolean {
  if ('when' in part || isForOthers(part)) return false;
  return groupsOf(part).length > 0 || ['flat', 'per-rule', 'per-empty-cell'].includes(part.kind);
}

function faceValueOf(part: Score): number {
  if (part.kind === 'exclusive') return Math.max(...part.parts.map(faceValueOf));
  return 'points' in part ? part.points : 0;
}

function familyOf(rule: RuleCard, goals: readonly Goal[], isPenalty: boolean): number {
  if (rule.score === undefined) return rule.ability ? FAMILY.ability : FAMILY.plain;
  const cards = Math.max(0, ...goals.map(({ starts }) => starts.size));
  if (cards === 0) return isPenalty ? FAMILY.otherPenalty : FAMILY.otherBonus;
  if (cards === 1) return isPenalty ? FAMILY.cardPenalty : FAMILY.cardBonus;
  return isPenalty ? FAMILY.groupPenalty : cards < 4 ? FAMILY.smallGroups : FAMILY.largeGroups;
}

function twinOf({ score, ability, giveAway, winsOnTie }: RuleCard): number {
  return standardDeck.rules.findIndex(
    (twin) =>
      sameJson(twin.score, score) &&
      twin.ability?.kind === ability?.kind &&
      !twin.giveAway === !giveAway &&
      !twin.winsOnTie === !winsOnTie,
  );
}

/** A penalty on a large group is slow to score, and easy to avoid once it is held. */
const LARGEST_AWAITED_PENALTY = 3;

function profileRule(rule: RuleCard, condition: number, makeGoal: (group: GroupsScore) => Goal): RuleProfile {
  const parts = partsOf(rule);
  const faceValue = sum(parts.map(faceValueOf));
  const isPenalty = faceValue < 0;
  const tally = tallyOf(parts);
  const isLoose = !parts.some(readsLayout);
  const isSlow = parts.some(isSlowPart);
  const isSampled = canTry(rule) && !isSlow && isLoose && tally === null && !parts.every(isForeseen);
  // Random growth says enough about single cards, but it seldom makes a group.
  const groups = parts.flatMap(groupsOf).filter((group) => !isSampled || groupSize(group) > 1);
  const goals = groups.map(makeGoal);
  const isRed = rule.giveAway === true;
  const isWidePenalty = goals.some(
    ({ points, starts }) => points < 0 && starts.size > LARGEST_AWAITED_PENALTY,
  );
  return {
    faceValue,
    readsLayout: !isLoose,
    readsTable: parts.some(
      (part) => isForOthers(part) || ['most', 'fewest', 'per-rule', 'multiply', 'custom'].includes(part.kind),
    ),
    isSlow,
    isAwaited: canTry(rule) && !isSlow && !isWidePenalty && !rule.passesLeft && isPenalty === isRed,
    isRed,
    takesRules: rule.ability?.kind === 'steal-rule' || rule.ability?.kind === 'trade-rule',
    goals,
    needsGoal: goals.length > 0 && !isSampled && parts.every((part) => groupsOf(part).length > 0),
    tally,
    isSampled,
    multipliers: parts.filter((part) => part.kind === 'multiply'),
    condition,
    family: familyOf(rule, goals, isPenalty),
    twin: twinOf(rule),
  };
}

function createProfile(book: Rulebook): DeckProfile {
  const cards = [...book.deck.rules];
  const conditions = book.deck.rules.map(({ id, winsWhen }) =>
    winsWhen ? cards.push({ id, score: winsWhen }) - 1 : -1,
  );
  const unit = unitOf(book);
  const makeGoal = goalMaker(book.houseRules.frame === 'floating', unit);
  const rules = cards.map((rule, index) => profileRule(rule, conditions[index] ?? -1, makeGoal));
  const hasConditions = cards.length > conditions.length;
  return {
    rules,
    scorer: hasConditions ? createScorer(cards, book.custom.scores) : book.scorer,
    unit,
    multiplies: rules.some(({ multipliers }) => multipliers.length > 0),
    hasConditions,
  };
}

const profiles: WeakMap<Rulebook, DeckProfile> = /* @__PURE__ */ new WeakMap();

export function profileOf(book: Rulebook): DeckProfile {
  const profile = profiles.get(book) ?? createProfile(book);
  profiles.set(book, profile);
  return profile;
}
