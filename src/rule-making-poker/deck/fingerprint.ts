/**
 * Stored games carry the fingerprint, so what goes into it can never change for a deck that is valid today.
 * Defaults are spelled out, so that two ways to write the same rule give the same fingerprint.
 */
import type { Json } from '../../core/json.js';
import { hashText } from '../../core/seed.js';
import { abilityKey } from '../abilities/schema.js';
import { listKey } from '../model/key.js';
import type { Deck, RuleCard } from '../model/rule-card.js';
import { partsOf } from '../model/rule-card.js';
import type { OfField, Score } from '../model/scores.js';
import type { OwnKeys } from '../scoring/kind.js';
import { kindOf } from '../scoring/kinds/index.js';
import { whenKey } from '../scoring/when.js';

/** What does not affect play. A deck that has been read has no `copies`. */
type Outside = 'name' | 'text' | 'meta' | 'copies';

function scoreKey(score: Score): Json {
  const when = 'when' in score ? score.when : undefined;
  const whose = 'whose' in score ? score.whose : undefined;
  return listKey<OwnKeys<Score> & OfField>({
    ...kindOf(score).key(score),
    when: when && { when: whenKey(when) },
    whose: whose && { whose },
  });
}

function ruleKey(rule: RuleCard): Json {
  return listKey<Omit<RuleCard, Outside>>({
    id: rule.id,
    score: partsOf(rule).map(scoreKey),
    ability: rule.ability ? abilityKey(rule.ability) : null,
    winsOnTie: rule.winsOnTie ?? false,
    giveAway: rule.giveAway ?? false,
    protects: rule.protects ? 'protects' : undefined,
    lowestWins: rule.lowestWins ? 'lowestWins' : undefined,
    textOnly: rule.textOnly ? 'textOnly' : undefined,
    reuseCards: rule.reuseCards ? 'reuseCards' : undefined,
    passesLeft: rule.passesLeft ? 'passesLeft' : undefined,
    winsWhen: rule.winsWhen && { winsWhen: scoreKey(rule.winsWhen) },
  });
}

export function fingerprintOf(deck: Deck): string {
  return hashText(JSON.stringify(deck.rules.map(ruleKey))).slice(0, 32);
}
