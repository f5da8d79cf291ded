/**
 * Trains the weights of `pokerExpertBot` by self-play, and writes them to the source. It is seeded, so it writes the
 * same file each time. Run it with `npm run train:poker`.
 */
import { writeFileSync } from 'node:fs';
import type { Weights } from '../src/bots/rule-making-poker/expert/value.js';
import { learn, UNTRAINED } from './train-poker/learn.js';

const SEED = 'poker expert';

/** The games of each generation. Four players come first, and the other counts start from their weights. */
const FOUR_PLAYERS = [30, 60, 120, 200, 300];
const OTHER_COUNTS = [60, 80];

function train(players: number, start: Weights, generations: readonly number[]): Weights {
  const weights = learn(players, start, generations, SEED);
  console.log(`${players} players: ${JSON.stringify(weights)}`);
  return weights;
}

function source(players: number, { features, spreads, rules }: Weights): string {
  const list = (numbers: readonly number[]): string => `[${numbers.join(', ')}]`;
  return `  ${players}: {
    features: [
${features.map((stage) => `      ${list(stage)},`).join('\n')}
    ],
    spreads: ${list(spreads)},
    rules: ${list(rules)},
  },`;
}

const four = train(4, UNTRAINED, FOUR_PLAYERS);
const tables = [2, 3, 4, 5, 6].map((players) =>
  source(players, players === 4 ? four : train(players, four, OTHER_COUNTS)),
);

writeFileSync(
  new URL('../src/bots/rule-making-poker/expert/weights.ts', import.meta.url),
  `// Written by scripts/train-poker.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: these are measured numbers
import type { Weights } from './value.js';

/** By the number of players. */
// biome-ignore format: one stage a line reads as a table
export const POKER_WEIGHTS: Readonly<Record<number, Weights>> = {
${tables.join('\n')}
};
`,
);
