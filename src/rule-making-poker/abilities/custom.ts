import { refuseValue } from '../../core/errors.js';
import { type Json, sameJson } from '../../core/json.js';
import { blameEffects, type Call, customChoices, customEffects } from '../custom/ability.js';
import { refuseChoice } from '../faults.js';
import { idSchema } from '../schemas.js';
import { type AbilityOf, type Definition, FLAGS, type Use } from './definition.js';
import { afterDiscard } from './targets.js';

const kind = 'custom';

function callOf(use: Use, ability: AbilityOf<typeof kind>): Call {
  return { ...use, state: afterDiscard(use, ability), name: ability.name };
}

/** The deck's own functions, which it names, list the choices and the effects. */
export const custom: Definition<typeof kind> = {
  keys: { name: idSchema, ...FLAGS },
  readChoice: ({ value }) => {
    if (value === undefined) refuseValue('malformed-action', 'choice.value', 'JSON', value);
    // The value is not walked here: it is legal only if it equals one on offer.
    return { kind, value: value as Json };
  },
  choices: (use, ability) => customChoices(callOf(use, ability)).map((value) => ({ kind, value })),
  asOffered: (use, choice, ability) => {
    const value = customChoices(callOf(use, ability)).find((offered) => sameJson(offered, choice.value));
    if (value === undefined) refuseChoice('not-offered', use.rule);
    return { kind, value };
  },
  effects: (use, { value }, ability) => customEffects(callOf(use, ability), value),
  blame: ({ rule }, { name }, apply) => blameEffects(rule, name, apply),
};
