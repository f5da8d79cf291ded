/** Plays a round to its end in a simulator, with the network in every seat. */
import type { Seat } from '../../../types/game.js';
import { COLORS, colorOf, rankOf } from '../../../voodoo-prince/cards.js';
import { isOut } from '../../../voodoo-prince/rules.js';
import { FIRST_TRUMP_MOVE } from '../../../voodoo-prince/search/moves.js';
import type { FullSimulator } from '../../../voodoo-prince/search/simulator.js';
import { describe } from './describe.js';
import { createDecision, MAX_MOVES } from './inputs.js';
import { bestRated, createActivity, type Network, rate } from './network.js';
import { clearTrick, copyTable, createTable, NO_CARD, putOnTable, type Table } from './table.js';

export interface Rollouts {
  /** Takes over the hands of a fresh deal in the simulator. */
  readHands(): void;
  /** Makes a move and plays on to the end of the round. Returns how often it asked the network. */
  play(move: number): number;
  /** Goes back to before `play`, with the same deal. */
  takeBack(): void;
}

/** `start` is the table at the simulator's first position. Each seat decides by its own hand and what is public. */
export function createRollouts(network: Network, simulator: FullSimulator, start: Table): Rollouts {
  const table = createTable(start.rules);
  const decision = createDecision();
  const activity = createActivity();
  const moves = new Uint32Array(MAX_MOVES);
  const cards = new Uint8Array(MAX_MOVES);
  let depth = 0;

  function isTrickOver(): boolean {
    for (let seat = 0; seat < table.players; seat++) {
      if (table.trick[seat] === NO_CARD && !isOut(table.rules, table.tricksWon[seat])) return false;
    }
    return true;
  }

  function make(player: Seat, move: number): void {
    simulator.play(move);
    depth++;
    if (move >= FIRST_TRUMP_MOVE) {
      table.trump = move - FIRST_TRUMP_MOVE;
      return;
    }
    putOnTable(table, player, move);
    if (!isTrickOver()) return;
    clearTrick(table);
    for (let seat = 0; seat < table.players; seat++) {
      table.tricksWon[seat] = simulator.tricksWon(seat);
      table.scores[seat] = simulator.total(seat);
    }
  }

  return {
    readHands() {
      start.hands.fill(0);
      for (let seat = 0; seat < start.players; seat++) {
        for (let i = simulator.hand(seat, cards) - 1; i >= 0; i--) {
          start.hands[seat * COLORS.length + colorOf(cards[i])] |= 1 << rankOf(cards[i]);
        }
      }
    },
    play(first) {
      let asked = 0;
      copyTable(start, table);
      for (let player = simulator.player; player !== null; player = simulator.player) {
        const count = depth === 0 ? 0 : simulator.legalMoves(moves);
        if (count > 1) {
          describe(table, player, moves, count, decision);
          rate(network, decision, activity);
          asked++;
        }
        make(player, depth === 0 ? first : moves[bestRated(activity, count)]);
      }
      return asked;
    },
    takeBack() {
      for (; depth > 0; depth--) simulator.undo();
    },
  };
}
