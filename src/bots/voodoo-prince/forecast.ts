/**
 * The chance to win from the totals at the end of a round. The simulator's own estimate is good enough to compare
 * moves, but a number that people read must fit the rules at hand. So this measures how far a round moves the scores
 * under them. The constants were fitted to games of the network under twelve sets of rules.
 */
import type { Game } from '../../core/game.js';
import { sum, times } from '../../core/lists.js';
import { square } from '../../core/numbers.js';
import type { Rules, TwoPlayerScoring, Types } from '../../voodoo-prince/internal.js';
import * as p from '../../voodoo-prince/internal.js';
import {
  COLORS,
  FIRST_TRUMP_MOVE,
  highestTotal,
  type Race,
  writeChances,
} from '../../voodoo-prince/internal.js';
import { createRollouts, ratingsOf } from './expert/rollout.js';
import { sceneOf } from './expert/scene.js';
import { learned } from './expert/study.js';

/** What a round does to the scores. */
interface TypicalRound {
  /** The mean points of a seat. */
  readonly points: number;
  /** The standard deviation of one seat's lead over another. */
  readonly swing: number;
}

const SAMPLE_ROUNDS = 100;

/** It keeps the estimate defined under rules that give everyone the same points. */
const TRIFLE = 0.01;

/** Lets the network play some rounds. They are seeded, so the result is always the same. */
function measureRound(game: Game<Types>, rules: Rules, twoPlayerScoring: TwoPlayerScoring): TypicalRound {
  const { players } = rules;
  const { network } = learned();
  const trumps = Uint32Array.from(COLORS, (_, color) => FIRST_TRUMP_MOVE + color);
  let total = 0;
  let scatter = 0;
  for (let seed = 0; seed < SAMPLE_ROUNDS; seed++) {
    const scene = sceneOf({ ...rules, targetScore: null }, game.setup({ players, seed, twoPlayerScoring }));
    scene.at[p.TRUMP] = p.UNCHOSEN;
    const ratings = ratingsOf(network, scene, trumps);
    const end = createRollouts(network, scene).run(trumps[ratings.indexOf(Math.max(...ratings))]);
    const points = times(players, (seat) => end[p.POINTS + seat]);
    const mean = sum(points) / players;
    total += mean;
    scatter += sum(points.map((each) => square(each - mean)));
  }
  return {
    points: total / SAMPLE_ROUNDS,
    swing: Math.sqrt((2 * scatter) / (SAMPLE_ROUNDS * (players - 1))),
  };
}

const measured: WeakMap<
  Rules,
  Partial<Record<TwoPlayerScoring, TypicalRound>>
> = /* @__PURE__ */ new WeakMap();

/** Gives a function that writes each seat's chance, for a position at the end of this round. */
export function createForecast(
  game: Game<Types>,
  race: Race,
  scoring: TwoPlayerScoring,
): (end: p.Position, chances: Float64Array) => void {
  const { rules, laterRounds } = race;
  if (laterRounds === 0) return (end, chances) => writeChances(race, end, chances);
  const known = measured.get(rules) ?? {};
  const round = known[scoring] ?? measureRound(game, rules, scoring);
  measured.set(rules, { ...known, [scoring]: round });
  const perRound = (rules.players === 2 ? 0.6 : 0.49) * round.swing + TRIFLE;
  const headStart = 0.35 * round.swing;
  return (end, chances) => {
    const toTarget = ((rules.targetScore ?? Infinity) - highestTotal(race, end)) / (round.points + TRIFLE);
    const rounds = Math.min(laterRounds, Math.max(1.5, 0.35 + 0.65 * toTarget));
    writeChances(race, end, chances, perRound * Math.sqrt(rounds), headStart);
  };
}
