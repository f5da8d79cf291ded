import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withForfeits } from '../../src/index.js';
import {
  createRuleMakingPoker,
  follow,
  judgeTable,
  parseField,
  ruleMakingPoker,
  standardDeck,
} from '../../src/rule-making-poker/index.js';
import { describeError } from '../../src/text/index.js';
import { copy, faultOf, freezeAll, issueOf } from '../support/checks.js';
import { card, randomGames, take, use } from '../support/poker.js';

/** What someone at the table writes down: the first list is for the set-up, and then one for each action. */
function sightings(game, { states, actions }) {
  const start = game.view(states[0], null);
  const seen = new Set(start.openCards);
  const entriesOf = (event) => {
    if (event.type === 'cards-revealed')
      return [['cards', event.cards.filter((id) => !seen.has(id) && seen.add(id))]];
    if (event.type === 'rules-revealed') return [['rules', event.rules]];
    if (event.type === 'rule-drawn') return [['rules', [event.rule]]];
    return (event.outcome?.draws ?? []).map((drawn) => ['draws', drawn.map((draw) => draw.card)]);
  };
  const later = actions.map((action, ply) => game.step(states[ply], action).events.flatMap(entriesOf));
  return [
    [
      ['cards', start.openCards],
      ['rules', start.openRules],
    ],
    ...later,
  ];
}

/** Enters a game as an app would: an action, and then each thing that `needs` asks for. */
function checkFollowing(game, played, seen) {
  const { options, states, actions } = played;
  const seat = options.seed % 3 === 0 ? null : options.seed % options.players;
  const log = { ...options, seat, cards: [], rules: [], draws: [], actions: [] };
  sightings(game, played).forEach((entries, ply) => {
    log.actions = actions.slice(0, ply);
    for (const [what, items] of entries.filter(([, { length }]) => length > 0)) {
      const before = ply === 0 ? null : game.view(states[ply - 1], seat);
      assert.deepEqual(follow(game, log), { view: before, needs: { what, count: items.length } });
      log[what].push(...items);
      seen.add(what);
    }
    assert.deepEqual(follow(game, log), { view: game.view(states[ply], seat), needs: null });
  });
  const early = follow(game, freezeAll(copy({ ...log, actions: actions.slice(0, 1) })));
  assert.deepEqual(early, { view: game.view(states[1], seat), needs: null });
}

test.each([
  ['games', (game) => game, 15],
  ['games with forfeits', withForfeits, 20],
])(
  'over random %s, follow equals view after every action, and asks for just what turned up',
  (_, wrap, numRuns) => {
    const seen = new Set();
    fc.assert(
      fc.property(randomGames(wrap), ([game, played]) => checkFollowing(game, played, seen)),
      { numRuns, endOnFailure: true },
    );
    expect([...seen].sort()).toEqual(['cards', 'draws', 'rules']);
  },
);

