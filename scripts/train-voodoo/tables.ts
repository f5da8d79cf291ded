/** The tables that training plays at. */
import type { Game, Random } from '../../src/index.js';
import {
  createVoodooPrince,
  marshmallowTest,
  type Options,
  type Types,
  voodooPrince,
} from '../../src/voodoo-prince/index.js';

/** Prepares whatever plays at a table. */
type Prepare<T> = (game: Game<Types>, options: Omit<Options, 'seed'>) => T;

/** A table under random house rules. */
function unusualTable<T>(prepare: Prepare<T>, random: Random): T {
  const toss = (): boolean => random.int(2) === 0;
  const players = 2 + random.int(4);
  const lowRank = random.int(2);
  const topRank = 7 + random.int(9);
  const handSize = Math.min(6 + random.int(11), Math.floor((5 * (topRank - lowRank + 1)) / players));
  const game = createVoodooPrince({
    byPlayers: {
      [players]: { lowRank, topRank, handSize, tricksToGoOut: 1 + random.int(2 + Math.floor(12 / players)) },
    },
    doll: toss(),
    splitRanks: Array.from({ length: random.int(4) }, () => random.int(topRank + 1)),
    openingTrump: toss() ? 'none' : 'random',
    mayTrumpAfterTrump: toss(),
    lastPlayerScores: toss(),
  });
  return prepare(game, { players, twoPlayerScoring: toss() ? 'own-tricks' : 'shortfall' });
}

/** Picks the table for a game. Seven in ten are standard, two are Marshmallow Test, and one has random rules. */
export function tables<T>(prepare: Prepare<T>): (random: Random) => T {
  const usual = [
    ...[2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5].map((players) => prepare(voodooPrince, { players })),
    ...[2, 3, 4, 5].map((players) => prepare(marshmallowTest, { players })),
  ];
  return (random) => usual[random.int(usual.length + 2)] ?? unusualTable(prepare, random);
}
