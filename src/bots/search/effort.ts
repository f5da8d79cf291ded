/** When a search stops. */

/** The limits that a caller has set. An iteration tries one action on one deal of the hidden cards. */
export interface Effort {
  readonly iterations?: number | undefined;
  readonly timeMs?: number | undefined;
}

/** What a kind of search knows of its own cost. */
export interface Pace {
  /** The iterations to run if the caller sets no limit. */
  readonly usual: number;
  /** About how many iterations a fast machine runs in a millisecond. It stands in for a clock that does not move. */
  readonly perMs: number;
}

export const MAX_ITERATIONS = 10_000_000;

/** Reading the clock this often takes some milliseconds on any machine. */
const READINGS = 200_000;

/** Whether the clock still shows `start` after a wait. One that works ends the wait at its next tick. */
function standsStill(start: number): boolean {
  for (let reading = 0; reading < READINGS; reading++) if (Date.now() !== start) return false;
  return true;
}

/**
 * Starts the clock, and gives a function that says whether to go on after `done` iterations. On Cloudflare Workers the
 * clock stands still during computation. So for as long as it has not moved, time is reckoned from the work done.
 */
export function startBudget({ iterations, timeMs }: Effort, pace: Pace): (done: number) => boolean {
  if (timeMs === undefined) return (done) => done < (iterations ?? pace.usual);
  const start = Date.now();
  let isStill = false;
  return (done) => {
    if (done >= (iterations ?? MAX_ITERATIONS)) return false;
    const spent = Date.now() - start;
    if (spent !== 0) return spent < timeMs;
    if (done < timeMs * pace.perMs) return true;
    isStill ||= standsStill(start);
    return !isStill;
  };
}
