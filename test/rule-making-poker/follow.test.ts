import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pokerHeuristicBot } from '../../src/bots/index.js';
import { createRandom, RulesError, withForfeits } from '../../src/index.js';
import {
  createRuleMakingPoker,
  follow,
  judgeTable,
  parseField,
  ruleMakingPoker,
  standardDeck,
} from '../../src/rule-making-poker/index.js';
import { arbitraryGame, pokerOptions } from '../../src/testing/index.js';
import { describeError } from '../../src/text/index.js';
import { copy, faultOf, freezeAll, issueOf, range } from '../support/checks.js';
import { hostile } from '../support/damage.js';
import { checkServesBots, checkServesReaders } from '../support/followed.js';
import { playGame } from '../support/play.js';
import { card, gameWith, pass, randomGames, take, use } from '../support/poker.js';
import { gameOf, pokerCases } from '../support/poker-games.js';

const small = createRuleMakingPoker(
  { id: 'small', rules: standardDeck.rules.slice(0, 3) },
  {},
  { jokers: false },
);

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
  const { players, firstPlayer } = options;
  const seat = options.seed % 3 === 0 ? null : options.seed % players;
  const log = { players, firstPlayer, seat, cards: [], rules: [], draws: [], actions: [] };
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

test('over random games, follow equals view after every action, and asks for just what turned up', () => {
  const seen = new Set();
  fc.assert(
    fc.property(randomGames(withForfeits), ([game, played]) => checkFollowing(game, played, seen)),
    { numRuns: 10, endOnFailure: true },
  );
  const tied = range(20)
    .map((seed) => ({ options: { players: 2, seed }, ...playGame(small, { players: 2, seed }) }))
    .find(({ states }) => small.outcome(states.at(-1)).decidedBy === 'draw');
  checkFollowing(small, tied, seen);
  expect([...seen].sort()).toEqual(['cards', 'draws', 'rules']);
});

/** All that turned up from `ply` on, or from the set-up. */
function listsOf(seen, ply = -1) {
  const lists = { cards: [], rules: [], draws: [] };
  for (const [what, items] of seen.slice(ply + 1).flat()) lists[what].push(...items);
  return lists;
}

/** The plies that a table would note: a pass only where the next action would be legal without it. */
function spokenPlies(game, { states, actions }) {
  const plies = [];
  for (let ply = actions.length - 1; ply >= 0; ply--) {
    const isOffer = actions[ply].type === 'pass' && game.view(states[ply], null).phase !== 'turn';
    if (!isOffer || plies.length === 0 || game.step(states[ply], actions[plies[0]]).ok) plies.unshift(ply);
  }
  return plies;
}

const FROM_KEYS =
  `round startPlayer turn fields rules openCards openRules discardedCards discardedRules knownBottom
  skipped forfeited clockwise reversesAfterRound`.split(/\s+/);
const fromOf = (view) => Object.fromEntries(FROM_KEYS.map((key) => [key, view[key]]));

/** `[game, played]`, with every ability, custom ones too, and with forfeits, which the game object itself refuses. */
const richGames = pokerCases.chain((given) => {
  const game = gameOf(given);
  const played = arbitraryGame(withForfeits(game), fc.constant(given.options));
  return fc.tuple(fc.constant(game), played);
});

