import { describe, expect, test } from 'vitest';
import { voodooPrince as game, resolveTrick } from '../../src/voodoo-prince/index.js';
import { pack, TABLE } from '../reference/voodoo-prince.js';
import { issueOf, range } from '../support/checks.js';
import { findState, playGame, stepAll } from '../support/play.js';

const words = (text) => text.split(' ');

/** A game whose first tricks are given, each with its cards by seat. Other cards fill the hands, from `fill`. */
function scripted(options, tricks, fill = () => true) {
  const { players } = options;
  const rows = tricks.map(words);
  const spare = pack(players).filter((card) => !rows.flat().includes(card));
  const hands = range(players).map((seat) => rows.map((row) => row[seat]));
  for (const seat of range(players).reverse()) {
    while (hands[seat].length < TABLE[players].hand) {
      hands[seat].push(
        ...spare.splice(
          spare.findIndex((card) => fill(card, seat)),
          1,
        ),
      );
    }
  }
  let result = { state: game.setup({ seed: 0, ...options, deals: [hands] }) };
  for (const row of rows.flatMap((cards) => cards.map(() => cards))) {
    const player = game.currentPlayer(result.state);
    result = stepAll(game, result.state, [{ type: 'play-card', player, card: row[player] }]);
  }
  return result;
}

describe('the worked examples', () => {
  test.each([
    [4, 'blue', 'red-4 red-3 green-12 blue-2', 'blue-2', 1],
    [4, 'blue', 'yellow-4 yellow-2 yellow-8 blue-5', 'blue-5', 2],
    [4, 'red', 'blue-0 blue-12 blue-7 green-3', 'blue-0', 1],
    [5, 'yellow', 'blue-15 blue-0 blue-9 blue-3 blue-1', 'blue-0', 1],
    [5, 'yellow', 'blue-15 blue-0 yellow-1 blue-3 blue-1', 'yellow-1', 1],
    [4, 'yellow', 'blue-3 yellow-12 yellow-0 blue-9', 'yellow-0', 1],
    [5, 'yellow', 'blue-3 yellow-12 yellow-0 blue-9 blue-1', 'yellow-12', 1],
    [4, 'red', 'blue-0 green-12 blue-1 yellow-5', 'blue-1', 1],
  ])('%i players, %s trump: %s goes to %s', (players, trump, trick, card, tricks) => {
    const cards = words(trick);
    expect(resolveTrick({ cards, trump, players })).toEqual({ winner: cards.indexOf(card), tricks });
  });

  test('a split takes a player from 2 to 4 and out, and the seat that led leads again', () => {
    const { view, events } = scripted(
      { players: 4, firstTrump: 'blue' },
      ['red-1 red-2 red-3 red-7', 'red-9 red-4 red-6 red-0', 'yellow-4 yellow-2 yellow-8 blue-5'],
      (card, seat) => seat !== 3 || !card.startsWith('yellow'),
    );
    expect(view).toMatchObject({
      tricksWon: [1, 0, 0, 4],
      out: [false, false, false, true],
      currentPlayer: 0,
    });
    expect(events.at(-1)).toEqual({ type: 'went-out', player: 3, tricksWon: 4, points: 1 });
  });

  test('a third trick scores the 2, 1 and 1 of the others, and the next seat leads', () => {
    const { view } = scripted({ players: 4, firstTrump: 'purple' }, [
      'red-1 red-7 red-2 red-3',
      'red-4 red-6 red-9 red-8',
      'blue-1 blue-2 blue-3 blue-4',
      'green-7 green-1 green-2 green-3',
      'green-9 green-4 green-6 green-8',
    ]);
    expect(view).toMatchObject({ tricksWon: [3, 2, 1, 1], scores: [4, 0, 0, 0], currentPlayer: 1 });
  });

  const sevenTricks = ['red-7 red-1', 'blue-7 blue-1', 'green-7 green-1', 'red-9 red-8'];
  test.each([
    [undefined, ['red-2 red-5'], [2, 5]],
    [undefined, ['red-2 red-5', 'blue-2 blue-5', 'green-2 green-5'], [6, 1]],
    ['own-tricks', ['red-2 red-5'], [2, 2]],
  ])('two players, scoring %s: 7 tricks against %j score %j', (twoPlayerScoring, lost, scores) => {
    const { view } = scripted({ players: 2, firstTrump: 'purple', twoPlayerScoring }, [
      ...lost,
      ...sevenTricks,
    ]);
    expect(view).toMatchObject({ scores, round: 2, phase: 'choose-trump', currentPlayer: 1 });
  });
});

