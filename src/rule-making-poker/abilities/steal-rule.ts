import { readRule } from '../model/read-parts.js';
import { type Definition, FLAGS } from './definition.js';
import { checkTheirRule, theirRules } from './targets.js';

const kind = 'steal-rule';

/** The user gets a rule of an opponent. */
export const stealRule: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: ({ theirRule }) => ({ kind, theirRule: readRule('choice.theirRule', theirRule) }),
  choices: (use) => theirRules(use).map((theirRule) => ({ kind, theirRule })),
  effects: (use, { theirRule }) => {
    checkTheirRule(use, theirRule);
    return [{ type: 'move-rule', rule: theirRule, to: use.seat }];
  },
};
