/** What the network reads: a position of the simulator, and what is at stake in its round. */
import { times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import type { Rules, State } from '../../../voodoo-prince/internal.js';
import * as p from '../../../voodoo-prince/internal.js';

export interface Scene {
  readonly rules: Rules;
  /** It holds every hand. A decision reads only that of the seat to move, and which cards that seat has not seen. */
  readonly at: p.Position;
  /** About how many rounds come after this one. */
  readonly laterRounds: number;
  /** In proportion to each seat's chance to win the game, as the round began. */
  readonly prospects: readonly number[];
}

/** How many rounds are likely to come after this one, up to 4. `highest` is the highest total so far. */
function roundsAhead(
  { targetScore, players, tricksToGoOut }: Rules,
  roundsLeft: number,
  highest: number,
): number {
  const goodRound = (players - 1) * tricksToGoOut;
  const toTarget = targetScore === null ? Infinity : Math.floor((1.5 * (targetScore - highest)) / goodRound);
  return Math.min(roundsLeft, toTarget, 4);
}

/** A lead of this many points, with one round to go, about triples a seat's odds. */
const TELLING_LEAD = 2.2;

/** The prospects of a seat that is far behind or has forfeited. It is not 0, so that shares can be taken. */
const HOPELESS = 1e-9;

export function sceneOf(rules: Rules, state: State): Scene {
  const at = p.toPosition(rules, state);
  const before = times(rules.players, (seat) => at[p.TOTALS + seat] - at[p.POINTS + seat]);
  const best = Math.max(...before);
  const laterRounds = roundsAhead(rules, state.config.rounds - state.round.number, best);
  const scale = TELLING_LEAD * Math.sqrt(laterRounds + 1);
  const prospects = before.map((total, seat) =>
    p.hasForfeited(at, seat) ? HOPELESS : Math.max(Math.exp((total - best) / scale), HOPELESS),
  );
  return { rules, at, laterRounds, prospects };
}

/** How much a rival matters to a seat. The shares of all its rivals add up to 1. */
export function threatShare({ prospects }: Scene, seat: Seat, rival: Seat): number {
  let all = 0;
  for (let other = 0; other < prospects.length; other++) if (other !== seat) all += prospects[other];
  return prospects[rival] / all;
}
