import { refuseData } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { Random } from '../../core/random.js';
import { reading } from '../../core/verdict.js';
import type { Action, State, Types, View } from '../../voodoo-prince/internal.js';
import { type Bot, choicesOf } from '../bot.js';

/** The legal actions of a view, which must be of Voodoo Prince. */
export function voodooChoices(view: View): readonly Action[] {
  const choices = choicesOf(view);
  if (view.game === 'voodoo-prince') return choices;
  refuseData('invalid-argument', 'view', 'other-game', 'it is not a view of Voodoo Prince');
}

/** Makes a bot that checks its arguments. Given a choice, `pick` gets a state that fits the view, and gives an index. */
export function samplingBot(
  game: Game<Types>,
  pick: (view: View, state: State, random: Random) => number,
): Bot<Types> {
  return (view, random) => {
    const choices = voodooChoices(view);
    // Sampling comes first, since it refuses a view of other rules, and what is no generator.
    const state = game.sample(view, random);
    return choices.length === 1 ? choices[0] : reading('view', () => choices[pick(view, state, random)]);
  };
}
