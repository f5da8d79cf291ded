import { checkRandom } from '../../core/arguments.js';
import { refuse, refuseData, refuseValue } from '../../core/errors.js';
import type { Fault } from '../../core/faults/fault.js';
import { checkForfeited } from '../../core/forfeits.js';
import { isInteger } from '../../core/json.js';
import { times } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import type { BaseSimulator } from '../../core/simulator.js';
import { checkSeat, refuseAfterEnd } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { reading, verdict } from '../../core/verdict.js';
import type { Rulebook } from '../deck/rulebook.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../model/schemas.js';
import type { Action, State } from '../model/types.js';
import { advance } from '../play/reducer.js';
import { actionOf } from './actions.js';
import { readState, stateOf } from './convert.js';
import { withoutNumbering } from './custom-ability.js';
import { writeScores } from './holders.js';
import { mostMoves } from './most-moves.js';
import { MOVE_IDS, writeAscending } from './moves.js';
import { isLegal, listMoves, makeMove } from './play.js';
import { makeRandomMoves } from './playout.js';
import { copyPosition, createPosition, type Position, type Snapshot, snapshotOf } from './position.js';
import { shuffleHidden, sortHidden } from './redeal.js';
import { settingOf } from './setting.js';
import { estimateWin, winnerOf } from './standings.js';

/**
 * The mutable twin of Rule Making Poker, for search. It covers the rest of the game, with any deck and house rules.
 * A move is an id below 2³⁰, which means the same however the decks are shuffled.
 */
export interface Simulator extends BaseSimulator<Action> {
  /** Who moves next; `null` when the game is over. */
  readonly player: Seat | null;
  /** The room that `legalMoves` needs in `out`, in every position that can follow the one that it was made from. */
  readonly maxMoves: number;
  /** Makes uniformly random moves to the end of the game and returns how many. Only `reset` undoes it. */
  playout(random: Random): number;
  /** What a seat would score if the game ended now. After a `playout`, this is its final score. */
  score(seat: Seat): number;
  /**
   * A seat's chance to win. It is 1 or 0 once the game is over, and 0 for a seat that has forfeited. Otherwise it is
   * an estimate from the scores, which may improve between releases.
   */
  winChance(seat: Seat): number;
  /**
   * Shuffles what nobody has seen, uniformly: the rule deck, the card deck above its known bottom, and the draws that
   * would break a tie. `undo` and `reset` bring the earlier order back. Does nothing once the game is over.
   */
  redeal(seat: Seat, random: Random): void;
}

export function positionOf(book: Rulebook, state: State): Position {
  const { players } = state;
  if (!isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS) {
    refuseValue('invalid-state', 'players', `${MIN_PLAYERS}..${MAX_PLAYERS}`, players);
  }
  checkForfeited(players, state.forfeited);
  const at = createPosition(settingOf(book), players, [...state.forfeited]);
  reading('state', () => readState(at, state));
  return at;
}

function refuseId(move: unknown): never {
  refuseValue('invalid-argument', 'move', 'an id from legalMoves', move);
}

/** The fault that the reducer finds in a move, or `null` if it is legal. Refuses an id that stands for no action. */
function faultOf(at: Position, move: number): Fault | null {
  if (!isInteger(move) || move < 0 || move >= MOVE_IDS) refuseId(move);
  if (at.phase === 'over') refuseAfterEnd();
  if (isLegal(at, move)) return null;
  const fault = verdict('state', () => advance(at.setting.book, stateOf(at), actionOf(at, move), null));
  return fault === null || fault.code === 'malformed-action' ? refuseId(move) : fault;
}

/** A simulator for a state that has been opened. The seats that have forfeited cannot win. */
export function simulate(book: Rulebook, state: State): Simulator {
  const at = positionOf(book, state);
  const { forfeited } = at;
  const start = snapshotOf(at);
  /** The first position's memory after `sortHidden`. Search deals from there thousands of times. */
  let sortedStart: Uint16Array | undefined;
  /** The position before each move. */
  const history: Snapshot[] = [];
  let depth = 0;
  const scores = times(at.players, () => 0);
  let isScored = false;
  let winner: Seat | null = null;
  /** A finished game keeps the outcome that it was stored with. */
  const { outcome } = state;

  const seatOf = (seat: Seat): Seat => checkSeat('invalid-argument', 'seat', seat, at.players);

  const publish = (): void => {
    simulator.player = at.phase === 'over' ? null : at.player;
    isScored = false;
    winner = null;
  };

  /** Keeps the position for `undo`, and then changes it. If a deck's own function fails, nothing has changed. */
  const wholeOrNothing = (change: () => void): void => {
    if (depth === history.length) history.push(snapshotOf(at));
    else copyPosition(at, history[depth]);
    try {
      change();
    } catch (error) {
      copyPosition(history[depth], at);
      throw error;
    }
  };

  const currentScores = (): readonly number[] => {
    if (outcome) return outcome.scores;
    if (!isScored) writeScores(at, scores);
    isScored = true;
    return scores;
  };

  const finalWinner = (): Seat => {
    winner ??= outcome?.winners[0] ?? winnerOf(at, currentScores(), forfeited);
    return winner;
  };

  const score = (seat: Seat): number => currentScores()[seatOf(seat)];

  const simulator: { -readonly [Key in keyof Simulator]: Simulator[Key] } = {
    player: null,
    maxMoves: mostMoves(at),
    score,
    total: score,
    winners: () => (at.phase === 'over' ? [finalWinner()] : null),
    winChance(seat) {
      if (at.phase === 'over') return seatOf(seat) === finalWinner() ? 1 : 0;
      return estimateWin(at, currentScores(), forfeited, seatOf(seat));
    },
    legalMoves(out) {
      // A narrower array would cut the ids short in silence. This test also passes arrays of another realm.
      if (out?.[Symbol.toStringTag] !== 'Uint32Array')
        refuseValue('invalid-argument', 'out', 'Uint32Array', out);
      listMoves(at, at.scratch);
      const { size } = at.scratch;
      if (size > out.length) refuseData('invalid-argument', 'out', 'invalid-value', `it needs ${size} slots`);
      writeAscending(at.scratch, out);
      return size;
    },
    action(move) {
      // An illegal move has an action too, so only what `faultOf` throws matters here.
      faultOf(at, move);
      return actionOf(at, move);
    },
    play(move) {
      const fault = faultOf(at, move);
      if (fault) refuse(fault);
      wholeOrNothing(() => makeMove(at, move));
      depth++;
      publish();
    },
    undo() {
      if (depth === 0) refuseData('invalid-argument', '', 'inconsistent', 'there is no move to take back');
      copyPosition(history[--depth], at);
      publish();
    },
    reset() {
      copyPosition(start, at);
      depth = 0;
      publish();
    },
    playout(random) {
      checkRandom(random);
      const { ply } = at;
      const playAll = (): void => makeRandomMoves(at, random, Infinity);
      if (at.setting.usesReducer) wholeOrNothing(() => withoutNumbering(at, playAll));
      else playAll();
      depth = 0;
      publish();
      return at.ply - ply;
    },
    redeal(seat, random) {
      seatOf(seat);
      checkRandom(random);
      if (at.phase === 'over') return;
      const isFirst = at.ply === start.ply;
      if (isFirst && sortedStart) at.memory.set(sortedStart);
      else sortHidden(at);
      if (isFirst) sortedStart ??= at.memory.slice();
      shuffleHidden(at, random);
    },
  };
  publish();
  return simulator;
}
