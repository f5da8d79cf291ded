import { type Definition, FLAGS } from './definition.js';

/** The user gets a discarded rule. Two rules of this kind could take each other back for ever, so they cannot. */
export const takeDiscard: Definition<'take-discard'> = {
  keys: FLAGS,
  picks: ['discardedRule'],
  staysDiscarded: true,
  act: (board, { discardedRule }) => board.moveRule(discardedRule, board.user),
};
