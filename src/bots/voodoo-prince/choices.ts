import { refuseData } from '../../core/errors.js';
import type { Action, View } from '../../voodoo-prince/model/types.js';
import { choicesOf } from '../bot.js';

/** The legal actions of a view, which must be of Voodoo Prince. */
export function voodooChoices(view: View): readonly Action[] {
  const choices = choicesOf(view);
  if (view.tricksWon !== undefined) return choices;
  refuseData('invalid-argument', 'view', 'other-game', 'it is not a view of Voodoo Prince');
}
