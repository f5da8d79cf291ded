/** Rule-card scoring by brute force: every face for every joker, and every set of cards. It shares nothing with src/. */
import { subsets } from '../support/checks.js';

const RANKS = 'A23456789TJQK';
const JOKER_SUITS = { 'black-joker': 'cs', 'red-joker': 'dh' };

const value = ({ card }) => RANKS.indexOf(card[0]) + 1;
const suit = ({ card }) => card[1];
const distinct = (items) => new Set(items).size;
const within = (n, { min = -Infinity, max = Infinity }) => min <= n && n <= max;

/** Each card with the places that it has in the smallest rectangle around its field. */
export function withPlaces(field) {
  const isOutermost = (card, axis) =>
    field.every((other) => other[axis] >= card[axis]) || field.every((other) => other[axis] <= card[axis]);
  return field.map((card) => {
    const sides = ['row', 'col'].filter((axis) => isOutermost(card, axis)).length;
    return { ...card, places: [['inner'], ['edge'], ['edge', 'corner']][sides] };
  });
}

/** The field once for each way to give its jokers faces. */
export function dressings(field) {
  const at = field.findIndex(({ card }) => card in JOKER_SUITS);
  if (at < 0) return [field];
  const faces = [...JOKER_SUITS[field[at].card]].flatMap((s) => [...RANKS].map((r) => r + s));
  return faces.flatMap((card) => dressings(field.with(at, { ...field[at], card, joker: true })));
}

function passing(field, { suits, ranks, jokers, at } = {}) {
  return field
    .filter(({ card }) => (!suits || suits.includes(card[1])) && (!ranks || ranks.includes(card[0])))
    .filter(({ joker, places }) => jokers !== (joker ? 'never' : 'only') && (!at || places.includes(at)));
}

export const touch = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

export function reachable(from, cells) {
  const found = [from];
  for (const cell of found)
    found.push(...cells.filter((other) => !found.includes(other) && touch(cell, other)));
  return found;
}

function hasShape(group, shape = 'anywhere') {
  if (shape === 'anywhere') return true;
  if (shape === 'diagonal') {
    const [top, ...rest] = group.toSorted((a, b) => a.row - b.row);
    return [1, -1].some((step) =>
      rest.every(({ row, col }, i) => row === top.row + i + 1 && col === top.col + step * (i + 1)),
    );
  }
  if (reachable(group[0], group).length < group.length) return false;
  const rows = distinct(group.map(({ row }) => row));
  const cols = distinct(group.map(({ col }) => col));
  if (shape === 'line') return rows === 1 || cols === 1;
  return shape === 'connected' || (group.length === 4 && rows === 2 && cols === 2);
}

function isRun(group) {
  const consecutive = (values) => values.toSorted((a, b) => a - b).every((n, i, all) => n === all[0] + i);
  return consecutive(group.map(value)) || consecutive(group.map(value).map((n) => (n === 1 ? 14 : n)));
}

function isInOrder(group) {
  const values = group.toSorted((a, b) => a.row - b.row || a.col - b.col).map(value);
  const steps = (list, step) => list.every((n, i) => n === list[0] + i * step);
  return [values, values.map((n) => (n === 1 ? 14 : n))].some((list) => steps(list, 1) || steps(list, -1));
}

const rankCounts = (group) =>
  [...new Set(group.map(value))]
    .map((n) => group.filter((card) => value(card) === n).length)
    .sort()
    .join('');

const PATTERNS = {
  'same-rank': (group) => distinct(group.map(value)) === 1,
  'same-suit': (group) => distinct(group.map(suit)) === 1,
  'same-color': (group) => distinct(group.map((card) => 'dh'.includes(suit(card)))) === 1,
  'different-suits': (group) => distinct(group.map(suit)) === group.length,
  'different-ranks': (group) => distinct(group.map(value)) === group.length,
  run: isRun,
  'same-suit-run': (group) => distinct(group.map(suit)) === 1 && isRun(group),
  'two-pair': (group) => rankCounts(group) === '22',
  'full-house': (group) => rankCounts(group) === '23',
};

const addUp = (numbers) => numbers.reduce((a, b) => a + b, 0);
const hasSum = (cards, sum = {}) =>
  within(addUp(cards.map(value)), typeof sum === 'number' ? { min: sum, max: sum } : sum);
const sizeOf = ({ size, members }) => size ?? members.length;

const hasMembers = (group, [first, ...rest]) =>
  !first ||
  passing(group, first).some((card) =>
    hasMembers(
      group.filter((other) => other !== card),
      rest,
    ),
  );

/** The cards must have their places, if the score asks for them. */
export function isGroup(group, { members = [], size = members.length, cards, pattern, sum, shape, inOrder }) {
  return (
    group.length === size &&
    passing(group, cards).length === size &&
    hasSum(group, sum) &&
    hasMembers(group, members) &&
    (!pattern || PATTERNS[pattern](group)) &&
    hasShape(group, shape) &&
    (!inOrder || isInOrder(group))
  );
}

