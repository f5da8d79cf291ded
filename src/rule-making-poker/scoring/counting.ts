/** What the scores share that ask only which cells pass a filter. */
import { countBits, listBits } from '../../core/bits.js';
import type { Filter } from '../model/scores.js';
import { CardTest } from './filter.js';
import { possibleFaces } from './grid.js';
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

  const bestCells = (scene: Scene): number => {
    const passing = test.passing(scene.grid);
    const optional = passing & test.canFail(scene.grid);
    if (optional === 0) return passing;
    let best = passing;
    let most = due(points, timesDue(passing, scene, test));
    // This steps through every subset of `optional` but the empty one.
    for (let failing = optional; failing !== 0; failing = (failing - 1) & optional) {
      const paid = due(points, timesDue(passing ^ failing, scene, test));
      if (paid <= most) continue;
      best = passing ^ failing;
      most = paid;
    }
    return best;
  };

  const explain = (scene: Scene): Reading => {
    const cells = bestCells(scene);
    const times = timesDue(cells, scene, test);
    const faces = listBits(scene.grid.wild).map((cell) => {
      const passes = (cells & (1 << cell)) !== 0;
      return possibleFaces(scene.grid, cell).filter((face) => test.passes(face, true) === passes)[0];
    });
    return { points: due(points, times), groups: times > 0 && cells !== 0 ? show(cells) : [], faces };
  };

  return { points: (scene) => due(points, timesDue(bestCells(scene), scene, test)), explain };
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
