/** What `follow` costs for a whole game of Rule Making Poker, beside `replay` of the same game. */
import assert from 'node:assert/strict';
import { createRecord, replay } from 'tablerules';
import { follow, ruleMakingPoker as game } from 'tablerules/rule-making-poker';
import { range } from '../support/checks.js';
import { playGame } from '../support/play.js';
import { machine, printTable } from './report.js';

/** A random game as a record, and as the log of seat 0. */
function gameOf(options) {
  const { states, actions } = playGame(game, options);
  const { openCards, cardDeck, openRules, ruleDeck } = states[0];
  const view = game.view(states.at(-1), 0);
  const log = {
    ...{ players: options.players, seat: 0, actions },
    ...{ cards: [...openCards, ...cardDeck], rules: [...openRules, ...ruleDeck] },
    draws: view.outcome.draws.flat().map(({ card }) => card),
  };
  assert.deepEqual(follow(game, log).view, view);
  return { log, record: createRecord(game, options, actions) };
}

function measure(players) {
  const games = range(200).map((seed) => gameOf({ players, seed }));
  const microseconds = (run) => {
    const start = process.cpuUsage();
    games.forEach(run);
    const spent = process.cpuUsage(start);
    return (spent.user + spent.system) / games.length;
  };
  // The two take turns. The pair with the middle ratio is reported.
  const [followed, replayed] = range(11)
    .map(() => [
      microseconds(({ log }) => follow(game, log)),
      microseconds(({ record }) => replay(game, record)),
    ])
    .sort((a, b) => a[0] / a[1] - b[0] / b[1])[5];
  return {
    Players: players,
    '`follow`': `${followed.toFixed(0)} µs`,
    '`replay`': `${replayed.toFixed(0)} µs`,
    Ratio: (followed / replayed).toFixed(1),
  };
}

console.log(machine);
printTable([2, 4, 6].map(measure));
