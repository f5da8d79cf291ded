import { refuseChoice } from '../model/faults.js';
import { readCard } from '../model/read-parts.js';
import { type ChoiceOf, type Definition, FLAGS } from './definition.js';
import { checkOwnCard, moveToOwnCell, ownField } from './targets.js';

const kind = 'swap-cards';

/** Two cards of the user change cells. Each pair is listed once, and accepted in either order. */
export const swapCards: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: ({ ownCard, otherCard }) => ({
    kind,
    ownCard: readCard('choice.ownCard', ownCard),
    otherCard: readCard('choice.otherCard', otherCard),
  }),
  choices: (use) => {
    const field = ownField(use);
    const choices: ChoiceOf<typeof kind>[] = [];
    for (let one = 0; one < field.length; one++) {
      for (let other = one + 1; other < field.length; other++) {
        choices.push({ kind, ownCard: field[one].card, otherCard: field[other].card });
      }
    }
    return choices;
  },
  effects: (use, { ownCard, otherCard }) => {
    const one = checkOwnCard(use, ownCard);
    const other = checkOwnCard(use, otherCard);
    if (one === other) refuseChoice('same-card', use.rule);
    return [moveToOwnCell(use, ownCard, other), moveToOwnCell(use, otherCard, one)];
  },
};
