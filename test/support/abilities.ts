import * as fc from 'fast-check';
import { between, kind, some } from './arbitraries.js';

const PLAIN_KINDS = [
  'draw-rule',
  'steal-rule',
  'trade-rule',
  'discard-rule',
  'move-card',
  'swap-cards',
  'replace-card',
  'skip-turn',
  'trade-card',
  'take-discard',
  'reverse',
];

/** `end-game` is rare, or few games would get far. */
const abilityWith = (flags) =>
  fc.oneof(
    { weight: 4, arbitrary: some({ kind: kind('seize-turn') }, {}) },
    { weight: 4, arbitrary: some({ kind: kind('reveal-cards'), count: between(1, 9) }, flags) },
    { weight: 34, arbitrary: some({ kind: kind(...PLAIN_KINDS) }, flags) },
    some({ kind: kind('end-game') }, flags),
  );

/** Any built-in ability that a rule with `giveAway` may have. */
export const ability = abilityWith({ reusable: fc.boolean() });

/** Any built-in ability. */
export const anyAbility = abilityWith({ reusable: fc.boolean(), forced: fc.boolean() });
