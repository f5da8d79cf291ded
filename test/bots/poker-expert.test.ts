import { describe, expect, test } from 'vitest';
import { digestOf, GAMES, SEED, train } from '../../scripts/train-poker/learn.js';
import { analyze, botFor, playMatch, pokerExpertBot, pokerHeuristicBot } from '../../src/bots/index.js';
import { createRandom } from '../../src/index.js';
import { createSimulator, ruleMakingPoker } from '../../src/rule-making-poker/index.js';
import { range } from '../support/checks.js';
import { playGame, stepAll } from '../support/play.js';
import { gameWith, give, layOut, pass, take } from '../support/poker.js';

const king = { ranks: ['K'] };
const queen = { ranks: ['Q'] };
const hearts = { suits: ['h'] };
const groups = (size, points, more) => ({ kind: 'groups', size, points, ...more });
const sameRank = (size, points) => groups(size, points, { pattern: 'same-rank' });
const flat = (points) => ({ kind: 'flat', points });

const houseGame = gameWith([
  { id: 'sets', score: { kind: 'exclusive', parts: [sameRank(3, 20), sameRank(4, 30)] } },
  { id: 'list', score: [sameRank(3, 20), sameRank(4, 30)] },
  { id: 'doom', score: groups(4, -40, { pattern: 'same-suit' }) },
  { id: 'couple', score: groups(2, 20, { members: [king, queen], shape: 'connected' }) },
  { id: 'slope', score: groups(3, 30, { shape: 'diagonal' }) },
  { id: 'motley', score: groups(4, 30, { pattern: 'different-ranks' }) },
  { id: 'core', score: groups(1, 15, { cards: { at: 'inner' } }) },
  { id: 'variety', score: { kind: 'distinct', of: 'suit', points: 9 } },
  { id: 'heavy', score: { kind: 'count', sum: { min: 45 }, points: -60 } },
  { id: 'envy', score: groups(1, -9, { cards: hearts, whose: 'left' }) },
  { id: 'widow', score: groups(1, -9, { cards: hearts, when: { cards: queen, max: 0 } }) },
  { id: 'aces', winsWhen: { kind: 'count', cards: { ranks: ['A'] }, min: 4, points: 1 } },
  { id: 'hot', passesLeft: true, score: flat(-30) },
  { id: 'double', score: { kind: 'multiply', of: 'total', factor: 2 } },
  { id: 'half', giveAway: true, score: { kind: 'multiply', of: 'total', factor: 0.5 } },
  { id: 'pardon', score: { kind: 'multiply', of: 'penalties', factor: 0 } },
  { id: 'debt', score: flat(-25) },
  { id: 'prize', score: flat(25) },
  { id: 'barter', ability: { kind: 'trade-card' } },
  { id: 'salvage', ability: { kind: 'take-discard' } },
  { id: 'turn-round', ability: { kind: 'reverse' } },
]);

/** With one rule in the deck, the game ends with the round. */
const LAST_ROUND = { ruleDeck: ['each-seven'], openCards: [] };

const FEW_ROUNDS = {
  ruleDeck: ['each-seven', 'flush', 'straight', 'each-ace', 'each-even', 'each-court', 'fine'],
};

/** Positions near the end of random games in which some actions force a win, but not all. */
function findForcedWins(game) {
  const isWon = (state, seat, round) => {
    if (state.outcome || state.round !== round) return state.outcome?.winners[0] === seat;
    const wins = (action) => isWon(game.reduce(state, action), seat, round);
    return game.legalActions(state)[game.currentPlayer(state) === seat ? 'some' : 'every'](wins);
  };
  const isPlain = ({ openRules, rules }) => !/draw|reveal|seize/.test([openRules, ...rules].join());
  const endings = range(40).flatMap((seed) => playGame(game, { players: 3, seed }).states.slice(-3, -1));
  return endings.filter(isPlain).flatMap((state) => {
    const seat = game.currentPlayer(state);
    const view = game.view(state, seat);
    const wins = view.legalActions.filter((action) => isWon(game.reduce(state, action), seat, state.round));
    return wins.length > 0 && wins.length < view.legalActions.length ? { view, wins } : [];
  });
}

const forcedWins = findForcedWins(ruleMakingPoker);

const players = {
  'the expert': (game, view) => pokerExpertBot(game)(view, createRandom(1)),
  analyze: (game, view) => analyze(game, view, createRandom(1))[0].action,
};

