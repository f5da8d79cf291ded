import type { Phrasebook } from '../phrasebook.js';
import { abilities, choices } from './abilities.js';
import { players } from './names.js';
import { results } from './results.js';
import { ruleMakingPoker } from './rule-making-poker.js';
import { scores, winsWhen } from './scores.js';
import { shared } from './shared.js';
import { statuses } from './statuses.js';
import { voodooPrince } from './voodoo-prince.js';

/** English. Events are in the past tense, so that a player can also be called "You". */
export const en: Phrasebook = {
  player: (seat, name) => name ?? `Seat ${seat}`,
  players,
  colors: { red: 'Red', yellow: 'Yellow', green: 'Green', blue: 'Blue', purple: 'Purple' },
  jokers: { 'black-joker': 'Black Joker', 'red-joker': 'Red Joker' },
  events: { ...shared.events, ...voodooPrince.events, ...ruleMakingPoker.events },
  actions: { ...shared.actions, ...voodooPrince.actions, ...ruleMakingPoker.actions },
  faults: { ...shared.faults, ...voodooPrince.faults, ...ruleMakingPoker.faults },
  choices,
  scores,
  abilities,
  statuses,
  results,
  winsWhen,
  flags: {
    reuseCards: 'Each of these may use the same cards again.',
    passesLeft: 'At the end of each round, this moves to the player on your left.',
    forced: 'If you take this from the open row, you must use it at once if you can.',
    protects: 'No opponent may steal or trade for your rule cards.',
    lowestWins: 'While anyone holds this, the lowest score wins.',
    winsOnTie: 'If any two players have equal scores, you win.',
    giveAway: 'When you acquire this, give it to an opponent.',
  },
};
