/** Moves a second with four players, and the same games through boardgame.io's client. */
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { createRandom, createRecord, replay, ruleMakingPoker, voodooPrince } from 'tablerules';
import { createSimulator as createPokerSimulator } from 'tablerules/rule-making-poker';
import { createSimulator } from 'tablerules/voodoo-prince';
import { Bench } from 'tinybench';
import { GAME_NAMES, machine, printTable } from './report.js';

// This turns off boardgame.io's checks for development, which would slow it down.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { toBoardgame } = require('../../docs/examples/boardgame-io/game.cts');

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

/** Plays one game at random, with `advance` making each move. The same seed gives the same game. */
function play(game, options, advance, start = game.setup(options)) {
  const random = createRandom(options.seed);
  const actions = [];
  let state = start;
  for (let legal = game.legalActions(state); legal.length > 0; legal = game.legalActions(state)) {
    actions.push(legal[random.int(legal.length)]);
    state = advance(state, actions.at(-1));
  }
  return { actions, outcome: game.outcome(state) };
}

function pathsOf(game) {
  const hosted = toBoardgame(game);
  return {
    '`legalActions` + `reduce`': (options) => play(game, options, game.reduce),
    '`legalActions` + `step`': (options) =>
      play(game, options, (state, action) => game.step(state, action).state),
    "`step` in boardgame.io's client"(options) {
      const setup = () => ({ secret: game.setup(options), events: [] });
      const client = Client({ game: { ...hosted, setup }, numPlayers: options.players, debug: false });
      // Reading the store spares the client the cost of a view.
      const current = () => client.store.getState().G.secret;
      return play(game, options, (_, action) => client.moves.play(action) ?? current(), current());
    },
  };
}

const bench = new Bench({ time: 600, iterations: 2, warmupTime: 200, warmupIterations: 1, throws: true });
const cases = [];

/** `work` returns how many moves it made, which is the same each time. */
function add(game, path, work) {
  cases.push({ game, path, moves: work() });
  bench.add(`${game.id} ${path}`, work);
}

const sumOver = (items, count) => items.reduce((total, item) => total + count(item), 0);

for (const game of [voodooPrince, ruleMakingPoker]) {
  for (const [path, playOne] of Object.entries(pathsOf(game))) {
    assert.deepEqual(playOne({ players: 4, seed: 0 }), play(game, { players: 4, seed: 0 }, game.reduce));
    add(game, path, () => sumOver(SEEDS, (seed) => playOne({ players: 4, seed }).actions.length));
  }
}

for (const rounds of [5, 50]) {
  const options = { players: 4, seed: 0, rounds };
  const record = createRecord(
    voodooPrince,
    options,
    play(voodooPrince, options, voodooPrince.reduce).actions,
  );
  add(voodooPrince, `\`replay\`, ${rounds} rounds`, () => replay(voodooPrince, record).length - 1);
}

const simulators = SEEDS.map((seed) => createSimulator(voodooPrince.setup({ players: 4, seed })));
const moves = new Uint8Array(16);

function addSimulator(path, playRound) {
  add(voodooPrince, path, () => {
    const random = createRandom(1);
    let made = 0;
    for (let round = 0; round < 2000; round++) {
      const simulator = simulators[round % simulators.length];
      simulator.reset();
      made += playRound(simulator, random);
    }
    return made;
  });
}

addSimulator('simulator: `playout`', (simulator, random) => simulator.playout(random));
addSimulator('simulator: `legalMoves` + `play`', (simulator, random) => {
  let made = 0;
  for (; simulator.player !== null; made++) simulator.play(moves[random.int(simulator.legalMoves(moves))]);
  return made;
});

const pokerSimulators = SEEDS.map((seed) =>
  createPokerSimulator(ruleMakingPoker, ruleMakingPoker.setup({ players: 4, seed })),
);

add(ruleMakingPoker, 'simulator: `playout` + `score`', () => {
  const random = createRandom(1);
  let made = 0;
  for (let played = 0; played < 500; played++) {
    const simulator = pokerSimulators[played % pokerSimulators.length];
    simulator.reset();
    made += simulator.playout(random);
    for (let seat = 0; seat < 4; seat++) simulator.score(seat);
  }
  return made;
});

// A shared machine can run at half speed for seconds on end, so each path gets several turns and keeps its best.
const passes = Array.from({ length: 5 }, () => {
  bench.reset();
  return bench.runSync().map(({ result }) => result.latency.p50);
});
const rates = cases.map(
  ({ moves }, index) => (1000 * moves) / Math.min(...passes.map((pass) => pass[index])),
);
console.log(machine);
printTable(
  cases.map(({ game, path }, index) => {
    const hosted = cases.findIndex((other) => other.game === game && other.path.includes('boardgame.io'));
    return {
      Game: GAME_NAMES[game.id],
      Path: path,
      'Moves a second': Number(rates[index].toPrecision(2)).toLocaleString('en'),
      'Times boardgame.io': Number((rates[index] / rates[hosted]).toPrecision(2)).toLocaleString('en'),
    };
  }),
);
