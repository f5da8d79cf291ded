/**
 * Trains the model of `pokerExpertBot` by self-play, and writes its weights to the source. It is seeded, so it writes
 * the same file each time. Run it with `npm run train:poker`.
 */
import { writeFileSync } from 'node:fs';
import { type Model, WEIGHT_STEP } from '../src/bots/rule-making-poker/value/model.js';
import { digestOf, GAMES, SEED, train } from './train-poker/learn.js';

function write({ tables, first, second }: Model): void {
  const steps = [...tables, ...first, ...second].map((weight) => Math.round(weight / WEIGHT_STEP));
  const lines = steps.join(' ').replace(/((?:\S+ ){31}\S+) /g, '$1\n');
  writeFileSync(
    'src/bots/rule-making-poker/value/weights.ts',
    `// Written by scripts/train-poker.ts.\n\nexport const POKER_WEIGHTS: string = \`${lines}\`;\n`,
  );
}

let played = 0;
for (const { model, errors } of train(GAMES, SEED)) {
  played++;
  if (played === GAMES) write(model);
  if (played !== 8 && played % 250 !== 0) continue;
  const [points, chances] = errors.map((error) => error.toFixed(2));
  console.log(
    `${played} games: ${digestOf(model)}, squared error of points ${points}, cross entropy ${chances}`,
  );
}
