import { checkOpenCard } from '../model/faults.js';
import { readCard } from '../model/read-parts.js';
import { type ChoiceOf, type Definition, FLAGS } from './definition.js';
import { checkOwnCard, moveToOwnCell, ownField } from './targets.js';

const kind = 'replace-card';

/** A card of the user is discarded, and an open card takes its cell. */
export const replaceCard: Definition<typeof kind> = {
  keys: FLAGS,
  readChoice: ({ ownCard, openCard }) => ({
    kind,
    ownCard: readCard('choice.ownCard', ownCard),
    openCard: readCard('choice.openCard', openCard),
  }),
  choices: (use) => {
    const choices: ChoiceOf<typeof kind>[] = [];
    for (const { card: ownCard } of ownField(use)) {
      for (const openCard of use.state.openCards) choices.push({ kind, ownCard, openCard });
    }
    return choices;
  },
  effects: (use, { ownCard, openCard }) => {
    const cell = checkOwnCard(use, ownCard);
    checkOpenCard(use.state, openCard);
    return [{ type: 'move-card', card: ownCard, to: 'discard' }, moveToOwnCell(use, openCard, cell)];
  },
};
