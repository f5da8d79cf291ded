/** What is reckoned and not learned, since the standard deck has no such rule: multipliers, passing rules and wins. */
import { range, sum } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import type { Appraiser } from './appraiser.js';
import { FEATURE, HELD } from './model.js';

function heldBy({ holders }: Appraiser, seat: Seat): number[] {
  return holders[seat].rules.slice(0, holders[seat].ruleCount);
}

/** About what a seat's score gains in a round, and how much of that is lost to penalties, in units. */
const GAIN_PER_ROUND = 4;
const PENALTY_PER_ROUND = -0.4;

/**
 * What a seat's multipliers will add to the points that it has yet to get. `advantage` is how many more of those it
 * will get than the others. Both are in units.
 */
export function multipliedGain(appraiser: Appraiser, seat: Seat, rounds: number, advantage: number): number {
  const { unit, rules } = appraiser.outlook.profile;
  const held = heldBy(appraiser, seat);
  const scoring = held.filter((rule) => rules[rule].multipliers.length === 0);
  const now = scoring.map((rule) => appraiser.points(seat, rule) / unit);
  const later = scoring.map((rule, index) => now[index] + appraiser.held(seat, rule));
  const penalties = (points: readonly number[]): number => sum(points.filter((one) => one < 0));
  const gains = {
    total: GAIN_PER_ROUND * rounds + advantage,
    'best-rule': Math.max(0, ...later) - Math.max(0, ...now) + Math.sqrt(GAIN_PER_ROUND * rounds),
    penalties: penalties(later) - penalties(now) + PENALTY_PER_ROUND * rounds,
  };
  let added = 0;
  for (const { of, factor } of held.flatMap((rule) => rules[rule].multipliers)) {
    added += (factor - 1) * (of === 'total' ? gains.total + added : gains[of]);
  }
  return added;
}

/** Moves the points of each rule that passes left to the seats that may hold it at the end, after about `passes` moves. */
export function passRulesOn(appraiser: Appraiser, passes: number, scores: number[]): void {
  const { players, setting } = appraiser.at;
  const doubt = 0.3 + 0.15 * passes;
  const counts = range(Math.ceil(passes + 2 * doubt) + 1);
  const odds = counts.map((count) => Math.exp(-0.5 * ((count - passes) / doubt) ** 2));
  for (let holder = 0; holder < players; holder++) {
    for (const rule of heldBy(appraiser, holder).filter((held) => setting.book.deck.rules[held].passesLeft)) {
      const worths = range(players).map(
        (seat) => appraiser.points(seat, rule) + appraiser.outlook.profile.unit * appraiser.held(seat, rule),
      );
      scores[holder] -= worths[holder];
      for (const count of counts) {
        const seat = (holder + count) % players;
        scores[seat] += (worths[seat] * odds[count]) / sum(odds);
      }
    }
  }
}

/** A rule that has been met can still be stolen, or spoilt by a card. */
const SURE = 0.95;

/** The chance that a seat meets the `winsWhen` of one of its rules at the end. */
export function chanceToWinByRule(appraiser: Appraiser, seat: Seat): number {
  const { unit, rules } = appraiser.outlook.profile;
  let fails = 1;
  for (const { condition } of heldBy(appraiser, seat).map((rule) => rules[rule])) {
    if (condition < 0) continue;
    const features = appraiser.describe(seat, condition, HELD);
    const likely =
      features[FEATURE.points] +
      features[FEATURE.drift] +
      0.5 * features[FEATURE.lastCardComes] +
      0.1 * features[FEATURE.twoCardsCome];
    const share = (unit * likely) / Math.max(1, Math.abs(rules[condition].faceValue));
    fails *= 1 - SURE * Math.max(0, Math.min(1, share));
  }
  return 1 - fails;
}
