import type { Cell } from '../../rule-making-poker/field/placement.js';
import type { Choice } from '../../rule-making-poker/types.js';
import type { AnyAction, Names } from '../phrasebook.js';
import { known } from '../wording.js';

export function cell({ row, col }: Cell): string {
  return `row ${row}, column ${col}`;
}

/** What follows the name of a used rule. */
export function purpose(choice: Choice, { card, rule }: Names): string {
  switch (choice.kind) {
    case 'seize-turn':
      return 'to seize the turn';
    case 'draw-rule':
      return 'to draw a rule card';
    case 'steal-rule':
      return `to steal ${rule(choice.theirRule)}`;
    case 'trade-rule':
      return `to trade ${rule(choice.ownRule)} for ${rule(choice.theirRule)}`;
    case 'discard-rule':
      return `to discard ${rule(choice.ownRule)}`;
    case 'reveal-cards':
      return 'to turn up more cards';
    case 'move-card':
      return `to move ${card(choice.ownCard)} to ${cell(choice)}`;
    case 'swap-cards':
      return `to swap ${card(choice.ownCard)} and ${card(choice.otherCard)}`;
    case 'replace-card':
      return `to replace ${card(choice.ownCard)} with ${card(choice.openCard)}`;
    case 'custom':
      return `with the choice ${JSON.stringify(choice.value)}`;
  }
}

export function action(data: AnyAction, names: Names): string {
  switch (data.type) {
    case 'choose-trump':
      return `Choose ${data.color} as trump`;
    case 'play-card':
      return `Play ${names.card(data.card)}`;
    case 'take-card':
      return `Place ${names.card(data.card)} at ${cell(data)}`;
    case 'take-rule':
      return `Take ${names.rule(data.rule)}`;
    case 'use-rule':
      return `Use ${names.rule(data.rule)} ${known(purpose(data.choice, names))}`;
    case 'give-rule':
      return `Give ${names.rule(data.rule)} to ${names.player(data.to)}`;
    case 'pass':
      return 'Pass';
  }
}
