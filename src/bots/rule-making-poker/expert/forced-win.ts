/** An exact search for a move that wins the game in this round, whatever all the others do. */
import type { Line } from './lines.js';
import type { Search } from './search.js';

/** The most endings that are scored. Nearly every last round of four players needs fewer. */
const BUDGET = 50_000;

/** A move that forces a win, or `null` if none is found. Those of `lines` are preferred, in their order. */
export function findForcedWin(
  search: Search,
  lines: readonly Line[],
  goesOn = (): boolean => true,
): number | null {
  if (!search.mayEnd && !search.sawEnd) return null;
  const { explorer, judge, seat } = search;
  const { at } = explorer;
  const { round } = at;
  const limit = explorer.work + BUDGET;
  const isInTime = (): boolean => explorer.work < limit && goesOn();

  const winsAfter = (move: number): boolean => {
    let wins = true;
    for (let deal = explorer.dealsFor(move, Infinity) - 1; deal >= 0 && wins; deal--) {
      explorer.play(move, deal);
      wins = isWon();
      explorer.undo();
    }
    return wins;
  };

  const isWon = (): boolean => {
    if (!isInTime()) return false;
    if (at.phase === 'over') {
      const finalists = judge.finalists();
      explorer.work += judge.takeWork();
      return finalists.length === 1 && finalists[0] === seat;
    }
    if (at.round !== round) return false;
    // Rules and abilities come first, since they settle the matter more often than cards do.
    const replies = explorer.moves().reverse();
    return at.player === seat ? replies.some(winsAfter) : replies.every(winsAfter);
  };

  const moves = new Set([...lines.map(({ move }) => move), ...explorer.moves()]);
  return [...moves].find((move) => isInTime() && winsAfter(move)) ?? null;
}
