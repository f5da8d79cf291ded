import { allBest, sum } from '../../core/lists.js';
import { type CardId, type ColorId, colorIdOf, colorOf, idOf, rankOf } from '../../voodoo-prince/cards.js';
import { tricksFor } from '../../voodoo-prince/rules.js';
import { winningPlay } from '../../voodoo-prince/trick.js';
import type { Action, View } from '../../voodoo-prince/types.js';
import { choicesOf } from '../bot.js';

/** About how likely a card is to beat one opponent's, from 0 to 1. */
function strength(card: CardId, trump: ColorId, view: View): number {
  const height = rankOf(card) / view.topRank;
  return colorOf(card) === trump ? 0.6 + 0.4 * height : 0.8 * height;
}

function chanceToWin(card: CardId, trump: ColorId, view: View, player: number): number {
  const plays = [...view.trick.map((play) => ({ ...play, card: idOf(play.card) })), { player, card }];
  if (winningPlay(plays, trump, view.players).player !== player) return 0;
  return strength(card, trump, view) ** (view.out.filter((out) => !out).length - plays.length);
}

/** What winning this many tricks now is worth. It pays to go out late, but not to be left in. */
function worthOfWinning(tricks: number, view: View, player: number): number {
  const missing = view.tricksToGoOut - view.tricksWon[player];
  const rivals = view.tricksWon.filter((_, seat) => seat !== player && !view.out[seat]);
  if (view.players === 2 && view.options.twoPlayerScoring === 'shortfall') {
    // Going out pays only against four tricks or more. Until the opponent has them, every trick costs a point.
    return rivals[0] >= 4 && missing <= view.tricksToGoOut - rivals[0] + 1 ? 2 * tricks : -2 * tricks;
  }
  if (rivals.length === 1) return 3 * Math.min(tricks, missing);
  return tricks < missing ? tricks : -2 * (rivals.length - 1);
}

function merit(action: Action, view: View): number {
  const hand = view.hand.map(idOf);
  if (action.type === 'choose-trump') {
    const color = colorIdOf(action.color);
    return sum(hand.filter((card) => colorOf(card) === color).map((card) => view.topRank + rankOf(card)));
  }
  const card = idOf(action.card);
  const trump = colorIdOf(view.trump);
  const gain = worthOfWinning(tricksFor(rankOf(card)), view, action.player);
  // Strong cards are kept for the trick that goes out.
  return chanceToWin(card, trump, view, action.player) * gain - strength(card, trump, view);
}

/**
 * A quick bot for Voodoo Prince, without search or randomness. It takes cheap tricks until it is one short of going
 * out, ducks while others are still in, and keeps its strongest cards to avoid being the last.
 */
export function voodooHeuristicBot(view: View): Action {
  return allBest(choicesOf(view), (action) => merit(action, view))[0];
}
