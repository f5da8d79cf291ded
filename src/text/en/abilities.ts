import type { BuiltInAbility, Phrasebook } from '../phrasebook.js';
import { named } from './names.js';
import { cell, counted } from './units.js';

function use(ability: BuiltInAbility, effect: string): string {
  return `${ability.reusable ? 'Use this, and keep it,' : 'Discard this'} to ${effect}.`;
}

/** What a rule card says. */
export const abilities: Phrasebook['abilities'] = {
  'seize-turn': (ability) => use(ability, "make it your turn, just before anyone else's"),
  'draw-rule': (ability) => use(ability, 'draw the top rule card of the deck'),
  'steal-rule': (ability) => use(ability, "take one of an opponent's rule cards"),
  'trade-rule': (ability) => use(ability, "exchange another of your rule cards for one of an opponent's"),
  'discard-rule': (ability) => use(ability, 'discard another of your rule cards'),
  'take-discard': (ability) =>
    use(ability, 'take a discarded rule card, but not one that seizes the turn or takes discards'),
  'reveal-cards': (ability) =>
    use(ability, `turn up ${counted(ability.count, 'more card')}; you may then take an open card`),
  'move-card': (ability) =>
    use(ability, 'move one of your cards to an empty cell, keeping your field connected'),
  'swap-cards': (ability) => use(ability, 'swap two cards in your field'),
  'replace-card': (ability) => use(ability, 'replace one of your cards with an open card'),
  'trade-card': (ability) => use(ability, "exchange one of your cards for one of an opponent's"),
  'skip-turn': (ability) => use(ability, 'make an opponent lose their next turn'),
  reverse: (ability) => use(ability, 'reverse the order of play when this round ends'),
  'end-game': (ability) => use(ability, 'end the game after this turn'),
};

/** What follows the name of a rule card that is used. */
export const choices: Phrasebook['choices'] = {
  'seize-turn': () => 'to seize the turn',
  'draw-rule': () => 'to draw a rule card',
  'steal-rule': (choice, words) => `to steal ${words.rule(choice.theirRule)}`,
  'trade-rule': (choice, words) =>
    `to trade ${words.rule(choice.ownRule)} for ${words.rule(choice.theirRule)}`,
  'discard-rule': (choice, words) => `to discard ${words.rule(choice.ownRule)}`,
  'take-discard': (choice, words) => `to take ${words.rule(choice.discardedRule)} from the discards`,
  'reveal-cards': () => 'to turn up more cards',
  'move-card': (choice, words) => `to move ${words.card(choice.ownCard)} to ${cell(choice)}`,
  'swap-cards': (choice, words) =>
    `to swap ${words.card(choice.ownCard)} and ${words.card(choice.otherCard)}`,
  'replace-card': (choice, words) =>
    `to replace ${words.card(choice.ownCard)} with ${words.card(choice.openCard)}`,
  'trade-card': (choice, words) =>
    `to trade ${words.card(choice.ownCard)} for ${words.card(choice.theirCard)}`,
  'skip-turn': (choice, words) => `to make ${named(choice.seat, words)} lose a turn`,
  reverse: () => 'to reverse the order of play',
  'end-game': () => 'to end the game',
  custom: (choice) => `with the choice ${choice.label}`,
};
