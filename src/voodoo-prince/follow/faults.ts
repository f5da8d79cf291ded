/** The causes for which `follow` and `scoreRound` refuse a log. */

import type { Fault } from '../../core/faults/fault.js';
import type { Seat } from '../../core/types.js';
import type { CardId } from '../model/cards.js';
import { CARDS, COLORS, colorOf, hasColor } from '../model/cards.js';
import type { Rules } from '../model/rulebook.js';
import type { Surplus } from '../play/hidden-cards.js';

export function gameOver(): Fault {
  return { code: 'game-over', message: 'The game is over.' };
}

export function wrongHandSize({ handSize }: Rules, size: number): Fault {
  return { code: 'wrong-hand-size', size, handSize, message: `A hand has ${handSize} cards, not ${size}.` };
}

export function cardTwiceInHand(id: CardId): Fault {
  const card = CARDS[id];
  return { code: 'card-twice-in-hand', card, message: `${card} is in the hand twice.` };
}

export function rankNotInPlay({ lowRank, topRank }: Rules, id: CardId): Fault {
  const card = CARDS[id];
  const message = `${card} is not in play: the ranks are ${lowRank} to ${topRank}.`;
  return { code: 'rank-not-in-play', card, lowRank, topRank, message };
}

export function cardAlreadyPlayed(id: CardId, player: Seat): Fault {
  const card = CARDS[id];
  return {
    code: 'card-already-played',
    card,
    player,
    message: `Seat ${player} played ${card} earlier in this round.`,
  };
}

export function cardInOwnHand(id: CardId, player: Seat): Fault {
  const card = CARDS[id];
  const message = `Seat ${player} cannot have played ${card}, which is in the hand that is listed.`;
  return { code: 'card-in-own-hand', card, player, message };
}

export function colorShownVoid(id: CardId, player: Seat): Fault {
  const card = CARDS[id];
  const color = COLORS[colorOf(id)];
  const message = `Seat ${player} did not follow ${color} earlier, and so cannot hold ${card}.`;
  return { code: 'color-shown-void', card, player, color, message };
}

export function tooManyUnseen(id: CardId, player: Seat, surplus: Surplus): Fault {
  const card = CARDS[id];
  const { unseen, places } = surplus;
  const colors = COLORS.filter((_, color) => hasColor(surplus.colors, color));
  const message = `If seat ${player} played ${card}, there is room for ${places} of the ${unseen} unseen cards in ${colors.join(', ')}.`;
  return { code: 'too-many-unseen', card, player, colors, unseen, places, message };
}

export function trumpMissing(round: number): Fault {
  return { code: 'trump-missing', round, message: `Round ${round} needs its trump.` };
}

export function roundOver(round: number): Fault {
  return { code: 'round-over', round, message: `Round ${round} is over.` };
}

export function roundNotOver(round: number, player: Seat): Fault {
  return {
    code: 'round-not-over',
    round,
    player,
    message: `Round ${round} is still waiting for seat ${player}.`,
  };
}

export function tooManyPoints(player: Seat, points: number, most: number, isLast: boolean): Fault {
  const message = `Seat ${player} cannot have scored ${points}: no round gives it more than ${most}.`;
  return { code: 'too-many-points', player, points, most, isLast, message };
}

export function alreadyOut(player: Seat): Fault {
  return { code: 'already-out', player, message: `Seat ${player} went out earlier in this round.` };
}

export function noTrickLeft(): Fault {
  return { code: 'no-trick-left', message: 'The round was over before this trick.' };
}

export function tooManySplits(most: number): Fault {
  return { code: 'too-many-splits', most, message: `Only ${most} cards of the pack make a split.` };
}
