import { allBest, sum } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import { reading } from '../../core/verdict.js';
import type { Action, View } from '../../voodoo-prince/internal.js';
import {
  bestPlay,
  type CardId,
  type ColorId,
  colorIdOf,
  colorOf,
  idOf,
  pointsForGoingOut,
  pointsForLastPlayer,
  type Rules,
  rankOf,
  rulesOfView,
  trickWorth,
} from '../../voodoo-prince/internal.js';
import { named } from '../bot.js';
import { voodooChoices } from './choices.js';

/** About how likely a card is to beat one opponent's, from 0 to 1. */
function strength({ lowRank, topRank }: Rules, card: CardId, trump: ColorId): number {
  const height = (rankOf(card) - lowRank) / Math.max(topRank - lowRank, 1);
  return colorOf(card) === trump ? 0.6 + 0.4 * height : 0.8 * height;
}

function chanceToWin(rules: Rules, view: View, card: CardId, player: Seat): number {
  const trump = colorIdOf(view.trump);
  const plays = [...view.trick.map((play) => ({ ...play, card: idOf(play.card) })), { player, card }];
  if (bestPlay(rules, plays, trump).player !== player) return 0;
  return strength(rules, card, trump) ** (view.out.filter((out) => !out).length - plays.length);
}

/** What winning this many tricks now is worth. It pays to go out late, but not to be left in. */
function worthOfWinning(rules: Rules, view: View, tricks: number, player: Seat): number {
  const { twoPlayerScoring } = view.options;
  const missing = rules.tricksToGoOut - view.tricksWon[player];
  const rivals = view.tricksWon.filter((_, seat) => seat !== player && !view.out[seat]);
  if (view.players === 2 && twoPlayerScoring === 'shortfall' && rules.lastPlayerScores) {
    // Going out pays only once the opponent has over half of their tricks. Until then, every trick costs a point.
    const pays = rivals[0] > pointsForLastPlayer(rules, rivals[0], twoPlayerScoring);
    return pays && missing <= rules.tricksToGoOut - rivals[0] + 1 ? 2 * tricks : -2 * tricks;
  }
  // Two players score only each other's tricks here, so the one who is ahead lets the other catch up.
  if (view.players === 2 && !rules.lastPlayerScores && view.tricksWon[player] > rivals[0]) return -2 * tricks;
  if (rivals.length === 1) return 3 * Math.min(tricks, missing);
  if (tricks < missing) return tricks;
  // There is no reason to wait with the last cards of a short hand, or for more points than the target needs.
  const points = pointsForGoingOut(view.tricksWon[player], sum(view.tricksWon));
  const endsGame = view.scores[player] + points >= (rules.targetScore ?? Infinity);
  return endsGame || view.hand.length <= 2 ? 3 : -2 * (rivals.length - 1);
}

function merit(rules: Rules, view: View, action: Action): number {
  if (action.type === 'choose-trump') {
    const held = view.hand.map(idOf).filter((card) => colorOf(card) === colorIdOf(action.color));
    return sum(held.map((card) => rules.topRank + rankOf(card) - 2 * rules.lowRank));
  }
  const card = idOf(action.card);
  const gain = worthOfWinning(rules, view, trickWorth(rules, rankOf(card)), action.player);
  // Strong cards are kept for the trick that goes out.
  return chanceToWin(rules, view, card, action.player) * gain - strength(rules, card, colorIdOf(view.trump));
}

/**
 * A quick bot for Voodoo Prince under any house rules, without search or randomness. It takes cheap tricks until it is
 * one short of going out, ducks while others are still in, and keeps its strongest cards to avoid being the last.
 */
export const voodooHeuristicBot: (view: View) => Action = /* @__PURE__ */ named(
  'voodooHeuristicBot',
  (view) => {
    const choices = voodooChoices(view);
    return reading('view', () => {
      const rules = rulesOfView(view);
      const [best] = allBest(choices, (action) => merit(rules, view, action));
      if (best === undefined) throw new Error('a number is missing');
      return best;
    });
  },
);