describe.each(Object.entries(players))('%s', (_name, decide) => {
  function choice(layout, ...actions) {
    const { state } = stepAll(houseGame, layOut({ game: houseGame, players: 3, ...layout }), actions);
    return decide(houseGame, houseGame.view(state, houseGame.currentPlayer(state)));
  }

  test('makes the tie that wins, in place of more points', () => {
    const layout = {
      ...{ ...LAST_ROUND, turn: 2, openRules: ['each-clubs', 'each-black'] },
      fields: ['2h 3h 4h', '2d', '2c 3c'],
      rules: [['each-hearts'], ['each-diamonds'], ['wins-on-tie']],
    };
    expect(choice(layout)).toEqual(take(2, 'each-black'));
  });

  test('takes a rule away from the next player, who would win with it', () => {
    const layout = {
      ...{ ...LAST_ROUND, players: 2, openRules: ['each-clubs', 'four-of-a-kind', 'flush'] },
      fields: ['2c 3c', '9c 9d 9h 9s'],
      rules: [['each-black']],
    };
    expect(choice(layout)).toEqual(take(0, 'four-of-a-kind'));
  });

  test('gives the leader a penalty where more points for itself would lose', () => {
    const layout = {
      ...{ ...LAST_ROUND, openRules: ['each-red', 'each-black', 'most-clubs', 'cursed-clubs'] },
      fields: ['2h 3h 4h 5h', '2d', '2c 3c 4c 5c / 2s'],
      rules: [['each-hearts'], [], ['each-clubs']],
    };
    expect(choice(layout)).toEqual(take(0, 'cursed-clubs'));
    expect(choice(layout, take(0, 'cursed-clubs'))).toEqual(give(0, 'cursed-clubs', 2));
  });

  test('takes every forced win that a plain search finds', () => {
    for (const { view, wins } of forcedWins) expect(wins).toContain(decide(ruleMakingPoker, view));
    expect(forcedWins.length).toBeGreaterThan(3);
  });

  // Each row is played both ways round, so that no liking for a card can pass it.
  test.each([
    ['an exclusive', 'sets', ['9c', '9d'], ['4c', '4d']],
    ['a list', 'list', ['9c', '9d'], ['4c', '4d']],
    ['a large penalty', 'doom', ['2c 5c', '9d'], ['2d 5d', '9c']],
    ['members', 'couple', ['2c', 'Kd', '7d'], ['Kc', 'Qd', 'Kd']],
    ['different ranks', 'motley', ['9c 2d', '4d'], ['4c 2d', '9d']],
    ['distinct suits', 'variety', ['2c', '9d'], ['2d', '9c']],
    ['a sum', 'heavy', ['Kc Qc 9h', '2d', 'Kd'], ['Qc Tc Js', 'Ah', 'Qd']],
    ['a condition', 'widow', ['2h 5h', 'Qc', '9c'], ['3h 8h', 'Qs', '8s']],
    ['a winning rule', 'aces', ['Ac Ad', 'Ah', '9c'], ['Ah As', 'Ad', '7h']],
  ])('takes the card that suits %s', (_kind, rule, one, other) => {
    for (const [[field, right, wrong], [, otherRight]] of [
      [one, other],
      [other, one],
    ]) {
      const layout = { ...FEW_ROUNDS, turn: 2, openCards: [wrong ?? otherRight, right], openRules: [] };
      expect(choice({ ...layout, fields: ['', '', field], rules: [[], [], [rule]] }).card).toBe(right);
    }
  });

  test.each(['slope', 'core'])('lays a card where %s pays', (rule) => {
    const layout = {
      ...FEW_ROUNDS,
      openCards: ['9s'],
      openRules: [],
      fields: ['2c 5d 4s / . 7h 8d'],
      rules: [[rule]],
    };
    const state = houseGame.reduce(layOut({ game: houseGame, players: 3, ...layout }), choice(layout));
    expect(createSimulator(houseGame, state).score(0)).toBeGreaterThan(0);
  });

  test('takes the card that costs its neighbour points', () => {
    const layout = { players: 2, openCards: ['9c', '9h'], openRules: [], fields: ['2c'] };
    expect(choice({ ...layout, rules: [[], ['envy']] }).card).toBe('9h');
  });

  test('sees what a multiplier will do to the points that are still to come', () => {
    expect(choice({ openRules: ['prize', 'double'] })).toEqual(take(0, 'double'));
    expect(choice({ ...LAST_ROUND, turn: 2, openRules: ['prize', 'double'] })).toEqual(take(2, 'prize'));
    expect(choice({ openRules: ['flush', 'pardon'], rules: [['debt']] })).toEqual(take(0, 'pardon'));
    const ahead = { openRules: ['half'], rules: [[], [], ['prize']] };
    expect(choice(ahead, take(0, 'half'))).toEqual(give(0, 'half', 2));
  });

  test('takes a penalty that will have passed to the leader when the game ends', () => {
    const layout = { turn: 2, openCards: ['9c'], openRules: ['hot', 'each-odd'] };
    const ruleDeck = ['each-seven', 'flush', 'straight', 'each-ace'];
    expect(choice({ ...layout, ruleDeck, rules: [[], ['prize']] })).toEqual(take(2, 'hot'));
    expect(choice({ ...layout, ...FEW_ROUNDS })).not.toEqual(take(2, 'hot'));
  });

  test('trades a card, and takes a discarded rule', () => {
    const table = { fields: ['4s 9s', '', '9c 9d 2h'], rules: [[], [], ['sets', 'barter']] };
    const traded = choice({ ...LAST_ROUND, ...table, turn: 2, openCards: ['5d'], openRules: ['each-red'] });
    expect(traded.choice).toEqual({ kind: 'trade-card', ownCard: '2h', theirCard: '9s' });
    const salvaged = choice({ ...LAST_ROUND, rules: [['salvage']], openRules: ['flush'] });
    expect(salvaged.choice).toEqual({ kind: 'take-discard', discardedRule: 'prize' });
  });

  test('reverses the order of play just when that lets it start the last round', () => {
    const layout = { players: 4, turn: 3, openCards: [], openRules: ['turn-round'] };
    const ruleDeck = ['each-seven', 'flush', 'straight', 'each-ace', 'each-even'];
    expect(choice({ ...layout, ruleDeck }, take(3, 'turn-round')).type).toBe('use-rule');
    expect(choice({ ...layout, ruleDeck, turn: 1 }, take(1, 'turn-round'))).toEqual(pass(1));
  });
});

