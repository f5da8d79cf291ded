import { lowestBit } from '../../core/bits.js';
import type { Seat } from '../../core/types.js';
import type { Phase, Rules, State, StoredPlay, Types, View } from '../../voodoo-prince/internal.js';
import {
  CARDS,
  type CardId,
  COLORS,
  type ColorId,
  colorIdOf,
  idOf,
  isOut,
  NO_COLOR,
  phaseOf,
  totals,
  trumpOf,
} from '../../voodoo-prince/internal.js';
import { type CommonScene, commonShapes, fromViewer, known, layOut, observeCommon } from '../layout.js';
import type { Observations, StateObserver } from '../types.js';
import { Plays } from './plays.js';

const PHASES: readonly Phase[] = ['choose-trump', 'play', 'over'];

/** The part of a view that is observed, with its cards as names or as ids. The finished tricks come apart. */
interface Scene<Card>
  extends CommonScene,
    Pick<
      View,
      'phase' | 'round' | 'options' | 'startPlayer' | 'handSizes' | 'tricksWon' | 'scores' | 'scoreSheet'
    > {
  readonly hand: readonly Card[];
  readonly trick: readonly { readonly player: Seat; readonly card: Card }[];
}

const idOfName = (card: string): CardId => known(idOf(card));
const sameId = (card: CardId): CardId => card;

export function voodooObservations(rules: Rules): Observations<Types> {
  const { players } = rules;
  const cardCount = CARDS.length;
  const colorCount = COLORS.length;
  const cards = [colorCount, cardCount / colorCount];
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

  const onTable = new Plays();

  function observePlays(scene: CommonScene, { list, length }: Plays, piece: number, out: Float32Array): void {
    const { trickNumber } = at;
    // A local copy stays in registers.
    const viewer = { seat: scene.seat ?? 0, players };
    for (let i = 0; i < length; i += 3) {
      const card = list[i + 1];
      out[piece + fromViewer(viewer, list[i]) * cardCount + card] = 1;
      out[trickNumber + card] = list[i + 2];
    }
  }

  function observeVoids(scene: CommonScene, voids: number, out: Float32Array): void {
    for (let rest = voids; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      out[at.voids + fromViewer(scene, (bit / colorCount) | 0) * colorCount + (bit % colorCount)] = 1;
    }
  }

  function observeSeats(scene: Scene<unknown>, out: Float32Array): void {
    const { handSizes, tricksWon, scores } = scene;
    const points = scene.scoreSheet[scene.round - 1];
    for (let seat = 0; seat < players; seat++) {
      const place = fromViewer(scene, seat);
      out[at.handSizes + place] = handSizes[seat];
      out[at.tricksWon + place] = tricksWon[seat];
      out[at.out + place] = isOut(rules, tricksWon[seat]) ? 1 : 0;
      out[at.roundPoints + place] = points[seat] ?? 0;
      out[at.scores + place] = scores[seat];
    }
  }

  function observe<Card>(
    scene: Scene<Card>,
    id: (card: Card) => CardId,
    trump: ColorId,
    finished: Plays,
    out: Float32Array,
  ): void {
    const { hand, trick, options } = scene;
    observeCommon(scene, out, at);
    out[at.phase + known(PHASES.indexOf(scene.phase))] = 1;
    out[at.round] = scene.round;
    out[at.rounds] = options.rounds;
    if (players === 2 && options.twoPlayerScoring === 'shortfall') out[at.shortfall] = 1;
    out[at.startPlayer + fromViewer(scene, scene.startPlayer)] = 1;
    if (trump !== NO_COLOR) out[at.trump + trump] = 1;
    for (let i = 0; i < hand.length; i++) out[at.hand + id(hand[i])] = 1;
    if (trick.length > 0) out[at.leader + fromViewer(scene, trick[0].player)] = 1;
    onTable.clear(finished.tricks);
    onTable.add(rules, trump, trick, id);
    observePlays(scene, finished, at.played, out);
    observePlays(scene, onTable, at.trick, out);
    observeVoids(scene, finished.voids | onTable.voids, out);
    observeSeats(scene, out);
  }

  const ofView = new Plays();

  function observeView(view: View, out: Float32Array): void {
    const { finishedTricks } = view;
    const trump = view.trump === null ? NO_COLOR : known(colorIdOf(view.trump));
    ofView.clear(0);
    for (let i = 0; i < finishedTricks.length; i++)
      ofView.add(rules, trump, finishedTricks[i].plays, idOfName);
    observe(view, idOfName, trump, ofView, out);
  }

  /** A part of a state never changes, so what was worked out from it holds for as long as later states share it. */
  function createObserver(): StateObserver<State> {
    const finished = new Plays();
    const handSizes: number[] = [];
    let lastTrick: readonly StoredPlay[] | undefined;
    let scoreSheet: State['sheet'] = [];
    let scores: number[] = [];

    function observeState(state: State, seat: Seat, out: Float32Array): void {
      const { round, hands } = state;
      const trump = trumpOf(round);
      if (finished.tricks > 0 && round.finishedTricks[finished.tricks - 1] !== lastTrick) finished.clear(0);
      while (finished.tricks < round.finishedTricks.length) {
        lastTrick = round.finishedTricks[finished.tricks];
        finished.add(rules, trump, lastTrick, sameId);
      }
      if (state.sheet !== scoreSheet) {
        scoreSheet = state.sheet;
        scores = totals(scoreSheet);
      }
      for (let player = 0; player < players; player++) handSizes[player] = hands[player].length;
      const scene: Scene<CardId> = {
        seat,
        players,
        currentPlayer: seat,
        forfeited: state.forfeited,
        outcome: null,
        phase: phaseOf(state),
        round: round.number,
        options: state.config,
        startPlayer: round.startPlayer,
        handSizes,
        tricksWon: round.tricksWon,
        scores,
        scoreSheet,
        hand: hands[seat],
        trick: state.trick,
      };
      observe(scene, sameId, trump, finished, out);
    }

    return { observe: observeState };
  }

  return { layout, observe: observeView, createObserver };
}
