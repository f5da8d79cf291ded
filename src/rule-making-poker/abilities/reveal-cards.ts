import { refuseChoice } from '../model/faults.js';
import { revealCountSchema } from '../model/schemas.js';
import { cardsLeft } from '../model/state.js';
import { type Definition, FLAGS } from './definition.js';

const kind = 'reveal-cards';

/** More cards are turned up, and the user may then take any open card. It cannot be used on an empty deck. */
export const revealCards: Definition<typeof kind> = {
  keys: { count: revealCountSchema, ...FLAGS },
  readChoice: () => ({ kind }),
  choices: ({ state }) => (cardsLeft(state) > 0 ? [{ kind }] : []),
  effects: ({ state, rule }, _choice, { count }) => {
    if (cardsLeft(state) === 0) refuseChoice('empty-deck', rule);
    return [{ type: 'reveal-cards', count, thenPlace: true }];
  },
};
