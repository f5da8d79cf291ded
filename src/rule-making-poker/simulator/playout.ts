/** Random play. It draws one number for each move, below the number of legal moves. */
import type { Random } from '../../core/random.js';
import { placeCard } from './field.js';
import { itemAt, removeAt, sizeOf } from './pile.js';
import { listMoves, listUses, makeMove, takeRule } from './play.js';
import type { Position } from './position.js';
import * as shapes from './shapes.js';
import { ACTS } from './traits.js';
import { finishTurn } from './turns.js';

function makeListedMove(at: Position, random: Random): void {
  listMoves(at, at.scratch);
  makeMove(at, at.scratch.moves[random.int(at.scratch.size)]);
}

/**
 * Makes `count` moves, or as many as the game has left, each uniformly among the legal ones. Nearly all take a card
 * or a rule, so those are counted and not listed.
 */
export function makeRandomMoves(at: Position, random: Random, count: number): void {
  const { openCards, openRules, seats, scratch } = at;
  const { floats } = at.setting;
  for (let left = count; left > 0 && at.phase !== 'over'; left--) {
    const seat = seats[at.player];
    const spots = shapes.freeSpots(seat.shape, floats);
    const cards = sizeOf(openCards);
    const placements = cards * shapes.countSpots(spots);
    const takings = placements + sizeOf(openRules);
    if (at.phase !== 'turn' || takings === 0) {
      makeListedMove(at, random);
      continue;
    }
    scratch.size = 0;
    if ((seat.traits & ACTS) !== 0) listUses(at, ACTS, scratch);
    const pick = random.int(takings + scratch.size);
    if (pick >= takings) {
      makeMove(at, scratch.moves[pick - takings]);
      continue;
    }
    at.ply++;
    if (pick >= placements) {
      takeRule(at, pick - placements);
      continue;
    }
    const nth = (pick / cards) | 0;
    const index = pick - nth * cards;
    placeCard(seat, itemAt(openCards, index), shapes.nthSpot(spots, nth));
    removeAt(openCards, index);
    finishTurn(at);
  }
}
