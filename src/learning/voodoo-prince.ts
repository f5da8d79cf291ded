import type { Seat } from '../core/types.js';
import { CARDS, type CardId, COLORS, colorIdOf, colorOf, idOf } from '../voodoo-prince/model/cards.js';
import { actionToMove, MOVE_COUNT } from '../voodoo-prince/model/moves.js';
import type { Rules } from '../voodoo-prince/model/rulebook.js';
import { isOut, trumpInstead, voidShown } from '../voodoo-prince/model/rules.js';
import type { Phase, State, Types, View } from '../voodoo-prince/model/types.js';
import { outcomeOf, phaseOf, playerOf, totals } from '../voodoo-prince/play/state.js';
import {
  type CommonScene,
  commonShapes,
  fromViewer,
  known,
  layOut,
  observeCommon,
  writeBySeat,
} from './layout.js';
import type { Coding } from './types.js';

const PHASES: readonly Phase[] = ['choose-trump', 'play', 'over'];

type Plays<Card> = readonly { readonly player: Seat; readonly card: Card }[];

/** The part of a view that is observed, with its cards as names or as ids. */
interface Scene<Card>
  extends CommonScene,
    Pick<View, 'phase' | 'round' | 'options' | 'startPlayer' | 'trump'>,
    Pick<View, 'handSizes' | 'tricksWon' | 'out' | 'scores' | 'scoreSheet'> {
  readonly hand: readonly Card[];
  readonly trick: Plays<Card>;
  readonly finishedTricks: readonly { readonly plays: Plays<Card> }[];
}

/** Unlike a view, it shares the lists of the state. */
function sceneOf(rules: Rules, state: State, seat: Seat): Scene<CardId> {
  const { round } = state;
  return {
    seat,
    players: rules.players,
    currentPlayer: playerOf(state),
    forfeited: state.forfeited,
    outcome: outcomeOf(rules, state),
    phase: phaseOf(state),
    round: round.number,
    options: state.config,
    startPlayer: round.startPlayer,
    trump: round.trump === null ? null : COLORS[round.trump],
    handSizes: state.hands.map((hand) => hand.length),
    tricksWon: round.tricksWon,
    out: round.tricksWon.map((tricks) => isOut(rules, tricks)),
    scores: totals(state.sheet),
    scoreSheet: state.sheet,
    hand: state.hands[seat],
    trick: state.trick,
    finishedTricks: round.finishedTricks.map((plays) => ({ plays })),
  };
}

const idOfName = (card: string): CardId => known(idOf(card));
const sameId = (card: CardId): CardId => card;

/** An action is one token, its move id. */
export function voodooCoding(rules: Rules): Coding<Types> {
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

  function observeTrick<Card>(
    view: Scene<Card>,
    id: (card: Card) => CardId,
    plays: Plays<Card>,
    number: number,
    out: Float32Array,
  ): void {
    const piece = plays === view.trick ? at.trick : at.played;
    const led = colorOf(id(plays[0].card));
    const trump = colorIdOf(view.trump);
    let trumpLies = false;
    for (let i = 0; i < plays.length; i++) {
      const seat = fromViewer(view, plays[i].player);
      const card = id(plays[i].card);
      out[piece + seat * CARDS.length + card] = 1;
      out[at.trickNumber + card] = number;
      if (voidShown(colorOf(card), led, trumpInstead(rules, led, trump, trumpLies)) !== 0) {
        out[at.voids + seat * COLORS.length + led] = 1;
      }
      if (colorOf(card) === trump) trumpLies = true;
    }
  }

  function observe<Card>(view: Scene<Card>, id: (card: Card) => CardId, out: Float32Array): void {
    const { hand, trick, finishedTricks } = view;
    observeCommon(view, out, at);
    out[at.phase + known(PHASES.indexOf(view.phase))] = 1;
    out[at.round] = view.round;
    out[at.rounds] = view.options.rounds;
    out[at.shortfall] = Number(players === 2 && view.options.twoPlayerScoring === 'shortfall');
    out[at.startPlayer + fromViewer(view, view.startPlayer)] = 1;
    if (view.trump !== null) out[at.trump + known(colorIdOf(view.trump))] = 1;
    for (let i = 0; i < hand.length; i++) out[at.hand + id(hand[i])] = 1;
    for (let i = 0; i < finishedTricks.length; i++)
      observeTrick(view, id, finishedTricks[i].plays, i + 1, out);
    if (trick.length > 0) {
      observeTrick(view, id, trick, finishedTricks.length + 1, out);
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
    observe: (view, out) => observe(view, idOfName, out),
    observeState: (state, seat, out) => observe(sceneOf(rules, state, seat), sameId, out),
    spell(_table, actions, out) {
      out.clear();
      for (let i = 0; i < actions.length; i++) out.add(actionToMove(actions[i]));
    },
  };
}
