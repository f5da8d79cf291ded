/** The inputs that all the moves of a decision share. Each function appends some, and returns where they end. */
import { countBits, lowestBit } from '../../../core/bits.js';
import { seatAfter } from '../../../core/turns.js';
import type { Seat } from '../../../core/types.js';
import * as p from '../../../voodoo-prince/internal.js';
import { COLORS, cardId, colorOf, NO_COLOR, rankOf, ranksUnseen } from '../../../voodoo-prince/internal.js';
import { KINDS, LEVELS, SITUATION } from './inputs.js';
import {
  beatersOf,
  isSplit,
  kindOf,
  levelOf,
  seen,
  tricksNeeded,
  trumpIn,
  winningWith,
} from './knowledge.js';
import { type Scene, threatShare } from './scene.js';
import { describeStanding } from './standing.js';

function describeHand(scene: Scene, seat: Seat, inputs: Uint16Array): number {
  let count = 0;
  let handSize = 0;
  for (let color = 0; color < COLORS.length; color++) {
    const held = p.ranksHeld(scene.at, seat, color);
    const unseen = ranksUnseen(scene.at, seat, color);
    const isTrump = Number(color === trumpIn(scene));
    seen.unseen[color] = unseen;
    let safety = 0;
    for (let rest = held; rest !== 0; rest &= rest - 1) {
      const card = cardId(color, lowestBit(rest));
      const level = levelOf(rankOf(card), unseen);
      if (rest === held) safety = level === 2 || level > 8 ? 0 : level > 5 ? 1 : 2;
      seen.classes[card] = (isTrump * KINDS + kindOf(scene, card, unseen)) * LEVELS + level;
      inputs[count++] = SITUATION.heldCard + seen.classes[card];
      handSize++;
    }
    inputs[count++] = SITUATION.heldColor + (isTrump * 5 + Math.min(countBits(held), 4)) * 3 + safety;
  }
  inputs[count++] = SITUATION.handSize + Math.min(handSize >> 1, 7);
  if (trumpIn(scene) !== NO_COLOR) {
    inputs[count++] = SITUATION.unseenTrumps + Math.min(countBits(seen.unseen[trumpIn(scene)]), 11);
  }
  return count;
}

/** Winning the trick, losing it, next to play, to play later, or to play without the led colour. */
function statusOf({ at }: Scene, seat: Seat, rival: Seat): number {
  const hasPlayed = at[p.HAND_SIZES + rival] < at[p.HAND_SIZES + seat];
  if (hasPlayed) return at[p.ON_TABLE + rival] === seen.winning ? 0 : 1;
  if (at[p.LED] !== NO_COLOR && (at[p.VOIDS + rival] >> at[p.LED]) & 1) return 4;
  return seen.behind === 0 ? 2 : 3;
}

function describeRivals(scene: Scene, seat: Seat, inputs: Uint16Array, start: number): number {
  const { players } = scene.rules;
  const trump = trumpIn(scene);
  let count = start;
  let rivalsIn = 0;
  let points = 0;
  seen.behind = 0;
  seen.trumpedColors = 0;
  for (let rival = seatAfter(seat, players); rival !== seat; rival = seatAfter(rival, players)) {
    const needs = tricksNeeded(scene, rival);
    points += scene.at[p.TRICKS_WON + rival];
    if (needs <= 0) continue;
    rivalsIn++;
    const status = statusOf(scene, seat, rival);
    const voids = scene.at[p.VOIDS + rival];
    const lacksTrumps = trump === NO_COLOR ? 0 : (voids >> trump) & 1;
    const threat = Math.min((threatShare(scene, seat, rival) * (players - 1) * 1.6) | 0, 3);
    const need = Math.min(needs, 3) - 1;
    inputs[count++] = SITUATION.rivalNeed + (Math.min(needs, 7) - 1) * 5 + status;
    inputs[count++] = SITUATION.rivalThreat + (threat * 3 + need) * 2 + Number(status === 0);
    if (voids !== 0)
      inputs[count++] = SITUATION.rivalVoids + need * 4 + (lacksTrumps ? 0 : Math.min(countBits(voids), 3));
    if (status === 0) seen.winnerNeeds = need;
    if (status < 2) continue;
    seen.behind++;
    if (!lacksTrumps) seen.trumpedColors |= voids;
  }
  inputs[count++] = SITUATION.order + (rivalsIn - 1) * 5 + seen.behind;
  inputs[count++] =
    SITUATION.need + (Math.min(rivalsIn, 3) - 1) * 7 + Math.min(tricksNeeded(scene, seat), 7) - 1;
  inputs[count++] = SITUATION.points + Math.min(points, 13);
  return count;
}

export function describeSituation(scene: Scene, seat: Seat, inputs: Uint16Array): number {
  const { rules, at } = scene;
  const { players } = rules;
  const trump = trumpIn(scene);
  const led = at[p.LED];
  const isChoosing = at[p.TRUMP] === p.UNCHOSEN;
  seen.winning = led === NO_COLOR ? p.NO_CARD : winningWith(scene, led, 0);
  let count = describeRivals(scene, seat, inputs, describeHand(scene, seat, inputs));
  count = describeStanding(scene, seat, inputs, count);
  const scoring = rules.lastPlayerScores ? Number(players === 2 && p.scoringOf(at) === 'shortfall') : 2;
  const trumpRule = trump === NO_COLOR ? 2 + Number(isChoosing) : Number(rules.mayTrumpAfterTrump);
  inputs[count++] = SITUATION.scoring + (players - 2) * 3 + scoring;
  inputs[count++] = SITUATION.trumpRule + trumpRule;
  if (led !== NO_COLOR) {
    const { winning } = seen;
    const strength = Math.min((countBits(beatersOf(scene, winning)) + 1) >> 1, 3);
    const type = Number(colorOf(winning) === trump) * 2 + isSplit(scene, winning);
    inputs[count++] = SITUATION.winningCard + (type * 4 + strength) * 3 + seen.winnerNeeds;
  }
  return count;
}
