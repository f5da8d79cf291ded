/**
 * Trains the model of `pokerExpertBot` by self-play, and writes its weights to the source. It is seeded, so it writes
 * the same file each time. Run it with `npm run train:poker`.
 */
import { writeFileSync } from 'node:fs';
import { type Model, WEIGHT_STEP } from '../src/bots/rule-making-poker/value/model.js';
import { train } from './train-poker/learn.js';

const SEED = 'poker expert';
const GAMES = 4000;

function write({ tables, first, second }: Model): void {
  const steps = [...tables, ...first, ...second].map((weight) => Math.round(weight / WEIGHT_STEP));
  const lines = steps.join(' ').replace(/((?:\S+ ){31}\S+) /g, '$1\n');
  writeFileSync(
    'src/bots/rule-making-poker/value/weights.ts',
    `// Written by scripts/train-poker.ts.\n\nexport const POKER_WEIGHTS: string = \`${lines}\`;\n`,
  );
}

write(
  train(GAMES, SEED, (played, [points, chances]) => {
    console.log(
      `${played} games: squared error of points ${points.toFixed(2)}, cross entropy ${chances.toFixed(4)}`,
    );
  }),
);
