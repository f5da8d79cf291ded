/** The inputs for where a seat stands in the game, by which the network learns when to take risks, and against whom. */
import type { Seat } from '../../../core/types.js';
import { LEADS, SITUATION } from './inputs.js';
import { tricksNeeded } from './knowledge.js';
import type { Table } from './table.js';

const NO_RIVAL = -1;

/** A lead as one of `LEADS` steps. In the last round every point counts, and before it the steps are wider. */
function leadStep({ laterRounds }: Table, lead: number, pointsPerStep: number): number {
  const most = (LEADS - 1) / 2;
  const steps = Math.round(lead / (pointsPerStep * (1 + laterRounds / 2)));
  return (laterRounds === 0 ? 0 : LEADS) + most + Math.max(-most, Math.min(steps, most));
}

/** Appends the inputs, and returns where they end. */
export function describeStanding(table: Table, seat: Seat, inputs: Uint16Array, start: number): number {
  const { players, scores, prospects, tricksWon } = table;
  const { targetScore } = table.rules;
  let count = start;
  let allTricks = 0;
  let allProspects = 0;
  for (let each = 0; each < players; each++) {
    allTricks += tricksWon[each];
    allProspects += prospects[each];
  }
  const chance = Math.min((8 * Math.sqrt(prospects[seat] / allProspects)) | 0, 7);
  inputs[count++] = SITUATION.standing + Math.min(table.laterRounds, 2) * 8 + chance;

  let bestOut = NO_RIVAL;
  let bestIn = NO_RIVAL;
  for (let rival = 0; rival < players; rival++) {
    if (rival === seat || (table.forfeited >> rival) & 1) continue;
    const needs = tricksNeeded(table, rival);
    if (needs <= 0) {
      bestOut = Math.max(bestOut, scores[rival]);
      continue;
    }
    bestIn = Math.max(bestIn, scores[rival]);
    const isClose = Number(needs === 1);
    inputs[count++] = SITUATION.rivalLead + leadStep(table, scores[seat] - scores[rival], 1.5) * 2 + isClose;
    if (targetScore === null) continue;
    const lacking = targetScore - scores[rival] - (allTricks - tricksWon[rival]);
    if (lacking <= 4) inputs[count++] = SITUATION.rivalTarget + Math.max((lacking + 1) >> 1, 0) * 2 + isClose;
  }

  const total = scores[seat] + allTricks - tricksWon[seat];
  if (bestOut !== NO_RIVAL) inputs[count++] = SITUATION.leadOverOut + leadStep(table, total - bestOut, 1);
  // A rival who is still in has about six points to come.
  if (bestIn !== NO_RIVAL) inputs[count++] = SITUATION.leadOverIn + leadStep(table, total - bestIn - 6, 1);
  if (targetScore !== null && targetScore - total < 6) {
    inputs[count++] = SITUATION.target + Math.max(targetScore - total, 0);
  }
  return count;
}
