import { readRule } from '../model/read-parts.js';
import { type ChoiceOf, type Definition, FLAGS } from './definition.js';
import { checkOwnRule, checkTheirRule, ownRules, theirRules } from './targets.js';

const kind = 'trade-rule';

/** Another rule of the user and a rule of an opponent change hands. */
export const tradeRule: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: ({ ownRule, theirRule }) => ({
    kind,
    ownRule: readRule('choice.ownRule', ownRule),
    theirRule: readRule('choice.theirRule', theirRule),
  }),
  choices: (use) => {
    const theirs = theirRules(use);
    const choices: ChoiceOf<typeof kind>[] = [];
    for (const ownRule of ownRules(use)) {
      for (const theirRule of theirs) choices.push({ kind, ownRule, theirRule });
    }
    return choices;
  },
  effects: (use, { ownRule, theirRule }) => {
    checkOwnRule(use, ownRule);
    const opponent = checkTheirRule(use, theirRule);
    return [
      { type: 'move-rule', rule: ownRule, to: opponent },
      { type: 'move-rule', rule: theirRule, to: use.seat },
    ];
  },
};
