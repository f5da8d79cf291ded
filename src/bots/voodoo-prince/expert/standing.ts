/** The inputs for where a seat stands in the game, by which the network learns when to take risks, and against whom. */
import type { Seat } from '../../../core/types.js';
import * as p from '../../../voodoo-prince/internal.js';
import { LEADS, SITUATION } from './inputs.js';
import { tricksNeeded } from './knowledge.js';
import type { Scene } from './scene.js';

const NO_RIVAL = -1;

/** A lead as one of `LEADS` steps. In the last round every point counts, and before it the steps are wider. */
function leadStep({ laterRounds }: Scene, lead: number, pointsPerStep: number): number {
  const most = (LEADS - 1) / 2;
  const steps = Math.round(lead / (pointsPerStep * (1 + laterRounds / 2)));
  return (laterRounds === 0 ? 0 : LEADS) + most + Math.max(-most, Math.min(steps, most));
}

/** Appends the inputs, and returns where they end. */
export function describeStanding(scene: Scene, seat: Seat, inputs: Uint16Array, start: number): number {
  const { at, prospects } = scene;
  const { players, targetScore } = scene.rules;
  let count = start;
  const allTricks = at[p.ALL_TRICKS];
  let allProspects = 0;
  for (let each = 0; each < players; each++) allProspects += prospects[each];
  const chance = Math.min((8 * Math.sqrt(prospects[seat] / allProspects)) | 0, 7);
  inputs[count++] = SITUATION.standing + Math.min(scene.laterRounds, 2) * 8 + chance;

  const own = at[p.TOTALS + seat];
  let bestOut = NO_RIVAL;
  let bestIn = NO_RIVAL;
  for (let rival = 0; rival < players; rival++) {
    if (rival === seat || p.hasForfeited(at, rival)) continue;
    const theirs = at[p.TOTALS + rival];
    const needs = tricksNeeded(scene, rival);
    if (needs <= 0) {
      bestOut = Math.max(bestOut, theirs);
      continue;
    }
    bestIn = Math.max(bestIn, theirs);
    const isClose = Number(needs === 1);
    inputs[count++] = SITUATION.rivalLead + leadStep(scene, own - theirs, 1.5) * 2 + isClose;
    if (targetScore === null) continue;
    const lacking = targetScore - theirs - (allTricks - at[p.TRICKS_WON + rival]);
    if (lacking <= 4) inputs[count++] = SITUATION.rivalTarget + Math.max((lacking + 1) >> 1, 0) * 2 + isClose;
  }

  const total = own + allTricks - at[p.TRICKS_WON + seat];
  if (bestOut !== NO_RIVAL) inputs[count++] = SITUATION.leadOverOut + leadStep(scene, total - bestOut, 1);
  // A rival who is still in has about six points to come.
  if (bestIn !== NO_RIVAL) inputs[count++] = SITUATION.leadOverIn + leadStep(scene, total - bestIn - 6, 1);
  if (targetScore !== null && targetScore - total < 6) {
    inputs[count++] = SITUATION.target + Math.max(targetScore - total, 0);
  }
  return count;
}
