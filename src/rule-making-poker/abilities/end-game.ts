import { type Definition, FLAGS } from './definition.js';

const kind = 'end-game';

/** The game ends when this turn is complete, whatever the house rule `ending` says. */
export const endGame: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: () => ({ kind }),
  choices: () => [{ kind }],
  effects: () => [{ type: 'end-game' }],
};
