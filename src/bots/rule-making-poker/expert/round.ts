/**
 * The search of a round. In one that can be the last, a reply that is missed can turn a loss into a win, so the line
 * that looks best is often the one that was searched worst. It gets a wider search of its own before it is believed.
 */
import { searchLines } from './decision.js';
import { bestFirst, type Line } from './lines.js';
import type { Search } from './search.js';

/** In a last round: the share of the budget for all lines together, and again for each line that is checked. */
const SHARE = 1 / 3;
const MOST_CHECKS = 4;

/** A line with a lower chance to win is not worth a check. */
const LEAST_CHANCE = 0.05;

/** It takes and gives what `searchLines` does. */
export function searchRound(
  search: Search,
  lines: readonly Line[],
  budget: number,
  goesOn?: () => boolean,
): Line[] | null {
  if (!search.mayEnd) return searchLines(search, lines, budget, goesOn);
  const ranked = searchLines(search, lines, SHARE * budget, goesOn);
  const unchecked = new Map(lines.map((line) => [line.move, line]));
  for (let checks = 0; ranked !== null && checks < MOST_CHECKS; checks++) {
    const line = unchecked.get(ranked[0].move);
    if (line === undefined || ranked[0].verdict.chances[search.seat] < LEAST_CHANCE) break;
    unchecked.delete(line.move);
    const checked = searchLines(search, [line], SHARE * budget, goesOn);
    if (checked === null) break;
    ranked[0] = checked[0];
    ranked.sort(bestFirst);
  }
  return ranked;
}
