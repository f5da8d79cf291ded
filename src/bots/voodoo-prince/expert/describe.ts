/** Turns what one seat knows of a table into the network's inputs. */
import { countBits, highestBit, lowestBit } from '../../../core/bits.js';
import type { Seat } from '../../../core/types.js';
import {
  type CardId,
  COLORS,
  type ColorId,
  cardId,
  colorOf,
  NO_COLOR,
  rankOf,
} from '../../../voodoo-prince/model/cards.js';
import { FIRST_TRUMP_MOVE } from '../../../voodoo-prince/model/moves.js';
import { CLASSES, type Decision, LEVELS, MOVE } from './inputs.js';
import { beatersOf, isSplit, seen, tricksNeeded, winningWith } from './knowledge.js';
import { describeSituation } from './situation.js';
import type { Table } from './table.js';

/** 0 if nobody can trump, 1 if a void is known, and then 2 to 6 as more of the led colour is unseen. */
function trumpRisk({ trump }: Table, card: CardId): number {
  const color = colorOf(card);
  if (trump === NO_COLOR || color === trump || seen.unseen[trump] === 0) return 0;
  return (seen.trumpedColors >> color) & 1 ? 1 : 2 + Math.min(countBits(seen.unseen[color]) >> 1, 4);
}

function describeCard(table: Table, seat: Seat, card: CardId, inputs: Uint16Array, start: number): number {
  const color = colorOf(card);
  const bit = 1 << rankOf(card);
  const leads = table.led === NO_COLOR;
  const winning = leads ? card : winningWith(table, color, bit);
  const role = leads ? 0 : winning === card ? 1 : color === table.led ? 2 : 3;
  const held = table.hands[seat * COLORS.length + color];
  const left = held ^ bit;
  const isTrump = Number(color === table.trump);
  const place = lowestBit(held) === rankOf(card) ? 0 : highestBit(held) === rankOf(card) ? 2 : 1;
  let count = start;
  inputs[count++] = MOVE.card + role * CLASSES + seen.classes[card];
  inputs[count++] =
    MOVE.color + ((isTrump * 5 + Math.min(countBits(left), 4)) * 3 + place) * 2 + Number(leads);
  if (left !== 0) {
    const lowest = seen.classes[cardId(color, lowestBit(left))] % LEVELS;
    inputs[count++] = MOVE.lowestLeft + isTrump * LEVELS + lowest;
  }
  if (winning !== card) {
    if (winning !== seen.winning)
      inputs[count++] = MOVE.makesDoll + Math.min(tricksNeeded(table, seat), 3) - 1;
    return count;
  }
  const beaters = countBits(beatersOf(table, card));
  const split = isSplit(table, card);
  const needsAfter = Math.min(Math.max(tricksNeeded(table, seat) - 1 - split, 0), 2);
  const doubt = seen.behind === 0 ? 0 : beaters === 0 ? 1 : 2;
  const need = Math.min(tricksNeeded(table, seat), 3) - 1;
  inputs[count++] =
    MOVE.result + ((needsAfter * 2 + split) * 3 + doubt) * 3 + (leads ? need : seen.winnerNeeds);
  if (seen.behind === 0) return count;
  const behind = Math.min(seen.behind, 3) - 1;
  const trumpsIn = Number(!leads && color !== table.led);
  const duckers = countBits(seen.unseen[trumpsIn ? table.led : color]) - (trumpsIn ? 0 : beaters);
  inputs[count++] = MOVE.beaters + (Math.min(beaters, 5) * 3 + behind) * 2 + trumpsIn;
  inputs[count++] =
    MOVE.duckers + (Math.min(trumpsIn ? duckers >> 1 : duckers, 4) * 3 + behind) * 2 + trumpsIn;
  inputs[count++] = MOVE.trumpRisk + trumpRisk(table, card) * 3 + behind;
  return count;
}

function describeTrump(table: Table, seat: Seat, color: ColorId, inputs: Uint16Array, start: number): number {
  const held = table.hands[seat * COLORS.length + color];
  let count = start;
  inputs[count++] = MOVE.trumpLength + Math.min(countBits(held), 7);
  for (let rest = held; rest !== 0; rest &= rest - 1) {
    inputs[count++] = MOVE.trumpCard + seen.classes[cardId(color, lowestBit(rest))];
  }
  return count;
}

/** Describes the choice of a seat among the first `count` of `moves`. */
export function describe(table: Table, seat: Seat, moves: Uint32Array, count: number, out: Decision): void {
  const { inputs, ends } = out;
  const isChoosing = moves[0] >= FIRST_TRUMP_MOVE;
  out.moves = count;
  ends[0] = describeSituation(table, seat, isChoosing, inputs);
  for (let i = 0; i < count; i++) {
    ends[i + 1] = isChoosing
      ? describeTrump(table, seat, moves[i] - FIRST_TRUMP_MOVE, inputs, ends[i])
      : describeCard(table, seat, moves[i], inputs, ends[i]);
  }
}
