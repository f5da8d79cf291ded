import { type Definition, FLAGS } from './definition.js';

/** Another rule of the user is discarded. */
export const discardRule: Definition<'discard-rule'> = {
  keys: FLAGS,
  picks: ['ownRule'],
  act: (board, { ownRule }) => board.moveRule(ownRule, 'discard'),
};
