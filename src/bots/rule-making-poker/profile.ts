/** What the bots work out about a deck, once. */
import { sameJson } from '../../core/json.js';
import { range, sum, times } from '../../core/lists.js';
import { createRandom } from '../../core/random.js';
import { shuffled } from '../../core/seed.js';
import type { Rulebook } from '../../rule-making-poker/deck/rulebook.js';
import { standardDeck } from '../../rule-making-poker/deck/standard.js';
import { CARDS, FACES, JOKERS } from '../../rule-making-poker/model/cards.js';
import type { RuleCard } from '../../rule-making-poker/model/rule-card.js';
import { partsOf } from '../../rule-making-poker/model/rule-card.js';
import { type Score, sizeOf } from '../../rule-making-poker/model/scores.js';
import { Grid } from '../../rule-making-poker/scoring/grid.js';
import { setsWithShape } from '../../rule-making-poker/scoring/groups/shapes.js';

/**
 * How a rule's points depend on a field:
 * - `loose`: on which cards it holds, but not on where they lie;
 * - `shaped`: on where they lie too;
 * - `opaque`: in a way that is too slow to try out, as with a custom function. Only its present points count;
 * - `none`: the rule has no score.
 */
export type Reach = 'loose' | 'shaped' | 'opaque' | 'none';

export interface RuleProfile {
  readonly reach: Reach;
  readonly isPenalty: boolean;
  /** The bits of a card's number that the rule can tell apart: those of its rank, of its suit, or both. */
  readonly cardBits: number;
  /** Whether its points also depend on other fields, or on the rules held. */
  readonly readsTable: boolean;
  /** Jokers that between them can be any card that the rule tells apart. None if trying them saves no time. */
  readonly jokersToTry: readonly number[];
  /** If it scores only lines or squares: the sets of cells that a group can have. */
  readonly places: readonly number[] | null;
  /** The index of the deck's first rule with the same score, which may be this one. */
  readonly firstAlike: number;
  /** The index of the standard rule that does the same, or -1. */
  readonly standardTwin: number;
}

export interface DeckProfile {
  readonly rules: readonly RuleProfile[];
  /** How large the deck's points are. The bots count in this, which is about 0.76 for the standard deck. */
  readonly unit: number;
}

/** Whether a rule is quick enough to be tried on fields that do not exist yet. */
export function canTry({ reach }: RuleProfile): boolean {
  return reach === 'loose' || reach === 'shaped';
}

const SUIT_BITS = 3;
const RANK_BITS = 60;

/** Every value that `cardBits` can have. */
export const CARD_BITS: readonly number[] = [0, SUIT_BITS, RANK_BITS, SUIT_BITS | RANK_BITS];

function reachOf(part: Score): Reach {
  switch (part.kind) {
    case 'groups': {
      const isWidePenalty = part.points < 0 && sizeOf(part) > 3;
      if (isWidePenalty) return 'opaque';
      return (part.shape ?? 'anywhere') === 'anywhere' ? 'loose' : 'shaped';
    }
    case 'largest':
      return 'shaped';
    case 'count':
    case 'most':
    case 'fewest':
    case 'per-rule':
    case 'per-empty-cell':
    case 'flat':
      return 'loose';
    default:
      return 'opaque';
  }
}

function cardBitsOf(part: Score): number {
  const filter = 'cards' in part ? part.cards : undefined;
  const bits = (filter?.suits ? SUIT_BITS : 0) | (filter?.ranks ? RANK_BITS : 0);
  if (part.kind !== 'groups') return bits;
  const pattern = part.pattern ?? '';
  const bySuit = pattern.includes('suit') || pattern === 'same-color';
  const byRank = part.sum !== undefined || (pattern !== '' && (!bySuit || pattern === 'same-suit-run'));
  return bits | (bySuit ? SUIT_BITS : 0) | (byRank ? RANK_BITS : 0);
}

function jokersToTry(parts: readonly Score[], cardBits: number): number[] {
  const isSlow = parts.every((part) => part.kind === 'groups' && sizeOf(part) > 2 && !part.cards?.jokers);
  if (!isSlow || (cardBits & RANK_BITS) === 0) return [];
  const jokers = JOKERS.map((joker) => CARDS.indexOf(joker));
  return cardBits & SUIT_BITS ? jokers : jokers.slice(1);
}

function placesOf([part, ...others]: readonly Score[]): readonly number[] | null {
  const isRigid =
    others.length === 0 && part?.kind === 'groups' && (part.shape === 'line' || part.shape === 'square');
  return isRigid && part.shape ? setsWithShape(part.shape, sizeOf(part)) : null;
}

function profileRule(rule: RuleCard, firstAlike: number): RuleProfile {
  const parts = partsOf(rule);
  const reaches = parts.map(reachOf);
  const cardBits = parts.reduce((bits, part) => bits | cardBitsOf(part), 0);
  return {
    reach: (['opaque', 'shaped', 'loose'] as const).find((reach) => reaches.includes(reach)) ?? 'none',
    isPenalty: sum(parts.map((part) => ('points' in part ? part.points : 0))) < 0,
    cardBits,
    readsTable: parts.some(({ kind }) => ['most', 'fewest', 'per-rule'].includes(kind)),
    jokersToTry: jokersToTry(parts, cardBits),
    places: placesOf(parts),
    firstAlike,
    standardTwin: standardDeck.rules.findIndex(
      (twin) =>
        (twin.score ?? twin.ability) !== undefined &&
        twin.ability?.kind === rule.ability?.kind &&
        sameJson(twin.score, rule.score),
    ),
  };
}

const SAMPLE_FIELDS = 12;
const SAMPLE_CARDS = 10;

/** A deck whose rules score this much on average has a `unit` of 1. */
const UNIT_POINTS = 4;

/** The mean size of the points of the rules that can be tried out, on some random fields. */
function meanPoints(book: Rulebook, rules: readonly RuleProfile[]): number {
  const random = createRandom('typical fields');
  const tried = range(rules.length).filter((rule) => canTry(rules[rule]));
  const sizes = times(SAMPLE_FIELDS, () => {
    const cards = shuffled(range(FACES.length), (n) => random.int(n));
    const seats = times(2, () => ({ grid: new Grid(), rules: [], ruleCount: 0, field: () => [] }));
    for (const { grid } of seats) {
      for (const [cell, card] of cards.splice(0, SAMPLE_CARDS).entries()) grid.put(cell, card);
    }
    return sum(tried.map((rule) => Math.abs(book.scorer.rulePoints(seats, 0, rule))));
  });
  return sum(sizes) / (SAMPLE_FIELDS * Math.max(1, tried.length));
}

export function profileDeck(book: Rulebook): DeckProfile {
  const scores = book.deck.rules.map((rule) => JSON.stringify(partsOf(rule)));
  const rules = book.deck.rules.map((rule, index) => profileRule(rule, scores.indexOf(scores[index])));
  return { rules, unit: meanPoints(book, rules) / UNIT_POINTS || 1 };
}
