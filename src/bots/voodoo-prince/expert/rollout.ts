/** Plays a round to its end, with the network in every seat. */
import type { Seat } from '../../../core/types.js';
import { NO_COLOR } from '../../../voodoo-prince/model/cards.js';
import { FIRST_TRUMP_MOVE } from '../../../voodoo-prince/model/moves.js';
import * as p from '../../../voodoo-prince/simulator/position.js';
import { writeMoves } from '../../../voodoo-prince/simulator/simulator.js';
import { type Race, writeChances } from '../../../voodoo-prince/simulator/win-chance.js';
import { defaultReward } from '../../search/reward.js';
import { describe } from './describe.js';
import { createDecision, MAX_MOVES } from './inputs.js';
import { bestRated, createActivity, type Network, rate } from './network.js';
import { clearTrick, copyTable, createTable, putOnTable, type Table } from './table.js';

export interface Rollouts {
  /** Makes a move in the present deal, and plays on. Returns what the end of the round is worth to its player. */
  run(move: number): number;
  /** The mean work of a run so far, in moves that were decided. */
  workPerRun(): number;
}

/** `dealt` and `seen` show the same moment. Each seat decides by its own hand and what is public. */
export function createRollouts(network: Network, race: Race, dealt: p.Position, seen: Table): Rollouts {
  const { rules } = race;
  const seat = dealt[p.PLAYER];
  const at = dealt.slice();
  const hands = dealt.subarray(p.HANDS, p.HANDS + seen.hands.length);
  const totals = at.subarray(p.TOTALS, p.TOTALS + rules.players);
  const table = createTable(rules);
  const decision = createDecision();
  const activity = createActivity();
  const moves = new Uint32Array(MAX_MOVES);
  const chances = new Float64Array(rules.players);
  let runs = 0;
  let work = 0;

  function make(player: Seat, move: number): void {
    p.makeMove(rules, at, move);
    if (move >= FIRST_TRUMP_MOVE) {
      table.trump = move - FIRST_TRUMP_MOVE;
      return;
    }
    putOnTable(table, player, move);
    if (at[p.LED] !== NO_COLOR) return;
    clearTrick(table);
    for (let each = 0; each < rules.players; each++) {
      table.tricksWon[each] = at[p.TRICKS_WON + each];
      table.scores[each] = totals[each];
    }
  }

  function decide(player: Seat): number {
    const count = writeMoves(rules, at, moves);
    if (count === 1) return moves[0];
    work++;
    describe(table, player, moves, count, decision);
    rate(network, decision, activity);
    return moves[bestRated(activity, count)];
  }

  return {
    run(move) {
      runs++;
      work++;
      at.set(dealt);
      copyTable(seen, table);
      table.hands.set(hands);
      make(seat, move);
      while (at[p.PLAYER] !== p.NOBODY) make(at[p.PLAYER], decide(at[p.PLAYER]));
      writeChances(race, at, chances);
      return defaultReward(chances[seat], totals, seat);
    },
    workPerRun: () => work / runs,
  };
}
