import { Grid } from '../grid.js';
import type { Part } from '../part.js';
import type { Price } from './ceilings.js';
import type { Conditions } from './conditions.js';
import { facesIn } from './finder.js';
import { Packer } from './packing.js';
import { PART_SHIFT } from './pieces.js';
import { ALL_CELLS } from './shapes.js';

/** The disjoint groups, of one kind or of several, that pay the most. Each kind's points are positive. */
export function bonusPart(kinds: readonly (Conditions & Price)[]): Part {
  const packer = new Packer(kinds);
  return {
    points: ({ grid }) => packer.pack(grid, ALL_CELLS),
    explain({ grid }) {
      const points = packer.pack(grid, ALL_CELLS);
      const pieces = packer.chosen();
      const settled = new Grid();
      settled.copyFrom(grid);
      for (const piece of pieces) packer.finders[piece >> PART_SHIFT].settleFaces(settled, piece & ALL_CELLS);
      return { points, groups: pieces.map((piece) => piece & ALL_CELLS), faces: facesIn(settled, grid) };
    },
  };
}