describe('setup', () => {
  test.each([2, 3, 4, 5])('deals for %i players, with the defaults', (players) => {
    const { top, hand, goal } = TABLE[players];
    expect(game.view(game.setup({ players, seed: 1 }), null)).toMatchObject({
      options: { players, firstPlayer: 0, rounds: 5, twoPlayerScoring: 'shortfall' },
      handSizes: range(players).map(() => hand),
      ...{ hand: [], phase: 'play', topRank: top, tricksToGoOut: goal },
    });
  });

  test('draws every trump, and deals every card', () => {
    const views = range(60).map((seed) => game.view(game.setup({ players: 4, seed }), 3));
    expect(new Set(views.map((view) => view.trump)).size).toBe(5);
    expect(new Set(views.flatMap((view) => view.hand))).toEqual(new Set(pack(4)));
  });

  const deal = [pack(2).slice(0, 13), pack(2).slice(13, 26)];

  test('shuffles the rounds after the fixed deals as it would without them', () => {
    const secondHand = (deals) => {
      const { states } = playGame(game, { players: 2, seed: 1, deals });
      return states.map((state) => game.view(state, 0)).find((view) => view.round === 2).hand;
    };
    expect(secondHand([deal])).toEqual(secondHand([]));
  });

  test('keeps nothing of the options', () => {
    const options = { players: 2, seed: 1, deals: structuredClone([deal]) };
    const state = game.setup(options);
    options.deals[0][0].fill('red-0');
    expect(game.view(state, 0).hand).toEqual(deal[0]);
  });

  test('plays 100 rounds', () => {
    const { states } = playGame(game, { players: 5, seed: 1, rounds: 100 });
    expect(game.view(game.load(states.at(-1)), null)).toMatchObject({ round: 100, phase: 'over' });
  });

  test.each([
    [{ players: 1 }, 'players | invalid-value | expected >=2, got 1'],
    [{ players: 6 }, 'players | invalid-value | expected <=5, got 6'],
    [{ players: 2.5 }, 'players | invalid-value | expected integer, got 2.5'],
    [{ seed: undefined }, 'seed | missing | it is missing'],
    [{ firstPlayer: 2 }, 'firstPlayer | invalid-value | expected 0..1, got 2'],
    [{ rounds: 0 }, 'rounds | invalid-value | expected >=1, got 0'],
    [{ rounds: 101 }, 'rounds | invalid-value | expected <=100, got 101'],
    [{ round: 3 }, 'round | unknown-key | unknown key, the nearest known one is "rounds"'],
    [{ firstTrump: 'pink' }, 'firstTrump | invalid-value | expected "red" | "yellow"'],
    [
      { twoPlayerScoring: 'x' },
      'twoPlayerScoring | invalid-value | expected "shortfall" | "own-tricks", got "x"',
    ],
    [{ rounds: 1, deals: [deal, deal] }, 'deals | too-large | 2 deals for 1 rounds'],
    [{ deals: [[deal[0]]] }, 'deals[0] | inconsistent | 1 hands for 2 players'],
    [{ deals: [[deal[0], []]] }, 'deals[0][1] | inconsistent | 0 cards, not 13'],
    [{ deals: [[deal[0], deal[1].with(2, 'red-1')]] }, 'deals[0][1][2] | duplicate | red-1 is there twice'],
    [
      { deals: [[deal[0].with(0, 'red-11'), deal[1]]] },
      'deals[0][0][0] | invalid-value | red-11 is not in play with 2',
    ],
    [
      { deals: [[['red-16']]] },
      'deals[0][0][0] | invalid-value | expected "red-0".."purple-15", got "red-16"',
    ],
  ])('refuses options %#', (options, issue) => {
    expect(issueOf(() => game.setup({ players: 2, seed: 1, ...options }))).toContain(
      `invalid-options | ${issue}`,
    );
  });
});

