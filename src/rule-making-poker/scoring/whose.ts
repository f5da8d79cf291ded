/** The key `whose`: a score that reads other seats' fields, and pays its holder. */
import type { Schema } from '../../core/schema.js';
import { keyOf } from '../model/object-schema.js';
import type { PartResult } from '../model/results.js';
import type { OfField } from '../model/scores.js';
import { type Part, partResult, type Scene } from './part.js';

type Whose = NonNullable<OfField['whose']>;

/** Whether the seat that is so many steps clockwise from the holder is read. */
const IS_READ: Readonly<Record<Whose, (steps: number, players: number) => boolean>> = {
  left: (steps) => steps === 1,
  right: (steps, players) => steps === players - 1,
  opponents: () => true,
};

export const whoseSchema: Schema<Whose> = keyOf(IS_READ);

/** `part` must give the jokers the faces that pay the least. It reads only `scene.grid`, and calls no user's function. */
export function inOtherFields(whose: Whose, part: Part): Part<PartResult> {
  const isRead = IS_READ[whose];

  const addUp = (scene: Scene, read: (scene: Scene) => number): number => {
    const { seats, seat, grid } = scene;
    let total = 0;
    for (let steps = 1; steps < seats.length; steps++) {
      if (!isRead(steps, seats.length)) continue;
      scene.grid = seats[(seat + steps) % seats.length].grid;
      total += read(scene);
    }
    scene.grid = grid;
    return total;
  };

  return {
    points: (scene) => addUp(scene, part.points),
    explain(scene) {
      const results: PartResult[] = [];
      const points = addUp(scene, ({ grid }) => {
        const result = partResult(grid, part.explain(scene));
        results.push(result);
        return result.points;
      });
      return {
        points,
        groups: results.flatMap(({ groups }) => groups),
        faces: Object.fromEntries(results.flatMap(({ faces }) => Object.entries(faces))),
      };
    },
  };
}
