/**
 * Stored games carry the fingerprint, so what goes into it can never change for a deck that is valid today.
 * Defaults are spelled out, so that two ways to write the same rule give the same fingerprint.
 */
import type { Json } from '../../core/json.js';
import { hashText } from '../../core/seed.js';
import { abilityKey } from '../abilities/schema.js';
import { RANKS, SUITS } from '../cards.js';
import { sumRange } from '../scoring/patterns.js';
import { partsOf } from './rule-card.js';
import type { Deck, Filter, Range, Score } from './types.js';

function filterKey({ suits = SUITS, ranks = RANKS }: Filter = {}): Json {
  return [
    SUITS.filter((suit) => suits.includes(suit)).join(''),
    RANKS.filter((rank) => ranks.includes(rank)).join(''),
  ];
}

function rangeKey({ min, max }: Range): Json {
  return [min ?? 0, max ?? null];
}

function scoreKey(score: Score): Json {
  switch (score.kind) {
    case 'groups': {
      const { kind, points, cards, size, pattern, shape } = score;
      return [
        kind,
        points,
        filterKey(cards),
        size,
        pattern ?? null,
        rangeKey(sumRange(score)),
        shape ?? 'anywhere',
      ];
    }
    case 'count':
      return [score.kind, score.points, filterKey(score.cards), rangeKey(score)];
    case 'largest':
    case 'most':
    case 'fewest':
      return [score.kind, score.points, filterKey(score.cards)];
    case 'per-rule':
    case 'per-empty-cell':
    case 'flat':
      return [score.kind, score.points];
    case 'custom':
      return [score.kind, score.name];
  }
}

export function fingerprintOf(deck: Deck): string {
  const rules = deck.rules.map((rule) => [
    rule.id,
    partsOf(rule).map(scoreKey),
    rule.ability ? abilityKey(rule.ability) : null,
    rule.winsOnTie ?? false,
    rule.giveAway ?? false,
    ...(['protects', 'lowestWins', 'textOnly'] as const).filter((flag) => rule[flag]),
  ]);
  return hashText(JSON.stringify(rules)).slice(0, 32);
}
