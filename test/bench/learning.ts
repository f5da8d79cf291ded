/** Steps a second of the learner example, and what the encoder's own calls cost. Run it with --expose-gc. */
import { createRandom, ruleMakingPoker, voodooPrince } from 'tablerules';
import { createEncoder } from 'tablerules/learning';
import { createBatch, pickTokens } from '../../docs/examples/learner.js';
import { GAME_NAMES, machine, printTable } from './report.js';

const GAMES = 256;
const CALLS = 100_000;

/** The median of five runs after a warm-up, in microseconds of processor time. */
function cost(work) {
  const runs = Array.from({ length: 6 }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return user + system;
  });
  return runs.slice(1).sort((a, b) => a - b)[2];
}

function bytesOf(work) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  work();
  return process.memoryUsage().heapUsed - before;
}

function viewsOf(game, random) {
  const views = [];
  for (let state = game.setup({ players: 4, seed: 1 }); game.currentPlayer(state) !== null; ) {
    const view = game.view(state, game.currentPlayer(state));
    views.push(view);
    state = game.reduce(state, view.legalActions[random.int(view.legalActions.length)]);
  }
  return views;
}

const rows = [voodooPrince, ruleMakingPoker].map((game) => {
  const random = createRandom(1);
  const batch = createBatch(game, 4, GAMES);
  const tokens = new Int32Array(GAMES);
  const steps = cost(() => {
    for (let i = 0; i < 200; i++) {
      pickTokens(batch, random, tokens);
      batch.step(tokens);
    }
  });
  const encoder = createEncoder(game, 4);
  const views = viewsOf(game, random);
  const observation = new Float32Array(encoder.observationSize);
  const mask = new Uint8Array(encoder.tokenCount);
  const chosen = [];
  const observe = () => {
    for (let i = 0; i < CALLS; i++) encoder.observe(views[i % views.length], observation);
  };
  const fillMask = () => {
    for (let i = 0; i < CALLS; i++) encoder.mask(views[i % views.length], chosen, mask);
  };
  return {
    Game: GAME_NAMES[game.id],
    Observation: encoder.observationSize,
    'Steps a second': Number(((200 * GAMES * 1e6) / steps).toPrecision(2)).toLocaleString('en'),
    '`observe`': `${(cost(observe) / CALLS).toFixed(1)} µs`,
    '`mask`': `${(cost(fillMask) / CALLS).toFixed(1)} µs`,
    'Bytes allocated by a call': ((bytesOf(observe) + bytesOf(fillMask)) / (2 * CALLS)).toFixed(1),
  };
});
console.log(machine);
printTable(rows);
