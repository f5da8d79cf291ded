/** Rule-card scoring by brute force: every face for every joker, and every set of cards. It shares nothing with src/. */
import { subsets } from '../support/checks.js';

const RANKS = 'A23456789TJQK';
const JOKER_SUITS = { 'black-joker': 'cs', 'red-joker': 'dh' };

const value = ({ card }) => RANKS.indexOf(card[0]) + 1;
const suit = ({ card }) => card[1];
const distinct = (items) => new Set(items).size;
const within = (n, { min = -Infinity, max = Infinity }) => min <= n && n <= max;

/** The field once for each way to give its jokers faces. */
export function dressings(field) {
  const at = field.findIndex(({ card }) => card in JOKER_SUITS);
  if (at < 0) return [field];
  const faces = [...JOKER_SUITS[field[at].card]].flatMap((s) => [...RANKS].map((r) => r + s));
  return faces.flatMap((card) => dressings(field.with(at, { ...field[at], card, joker: true })));
}

function passing(field, { suits, ranks, jokers } = {}) {
  return field
    .filter(({ card }) => (!suits || suits.includes(card[1])) && (!ranks || ranks.includes(card[0])))
    .filter(({ joker }) => jokers !== (joker ? 'never' : 'only'));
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
  run: isRun,
  'same-suit-run': (group) => distinct(group.map(suit)) === 1 && isRun(group),
  'two-pair': (group) => rankCounts(group) === '22',
  'full-house': (group) => rankCounts(group) === '23',
};

export function isGroup(group, { size, cards, pattern, sum = {}, shape, inOrder }) {
  const total = group.reduce((n, card) => n + value(card), 0);
  return (
    group.length === size &&
    passing(group, cards).length === size &&
    within(total, typeof sum === 'number' ? { min: sum, max: sum } : sum) &&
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
    subsets(field, part.size)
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
function timesDue(score, field, rivalCounts, rulesHeld) {
  const own = passing(field, score.cards);
  switch (score.kind) {
    case 'groups':
      return mostDisjoint(
        subsets(own, score.size).filter((group) => isGroup(group, score)),
        score.size,
      );
    case 'largest':
      return Math.max(0, ...own.map((card) => reachable(card, own).length));
    case 'count':
      return Number(within(own.length, score));
    case 'most':
      return Number(own.length > 0 && rivalCounts.every((count) => count <= own.length));
    case 'fewest':
      return Number(rivalCounts.every((count) => count >= own.length));
    case 'per-rule':
      return rulesHeld;
    case 'per-empty-cell':
      return 16 - field.length;
    default:
      return 1;
  }
}

/** The holder picks the faces that pay best, against the opponents' faces that pay worst. */
export function referencePoints(score, field, opponents = [], rulesHeld = 1) {
  if (score.kind === 'exclusive')
    return Math.max(...dressings(field).map((dressed) => bestTotal(dressed, score.parts)));
  const rivalCases = opponents
    .map((other) => [...new Set(dressings(other).map((dressed) => passing(dressed, score.cards).length))])
    .reduce((cases, counts) => cases.flatMap((some) => counts.map((count) => [...some, count])), [[]]);
  const worst = (dressed) =>
    Math.min(...rivalCases.map((counts) => score.points * timesDue(score, dressed, counts, rulesHeld)));
  return Math.max(...dressings(field).map(worst)) + 0;
}

const addUp = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * The points of each of a player's rule cards. `pointsOf` scores one part that is not a `multiply`: by default with
 * `referencePoints`.
 */
export function referenceRulePoints(rules, field, opponents = [], pointsOf = referencePoints) {
  const parts = rules.map(({ score }) => [score ?? []].flat());
  const multiplies = ({ kind }) => kind === 'multiply';
  const plain = parts.map((list) =>
    addUp(
      list.filter((part) => !multiplies(part)).map((part) => pointsOf(part, field, opponents, rules.length)),
    ),
  );
  return parts.map((list, i) => {
    const others = plain.toSpliced(i, 1);
    const of = { total: addUp(others), 'best-rule': others.length === 0 ? 0 : Math.max(...others) };
    return plain[i] + addUp(list.filter(multiplies).map((part) => (part.factor - 1) * of[part.of]));
  });
}
