import { sorted } from '../../../core/lists.js';
import { Grid } from '../grid.js';
import type { Part, Reading, Scene } from '../part.js';
import type { Conditions } from './conditions.js';
import { facesIn, GroupFinder } from './finder.js';
import { Packer, type Price, sharePerCell } from './packing.js';
import { PART_SHIFT, PIECES } from './pieces.js';
import { ALL_CELLS } from './shapes.js';

/** The disjoint groups, of one kind or of several, that pay the most. Each kind's points are positive. */
export function bonusPart(kinds: readonly (Conditions & Price)[]): Part {
  const bestFirst = sorted(kinds, (a, b) => sharePerCell(b) - sharePerCell(a));
  const finders = bestFirst.map((kind, index) => new GroupFinder(kind, index));
  const packer = new Packer(bestFirst);

  const points = ({ grid }: Scene): number => {
    PIECES.clear();
    for (let index = 0; index < finders.length; index++) finders[index].collect(grid, ALL_CELLS);
    return packer.pack();
  };

  const explain = (scene: Scene): Reading => {
    const best = points(scene);
    const pieces = packer.chosen();
    const settled = new Grid();
    settled.copyFrom(scene.grid);
    for (const piece of pieces) finders[piece >> PART_SHIFT].settleFaces(settled, piece & ALL_CELLS);
    return {
      points: best,
      groups: pieces.map((piece) => piece & ALL_CELLS),
      faces: facesIn(settled, scene.grid),
    };
  };

  return { points, explain };
}
