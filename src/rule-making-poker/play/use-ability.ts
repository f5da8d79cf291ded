/** Uses an ability, built in or custom. What each of them does is in its own file under `abilities/`. */
import { builtInChoices, builtInEffects, countChoices } from '../abilities/built-in.js';
import { asOffered, callOf, customChoices, hasCustomChoice } from '../abilities/custom.js';
import { askForEffects, blameEffects } from '../abilities/custom-calls.js';
import { spend, type Use } from '../abilities/use.js';
import type { Rulebook } from '../deck/rulebook.js';
import { refuseChoice } from '../model/faults.js';
import { ruleCard } from '../model/rules-in-play.js';
import type { Log, Next } from '../model/state.js';
import type { Choice } from '../model/types.js';
import { type Applied, applyEffects, applyUntrusted } from './effects.js';

/** Every legal choice for a held rule. A rule without an ability has none. */
export function choicesFor(use: Use): Choice[] {
  const { ability } = ruleCard(use.book, use.rule);
  if (ability === undefined) return [];
  if (ability.kind !== 'custom') return builtInChoices(use, ability.kind);
  return customChoices(callOf(use, ability)).map((text) => ({ kind: 'custom', value: JSON.parse(text) }));
}

export function hasChoice(use: Use): boolean {
  const { ability } = ruleCard(use.book, use.rule);
  if (ability === undefined) return false;
  return ability.kind === 'custom'
    ? hasCustomChoice(callOf(use, ability))
    : countChoices(use, ability.kind, 1) > 0;
}

/** Uses a held rule's ability on the next state, or refuses the choice. */
export function applyAbility(
  use: Use & { readonly book: Rulebook; readonly state: Next },
  choice: Choice,
  log: Log,
): Applied {
  const { book, state: next, seat: player, rule } = use;
  const ability = ruleCard(book, rule).ability ?? refuseChoice('no-ability', rule);
  const discarded = !ability.reusable;
  if (ability.kind !== 'custom') {
    if (choice.kind !== ability.kind) refuseChoice('other-ability', rule);
    const effects = builtInEffects(use, ability, choice);
    log?.push({ type: 'rule-used', player, rule, choice, discarded });
    return applyEffects(book, spend(next, use, ability), effects, log);
  }
  if (choice.kind !== 'custom') refuseChoice('other-ability', rule);
  const call = callOf(use, ability);
  const text = asOffered(call, choice.value);
  const effects = askForEffects(call, text);
  log?.push({
    type: 'rule-used',
    player,
    rule,
    choice: { kind: 'custom', value: JSON.parse(text) },
    discarded,
  });
  return blameEffects(rule, ability.name, () =>
    applyUntrusted(book, spend(next, use, ability), effects, log),
  );
}
