/**
 * The slow way, for a custom ability and for any kind that has no twin: the position becomes a state, and the
 * reducer's own code lists the choices and plays them. Such choices are numbered as the simulator first meets them.
 */
import { refuseData } from '../../core/errors.js';
import { legalActions } from '../play/legal-actions.js';
import { advance } from '../play/reducer.js';
import { actionOf } from './actions.js';
import { readState, stateOf } from './convert.js';
import { addMove, DETAILS, USE_RULE } from './moves.js';
import type { AbilityTwin, Position } from './position.js';

/** The most that a custom ability may offer. */
const MOST_CHOICES = 10_000;

function numberOf({ choiceNumbers, choiceTexts }: Position, text: string): number {
  const known = choiceNumbers.get(text);
  if (known !== undefined) return known;
  if (choiceTexts.length === DETAILS) {
    refuseData('invalid-deck', '', 'too-large', `one simulator can tell ${DETAILS} custom choices apart`);
  }
  choiceNumbers.set(text, choiceTexts.length);
  choiceTexts.push(text);
  return choiceTexts.length - 1;
}

/** Runs a playout, and then frees the numbers that it gave to choices, since nobody has seen them. */
export function withoutNumbering({ choiceNumbers, choiceTexts }: Position, run: () => void): void {
  const count = choiceTexts.length;
  try {
    run();
  } finally {
    for (const text of choiceTexts.splice(count)) choiceNumbers.delete(text);
  }
}

export const generalAbility: AbilityTwin = {
  most: () => MOST_CHOICES,
  list(at, rule, into) {
    const { book } = at.setting;
    // In this phase, the legal actions are the uses of that one rule.
    const pending = { phase: 'use-now', rule: book.ruleIds[rule] } as const;
    for (const action of legalActions(book, { ...stateOf(at), pending })) {
      if (action.type === 'use-rule')
        addMove(into, USE_RULE + rule, numberOf(at, JSON.stringify(action.choice)));
    }
  },
  keys: (at, choice) => JSON.parse(at.choiceTexts[choice] ?? '{}'),
};

export function playInReducer(at: Position, move: number): void {
  readState(at, advance(at.setting.book, stateOf(at), actionOf(at, move), null));
}