function mostDisjoint(groups, size) {
  const ceiling = Math.floor(distinct(groups.flat()) / size);
  let best = 0;
  for (let i = 0; i < groups.length && best < ceiling; i++) {
    const rest = groups.slice(i + 1).filter((other) => !other.some((card) => groups[i].includes(card)));
    best = Math.max(best, 1 + mostDisjoint(rest, size));
  }
  return best;
}

/** The first card either joins a group of some part, or stays out. */
function bestTotal(field, parts) {
  const groups = parts.flatMap((part) =>
    subsets(field, sizeOf(part))
      .filter((group) => isGroup(group, part))
      .map((group) => ({ group, points: part.points })),
  );
  const known = new Map();
  const best = (cards) => {
    if (cards.length === 0) return 0;
    const key = cards.map((card) => field.indexOf(card)).join();
    if (!known.has(key)) {
      const totals = groups
        .filter(({ group }) => group.includes(cards[0]) && group.every((card) => cards.includes(card)))
        .map(({ group, points }) => points + best(cards.filter((card) => !group.includes(card))));
      known.set(key, Math.max(best(cards.slice(1)), ...totals));
    }
    return known.get(key);
  };
  return best(field);
}

/** How often a score's points are due, once every card has a face. */
function timesDue(score, field, rivalCounts, held) {
  const own = passing(field, score.cards);
  switch (score.kind) {
    case 'groups':
      return mostDisjoint(
        subsets(own, sizeOf(score)).filter((group) => isGroup(group, score)),
        sizeOf(score),
      );
    case 'largest':
      return Math.max(0, ...own.map((card) => reachable(card, own).length));
    case 'count':
      return Number(within(own.length, score) && hasSum(own, score.sum));
    case 'distinct':
      return distinct(own.map(score.of === 'rank' ? value : suit));
    case 'most':
      return Number(own.length > 0 && rivalCounts.every((count) => count <= own.length));
    case 'fewest':
      return Number(rivalCounts.every((count) => count >= own.length));
    case 'per-rule':
      return held.filter((rule) => rule.giveAway || !score.giveAway).length;
    case 'per-empty-cell':
      return 16 - field.length;
    default:
      return 1;
  }
}

/** The holder picks the faces that pay best, against the opponents' faces that pay worst. */
function unconditional(score, field, opponents, held) {
  const paid = (dressed, counts) =>
    score.kind === 'exclusive'
      ? bestTotal(dressed, score.parts)
      : score.points * timesDue(score, dressed, counts, held);
  if (score.whose) {
    const read = { left: opponents.slice(0, 1), right: opponents.slice(-1), opponents }[score.whose];
    return addUp(read.map((other) => Math.min(...dressings(other).map((dressed) => paid(dressed)))));
  }
  const rivalCases = (['most', 'fewest'].includes(score.kind) ? opponents : [])
    .map((other) => [...new Set(dressings(other).map((dressed) => passing(dressed, score.cards).length))])
    .reduce((cases, counts) => cases.flatMap((some) => counts.map((count) => [...some, count])), [[]]);
  const worst = (dressed) => Math.min(...rivalCases.map((counts) => paid(dressed, counts)));
  return Math.max(...dressings(field).map(worst));
}

/** The opponents are clockwise from the holder. `held` has the holder's rules. */
export function referencePoints(score, field, opponents = [], held = [{}]) {
  const own = withPlaces(field);
  const points = unconditional(score, own, opponents.map(withPlaces), held);
  const { when } = score;
  if (!when) return points + 0;
  const counts = dressings(own).map((dressed) => passing(dressed, when.cards).length);
  return Math.max(...counts.map((count) => (within(count, when) ? points : 0))) + 0;
}

/** A rule's list, with the parts that compete for cards as one. */
function partsOf({ score = [], reuseCards }) {
  const parts = [score].flat();
  const sharing = parts.filter(
    ({ kind, points, when, whose }) => kind === 'groups' && points > 0 && !when && !whose,
  );
  if (reuseCards || sharing.length < 2) return parts;
  return [{ kind: 'exclusive', parts: sharing }, ...parts.filter((part) => !sharing.includes(part))];
}

/**
 * The points of each of a player's rule cards. `pointsOf` scores one part that is not a `multiply`: by default with
 * `referencePoints`.
 */
export function referenceRulePoints(rules, field, opponents = [], pointsOf = referencePoints) {
  const parts = rules.map(partsOf);
  const multiplies = ({ kind }) => kind === 'multiply';
  const plain = parts.map((list) =>
    addUp(list.filter((part) => !multiplies(part)).map((part) => pointsOf(part, field, opponents, rules))),
  );
  let scaled = plain;
  return parts.map((list, own) => {
    const before = Math.floor(addUp(scaled));
    const others = [...plain.keys()].filter((i) => i !== own);
    const named = {
      total: others,
      'best-rule': others.toSorted((a, b) => plain[b] - plain[a]).slice(0, 1),
      penalties: others.filter((i) => plain[i] < 0),
    };
    for (const { of, factor } of list.filter(multiplies)) {
      scaled = scaled.map((n, i) =>
        named[of].includes(i) ? Math.max(-1e12, Math.min(n * factor, 1e12)) : n,
      );
    }
    return plain[own] + Math.floor(addUp(scaled)) - before;
  });
}
