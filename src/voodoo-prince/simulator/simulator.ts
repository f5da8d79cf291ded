import { checkRandom } from '../../core/arguments.js';
import { lowestBit } from '../../core/bits.js';
import { refuse, refuseData, refuseValue } from '../../core/errors.js';
import { isRecord } from '../../core/json.js';
import { times } from '../../core/lists.js';
import type { BaseSimulator } from '../../core/simulator.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { reading } from '../../core/verdict.js';
import { ALL_COLORS, COLORS, type ColorSet, cardId, colorOf, NO_COLOR, rankOf } from '../model/cards.js';
import { ACTIONS, checkMoveId, FIRST_TRUMP_MOVE } from '../model/moves.js';
import { type Rules, rulebookFor, rulesFor } from '../model/rulebook.js';
import { allowedColors, nextPlayerIn } from '../model/rules.js';
import type { Action, State } from '../model/types.js';
import { checkCard, checkPhase } from '../play/actions.js';
import { drawIndex } from '../play/draws.js';
import { open, playerOf, winnersOf } from '../play/state.js';
import { clearHistory, createHistory, noteMove, takeBack } from './history.js';
import { playRandomCards } from './playout.js';
import * as p from './position.js';
import { createRedealer, type Redealer, redeal } from './redeal.js';
import { isGameOver, raceOf, writeChances } from './win-chance.js';

/**
 * The mutable twin of Voodoo Prince, for search. It covers the rest of the current round, the choice of trump
 * included, and allocates nothing per move. 16 slots are enough for `legalMoves`, and 14 under the standard
 * rules. Colours are indexes in `COLORS`.
 */
export interface Simulator extends BaseSimulator<Action> {
  /** The trump colour; `null` until it is chosen, and in a round that has no trump. */
  readonly trump: number | null;
  /** Fills `out` with the ids of the legal moves, ascending, and returns how many there are. Each fits in a byte. */
  legalMoves(out: Uint8Array | Uint32Array): number;
  /** Fills `out` with the ids of a seat's cards, ascending, and returns how many there are. */
  hand(seat: Seat, out: Uint8Array): number;
  /** Fills `out` with the ids of the cards on the table, in the order played, and returns how many there are. */
  trick(out: Uint8Array): number;
  /** A seat's tricks in this round, a split counting as two. */
  tricksWon(seat: Seat): number;
}

type Ids = Uint8Array | Uint32Array;

function checkOut(out: Ids): void {
  if (typeof out !== 'object' || typeof out?.length !== 'number')
    refuseValue('invalid-argument', 'out', 'Uint8Array', out);
}

function fitted(out: Ids, count: number): number {
  if (count > out.length) refuseData('invalid-argument', 'out', 'invalid-value', `it needs ${count} slots`);
  return count;
}

/** Writes a seat's cards of some colours. */
function writeCards(at: p.Position, seat: Seat, colors: ColorSet, out: Ids): number {
  checkOut(out);
  let count = 0;
  for (let rest = colors; rest !== 0; rest &= rest - 1) {
    const color = lowestBit(rest);
    for (let ranks = p.ranksHeld(at, seat, color); ranks !== 0; ranks &= ranks - 1) {
      out[count++] = cardId(color, lowestBit(ranks));
    }
  }
  return fitted(out, count);
}

export function writeMoves(rules: Rules, at: p.Position, out: Ids): number {
  if (at[p.PLAYER] !== p.NOBODY && at[p.TRUMP] !== p.UNCHOSEN) {
    const led = at[p.LED];
    return writeCards(
      at,
      at[p.PLAYER],
      allowedColors(led, p.holdsLed(at), p.trumpInsteadAt(rules, at, led)),
      out,
    );
  }
  checkOut(out);
  if (at[p.PLAYER] === p.NOBODY) return 0;
  for (let color = 0; color < COLORS.length; color++) out[color] = FIRST_TRUMP_MOVE + color;
  return fitted(out, COLORS.length);
}

function writeTrick(rules: Rules, at: p.Position, out: Ids): number {
  checkOut(out);
  if (at[p.LED] === NO_COLOR || at[p.PLAYER] === p.NOBODY) return 0;
  let count = 0;
  for (let seat = at[p.LEADER]; seat !== at[p.PLAYER]; seat = nextPlayerIn(rules, seat, at)) {
    out[count++] = at[p.ON_TABLE + seat];
  }
  return fitted(out, count);
}

function playerToMove(at: p.Position, move: number): Seat {
  checkMoveId(move);
  if (at[p.PLAYER] === p.NOBODY) refuse({ code: 'game-over', message: 'The round is over.' });
  return at[p.PLAYER];
}

