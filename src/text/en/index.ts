import type { Phrasebook } from '../phrasebook.js';
import { action } from './actions.js';
import { event } from './events.js';
import { fault } from './faults.js';
import { ability, score } from './rules.js';

export const en: Phrasebook = {
  colors: { red: 'Red', yellow: 'Yellow', green: 'Green', blue: 'Blue', purple: 'Purple' },
  jokers: { 'black-joker': 'Black Joker', 'red-joker': 'Red Joker' },
  winsOnTie: 'If any two players have equal scores, you win.',
  giveAway: 'When you acquire this, give it to an opponent.',
  player: (seat, name) => name ?? `Seat ${seat}`,
  fault,
  event,
  action,
  score,
  ability,
};
