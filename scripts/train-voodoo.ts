/**
 * Trains the network of `voodooExpertBot` by self-play, and writes its weights to the source. It is seeded, so it
 * writes the same file each time. Run it with `npm run train:voodoo`, which bundles it first, since that runs faster.
 */
import { digest } from './digest.js';
import { pack } from './train-voodoo/pack.js';
import { GAMES, SEED, train } from './train-voodoo/train.js';
import { writeWeights } from './train-voodoo/write.js';

let played = 0;
let text = '';
for (const model of train(GAMES, SEED)) {
  played++;
  if (played !== 100 && played % 10_000 !== 0) continue;
  text = pack(model);
  console.log(`${played} of ${GAMES} games: ${digest(text)}`);
}

writeWeights('train-voodoo.ts', 'weights.ts', 'WEIGHTS', text);
