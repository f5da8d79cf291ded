/** Feeds the parser of games damaged text. Arguments: seconds, and a seed. */
import * as fc from 'fast-check';
import { createRecord, formatRecord, ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import { createRuleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { arbitraryGame, voodooOptions } from '../../src/testing/index.js';
import { marshmallowTest } from '../../src/voodoo-prince/index.js';
import { checkAnyText, withTypos } from '../support/typos.js';

const seconds = Number(process.argv[2] ?? 600);
const seed = Number(process.argv[3] ?? Date.now() % 2 ** 31);

const anyTime = createRuleMakingPoker(standardDeck, {}, { seizing: 'any-time' });
const texts = [voodooPrince, withForfeits(marshmallowTest), ruleMakingPoker, withForfeits(anyTime)].flatMap(
  (game) => {
    const options =
      game.id === 'voodoo-prince' ? voodooOptions() : fc.record({ players: fc.constant(3), seed: fc.nat() });
    return fc
      .sample(arbitraryGame(game, options), { seed, numRuns: 20 })
      .map((played) => formatRecord(game, createRecord(game, played.options, played.actions)));
  },
);

const counts = { read: 0, refused: 0 };
const property = fc.property(withTypos(fc.constantFrom(...texts)), (text) => {
  counts[checkAnyText(text)]++;
});
fc.assert(property, { seed, numRuns: Infinity, interruptAfterTimeLimit: 1000 * seconds });
console.log(`Games as text, seed ${seed}:`, counts);
