/** The heap after a full collection, over 100,000 random games of each with four players. Needs --expose-gc. */
import { createRandom, ruleMakingPoker, voodooPrince } from 'tablerules';
import { GAME_NAMES, printTable } from './report.js';

const random = createRandom('memory');

printTable(
  [voodooPrince, ruleMakingPoker].map((game) => {
    const row = { Game: GAME_NAMES[game.id] };
    for (let seed = 1; seed <= 100_000; seed++) {
      let state = game.setup({ players: 4, seed });
      for (let legal = game.legalActions(state); legal.length > 0; legal = game.legalActions(state)) {
        state = game.reduce(state, legal[random.int(legal.length)]);
      }
      if (![1000, 10_000, 100_000].includes(seed)) continue;
      globalThis.gc();
      row[`After ${seed.toLocaleString('en')} games`] =
        `${(process.memoryUsage().heapUsed / 1e6).toFixed(1)} MB`;
    }
    return row;
  }),
);
