/** Turns what one seat knows of a scene into the network's inputs. */
import { countBits, highestBit, lowestBit } from '../../../core/bits.js';
import type { Seat } from '../../../core/types.js';
import * as p from '../../../voodoo-prince/internal.js';
import {
  type CardId,
  type ColorId,
  cardId,
  colorOf,
  FIRST_TRUMP_MOVE,
  NO_COLOR,
  rankOf,
} from '../../../voodoo-prince/internal.js';
import { CLASSES, type Decision, LEVELS, MOVE } from './inputs.js';
import { beatersOf, isSplit, seen, tricksNeeded, trumpIn, winningWith } from './knowledge.js';
import type { Scene } from './scene.js';
import { describeSituation } from './situation.js';

/** 0 if nobody can trump, 1 if a void is known, and then 2 to 6 as more of the led colour is unseen. */
function trumpRisk(scene: Scene, card: CardId): number {
  const trump = trumpIn(scene);
  const color = colorOf(card);
  if (trump === NO_COLOR || color === trump || seen.unseen[trump] === 0) return 0;
  return (seen.trumpedColors >> color) & 1 ? 1 : 2 + Math.min(countBits(seen.unseen[color]) >> 1, 4);
}

function describeCard(scene: Scene, seat: Seat, card: CardId, inputs: Uint16Array, start: number): number {
  const color = colorOf(card);
  const bit = 1 << rankOf(card);
  const leads = scene.at[p.LED] === NO_COLOR;
  const winning = leads ? card : winningWith(scene, color, bit);
  const role = leads ? 0 : winning === card ? 1 : color === scene.at[p.LED] ? 2 : 3;
  const held = p.ranksHeld(scene.at, seat, color);
  const left = held ^ bit;
  const isTrump = Number(color === trumpIn(scene));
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
      inputs[count++] = MOVE.makesDoll + Math.min(tricksNeeded(scene, seat), 3) - 1;
    return count;
  }
  const beaters = countBits(beatersOf(scene, card));
  const split = isSplit(scene, card);
  const needsAfter = Math.min(Math.max(tricksNeeded(scene, seat) - 1 - split, 0), 2);
  const doubt = seen.behind === 0 ? 0 : beaters === 0 ? 1 : 2;
  const need = Math.min(tricksNeeded(scene, seat), 3) - 1;
  inputs[count++] =
    MOVE.result + ((needsAfter * 2 + split) * 3 + doubt) * 3 + (leads ? need : seen.winnerNeeds);
  if (seen.behind === 0) return count;
  const behind = Math.min(seen.behind, 3) - 1;
  const trumpsIn = Number(!leads && color !== scene.at[p.LED]);
  const duckers = countBits(seen.unseen[trumpsIn ? scene.at[p.LED] : color]) - (trumpsIn ? 0 : beaters);
  inputs[count++] = MOVE.beaters + (Math.min(beaters, 5) * 3 + behind) * 2 + trumpsIn;
  inputs[count++] =
    MOVE.duckers + (Math.min(trumpsIn ? duckers >> 1 : duckers, 4) * 3 + behind) * 2 + trumpsIn;
  inputs[count++] = MOVE.trumpRisk + trumpRisk(scene, card) * 3 + behind;
  return count;
}

function describeTrump(scene: Scene, seat: Seat, color: ColorId, inputs: Uint16Array, start: number): number {
  const held = p.ranksHeld(scene.at, seat, color);
  let count = start;
  inputs[count++] = MOVE.trumpLength + Math.min(countBits(held), 7);
  for (let rest = held; rest !== 0; rest &= rest - 1) {
    inputs[count++] = MOVE.trumpCard + seen.classes[cardId(color, lowestBit(rest))];
  }
  return count;
}

/** Describes the choice of the seat to move among the first `count` of `moves`. */
export function describe(scene: Scene, moves: Uint32Array, count: number, out: Decision): void {
  const { inputs, ends } = out;
  const seat = scene.at[p.PLAYER];
  const isChoosing = moves[0] >= FIRST_TRUMP_MOVE;
  out.moves = count;
  ends[0] = describeSituation(scene, seat, inputs);
  for (let i = 0; i < count; i++) {
    ends[i + 1] = isChoosing
      ? describeTrump(scene, seat, moves[i] - FIRST_TRUMP_MOVE, inputs, ends[i])
      : describeCard(scene, seat, moves[i], inputs, ends[i]);
  }
}
