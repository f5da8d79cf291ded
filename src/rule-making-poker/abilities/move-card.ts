import { integerField } from '../../core/turns.js';
import { checkPlacement } from '../model/faults.js';
import { movesFor } from '../model/field/openings.js';
import { moveProblem } from '../model/field/placement.js';
import { readCard } from '../model/read-parts.js';
import { type ChoiceOf, type Definition, FLAGS } from './definition.js';
import { checkOwnCard, moveToOwnCell, ownField } from './targets.js';

const kind = 'move-card';

/** A card of the user moves next to another of their cards. The field must stay legal. */
export const moveCard: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: ({ ownCard, row, col }) => ({
    kind,
    ownCard: readCard('choice.ownCard', ownCard),
    row: integerField('choice.row', row),
    col: integerField('choice.col', col),
  }),
  choices: (use) => {
    const field = ownField(use);
    const choices: ChoiceOf<typeof kind>[] = [];
    for (const from of field) {
      for (const { row, col } of movesFor(field, from, use.book.houseRules.frame)) {
        choices.push({ kind, ownCard: from.card, row, col });
      }
    }
    return choices;
  },
  effects: (use, choice) => {
    const from = checkOwnCard(use, choice.ownCard);
    checkPlacement(moveProblem(ownField(use), from, choice, use.book.houseRules.frame), choice);
    return [moveToOwnCell(use, from.card, choice)];
  },
};
