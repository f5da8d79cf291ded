import { lowestBit } from '../../core/bits.js';
import { refuse, refuseData } from '../../core/errors.js';
import { sum, times } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import type { BaseSimulator } from '../../core/simulator.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../types/game.js';
import { checkCard, checkPhase } from '../actions.js';
import { type CardId, COLORS, cardId, colorOf, NO_COLOR, rankOf } from '../cards.js';
import { type Rules, rulesFor, STANDARD_RULEBOOK } from '../rulebook.js';
import { open, totals, winnersOf } from '../state.js';
import type { Action, State } from '../types.js';
import { createDealer } from './hidden-cards.js';
import { ACTIONS, checkMoveId, FIRST_TRUMP_MOVE } from './moves.js';
import * as p from './position.js';

/**
 * The mutable twin of Voodoo Prince, for search. It covers the rest of the current round, the choice of trump
 * included, and allocates nothing per move. 14 slots are enough for `legalMoves`. Colours are indexes in `COLORS`.
 */
export interface Simulator extends BaseSimulator<Action> {
  /** The trump colour; `null` until it is chosen. */
  readonly trump: number | null;
  /** Fills `out` with the ids of a seat's cards, ascending, and returns how many there are. */
  hand(seat: Seat, out: Uint8Array): number;
  /** Fills `out` with the ids of the cards on the table, in the order played, and returns how many there are. */
  trick(out: Uint8Array): number;
  /** A seat's tricks in this round, a split counting as two. */
  tricksWon(seat: Seat): number;
}

function fitted(out: Uint8Array, count: number): number {
  if (count > out.length) refuseData('invalid-argument', 'out', 'invalid-value', `it needs ${count} slots`);
  return count;
}

/** Writes a seat's cards of one colour, or all of them for `NO_COLOR`. */
function writeCards(at: p.Position, seat: Seat, only: number, out: Uint8Array): number {
  let count = 0;
  for (let color = 0; color < COLORS.length; color++) {
    if (only !== NO_COLOR && color !== only) continue;
    for (let ranks = p.ranksHeld(at, seat, color); ranks !== 0; ranks &= ranks - 1) {
      out[count++] = cardId(color, lowestBit(ranks));
    }
  }
  return fitted(out, count);
}

function writeMoves(at: p.Position, out: Uint8Array): number {
  if (at[p.PLAYER] === p.NOBODY) return 0;
  if (at[p.TRUMP] !== NO_COLOR) return writeCards(at, at[p.PLAYER], p.forcedColor(at), out);
  for (let color = 0; color < COLORS.length; color++) out[color] = FIRST_TRUMP_MOVE + color;
  return fitted(out, COLORS.length);
}

function writeTrick(rules: Rules, at: p.Position, out: Uint8Array): number {
  if (at[p.LED] === NO_COLOR) return 0;
  let count = 0;
  for (let seat = at[p.LEADER]; seat !== at[p.PLAYER]; seat = p.nextPlayer(rules, at, seat)) {
    out[count++] = at[p.ON_TABLE + seat];
  }
  return fitted(out, count);
}

function playerToMove(at: p.Position, move: number): Seat {
  checkMoveId(move);
  if (at[p.PLAYER] === p.NOBODY) refuse({ code: 'game-over', message: 'The round is over.' });
  return at[p.PLAYER];
}

function verify(at: p.Position, move: number): void {
  const player = playerToMove(at, move);
  checkPhase(move, at[p.TRUMP] === NO_COLOR ? 'choose-trump' : 'play');
  if (move >= FIRST_TRUMP_MOVE) return;
  checkCard(move, ((p.ranksHeld(at, player, colorOf(move)) >> rankOf(move)) & 1) === 1, p.forcedColor(at));
}

type Dealer = (random: Random) => CardId[][];

function dealerFor(at: p.Position, viewer: Seat): Dealer {
  const players = at[p.PLAYERS];
  const hidden = times(players + 1, (holder) => (holder === viewer ? [] : p.cardsHeld(at, holder)));
  const holders = times(players, (seat) => ({ size: hidden[seat].length, voids: at[p.VOIDS + seat] }));
  // Sorted, so that the deals do not depend on who really holds which card.
  return createDealer(
    hidden.flat().sort((a, b) => a - b),
    holders,
  );
}

