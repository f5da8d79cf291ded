/**
 * A custom ability is played the slow way: the position becomes a state, and the reducer's own code lists the choices
 * and plays them. The choices are numbered as the simulator first meets them.
 */
import { refuseData } from '../../core/errors.js';
import { callOf, customChoices, hasCustomChoice, offersChoice } from '../abilities/custom.js';
import type { Call } from '../abilities/custom-calls.js';
import type { AbilityOf } from '../abilities/definition.js';
import { advance } from '../play/reducer.js';
import { actionOf } from './actions.js';
import { readState, stateOf } from './convert.js';
import { addMove, DETAILS, USE_RULE } from './moves.js';
import type { PlayedAbility, Position } from './position.js';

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

export function customAbility(ability: AbilityOf<'custom'>): PlayedAbility {
  const callAt = (at: Position, rule: number): Call => {
    const { book } = at.setting;
    return callOf({ book, state: stateOf(at), seat: at.player, rule: book.ruleIds[rule] }, ability);
  };
  return {
    list(at, rule, into) {
      for (const text of customChoices(callAt(at, rule))) addMove(into, USE_RULE + rule, numberOf(at, text));
    },
    canUse: (at, rule) => hasCustomChoice(callAt(at, rule)),
    allows: (at, rule, choice) =>
      choice < at.choiceTexts.length && offersChoice(callAt(at, rule), at.choiceTexts[choice]),
    choiceOf: (at, choice) =>
      choice < at.choiceTexts.length
        ? { kind: 'custom', value: JSON.parse(at.choiceTexts[choice]) }
        : undefined,
  };
}

export function playInReducer(at: Position, move: number): void {
  readState(at, advance(at.setting.book, stateOf(at), actionOf(at, move), null));
}
