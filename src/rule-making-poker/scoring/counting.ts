/** What the scores share that ask only which cells pass a filter. */
import { countBits } from '../../core/bits.js';
import type { Filter } from '../model/scores.js';
import { facesIn, settleJokers } from './faces.js';
import { CardTest } from './filter.js';
import type { Grid } from './grid.js';
import { due, type Part, type Reading, type Scene } from './part.js';

/** How often the points are due if just these cells pass. */
type TimesDue = (cells: number, scene: Scene, test: CardTest) => number;

/**
 * Tries each joker in and out of the filter, and keeps what is best for the holder. `show` turns the cells that passed
 * into the groups of the explanation.
 */
export function countingPart(
  { points, cards }: { readonly points: number; readonly cards?: Filter },
  timesDue: TimesDue,
  show: (cells: number) => number[] = (cells) => [cells],
): Part {
  const test = new CardTest(cards);

  const pointsOf = (grid: Grid, scene: Scene): number => {
    const passing = test.passing(grid);
    const optional = passing & test.canFail(grid);
    let most = due(points, timesDue(passing, scene, test));
    // This steps through every subset of `optional` but the empty one.
    for (let failing = optional; failing !== 0; failing = (failing - 1) & optional) {
      most = Math.max(most, due(points, timesDue(passing ^ failing, scene, test)));
    }
    return most;
  };

  const explain = (scene: Scene): Reading => {
    const settled = settleJokers(scene.grid, (grid) => pointsOf(grid, scene));
    const cells = test.passing(settled);
    const times = timesDue(cells, scene, test);
    const groups = times > 0 && cells !== 0 ? show(cells) : [];
    return { points: due(points, times), groups, faces: facesIn(settled, scene.grid) };
  };

  return { points: (scene) => pointsOf(scene.grid, scene), explain };
}

/**
 * Whether every opponent's number of passing cards is from `min` to `max`. Their jokers work against the holder:
 * they spoil a bonus if they can, and bring on a penalty if they can.
 */
export function opponentsHave(
  scene: Scene,
  test: CardTest,
  min: number,
  max: number,
  isPenalty: boolean,
): boolean {
  for (let seat = 0; seat < scene.seats.length; seat++) {
    if (seat === scene.seat) continue;
    const { grid } = scene.seats[seat];
    const passing = test.passing(grid);
    const most = countBits(passing);
    const fewest = countBits(passing & ~test.canFail(grid));
    const holds = isPenalty ? most >= min && fewest <= max : fewest >= min && most <= max;
    if (!holds) return false;
  }
  return true;
}
