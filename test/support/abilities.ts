import * as fc from 'fast-check';
import { between, kind, some } from './arbitraries.js';

export const ability = fc.oneof(
  some({ kind: kind('seize-turn') }, {}),
  some({ kind: kind('reveal-cards'), count: between(1, 9) }, { reusable: fc.boolean() }),
  {
    weight: 6,
    arbitrary: some(
      {
        kind: kind(
          'draw-rule',
          'steal-rule',
          'trade-rule',
          'discard-rule',
          'move-card',
          'swap-cards',
          'replace-card',
        ),
      },
      { reusable: fc.boolean() },
    ),
  },
);
