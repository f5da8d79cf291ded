import { createRandom, ruleMakingPoker, voodooPrince } from 'tablerules';
import { createEncoder } from 'tablerules/learning';
import { expect, test } from 'vitest';
import { createBatch, pickTokens } from '../../docs/examples/learner.js';
import { runExample } from '../support/programs.js';

test.each([voodooPrince, ruleMakingPoker])(
  'a row of the batch follows one game of $id to its reward',
  (game) => {
    const encoder = createEncoder(game, 3);
    const { observationSize, tokenCount } = encoder;
    const batch = createBatch(game, 3, 2);
    const [random, tokens] = [createRandom(1), new Int32Array(2)];
    const [observation, mask] = [new Float32Array(observationSize), new Uint8Array(tokenCount)];
    let state = game.setup({ players: 3, seed: 1 });
    let chosen = [];
    while (game.outcome(state) === null) {
      const view = game.view(state, game.currentPlayer(state));
      encoder.observe(view, observation);
      encoder.mask(view, chosen, mask);
      expect(batch.observations.slice(observationSize).join()).toBe(observation.join());
      expect(batch.masks.slice(tokenCount).join()).toBe(mask.join());
      expect([batch.seats[1], batch.done[1]]).toEqual([view.seat, 0]);
      expect([...batch.chosen.slice(2)]).toEqual([...chosen, -1, -1].slice(0, 2));
      pickTokens(batch, random, tokens);
      batch.step(tokens);
      chosen.push(tokens[1]);
      const action = encoder.toAction(view, chosen);
      if (action) [state, chosen] = [game.reduce(state, action), []];
    }
    const { winners } = game.outcome(state);
    expect(batch.done[1]).toBe(1);
    expect([...batch.rewards.slice(3)]).toEqual(
      [0, 1, 2].map((seat) => Math.fround(winners.includes(seat) / winners.length)),
    );
    expect(batch.masks.slice(tokenCount)).toContain(1);
  },
);

test('the learner example finishes games', async () => {
  expect(await runExample('learner.ts')).toMatch(/finished [1-9]\d+ games/);
});