describe('a log', () => {
  const game = ruleMakingPoker;
  const log = {
    ...{
      players: 2,
      seat: 0,
      cards: ['Ah', '7c', '2d', '3d'],
      rules: ['flush', 'draw-rule-1', 'pair-1', 'fine'],
    },
    actions: [card(0, 'Ah'), card(1, '7c')],
  };
  const faultWith = (change) => faultOf(() => follow(game, { ...log, ...change }));

  test.each([
    [{ cards: ['Ah', '7c', 'Ah', 'zz'] }, 'cards[2]', 'duplicate', 'A♥', '이미 나왔습니다'],
    [{ cards: ['Ah', '7c', '2d', 5] }, 'cards[3]', 'invalid-value', 'no card "5"', '카드가 없습니다'],
    [{ rules: ['flush', 'flush'] }, 'rules[1]', 'duplicate', 'was turned up before', '다른 장의 id'],
    [
      { rules: ['flush', 'pair'] },
      'rules[1]',
      'invalid-value',
      'no rule card "pair"',
      '"pair" 룰 카드가 없습니다',
    ],
    [{ cards: ['Ah'] }, 'cards[1]', 'missing', 'Enter 1 more card', '펼친 카드 1장을 더'],
    [
      { cards: ['Ah', '7c'], actions: [...log.actions, take(1, 'pair-1')] },
      'cards[2]',
      'missing',
      'Enter 2 more cards',
      '2장',
    ],
    [
      { cards: ['Ah', '7c', 'Ah'], actions: [card(0, '2d')] },
      'actions[0]',
      'inconsistent',
      'not among the open',
      '펼쳐져',
    ],
  ])('is refused at its first wrong entry, in both languages %#', (change, path, reason, en, ko) => {
    const fault = faultWith(change);
    expect([fault.code, fault.path, fault.issues[0].reason]).toEqual(['invalid-record', path, reason]);
    expect(describeError(fault)).toContain(en);
    expect(describeError(fault, 'ko')).toContain(ko);
  });

  test('names an illegal action as replay does', () => {
    expect(faultWith({ actions: [card(0, 'Ah'), card(0, '7c')] })).toMatchObject({
      index: 1,
      cause: { code: 'not-your-turn' },
    });
  });

  test('may list anything that is not needed yet', () => {
    const padded = { ...log, cards: [...log.cards, 'Ah'], rules: [...log.rules, null], draws: ['x'] };
    expect(follow(game, padded)).toEqual(follow(game, log));
  });

  test('needs a drawn rule before the refill, since a red one keeps the round from ending', () => {
    const actions = [card(0, 'Ah'), take(1, 'draw-rule-1'), use(1, 'draw-rule-1')];
    const drawing = (...drawn) =>
      follow(game, { ...log, cards: ['Ah', '7c'], rules: ['flush', 'draw-rule-1', ...drawn], actions });
    expect(drawing().needs).toEqual({ what: 'rules', count: 1 });
    expect(drawing('fine')).toMatchObject({ needs: null, view: { phase: 'give' } });
    expect(drawing('pair-1').needs).toEqual({ what: 'cards', count: 2 });
  });

  test('breaks a tie with the cards that were really drawn', () => {
    const small = createRuleMakingPoker(
      { id: 'small', rules: standardDeck.rules.slice(0, 3) },
      {},
      { jokers: false },
    );
    const drawing = (...draws) =>
      follow(small, { ...log, rules: small.deck.rules.map(({ id }) => id), draws });
    expect(drawing('9c').needs).toEqual({ what: 'draws', count: 1 });
    expect(drawing('9c', '9d')).toMatchObject({ view: { ply: 1 }, needs: { what: 'draws', count: 2 } });
    expect(drawing('9c', '9d', '9c', 'Ah').view.outcome).toMatchObject({ winners: [1], decidedBy: 'draw' });
    expect(drawing('Ah', 'Kd').view.outcome.winners).toEqual([0]);
    expect(issueOf(() => drawing('9c', '9c'))).toContain('invalid-record | draws[1] | duplicate');
    expect(issueOf(() => drawing('9c', '9d', 'red-joker'))).toContain(
      'invalid-record | draws[2] | invalid-value',
    );
  });

  test.each([
    [{ players: 7 }, 'invalid-record | players'],
    [{ seat: undefined }, 'invalid-record | seat | missing'],
    [{ firstPlayer: 2 }, 'invalid-record | firstPlayer'],
    [{ cards: 'Ah 7c' }, 'invalid-record | cards | invalid-value'],
    [{ actions: undefined }, 'invalid-record | actions | missing'],
    [{ actions: Array(100_001) }, 'invalid-record | actions | too-large'],
    [{ houseRules: { jokers: false } }, 'invalid-argument | log.houseRules.jokers | misplaced'],
  ])('has a shape %#', (change, issue) => {
    expect(issueOf(() => follow(game, { ...log, ...change }))).toContain(issue);
  });
});

describe('judgeTable', () => {
  test('agrees with the game, and stops before the draw', () => {
    const steps = new Set();
    const property = fc.property(randomGames(), ([game, { states }]) => {
      const { fields, rules, outcome } = game.view(states.at(-1), null);
      const cardOf = (id) => game.deck.rules.find((rule) => rule.id === id);
      const { scores, decidedBy, draws } = outcome;
      const winners = draws[0]?.map(({ player }) => player) ?? outcome.winners;
      const table = fields.map((field, seat) => ({ field, rules: rules[seat].map(cardOf) }));
      expect(judgeTable(table)).toEqual({ scores, winners, decidedBy });
      steps.add(decidedBy);
    });
    fc.assert(property, { numRuns: 100 });
    expect([...steps]).toEqual(expect.arrayContaining(['score', 'fewest-rules', 'draw']));
  });

  test('refuses a card in two fields, and a table of one', () => {
    const table = ['2c 3c', '4c 3c'].map((text) => ({ field: parseField(text), rules: [] }));
    expect(issueOf(() => judgeTable(table))).toBe(
      'invalid-argument | [1].field[1] | duplicate | 3c also lies in the field of seat 0',
    );
    expect(issueOf(() => judgeTable(table.slice(1)))).toContain('invalid-argument | players');
  });
});
