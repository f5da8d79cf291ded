/** The inputs that all the moves of a decision share. Each function appends some, and returns where they end. */
import { countBits, lowestBit } from '../../../core/bits.js';
import { seatAfter } from '../../../core/turns.js';
import type { Seat } from '../../../core/types.js';
import { COLORS, cardId, colorOf, NO_COLOR, rankOf } from '../../../voodoo-prince/model/cards.js';
import { KINDS, LEVELS, SITUATION } from './inputs.js';
import { beatersOf, isSplit, kindOf, levelOf, seen, tricksNeeded, winningWith } from './knowledge.js';
import { describeStanding } from './standing.js';
import { NO_CARD, type Table, threatShare } from './table.js';

function describeHand(table: Table, seat: Seat, inputs: Uint16Array): number {
  let count = 0;
  let handSize = 0;
  const inPlay = (2 << table.rules.topRank) - (1 << table.rules.lowRank);
  for (let color = 0; color < COLORS.length; color++) {
    const held = table.hands[seat * COLORS.length + color];
    const unseen = inPlay & ~table.played[color] & ~held;
    const isTrump = Number(color === table.trump);
    seen.unseen[color] = unseen;
    let safety = 0;
    for (let rest = held; rest !== 0; rest &= rest - 1) {
      const card = cardId(color, lowestBit(rest));
      const level = levelOf(rankOf(card), unseen);
      if (rest === held) safety = level === 2 || level > 8 ? 0 : level > 5 ? 1 : 2;
      seen.classes[card] = (isTrump * KINDS + kindOf(table, card, unseen)) * LEVELS + level;
      inputs[count++] = SITUATION.heldCard + seen.classes[card];
      handSize++;
    }
    inputs[count++] = SITUATION.heldColor + (isTrump * 5 + Math.min(countBits(held), 4)) * 3 + safety;
  }
  inputs[count++] = SITUATION.handSize + Math.min(handSize >> 1, 7);
  if (table.trump !== NO_COLOR) {
    inputs[count++] = SITUATION.unseenTrumps + Math.min(countBits(seen.unseen[table.trump]), 11);
  }
  return count;
}

/** Winning the trick, losing it, next to play, to play later, or to play without the led colour. */
function statusOf(table: Table, rival: Seat): number {
  if (table.trick[rival] !== NO_CARD) return table.trick[rival] === seen.winning ? 0 : 1;
  if (table.led !== NO_COLOR && (table.voids[rival] >> table.led) & 1) return 4;
  return seen.behind === 0 ? 2 : 3;
}

function describeRivals(table: Table, seat: Seat, inputs: Uint16Array, start: number): number {
  const { players, trump } = table;
  let count = start;
  let rivalsIn = 0;
  let points = 0;
  seen.behind = 0;
  seen.trumpedColors = 0;
  for (let rival = seatAfter(seat, players); rival !== seat; rival = seatAfter(rival, players)) {
    const needs = tricksNeeded(table, rival);
    points += table.tricksWon[rival];
    if (needs <= 0) continue;
    rivalsIn++;
    const status = statusOf(table, rival);
    const voids = table.voids[rival];
    const lacksTrumps = trump === NO_COLOR ? 0 : (voids >> trump) & 1;
    const threat = Math.min((threatShare(table, seat, rival) * (players - 1) * 1.6) | 0, 3);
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
    SITUATION.need + (Math.min(rivalsIn, 3) - 1) * 7 + Math.min(tricksNeeded(table, seat), 7) - 1;
  inputs[count++] = SITUATION.points + Math.min(points, 13);
  return count;
}

export function describeSituation(
  table: Table,
  seat: Seat,
  isChoosing: boolean,
  inputs: Uint16Array,
): number {
  const { players, rules, trump, led } = table;
  seen.winning = led === NO_COLOR ? NO_CARD : winningWith(table, led, 0);
  let count = describeRivals(table, seat, inputs, describeHand(table, seat, inputs));
  count = describeStanding(table, seat, inputs, count);
  const scoring = rules.lastPlayerScores ? Number(table.shortfall) : 2;
  const trumpRule = trump === NO_COLOR ? 2 + Number(isChoosing) : Number(rules.mayTrumpAfterTrump);
  inputs[count++] = SITUATION.scoring + (players - 2) * 3 + scoring;
  inputs[count++] = SITUATION.trumpRule + trumpRule;
  if (led !== NO_COLOR) {
    const { winning } = seen;
    const strength = Math.min((countBits(beatersOf(table, winning)) + 1) >> 1, 3);
    const type = Number(colorOf(winning) === trump) * 2 + isSplit(table, winning);
    inputs[count++] = SITUATION.winningCard + (type * 4 + strength) * 3 + seen.winnerNeeds;
  }
  return count;
}
