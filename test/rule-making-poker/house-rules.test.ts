import { describe, expect, test } from 'vitest';
import { createRandom, createRecord, replay } from '../../src/index.js';
import { createRuleMakingPoker, ruleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { changed, copy, issueOf, range, set } from '../support/checks.js';
import { playGame } from '../support/play.js';
import { card, layOut, pass, playFrom, take, use } from '../support/poker.js';

const under = (houseRules) => createRuleMakingPoker(standardDeck, {}, houseRules);
const STANDARD = { jokers: true, frame: 'floating', ending: 'at-once', seizing: 'asked' };
const options = { players: 4, seed: 1 };
const typesOf = ({ events }) => events.map(({ type }) => type);

describe('a game is one set of rules', () => {
  const game = under({ jokers: false });

  test('which it shows whole, and stores', () => {
    const whole = { ...STANDARD, jokers: false };
    const { states, actions } = playGame(game, options);
    const record = createRecord(game, options, actions);
    expect([game.houseRules, game.view(states[0], 0).houseRules]).toEqual([whole, whole]);
    expect(Object.isFrozen(game.houseRules)).toBe(true);
    for (const stored of [states[0], states.at(-1), record]) {
      expect(stored).toMatchObject({ format: 3, houseRules: whole });
    }
    expect(replay(game, copy(record))).toEqual(states);
  });

  test.each([[undefined], [{}], [STANDARD], [{ frame: undefined }]])(
    'and %j is the standard game',
    (rules) => {
      const same = under(rules);
      expect(same.houseRules).toEqual(STANDARD);
      expect(JSON.stringify(playGame(same, options))).toBe(
        JSON.stringify(playGame(ruleMakingPoker, options)),
      );
    },
  );

  test.each([
    [game, ruleMakingPoker],
    [ruleMakingPoker, game],
    [game, under({ jokers: false, frame: 'fixed' })],
  ])('and refuses what other rules made %#', (own, other) => {
    const state = other.setup(options);
    const view = other.view(state, 0);
    for (const run of [
      () => own.load(state),
      () => own.reduce(state, view.legalActions[0]),
      () => own.view(state, 0),
      () => own.sample(view, createRandom(1)),
      () => replay(own, createRecord(other, options, [])),
    ]) {
      expect(issueOf(run)).toContain('| houseRules | other-rules');
    }
    expect(own.checkAction(view, view.legalActions[0]).path).toBe('houseRules');
  });

  test.each([
    [{ joker: false }, 'houseRules.joker | unknown-key'],
    [{ jokers: 0 }, 'houseRules.jokers | invalid-value | expected true | false'],
    [{ frame: 'loose' }, 'houseRules.frame | invalid-value | expected "floating" | "fixed"'],
    [null, 'houseRules | invalid-value'],
    [[], 'houseRules | invalid-value'],
  ])('%j are no house rules', (rules, issue) => {
    expect(issueOf(() => under(rules))).toContain(`invalid-options | ${issue}`);
  });

  test('house rules among the functions are refused', () => {
    const make = (custom) => () => createRuleMakingPoker(standardDeck, custom);
    expect(issueOf(make({ jokers: false }))).toContain('invalid-argument | custom.jokers | unknown-key');
    expect(issueOf(make('fixed'))).toContain('invalid-argument | custom | invalid-value');
  });
});

describe('without jokers', () => {
  const game = under({ jokers: false });
  const tie = (seed) =>
    playFrom(
      { game, seed: `${seed}`, players: 2, turn: 1, ruleDeck: ['fine'], fields: ['2c'] },
      card(1, 'Kc'),
    );

  test('the pack has 52 cards, for the tie-break too', () => {
    expect(game.view(game.setup(options), null).cardsLeft).toBe(48);
    const drawn = range(150).flatMap((seed) => tie(seed).view.outcome.draws.flat());
    expect(drawn.length).toBeGreaterThanOrEqual(300);
    expect(drawn.filter((draw) => draw.card.endsWith('joker'))).toEqual([]);
  });

  test('neither options nor a save may hold one', () => {
    expect(issueOf(() => game.setup({ ...options, cardOrder: ['red-joker'] }))).toContain('cardOrder[0]');
    const load = (state, damage) => issueOf(() => game.load(changed(state, damage)));
    expect(load(game.setup(options), set('cardDeck.48', 'red-joker'))).toContain(
      'cardDeck[48] | invalid-value',
    );
    expect(load(tie(0).state, set('outcome.draws.0.0.card', 'red-joker'))).toContain('outcome.draws[0]');
  });
});

describe('in a fixed frame', () => {
  const game = under({ frame: 'fixed' });
  const cellsOf = (layout) =>
    game
      .legalActions(layOut({ game, ...layout }))
      .filter((action) => action.card === 'Kc')
      .map(({ row, col }) => `${row}${col}`)
      .join(' ');

  test('the first card goes in any of the 16 cells, and the next ones stay inside', () => {
    expect(cellsOf({})).toBe('00 01 02 03 10 11 12 13 20 21 22 23 30 31 32 33');
    expect(cellsOf({ fields: ['2c'] })).toBe('01 10');
  });

  test('a card can be neither placed nor moved outside', () => {
    const state = layOut({ game, fields: ['2c 3c'], rules: [['move-card']] });
    for (const action of [card(0, 'Kc', -1, 0), use(0, 'move-card', { ownCard: '2c', row: -1, col: 1 })]) {
      expect(game.step(state, action).error).toMatchObject({
        code: 'illegal-placement',
        reason: 'outside-frame',
      });
    }
    expect(issueOf(() => game.load(changed(state, set('fields.0.1.col', -1))))).toContain(
      'fields[0] | inconsistent | a card lies outside the fixed frame',
    );
  });
});

describe('with the last round played out', () => {
  const game = under({ ending: 'finish-round' });

  test('a refill that empties a deck starts one more round, which ends before its first step', () => {
    const layout = { game, players: 2, turn: 1, ruleDeck: ['pair-1', 'pair-2'] };
    expect(playFrom(layout, card(1, 'Kc')).view).toMatchObject({ phase: 'turn', round: 2, rulesLeft: 0 });
    const end = playFrom(layout, card(1, 'Kc'), take(1, 'pair-1'), take(0, 'pair-2'));
    expect(typesOf(end)).toEqual(['rule-taken', 'game-ended']);
    expect(end.view).toMatchObject({ phase: 'over', round: 2, openCards: ['Ac', 'Ad'] });
    expect(issueOf(() => game.load({ ...end.state, turn: 1 }))).toContain('a round ends with an empty deck');
  });

  test.each([
    ['draw-rule-1', { ruleDeck: [] }],
    ['reveal-cards-1', { cardDeck: [] }],
  ])('%s cannot be used on an empty deck', (rule, decks) => {
    const state = layOut({ game, rules: [[rule]], ...decks });
    expect(game.legalActions(state).filter(({ choice }) => choice)).toEqual([]);
    expect(game.step(state, use(0, rule)).error).toMatchObject({
      code: 'illegal-choice',
      reason: 'empty-deck',
    });
    expect(playFrom({ game, openRules: [rule], ...decks }, take(0, rule)).view.currentPlayer).toBe(1);
  });
});

describe('seizing at any time', () => {
  const game = under({ seizing: 'any-time' });
  const rules = [[], [], ['seize-turn-1'], ['seize-turn-2']];
  const layout = { game, rules };
  const [second, third] = [use(2, 'seize-turn-1'), use(3, 'seize-turn-2')];
  const asking = playFrom(layout, card(0, 'Kc')).state;
  const early = (state) => [0, 1, 2, 3, null].map((seat) => game.view(state, seat).earlyActions);

  test('lists what each seat need not wait for, and asks as before', () => {
    const turn = playFrom(layout, card(0, 'Kc'), pass(2), pass(3)).state;
    expect([game.currentPlayer(asking), game.legalActions(asking)]).toEqual([2, [second, pass(2)]]);
    expect(early(asking)).toEqual([[], game.legalActions(turn), [], [third], []]);
    expect(early(turn)).toEqual([[], [], [second], [third], []]);
  });

  test('a holder seizes unasked, also after passing', () => {
    expect(playFrom(layout, card(0, 'Kc'), third).view).toMatchObject({ turn: 3, currentPlayer: 2 });
    const late = playFrom(layout, card(0, 'Kc'), pass(2), pass(3), second);
    expect(late.events.at(-1)).toEqual({ type: 'turn-seized', player: 2, from: 1 });
  });

  test('the player takes their turn at once, in one ply', () => {
    const result = game.step(asking, card(1, 'Kd'));
    expect(typesOf(result)).toEqual(['turn-started', 'card-taken']);
    expect(game.view(result.state, null).ply).toBe(2);
  });

  test('nothing else is let through', () => {
    const codeOf = (state, action) => game.step(state, action).error.code;
    for (const action of [pass(3), card(3, 'Kd'), use(0, 'seize-turn-1'), { ...third, player: 9 }]) {
      expect(codeOf(asking, action)).toBe('not-your-turn');
    }
    expect(codeOf(asking, use(3, 'seize-turn-1'))).toBe('not-available');
    expect(codeOf(asking, pass(1))).toBe('cannot-pass');
    const giving = playFrom({ ...layout, openRules: ['fine'] }, take(0, 'fine')).state;
    expect(codeOf(giving, second)).toBe('not-your-turn');
    expect(codeOf(layOut({ ...layout, turn: 2 }), second)).toBe('wrong-phase');
  });

  test('and not under the standard rules', () => {
    const { state } = playFrom({ rules }, card(0, 'Kc'));
    expect([1, 3].flatMap((seat) => ruleMakingPoker.view(state, seat).earlyActions)).toEqual([]);
    for (const action of [third, card(1, 'Kd')]) {
      expect(ruleMakingPoker.step(state, action).error.code).toBe('not-your-turn');
    }
  });
});

test('score refuses a view that was made under other rules', () => {
  const [game, other] = [{ jokers: false }, {}].map((rules) =>
    createRuleMakingPoker(standardDeck, {}, rules),
  );
  const view = other.view(other.setup({ players: 2, seed: 1 }), 0);
  expect(issueOf(() => game.score(view))).toContain('houseRules | other-rules');
  expect(game.score({ fields: view.fields, rules: view.rules })).toHaveLength(2);
});
