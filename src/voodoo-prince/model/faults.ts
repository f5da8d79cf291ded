/** The faults that only this game has. */
import type { Fault } from '../../core/faults/fault.js';
import { CARDS, type CardId, COLORS, type ColorId, NO_COLOR } from './cards.js';

export function cardNotInHand(id: CardId): Fault {
  const card = CARDS[id];
  return { code: 'card-not-in-hand', card, message: `${card} is not in the player's hand.` };
}

export function mustFollowColor(led: ColorId, instead: ColorId): Fault {
  const color = COLORS[led];
  const duty = `The player holds ${color}, and must follow it`;
  if (instead === NO_COLOR) return { code: 'must-follow-color', color, message: `${duty}.` };
  return { code: 'must-follow-color', color, orTrump: COLORS[instead], message: `${duty} or play a trump.` };
}