/** About how far one round moves a lead, in points. It is the scale of the estimate in `winChance`. */
const SWING = 2.2;

function winChance(scores: readonly number[], roundsToScore: number, seat: Seat): number {
  if (roundsToScore === 0) {
    const winners = winnersOf(scores);
    return winners.includes(seat) ? 1 / winners.length : 0;
  }
  return (
    1 / sum(scores.map((score) => Math.exp((score - scores[seat]) / (SWING * Math.sqrt(roundsToScore)))))
  );
}

/**
 * Makes a simulator at a state's position. It sees every hand, so a fair bot starts from `sample`, or calls
 * `redeal` before it looks ahead.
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
export function createSimulator(input: State): Simulator {
  const state = open(STANDARD_RULEBOOK, input);
  const { players, rounds } = state.config;
  const rules = rulesFor(STANDARD_RULEBOOK, players);
  const start = p.toPosition(rules, state);
  const at = start.slice();
  const earlierScores = totals(state.sheet).map((total, seat) => total - start[p.POINTS + seat]);
  const laterRounds = rounds - state.round.number;
  const seatOf = (seat: Seat): Seat => checkSeat('invalid-argument', 'seat', seat, players);
  /** The position before each move. */
  const history = new Int32Array((players * rules.handSize + 1) * p.POSITION_SIZE);
  let depth = 0;
  /** Search deals from the starting position thousands of times, so what was counted for it is kept. */
  let opening: { readonly viewer: Seat; readonly deal: Dealer } | null = null;
  let viewerOfRedeals: Seat | null = null;

  const publish = (): void => {
    simulator.player = at[p.PLAYER] === p.NOBODY ? null : at[p.PLAYER];
    simulator.trump = at[p.TRUMP] === NO_COLOR ? null : at[p.TRUMP];
  };

  const simulator: { -readonly [Key in keyof Simulator]: Simulator[Key] } = {
    player: state.player,
    trump: state.round.trump,
    legalMoves: (out) => writeMoves(at, out),
    hand: (seat, out) => writeCards(at, seatOf(seat), NO_COLOR, out),
    trick: (out) => writeTrick(rules, at, out),
    tricksWon: (seat) => at[p.TRICKS_WON + seatOf(seat)],
    score: (seat) => at[p.POINTS + seatOf(seat)],
    action: (move) => ACTIONS[playerToMove(at, move)][move],
    winChance(seat) {
      const scores = earlierScores.map((score, other) => score + at[p.POINTS + other]);
      return winChance(scores, laterRounds + Number(at[p.PLAYER] !== p.NOBODY), seatOf(seat));
    },
    play(move) {
      verify(at, move);
      history.set(at, depth++ * p.POSITION_SIZE);
      if (move >= FIRST_TRUMP_MOVE) at[p.TRUMP] = move - FIRST_TRUMP_MOVE;
      else p.playCard(rules, at, move);
      publish();
    },
    undo() {
      if (depth === 0) refuseData('invalid-argument', '', 'inconsistent', 'there is no move to take back');
      const saved = --depth * p.POSITION_SIZE;
      for (let slot = 0; slot < p.POSITION_SIZE; slot++) at[slot] = history[saved + slot];
      publish();
    },
    reset() {
      at.set(start);
      depth = 0;
      viewerOfRedeals = null;
      publish();
    },
    playout(random) {
      const choosing = at[p.TRUMP] === NO_COLOR;
      if (choosing) at[p.TRUMP] = random.int(COLORS.length);
      const moves = p.playRandomCards(rules, at, random);
      depth = 0;
      publish();
      return moves + Number(choosing);
    },
    redeal(seat, random) {
      const viewer = seatOf(seat);
      if (at[p.PLAYER] === p.NOBODY) return;
      // A redeal for another seat has changed this one's own hand, and with it the cards that it cannot see.
      const isOpening = depth === 0 && (viewerOfRedeals ?? viewer) === viewer;
      viewerOfRedeals = isOpening ? viewer : p.NOBODY;
      if (isOpening && opening?.viewer !== viewer) opening = { viewer, deal: dealerFor(at, viewer) };
      const deal = isOpening && opening ? opening.deal : dealerFor(at, viewer);
      deal(random).forEach((cards, holder) => {
        if (holder !== viewer) p.setCardsHeld(at, holder, cards);
      });
    },
  };
  return simulator;
}
