import { readRule } from '../model/read-parts.js';
import { type Definition, FLAGS } from './definition.js';
import { checkOwnRule, ownRules } from './targets.js';

const kind = 'discard-rule';

/** Another rule of the user is discarded. */
export const discardRule: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: ({ ownRule }) => ({ kind, ownRule: readRule('choice.ownRule', ownRule) }),
  choices: (use) => ownRules(use).map((ownRule) => ({ kind, ownRule })),
  effects: (use, { ownRule }) => {
    checkOwnRule(use, ownRule);
    return [{ type: 'move-rule', rule: ownRule, to: 'discard' }];
  },
};
