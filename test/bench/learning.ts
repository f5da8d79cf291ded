/** Steps a second of `createEnvironment`, and what the encoder's own calls cost. */
import { createRandom, ruleMakingPoker, voodooPrince } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { createEncoder, createEnvironment } from 'tablerules/learning';
import { GAME_NAMES, machine, printTable } from './report.js';

const GAMES = 64;
const STEPS = 500;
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

function stepsPerSecond(game, opponents) {
  const { encoder, masks, step } = createEnvironment(game, { players: 4, size: GAMES, seed: 1, opponents });
  const { tokenCount } = encoder;
  const random = createRandom(1);
  const tokens = new Int32Array(GAMES);
  const time = cost(() => {
    for (let i = 0; i < STEPS; i++) {
      for (let row = 0; row < GAMES; row++) {
        let token = random.int(tokenCount);
        while (!masks[row * tokenCount + token]) token = token + 1 === tokenCount ? 0 : token + 1;
        tokens[row] = token;
      }
      step(tokens);
    }
  });
  return Number(((STEPS * GAMES * 1e6) / time).toPrecision(2)).toLocaleString('en');
}

function viewsOf(game, random) {
  const views = [];
  for (let state = game.setup({ players: 4, seed: 1 }); game.currentPlayer(state) !== null; ) {
    const view = game.view(state, game.currentPlayer(state));
    views.push(view);
    state = game.reduce(state, randomBot(view, random));
  }
  return views;
}

const rows = [voodooPrince, ruleMakingPoker].map((game) => {
  const encoder = createEncoder(game, 4);
  const views = viewsOf(game, createRandom(1));
  const observation = new Float32Array(encoder.observationSize);
  const mask = new Uint8Array(encoder.tokenCount);
  const perCall = (call) => {
    const time = cost(() => {
      for (let i = 0; i < CALLS; i++) call(views[i % views.length]);
    });
    return `${(time / CALLS).toFixed(1)} µs`;
  };
  return {
    Game: GAME_NAMES[game.id],
    Observation: encoder.observationSize,
    'Steps a second': stepsPerSecond(game),
    'With random opponents': stepsPerSecond(game, [randomBot, randomBot, randomBot]),
    '`observe`': perCall((view) => encoder.observe(view, observation)),
    '`mask`': perCall((view) => encoder.mask(view, [], mask)),
  };
});
console.log(machine);
printTable(rows);
