import { type Definition, FLAGS } from './definition.js';

/** The user gets the top rule of the deck. */
export const drawRule: Definition<'draw-rule'> = {
  keys: FLAGS,
  readChoice: () => ({ kind: 'draw-rule' }),
  choices: () => [{ kind: 'draw-rule' }],
  effects: ({ seat }) => [{ type: 'draw-rule', to: seat }],
};