test('a log without passes, from the set-up or from any turn, gives the real view, which serves all that takes one', () => {
  const met = new Set();
  const property = fc.property(richGames, ([game, played]) => {
    const { options, states, actions } = played;
    const { players, firstPlayer } = options;
    const random = createRandom(options.seed);
    const seen = sightings(withForfeits(game), played);
    const spoken = spokenPlies(withForfeits(game), played);
    const views = states.map((state) => game.view(state, game.currentPlayer(state) ?? 0));
    const whole = {
      players,
      firstPlayer,
      seat: 0,
      ...listsOf(seen),
      actions: spoken.map((ply) => actions[ply]),
    };
    assert.deepEqual(follow(game, whole), { view: views.at(-1), needs: null });
    for (const { phase, ply } of views.slice(0, -1)) if (!spoken.includes(ply)) met.add(phase);

    let botsAsked = 0;
    for (const { ply: start, ...table } of views.filter(({ phase }) => phase === 'turn')) {
      const later = spoken.filter((ply) => ply >= start);
      const plies = later.slice(0, random.int(8) === 0 ? later.length : random.int(4));
      const real = views[(plies.at(-1) ?? start - 1) + 1];
      const log = { players, seat: real.seat, from: fromOf(table), ...listsOf(seen, start) };
      const { view, needs } = follow(
        game,
        freezeAll(copy({ ...log, actions: plies.map((ply) => actions[ply]) })),
      );
      assert.deepEqual({ view, needs }, { view: { ...real, ply: view.ply }, needs: null });
      if (random.int(4) === 0) checkServesReaders(game, view);
      if (view.currentPlayer !== null && view.round > 1 && players < 4 && botsAsked++ === 0)
        checkServesBots(game, view, pokerHeuristicBot(game));
      for (const key of ['skipped', 'forfeited', 'knownBottom']) if (table[key].length > 0) met.add(key);
      if (!table.clockwise) met.add('reversed');
      if (table.reversesAfterRound) met.add('reversing');
    }
  });
  fc.assert(property, { numRuns: 20, endOnFailure: true });
  expect([...met]).toEqual(
    expect.arrayContaining(['interrupt', 'use-now', 'knownBottom', 'reversed', 'skipped']),
  );
});

