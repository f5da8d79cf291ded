/** What every view that `follow` gives must be good for. */
import assert from 'node:assert/strict';
import { analyze, botFor, ismctsBot, randomBot } from '../../src/bots/index.js';
import { createRandom } from '../../src/index.js';
import { createEncoder } from '../../src/learning/index.js';
import { describeRound, describeStatus } from '../../src/text/index.js';
import { copy } from './checks.js';

/** `sample`, `load`, the encoder and the text. These are quick enough for every view. */
export function checkServesReaders(game, view) {
  assert.deepEqual(copy(view), view);
  const state = game.load(copy(game.sample(view, createRandom(view.ply))));
  assert.deepEqual(game.view(state, view.seat), view);
  for (const language of ['en', 'ko']) {
    for (const describe of [describeStatus, describeRound])
      assert.doesNotMatch(describe(view, language), /undefined|null|NaN|^$/);
  }
  if (view.seat === null) return;
  const encoder = createEncoder(game, view.players);
  const observation = new Float32Array(encoder.observationSize);
  encoder.observe(view, observation);
  assert(observation.every(Number.isFinite));
  for (const action of view.legalActions.slice(0, 1))
    assert.deepEqual(encoder.toAction(view, encoder.toTokens(view, action)), action);
}

/** `analyze` and the bots, for the view of a seat that is to decide. */
export function checkServesBots(game, view, ...more) {
  const random = createRandom(view.ply);
  const analysis = analyze(game, view, random, { iterations: 4 });
  assert(analysis.every(({ value, margin }) => value >= 0 && value <= 1 && Number.isFinite(margin)));
  const bots = [randomBot, botFor(game, 1), botFor(game), ismctsBot(game, { iterations: 4 }), ...more];
  for (const action of [analysis[0].action, ...bots.map((bot) => bot(view, random))])
    assert.equal(game.checkAction(view, action), null);
}
