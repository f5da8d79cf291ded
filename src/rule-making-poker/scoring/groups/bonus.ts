/** The disjoint groups, of one kind or of several, that pay the most. */
import { sum } from '../../../core/lists.js';
import { ALL_FACES, countCopies, facesIn, freshFaces, SIDES } from '../faces.js';
import { Grid } from '../grid.js';
import type { Part, Reading } from '../part.js';
import type { Priced } from './conditions.js';
import { type Allowed, ANY_FACES } from './finder.js';
import { Packer } from './packing.js';
import { PART_SHIFT } from './pieces.js';
import { ALL_CELLS } from './shapes.js';

/** The last packing, as a reading for each kind. */
function readPacking(packer: Packer, grid: Grid, allowed: Allowed): Reading[] {
  const pieces = packer.chosen();
  const settled = new Grid();
  settled.copyFrom(grid);
  for (const piece of pieces)
    packer.finders[piece >> PART_SHIFT].settleFaces(settled, piece & ALL_CELLS, allowed);
  const faces = facesIn(settled, grid);
  return packer.order.map((_, given) => {
    const part = packer.order.indexOf(given);
    const groups = pieces.filter((piece) => piece >> PART_SHIFT === part).map((piece) => piece & ALL_CELLS);
    return { points: groups.length * packer.prices[part].points, groups, faces };
  });
}

/** If a joker of the best packing copies a card of the field, another packing may pay as much with a fresh face. */
function explainPacking(packer: Packer, grid: Grid): Reading[] {
  const points = packer.pack(grid, ALL_CELLS);
  const readings = readPacking(packer, grid, ANY_FACES);
  const copies = countCopies(grid, readings[0].faces);
  if (copies === 0) return readings;
  const [black, red] = SIDES.map((side) => freshFaces(grid, side));
  const withFewerCopies = [[black, red]];
  if (copies === 2) withFewerCopies.push([black, ALL_FACES], [ALL_FACES, red]);
  const allowed = withFewerCopies.find((faces) => packer.pack(grid, ALL_CELLS, points, faces) === points);
  return allowed ? readPacking(packer, grid, allowed) : readings;
}

/** For the parts of a list. It explains each kind by itself, in the order given. */
export function sharingParts(kinds: readonly Priced[]): Part<Reading[]> {
  const packer = new Packer(kinds);
  return {
    points: ({ grid }) => packer.pack(grid, ALL_CELLS),
    explain: ({ grid }) => explainPacking(packer, grid),
  };
}

/** For one part, which may have several kinds of group. */
export function bonusPart(kinds: readonly Priced[]): Part {
  const { points, explain } = sharingParts(kinds);
  return {
    points,
    explain(scene) {
      const readings = explain(scene);
      return {
        points: sum(readings.map((reading) => reading.points)),
        groups: readings.flatMap(({ groups }) => groups),
        faces: readings[0].faces,
      };
    },
  };
}
