import { refuseValue } from '../../core/errors.js';
import { type Json, sameJson } from '../../core/json.js';
import type { Card } from '../model/cards.js';
import { refuseChoice } from '../model/faults.js';
import { isInFrame } from '../model/field/placement.js';
import { idSchema } from '../model/schemas.js';
import { protectedSeats } from '../model/table.js';
import type { CardPlace, Effect } from '../model/types.js';
import { blameEffects, type Call, customChoices, customEffects } from './custom-calls.js';
import { type AbilityOf, type Definition, FLAGS, type Use } from './definition.js';
import { afterDiscard } from './targets.js';

const kind = 'custom';

function callOf(use: Use, ability: AbilityOf<typeof kind>): Call {
  return { ...use, state: afterDiscard(use, ability), name: ability.name };
}

/** Ruling: no rule may leave a protected opponent, wherever it would go. */
function breaksProtection({ state }: Call, opponents: readonly number[], effect: Effect): boolean {
  if (effect.type !== 'move-rule') return false;
  return opponents.some((seat) => seat !== effect.to && state.rules[seat].includes(effect.rule));
}

/** Only where a card ends up counts, since fields are checked after the last effect. */
function breaksFrame({ book }: Call, effects: readonly Effect[]): boolean {
  const lastPlaces = new Map<Card, CardPlace>();
  for (const effect of effects) {
    if (effect.type === 'move-card') lastPlaces.set(effect.card, effect.to);
  }
  return [...lastPlaces.values()].some(
    (to) => typeof to === 'object' && !isInFrame(book.houseRules.frame, to),
  );
}

/** Drops the values that a protection or a fixed frame forbids, so that the deck's functions need not know of either. */
function allowed(call: Call, values: Json[]): Json[] {
  const opponents = protectedSeats(call.book, call.state).filter((seat) => seat !== call.seat);
  if (opponents.length === 0 && call.book.houseRules.frame !== 'fixed') return values;
  return values.filter((value) => {
    const effects = customEffects(call, value);
    return (
      !breaksFrame(call, effects) && !effects.some((effect) => breaksProtection(call, opponents, effect))
    );
  });
}

/** The deck's own functions, which it names, list the choices and the effects. */
export const custom: Definition<typeof kind> = {
  keys: { name: idSchema, ...FLAGS },
  readChoice: ({ value }) => {
    if (value === undefined) refuseValue('malformed-action', 'choice.value', 'JSON', value);
    // The value is not walked here: it is legal only if it equals one on offer.
    return { kind, value: value as Json };
  },
  choices: (use, ability) => {
    const call = callOf(use, ability);
    return allowed(call, customChoices(call)).map((value) => ({ kind, value }));
  },
  asOffered: (use, choice, ability) => {
    const call = callOf(use, ability);
    const matching = customChoices(call).filter((offered) => sameJson(offered, choice.value));
    const [value] = allowed(call, matching);
    if (value === undefined) refuseChoice('not-offered', use.rule);
    return { kind, value };
  },
  effects: (use, { value }, ability) => customEffects(callOf(use, ability), value),
  blame: ({ rule }, { name }, apply) => blameEffects(rule, name, apply),
};