test('early actions count under the rule that asks each holder', () => {
  const early = new Set();
  const seizing = range(12).map((index) => ({ id: `seize-${index}`, ability: { kind: 'seize-turn' } }));
  const [game, asking] = ['any-time', 'asked'].map((rule) => gameWith(seizing, {}, { seizing: rule }));
  const property = fc.property(arbitraryGame(game, pokerOptions({}, game)), (played) => {
    const { options, states, actions } = played;
    const lists = listsOf(sightings(game, played));
    const { view } = follow(asking, {
      players: options.players,
      firstPlayer: options.firstPlayer,
      seat: null,
      ...lists,
      actions,
    });
    assert.deepEqual(view, {
      ...game.view(states.at(-1), null),
      ply: view.ply,
      houseRules: asking.houseRules,
    });
    actions.forEach(({ player }, ply) => {
      if (player !== game.currentPlayer(states[ply])) early.add(game.view(states[ply], null).phase);
    });
  });
  fc.assert(property, { numRuns: 20, endOnFailure: true });
  expect([...early].sort()).toEqual(['interrupt', 'turn']);
});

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

  const forfeit = (player) => ({ type: 'forfeit', player });
  const three = { players: 3, cards: ['Ah', '7c', '2d'], rules: ['flush', 'fine', 'pair-1'] };
  const fined = [take(0, 'fine'), { type: 'give-rule', player: 0, rule: 'fine', to: 2 }];

  test.each([
    [{ cards: ['Ah', '7c', '2d', '7c'] }, 'cards[3]', 'cards[1]'],
    [{ cards: ['Ah', '7c', 'zz'] }, 'cards[2]', undefined],
    [{ actions: [card(0, 'Ah'), card(1, 'Ah')] }, 'actions[1]', 'actions[0]'],
    [{ actions: [card(0, 'Kd')] }, 'actions[0]', undefined],
    [{ actions: [...log.actions, card(1, '2d')] }, 'actions[2]', 'actions[1]'],
    [{ actions: [...log.actions, take(1, 'flush')] }, 'actions[2]', 'actions[1]'],
    [{ actions: [...log.actions, use(1, 'pair-1', { kind: 'draw-rule' })] }, 'actions[2]', undefined],
    [{ ...three, actions: [...fined, take(1, 'fine')] }, 'actions[2]', 'actions[1]'],
    [{ ...three, actions: [forfeit(1), card(0, 'Ah'), forfeit(1)] }, 'actions[2]', 'actions[0]'],
    [
      {
        rules: ['flush', 'straight', 'pair-1', 'steal-rule-1'],
        actions: [
          ...log.actions,
          take(1, 'pair-1'),
          take(0, 'steal-rule-1'),
          use(0, 'steal-rule-1', { theirRule: 'flush' }),
        ],
      },
      'actions[4]',
      'actions[1]',
    ],
  ])('names the earlier entry that it contradicts, if there is one %#', (change, path, earlier) => {
    const fault = faultWith(change);
    expect([fault.path, fault.cause.earlier]).toEqual([path, earlier]);
  });

  describe('whose last seat keeps an ability', () => {
    const kept = [card(0, 'Ah'), take(1, 'draw-rule-1')];
    const unfilled = { ...log, cards: ['Ah', '7c'], rules: ['flush', 'draw-rule-1'] };

    test('needs the new rows once the next action shows that the round is over', () => {
      const actions = [...kept, card(1, 'Kd')];
      const before = follow(game, { ...unfilled, actions: kept });
      expect(before).toMatchObject({ view: { phase: 'use-now' }, needs: null });
      expect(follow(game, { ...unfilled, actions })).toEqual({
        view: before.view,
        needs: { what: 'cards', count: 2 },
      });
      expect(faultWith({ actions }).cause).toMatchObject({ reason: 'card-not-open' });
      expect(faultWith({ ...unfilled, actions: [...actions, card(0, 'Ks')] }).cause.code).toBe('not-listed');
    });

    test('is refused at once for an action that no rows would make legal', () => {
      const causeOf = (action) => faultWith({ ...unfilled, actions: [...kept, action] }).cause;
      expect(causeOf(card(0, 'Kd'))).toMatchObject({ code: 'not-your-turn', currentPlayer: 1 });
      expect(causeOf(use(1, 'draw-rule-1', { kind: 'reverse' })).reason).toBe('other-ability');
      expect(causeOf(null).code).toBe('malformed-action');
    });

    test('uses it in the same turn, unless a pass is listed', () => {
      const rules = [...log.rules, 'straight'];
      const turnAfter = (...between) =>
        follow(game, { ...log, rules, actions: [...kept, ...between, use(1, 'draw-rule-1')] }).view.turn;
      expect([turnAfter(), turnAfter(pass(1))]).toEqual([1, 0]);
    });
  });

  test('implies the pass of a player who turns up cards and takes none', () => {
    const before = [take(0, 'reveal-cards-1'), use(0, 'reveal-cards-1')];
    const lists = {
      cards: ['Ah', '7c', '2d', '3d', '4d', '5d', '6d'],
      rules: ['reveal-cards-1', 'flush', 'pair-1', 'fine'],
    };
    const viewAfter = (...actions) =>
      follow(game, { ...log, ...lists, actions: [...before, ...actions] }).view;
    expect(viewAfter().phase).toBe('place');
    expect(viewAfter(card(1, '3d'))).toEqual({ ...viewAfter(pass(0), card(1, '3d')), round: 2 });
  });

  test('implies no pass of an ability that is forced', () => {
    const forcing = gameWith([{ id: 'must', ability: { kind: 'draw-rule', forced: true } }]);
    const actions = [take(0, 'must'), card(1, 'Ah')];
    const fault = faultOf(() => follow(forcing, { ...log, rules: ['must', 'flush'], actions }));
    expect(fault).toMatchObject({ path: 'actions[1]', cause: { code: 'not-your-turn', currentPlayer: 0 } });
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
    [{ houseRules: { jokers: false } }, 'invalid-record | houseRules | unknown-key'],
  ])('has a shape %#', (change, issue) => {
    expect(issueOf(() => follow(game, { ...log, ...change }))).toContain(issue);
  });
});

