/** What `follow` costs for a whole game of Voodoo Prince, beside `replay` of the same game. */
import assert from 'node:assert/strict';
import { createRecord, replay } from 'tablerules';
import { follow, marshmallowTest, voodooPrince } from 'tablerules/voodoo-prince';
import { range } from '../support/checks.js';
import { playGame } from '../support/play.js';
import { machine, printTable } from './report.js';

const GAMES = 50;

/** A random game as a record, and as the log of a seat. */
function gameOf(game, options, seat) {
  const { states, actions } = playGame(game, options);
  const seen = [];
  actions.forEach((action, ply) => {
    if (action.type !== 'play-card') return;
    const { round, hand, trump } = game.view(states[ply], seat);
    seen[round - 1] ??= { hand, trump, cards: [] };
    seen[round - 1].cards.push(action.card);
  });
  const log = { players: options.players, seat, seen };
  assert.deepEqual(follow(game, log).view, game.view(states.at(-1), seat));
  return { log, record: createRecord(game, options, actions) };
}

/** Microseconds of processor time for one game. */
function time(games, run) {
  const start = process.cpuUsage();
  for (const _ of range(10)) games.forEach(run);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / (10 * games.length);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function measure(name, game, players, seat) {
  const games = range(GAMES).map((seed) => gameOf(game, { players, seed }, seat));
  // The two take turns, and the first pairs are the warm-up.
  const pairs = range(7)
    .map(() => [
      time(games, ({ log }) => follow(game, log)),
      time(games, ({ record }) => replay(game, record)),
    ])
    .slice(2);
  return {
    Game: name,
    Players: players,
    Seat: seat ?? 'score keeper',
    '`follow`': `${median(pairs.map(([ours]) => ours)).toFixed(0)} µs`,
    '`replay`': `${median(pairs.map(([, theirs]) => theirs)).toFixed(0)} µs`,
    Ratio: median(pairs.map(([ours, theirs]) => ours / theirs)).toFixed(1),
  };
}

console.log(machine);
printTable([
  ...[2, 4, 5].flatMap((players) =>
    [0, null].map((seat) => measure('Voodoo Prince', voodooPrince, players, seat)),
  ),
  measure('Marshmallow Test', marshmallowTest, 5, null),
]);