function verify(rules: Rules, at: p.Position, move: number): void {
  const player = playerToMove(at, move);
  checkPhase(move, at[p.TRUMP] === p.UNCHOSEN ? 'choose-trump' : 'play');
  if (move >= FIRST_TRUMP_MOVE) return;
  const inHand = ((p.ranksHeld(at, player, colorOf(move)) >> rankOf(move)) & 1) === 1;
  checkCard(move, inHand, at[p.LED], p.holdsLed(at), p.trumpInsteadAt(rules, at, at[p.LED]));
}

export function simulate(rules: Rules, state: State): Simulator {
  const { players, handSize } = rules;
  const start = p.toPosition(rules, state);
  const at = start.slice();
  const race = raceOf(rules, state);
  const seatOf = (seat: Seat): Seat => checkSeat('invalid-argument', 'seat', seat, players);
  const history = createHistory(rules);
  let redealer: Redealer | undefined;
  /** Search asks for the chance of one seat after another, so all are worked out at once. */
  const chances = new Float64Array(players);
  let hasChances = false;
  /** Whether nothing has changed since the start or the last `reset`. */
  let isFirst = true;

  const publish = (): void => {
    hasChances = false;
    isFirst = false;
    simulator.player = at[p.PLAYER] === p.NOBODY ? null : at[p.PLAYER];
    simulator.trump = at[p.TRUMP] < 0 ? null : at[p.TRUMP];
  };

  const simulator: { -readonly [Key in keyof Simulator]: Simulator[Key] } = {
    player: playerOf(state),
    trump: state.round.trump,
    maxMoves: Math.max(handSize, COLORS.length),
    legalMoves: (out) => writeMoves(rules, at, out),
    hand: (seat, out) => writeCards(at, seatOf(seat), ALL_COLORS, out),
    trick: (out) => writeTrick(rules, at, out),
    tricksWon: (seat) => at[p.TRICKS_WON + seatOf(seat)],
    score: (seat) => at[p.POINTS + seatOf(seat)],
    total: (seat) => at[p.TOTALS + seatOf(seat)],
    action: (move) => ACTIONS[playerToMove(at, move)][move],
    winChance(seat) {
      if (!hasChances) writeChances(race, at, chances);
      hasChances = true;
      return chances[seatOf(seat)];
    },
    winners: () =>
      isGameOver(race, at) ? winnersOf(times(players, simulator.total), state.forfeited) : null,
    play(move) {
      verify(rules, at, move);
      noteMove(history, at, move);
      p.makeMove(rules, at, move);
      publish();
    },
    undo() {
      if (history.depth === 0)
        refuseData('invalid-argument', '', 'inconsistent', 'there is no move to take back');
      takeBack(rules, history, at);
      publish();
    },
    reset() {
      at.set(start);
      clearHistory(history);
      publish();
      isFirst = true;
    },
    playout(random) {
      const choosing = at[p.TRUMP] === p.UNCHOSEN;
      if (choosing || typeof random?.float !== 'function') checkRandom(random);
      if (choosing) at[p.TRUMP] = drawIndex(random, COLORS.length);
      const moves = playRandomCards(rules, at, random);
      clearHistory(history);
      publish();
      return moves + Number(choosing);
    },
    redeal(seat, random) {
      const viewer = seatOf(seat);
      checkRandom(random);
      if (at[p.PLAYER] === p.NOBODY) return;
      redealer ??= createRedealer(players);
      redeal(redealer, at, isFirst, viewer, random);
      isFirst = false;
      history.mustSave = true;
    },
  };
  return simulator;
}

/** Reads a state under its own rules, so that nothing but a `RulesError` is thrown. */
export function readingState<T>(input: State, read: (rules: Rules, state: State) => T): T {
  return reading('state', () => {
    const isOwn = isRecord(input) && input.game === 'voodoo-prince';
    // `open` refuses whatever else it is, in its own words.
    const rulebook = rulebookFor('invalid-state', isOwn ? input.houseRules : undefined);
    const state = open(rulebook, input);
    return read(rulesFor(rulebook, state.config.players), state);
  });
}

/**
 * Makes a simulator at a state's position, under the state's own rules. It sees every hand, so a fair bot starts
 * from `sample`, or calls `redeal` before it looks ahead.
 *
 * @example
 * ```ts
 * import { createRandom } from 'tablerules';
 * import { createSimulator, voodooPrince } from 'tablerules/voodoo-prince';
 *
 * const simulator = createSimulator(voodooPrince.setup({ players: 4, seed: 1 }));
 * const random = createRandom(1);
 * simulator.redeal(0, random);
 * simulator.playout(random);
 * console.log(simulator.score(0));
 * simulator.reset();
 * ```
 */
export function createSimulator(state: State): Simulator {
  return readingState(state, simulate);
}
