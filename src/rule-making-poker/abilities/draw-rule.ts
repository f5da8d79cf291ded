import { refuseChoice } from '../model/faults.js';
import { type Definition, FLAGS } from './definition.js';

const kind = 'draw-rule';

/** The user gets the top rule of the deck. It cannot be used on an empty deck. */
export const drawRule: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: () => ({ kind }),
  choices: ({ state }) => (state.ruleDeck.length > 0 ? [{ kind }] : []),
  effects: ({ state, seat, rule }) => {
    if (state.ruleDeck.length === 0) refuseChoice('empty-deck', rule);
    return [{ type: 'draw-rule', to: seat }];
  },
};