describe('a draw of cards for the win', () => {
  const viewWith = (openRules) => {
    const layout = { ...LAST_ROUND, players: 2, turn: 1, fields: ['2h', '2c'], rules: [['each-hearts']] };
    return ruleMakingPoker.view(layOut({ ...layout, openRules }), 1);
  };

  test.each(range(8))('is an even chance, whatever the guess at the pack (seed %i)', (seed) => {
    const [best] = analyze(ruleMakingPoker, viewWith(['each-clubs', 'flush']), createRandom(seed));
    expect(best).toMatchObject({ action: take(1, 'each-clubs'), value: 0.5 });
  });
});

test('`analyze` gives a forced win a chance of exactly 1', () => {
  for (const { view } of forcedWins) expect(analyze(ruleMakingPoker, view, createRandom(1))[0].value).toBe(1);
});

// If this fails, the expert or its training has changed: run `npm run train:poker`, which prints the digest.
test('the weights come from a training run that still starts the same way', () => {
  const run = train(GAMES, SEED);
  expect(digestOf(range(8).map(() => run.next().value)[7].model)).toBe('7ddbf5fc3b23a11d');
});

test('level 4 wins most games against three of level 1', () => {
  const [low, high] = [1, 4].map((level) => botFor(ruleMakingPoker, level));
  const wins = range(20).filter((seed) => {
    const bots = range(4).map((seat) => (seat === seed % 4 ? high : low));
    return playMatch(ruleMakingPoker, { players: 4, seed }, bots).outcome.winners[0] === seed % 4;
  });
  expect(wins.length).toBeGreaterThan(10);
});

// Seeded, so this cannot flicker. The manual's figures come from longer runs.
test('the expert wins most games against three heuristic bots', () => {
  const [expert, heuristic] = [pokerExpertBot, pokerHeuristicBot].map((create) => create(ruleMakingPoker));
  const wins = range(4).filter((seed) => {
    const bots = range(4).map((seat) => (seat === seed % 4 ? expert : heuristic));
    return playMatch(ruleMakingPoker, { players: 4, seed }, bots).outcome.winners[0] === seed % 4;
  });
  expect(wins.length).toBeGreaterThanOrEqual(3);
});
