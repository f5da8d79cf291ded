import { integerField } from '../../core/turns.js';
import { type Definition, FLAGS } from './definition.js';
import { checkOpponent, opponents } from './targets.js';

const kind = 'skip-turn';

/** An opponent loses the next turn that comes to them in order. One who is already skipped may be chosen again. */
export const skipTurn: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: ({ seat }) => ({ kind, seat: integerField('choice.seat', seat) }),
  choices: (use) => opponents(use).map((seat) => ({ kind, seat })),
  effects: (use, { seat }) => {
    checkOpponent(use, seat);
    return [{ type: 'skip-turn', seat }];
  },
};
