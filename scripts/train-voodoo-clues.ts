/**
 * Trains what `voodooExpertBot` reads from the plays of others, and writes the weights to the source. It is seeded, so
 * it writes the same file each time. Run it with `npm run train:voodoo-clues`.
 */
import { CLUE_GAMES, trainClues } from './train-voodoo/clues.js';
import { packRow } from './train-voodoo/pack.js';
import { SEED } from './train-voodoo/train.js';
import { writeWeights } from './train-voodoo/write.js';

writeWeights(
  'train-voodoo-clues.ts',
  'clue-weights.ts',
  'CLUE_WEIGHTS',
  packRow(trainClues(CLUE_GAMES, SEED)),
);
