import { CARDS, COLORS, colorIdOf, colorOf, idOf } from '../voodoo-prince/model/cards.js';
import { actionToMove, MOVE_COUNT } from '../voodoo-prince/model/moves.js';
import type { Rules } from '../voodoo-prince/model/rulebook.js';
import { trumpInstead, voidShown } from '../voodoo-prince/model/rules.js';
import type { Action, Phase, Play, View } from '../voodoo-prince/model/types.js';
import { commonShapes, fromViewer, known, layOut, observeCommon, writeBySeat } from './layout.js';
import type { Coding } from './types.js';

const PHASES: readonly Phase[] = ['choose-trump', 'play', 'over'];

/** An action is one token, its move id. */
export function voodooCoding(rules: Rules): Coding<View, Action> {
  const { players } = rules;
  const cards = [COLORS.length, CARDS.length / COLORS.length];
  const { layout, at } = layOut({
    ...commonShapes(players),
    phase: [PHASES.length],
    round: [1],
    rounds: [1],
    shortfall: [1],
    startPlayer: [players],
    trump: [COLORS.length],
    hand: cards,
    handSizes: [players],
    leader: [players],
    trick: [players, ...cards],
    played: [players, ...cards],
    trickNumber: cards,
    voids: [players, COLORS.length],
    tricksWon: [players],
    out: [players],
    roundPoints: [players],
    scores: [players],
  });

  function observeTrick(view: View, plays: readonly Play[], number: number, out: Float32Array): void {
    const piece = plays === view.trick ? at.trick : at.played;
    const led = colorOf(idOf(plays[0].card));
    const trump = colorIdOf(view.trump);
    let trumpLies = false;
    for (let i = 0; i < plays.length; i++) {
      const seat = fromViewer(view, plays[i].player);
      const card = known(idOf(plays[i].card));
      out[piece + seat * CARDS.length + card] = 1;
      out[at.trickNumber + card] = number;
      if (voidShown(colorOf(card), led, trumpInstead(rules, led, trump, trumpLies)) !== 0) {
        out[at.voids + seat * COLORS.length + led] = 1;
      }
      if (colorOf(card) === trump) trumpLies = true;
    }
  }

  function observe(view: View, out: Float32Array): void {
    const { hand, trick, finishedTricks } = view;
    observeCommon(view, out, at);
    out[at.phase + known(PHASES.indexOf(view.phase))] = 1;
    out[at.round] = view.round;
    out[at.rounds] = view.options.rounds;
    out[at.shortfall] = Number(players === 2 && view.options.twoPlayerScoring === 'shortfall');
    out[at.startPlayer + fromViewer(view, view.startPlayer)] = 1;
    if (view.trump !== null) out[at.trump + known(colorIdOf(view.trump))] = 1;
    for (let i = 0; i < hand.length; i++) out[at.hand + known(idOf(hand[i]))] = 1;
    for (let i = 0; i < finishedTricks.length; i++) observeTrick(view, finishedTricks[i].plays, i + 1, out);
    if (trick.length > 0) {
      observeTrick(view, trick, finishedTricks.length + 1, out);
      out[at.leader + fromViewer(view, trick[0].player)] = 1;
    }
    writeBySeat(view, view.handSizes, out, at.handSizes);
    writeBySeat(view, view.tricksWon, out, at.tricksWon);
    writeBySeat(view, view.out, out, at.out);
    writeBySeat(view, view.scoreSheet[view.round - 1], out, at.roundPoints);
    writeBySeat(view, view.scores, out, at.scores);
  }

  return {
    layout,
    tokenCount: MOVE_COUNT,
    observe,
    actionsOf: (view) => view.legalActions,
    spell(_view, action, out) {
      out[0] = actionToMove(action);
      return 1;
    },
  };
}
