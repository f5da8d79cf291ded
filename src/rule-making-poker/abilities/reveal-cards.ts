import { revealCountSchema } from '../schemas.js';
import { type Definition, FLAGS } from './definition.js';

const kind = 'reveal-cards';

/** More cards are turned up, and the user may then take any open card. */
export const revealCards: Definition<typeof kind> = {
  keys: { count: revealCountSchema, ...FLAGS },
  readChoice: () => ({ kind }),
  choices: () => [{ kind }],
  effects: (_use, _choice, { count }) => [{ type: 'reveal-cards', count, thenPlace: true }],
};