describe('a table that is joined late', () => {
  const game = ruleMakingPoker;
  const from = {
    ...{ round: 2, startPlayer: 1, turn: 1, fields: [parseField('Ah'), []], rules: [[], ['seize-turn-1']] },
    ...{ openCards: ['2d', '3d'], openRules: ['pair-1', 'fine'] },
    ...{ discardedCards: [], discardedRules: ['flush'], knownBottom: ['7c'] },
  };
  const log = { players: 2, seat: 0, from, cards: [], rules: [], actions: [] };
  const faultWith = (change, more) =>
    faultOf(() => follow(game, { ...log, from: { ...from, ...change }, ...more }));

  test('goes clockwise by default, and asks only for what turns up later', () => {
    const { view } = follow(game, log);
    expect(view).toMatchObject({
      ...from,
      phase: 'turn',
      clockwise: true,
      skipped: [],
      cardsLeft: 51,
      rulesLeft: 68,
    });
    const actions = [card(1, '2d'), card(0, '3d', 0, 1)];
    expect(follow(game, { ...log, actions }).needs).toEqual({ what: 'cards', count: 2 });
    expect(faultWith({}, { actions, cards: ['Kd', '7c'] })).toMatchObject({
      path: 'cards[1]',
      cause: { reason: 'already-seen', earlier: 'from.knownBottom[0]' },
    });
    expect(faultWith({}, { actions: [card(1, 'Ah')] }).cause.earlier).toBe('from.fields[0][0]');
  });

  test('may be seized, although nobody is left to ask', () => {
    const { view } = follow(game, { ...log, from: { ...from, turn: 0 }, actions: [use(1, 'seize-turn-1')] });
    expect(view).toMatchObject({ turn: 1, phase: 'turn', houseRules: { seizing: 'asked' } });
  });

  test.each([
    [
      { openCards: ['2d', 'Ah'] },
      'from.openCards[1]',
      'from.fields[0][0]',
      'A♥ is listed in two places',
      'A♥ 카드를 두 곳에',
    ],
    [
      { discardedRules: ['fine'] },
      'from.discardedRules[0]',
      'from.openRules[1]',
      '“Fine” is listed',
      '“벌금” 룰 카드를',
    ],
  ])('is refused with both places of what is there twice %#', (change, path, earlier, en, ko) => {
    const fault = faultWith(change);
    expect(fault).toMatchObject({ path, cause: { code: 'listed-twice', earlier } });
    expect(describeError(fault)).toContain(en);
    expect(describeError(fault, 'ko')).toContain(ko);
  });

  const otherRules = standardDeck.rules
    .map(({ id }) => id)
    .filter((id) => !['seize-turn-1', ...from.openRules].includes(id));

  test.each([
    [{ discardedRules: ['flsh'] }, 'from.discardedRules[0]'],
    [{ openCards: ['2d', '1x'] }, 'from.openCards[1]'],
    [{ turn: 2 }, 'from.turn'],
    [{ knownBottom: undefined }, 'from.knownBottom'],
    [{ clockWise: false }, 'from.clockWise'],
    [{ rules: [['seize-turn-1']] }, 'from.rules'],
    [
      {
        fields: [
          [
            { card: 'Ah', row: 0, col: 0 },
            { card: '7c', row: 0, col: 2 },
          ],
          [],
        ],
        knownBottom: [],
      },
      'from.fields[0]',
    ],
    [{ fields: [parseField('Ah 7c 2d'), []], knownBottom: [], openCards: ['3d'] }, 'from.fields[0]'],
    [{ skipped: [0] }, 'from.skipped'],
    [{ skipped: [4, 0] }, 'from.skipped[0]'],
    [{ forfeited: [0] }, 'from.forfeited'],
    [{ clockwise: false }, 'from.clockwise'],
    [{ reversesAfterRound: true }, 'from.reversesAfterRound'],
    [{ round: 3 }, 'from.round'],
    [{ discardedRules: [] }, 'from.round'],
    [{ discardedCards: ['Kd'] }, 'from.round'],
    [{ openCards: ['2d', '3d', '7c'], knownBottom: [] }, 'from.openCards'],
    [{ openRules: ['pair-1', 'fine', 'flush'], discardedRules: [] }, 'from.openRules'],
    [{ openCards: ['2d'], knownBottom: ['7c', '3d'] }, 'from.knownBottom'],
    [{ discardedRules: otherRules }, 'from'],
  ])('is refused if no game could reach it %#', (change, path) => {
    expect(faultWith(change)).toMatchObject({ code: 'invalid-record', path });
  });

  test('gives a view that can be sampled, or a fault, after any damage', () => {
    const verdicts = new Set();
    const property = fc.property(hostile(fc.constant({ ...log, actions: [card(1, '2d')] })), (damaged) => {
      let view = null;
      try {
        ({ view } = follow(game, freezeAll(damaged)));
      } catch (error) {
        assert(error instanceof RulesError && /invalid-(record|argument)/.test(error.code), error);
      }
      verdicts.add(view === null);
      if (view) checkServesReaders(game, view);
    });
    fc.assert(property, { numRuns: 300 });
    expect(verdicts.size).toBe(2);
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
