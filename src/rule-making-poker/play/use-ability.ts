/** What all abilities have in common. What each of them does is in its own file under `abilities/`. */

import type { Use } from '../abilities/definition.js';
import { definitionOf } from '../abilities/kinds.js';
import { afterDiscard } from '../abilities/targets.js';
import type { Rulebook } from '../deck/rulebook.js';
import { refuseChoice } from '../model/faults.js';
import { ruleCard } from '../model/rules-in-play.js';
import type { Log } from '../model/state.js';
import type { Choice } from '../model/types.js';
import { type Applied, applyEffects } from './effects.js';

/** Every legal choice for a held rule. A rule without an ability has none. */
export function choicesFor(use: Use): Choice[] {
  const { ability } = ruleCard(use.book, use.rule);
  return ability ? definitionOf(ability.kind).choices(use, ability) : [];
}

/** Uses a held rule's ability, or refuses the choice. */
export function applyAbility(use: Use & { readonly book: Rulebook }, given: Choice, log: Log): Applied {
  const { book, seat: player, rule } = use;
  const ability = ruleCard(book, rule).ability ?? refuseChoice('no-ability', rule);
  if (ability.kind !== given.kind) refuseChoice('other-ability', rule);
  const definition = definitionOf(ability.kind);
  const choice = definition.asOffered?.(use, given, ability) ?? given;
  const effects = definition.effects(use, choice, ability);
  log?.push({ type: 'rule-used', player, rule, choice, discarded: !ability.reusable });
  const apply = (): Applied => applyEffects(book, afterDiscard(use, ability), effects, log);
  return definition.blame ? definition.blame(use, ability, apply) : apply();
}