describe('an illegal action', () => {
  const hands = [pack(2).slice(0, 13), pack(2).slice(13, 26)];
  const start = game.setup({ players: 2, seed: 1, deals: [hands] });
  const play = (player, card) => ({ type: 'play-card', player, card });
  const led = game.reduce(start, play(0, 'yellow-0'));
  const choosing = findState(
    game,
    { players: 2 },
    (view) => view.phase === 'choose-trump' && view.currentPlayer === 0,
  );
  const over = findState(game, { players: 2 }, (view) => view.phase === 'over');

  test.each([
    [
      led,
      play(1, 'green-0'),
      { code: 'must-follow-color', color: 'yellow' },
      'holds yellow, and must follow it',
    ],
    [led, play(1, 'red-0'), { code: 'card-not-in-hand', card: 'red-0' }, "red-0 is not in the player's hand"],
    [
      led,
      play(0, 'red-0'),
      { code: 'not-your-turn', player: 0, currentPlayer: 1 },
      'Seat 1 is to decide, not seat 0',
    ],
    [over, play(0, 'red-0'), { code: 'game-over' }, 'The game is over.'],
    [
      choosing,
      play(0, 'red-0'),
      { code: 'wrong-phase', phase: 'choose-trump', action: 'play-card' },
      'not possible',
    ],
    [
      start,
      { type: 'choose-trump', player: 0, color: 'red' },
      { phase: 'play', action: 'choose-trump' },
      '"play"',
    ],
    [
      start,
      { type: 'choose-trump', player: 0, color: 'pink' },
      { code: 'malformed-action', path: 'color' },
      '"red"',
    ],
    [
      start,
      play(0, 'red'),
      { code: 'malformed-action', path: 'card' },
      'expected "red-0".."purple-15", got "red"',
    ],
    [start, play('0', 'red-0'), { code: 'malformed-action', path: 'player' }, 'expected integer, got "0"'],
    [
      start,
      { type: 'pass', player: 0 },
      { code: 'malformed-action', path: 'type' },
      '"play-card" | "choose-trump"',
    ],
    [start, [], { code: 'malformed-action', path: '' }, 'Malformed action: expected Object, got an array'],
  ])('gets its fault: %#', (state, action, fault, cause) => {
    expect(game.step(state, action).error).toMatchObject({
      ...fault,
      message: expect.stringContaining(cause),
    });
    expect(game.checkAction(game.view(state, game.currentPlayer(state)), action)).toEqual(
      game.step(state, action).error,
    );
  });

  test("cannot be used to probe another seat's hand from a view", () => {
    const verdicts = ['yellow-5', 'red-0'].map((card) => game.checkAction(game.view(led, 0), play(1, card)));
    expect(verdicts[0]).toEqual(verdicts[1]);
    expect(verdicts[0]).toMatchObject({
      code: 'not-your-turn',
      message: expect.stringContaining('its own view'),
    });
  });
});

test.each([
  [{ cards: [] }, 'cards | invalid-value | expected length >=1, got 0'],
  [{ cards: words('red-1 red-2 red-3') }, 'cards | too-large | 2 players cannot play 3 cards'],
  [{ cards: words('red-1 red-1') }, 'cards[1] | duplicate | red-1 is there twice'],
  [{ cards: words('red-1 red-12') }, 'cards[1] | invalid-value | red-12 is not in play with 2 players'],
  [{ trump: 'none' }, 'trump | invalid-value'],
])('resolveTrick refuses %j', (trick, issue) => {
  const run = () => resolveTrick({ cards: ['red-1'], trump: 'red', players: 2, ...trick });
  expect(issueOf(run)).toContain(`invalid-argument | ${issue}`);
});
