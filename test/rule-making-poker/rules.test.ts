import { describe, expect, test } from 'vitest';
import { createRuleMakingPoker, ruleMakingPoker as game } from '../../src/rule-making-poker/index.js';
import { referenceWinner } from '../reference/rule-making-poker.js';
import { issueOf, range } from '../support/checks.js';
import { stepAll } from '../support/play.js';
import { card, FULL_FIELD, gameWith, give, layOut, pass, playFrom, take, use } from '../support/poker.js';

const SEIZE = 'seize-turn-1';
const takeRules = [take(0, 'flush'), take(1, 'straight'), take(2, 'each-red')];

/** Ends a game on these scores: the last seat takes its points, and the rule deck runs out. */
function ending(scores, { rules = [], ...layout } = {}) {
  const flat = scores.map((points, seat) => ({ id: `flat-${seat}`, score: { kind: 'flat', points } }));
  const custom = gameWith([...flat, { id: 'second-tie', winsOnTie: true }]);
  const last = scores.length - 1;
  const held = flat.map(({ id }, seat) => [...(seat === last ? [] : [id]), ...(rules[seat] ?? [])]);
  const table = { game: custom, players: scores.length, rules: held, turn: last, ruleDeck: ['fine'] };
  const { view, state } = playFrom(
    { ...table, openRules: [flat[last].id], ...layout },
    take(last, flat[last].id),
  );
  expect(custom.load(state)).toEqual(state);
  return { ...view.outcome, view, deck: custom.deck };
}

describe('the worked examples', () => {
  test('if all four take rules, the four open cards are discarded', () => {
    const { view, events } = playFrom({}, ...takeRules, take(3, 'each-odd'));
    expect(view).toMatchObject({ discardedCards: ['Kc', 'Kd', 'Kh', 'Ks'], knownBottom: [] });
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'rule-taken round-ended cards-discarded cards-revealed rules-revealed round-started turn-started',
    );
  });

  test('if one takes a card, three go under the deck', () => {
    const { view, events } = playFrom({}, ...takeRules, card(3, 'Kd'));
    expect(view).toMatchObject({ discardedCards: [], knownBottom: ['Kc', 'Kh', 'Ks'], cardsLeft: 49 });
    expect(events).toEqual([
      { type: 'card-taken', player: 3, card: 'Kd', row: 0, col: 0 },
      { type: 'round-ended', round: 1, nextStartPlayer: 1 },
      { type: 'cards-returned', cards: ['Kc', 'Kh', 'Ks'] },
      { type: 'cards-revealed', cards: ['Ac', 'Ad', 'Ah', 'As'] },
      { type: 'rules-discarded', rules: ['each-odd'] },
      { type: 'rules-revealed', rules: ['each-clubs', 'each-diamonds', 'each-hearts', 'each-spades'] },
      { type: 'round-started', round: 2, player: 1 },
      { type: 'turn-started', player: 1 },
    ]);
  });

  test('seat 1 seizes after seats 0, 1 and 2: seats 1, 2 and 3 act, and seat 1 starts the next round', () => {
    const [first, second, third] = takeRules;
    const seized = playFrom({ rules: [[], [SEIZE]] }, first, second, pass(1), third, use(1, SEIZE));
    expect(seized.events).toEqual([
      { type: 'rule-used', player: 1, rule: SEIZE, choice: { kind: 'seize-turn' }, discarded: true },
      { type: 'turn-seized', player: 1, from: 3 },
      { type: 'turn-started', player: 1 },
    ]);
    const { view } = stepAll(game, seized.state, [card(1, 'Kc'), card(2, 'Kd'), card(3, 'Kh')]);
    expect(view).toMatchObject({
      round: 2,
      startPlayer: 1,
      currentPlayer: 1,
      discardedRules: [SEIZE, 'each-odd'],
    });
  });

  test('the round ends before seat 2 is asked', () => {
    const { view, state } = playFrom({ rules: [[], [], [SEIZE]], turn: 3 }, card(3, 'Kc'));
    expect(view).toMatchObject({ round: 2, turn: 1, phase: 'interrupt', currentPlayer: 2 });
    expect(stepAll(game, state, [pass(2)]).events).toEqual([
      { type: 'passed', player: 2, phase: 'interrupt' },
      { type: 'turn-started', player: 1 },
    ]);
  });

  test('seat 3 seizes after seat 0, and seats 1 and 2 are skipped', () => {
    const { view } = playFrom({ rules: [[], [], [], [SEIZE]] }, card(0, 'Kc'), use(3, SEIZE), card(3, 'Kd'));
    expect([view.round, view.fields.map(({ length }) => length)]).toEqual([2, [1, 0, 0, 1]]);
  });

  test('a red rule stays with whoever is given it, and must be given again when stolen', () => {
    const given = playFrom(
      { openRules: ['fine'], rules: [[], ['steal-rule-1']] },
      take(0, 'fine'),
      give(0, 'fine', 2),
    );
    expect(given.view).toMatchObject({
      rules: [[], ['steal-rule-1'], ['fine'], []],
      phase: 'turn',
      currentPlayer: 1,
    });
    const { state } = stepAll(game, given.state, [use(1, 'steal-rule-1', { theirRule: 'fine' })]);
    expect(game.legalActions(state)).toEqual([0, 2, 3].map((to) => give(1, 'fine', to)));
  });

  test.each([
    [[30, 12, 12, 5], 3, 'tie-rule'],
    [[30, 13, 12, 5], 0, 'score'],
  ])('with the scores %j and the tie rule in seat 3, seat %i wins', (scores, winner, decidedBy) => {
    const outcome = ending(scores, { rules: [[], [], [], ['wins-on-tie']] });
    expect(outcome).toMatchObject({ scores, winners: [winner], decidedBy, draws: [] });
  });

  test('with cards in columns -1 to 2, none can go in column -2 or 3', () => {
    const state = layOut({});
    state.fields[0] = state.cardDeck.splice(0, 4).map((name, i) => ({ card: name, row: 0, col: i - 1 }));
    for (const col of [-2, 3]) {
      expect(game.step(state, card(0, 'Kc', 0, col)).error).toMatchObject({
        reason: 'too-large',
        row: 0,
        col,
      });
    }
    expect(game.step(state, card(0, 'Kc', -1, 2)).ok).toBe(true);
  });
});

describe('the winner ladder', () => {
  test.each([
    [{ rules: [[], ['wins-on-tie'], ['second-tie']] }, [9, 1, 2, 9], 2, 'score'],
    [{ rules: [['move-card']] }, [9, 1, 2, 9], 3, 'fewest-rules'],
    [{ fields: ['2c', '', '', '2d 3d'] }, [9, 1, 2, 9], 0, 'fewest-cards'],
  ])('%j with the scores %j', (layout, scores, winner, decidedBy) => {
    expect(ending(scores, layout)).toMatchObject({ winners: [winner], decidedBy });
  });

  test('draws again among those tied for the highest card', () => {
    const outcomes = range(100, 100).map((seed) => ending([4, 4, 1, 4, 4, 4], { seed: `${seed}` }));
    for (const { deck, view, scores, draws, winners } of outcomes) {
      expect(referenceWinner(deck, view, scores, draws)).toEqual([winners, 'draw']);
    }
    const again = outcomes.filter(({ draws }) => draws.length > 1);
    expect(again.some(({ draws }) => draws[0].some((drawn) => drawn.card.endsWith('joker')))).toBe(true);
  });
});

test('a round that ends with no open card returns and discards none', () => {
  const { events } = playFrom({ turn: 3, openCards: ['Kc'] }, card(3, 'Kc'));
  expect(events.map(({ type }) => type).join(' ')).toContain('round-ended cards-revealed');
});

test('a reusable rule is kept when it is used', () => {
  const again = gameWith([{ id: 'draw-rule-9', ability: { kind: 'draw-rule', reusable: true } }]);
  const layout = { game: again, rules: [['draw-rule-9']], ruleDeck: ['pair-1', 'pair-2'] };
  const { view, events } = playFrom(layout, use(0, 'draw-rule-9'));
  expect(view.rules[0]).toEqual(['draw-rule-9', 'pair-1']);
  expect(events[0]).toMatchObject({ type: 'rule-used', discarded: false });
});

test('with both rows empty, a turn can only be passed', () => {
  expect(game.legalActions(layOut({ openCards: [], openRules: [], ruleDeck: ['fine'] }))).toEqual([pass(0)]);
});

test('a turn may be passed with a full field and no open rule, even with an ability to use', () => {
  const state = layOut({ fields: [FULL_FIELD], rules: [['draw-rule-1']], openRules: [] });
  expect(game.legalActions(state)).toEqual([use(0, 'draw-rule-1'), pass(0)]);
  expect(stepAll(game, state, [pass(0)]).view.currentPlayer).toBe(1);
});

test('a turn that empties the card deck is finished, and then the game ends', () => {
  const layout = { rules: [['reveal-cards-1'], [SEIZE]], cardDeck: ['2c'], knownBottom: ['3c'] };
  const { view, state } = playFrom(layout, use(0, 'reveal-cards-1'));
  expect(view).toMatchObject({
    phase: 'place',
    cardsLeft: 0,
    openCards: ['Kc', 'Kd', 'Kh', 'Ks', '2c', '3c'],
  });
  expect(stepAll(game, game.load(state), [card(0, '3c')]).view).toMatchObject({ phase: 'over', round: 1 });
});

test('two cards may be swapped in either order, but are listed once', () => {
  const layout = { fields: ['2c 3c'], rules: [['swap-cards-1']] };
  const swap = (ownCard, otherCard) => use(0, 'swap-cards-1', { ownCard, otherCard });
  expect(game.legalActions(layOut(layout)).filter(({ choice }) => choice)).toEqual([swap('2c', '3c')]);
  expect(playFrom(layout, swap('3c', '2c')).state).toEqual(playFrom(layout, swap('2c', '3c')).state);
});

describe('an illegal action', () => {
  const abilities = [
    'steal-rule-1',
    'trade-rule',
    'discard-rule-1',
    'move-card',
    'swap-cards-1',
    'replace-card',
  ];
  const layout = {
    fields: ['2c 3c 4c'],
    rules: [[...abilities, 'pair-1', SEIZE], ['pair-2']],
    openRules: ['fine', 'draw-rule-1'],
  };
  const turn = layOut(layout);
  const giving = playFrom(layout, take(0, 'fine')).state;
  const justTaken = playFrom(layout, take(0, 'draw-rule-1')).state;
  const asked = playFrom(layout, card(0, 'Kc', 1, 0)).state;
  const move = (ownCard, row, col) => use(0, 'move-card', { ownCard, row, col });
  const placement = (reason) => ({ code: 'illegal-placement', reason });
  const choice = (reason) => ({ code: 'illegal-choice', reason });
  const phase = (name, action) => ({ code: 'wrong-phase', phase: name, action });
  const malformed = (path) => ({ code: 'malformed-action', path });
  const notOpen = { code: 'not-available', reason: 'card-not-open', card: 'As' };

  test.each([
    [turn, card(0, 'As'), notOpen, 'As is not among the open cards'],
    [
      turn,
      take(0, 'pair-2'),
      { code: 'not-available', reason: 'rule-not-open', rule: 'pair-2' },
      'among the open rules',
    ],
    [
      turn,
      use(0, 'draw-rule-1'),
      { code: 'not-available', reason: 'rule-not-held' },
      '"draw-rule-1" is not held',
    ],
    [turn, pass(0), { code: 'cannot-pass' }, 'may not pass'],
    [
      layOut({}),
      card(0, 'Kc', 0, 1),
      placement('first-card'),
      'row 0, column 1: the first card goes at row 0, column 0',
    ],
    [turn, card(0, 'Kc', 0, 1), placement('occupied'), 'a card is already there'],
    [turn, card(0, 'Kc', 1, 3), placement('detached'), 'would not be connected'],
    [layOut({ fields: [FULL_FIELD] }), card(0, 'Kc', 4, 0), placement('too-large'), 'would not fit in 4×4'],
    [turn, move('2c', 0, 0), placement('occupied'), 'already there'],
    [turn, move('3c', 1, 0), placement('detached'), 'connected'],
    [layOut({ ...layout, fields: ['2c'] }), move('2c', 0, 1), placement('detached'), 'connected'],
    [turn, move('Kc', 1, 0), choice('not-own-card'), "not in the player's field"],
    [
      turn,
      use(0, 'pair-1', { kind: 'draw-rule' }),
      choice('no-ability'),
      'Illegal choice for "pair-1": it has no ability',
    ],
    [turn, use(0, 'move-card', { kind: 'draw-rule' }), choice('other-ability'), 'another kind of ability'],
    [turn, use(0, 'steal-rule-1', { theirRule: 'pair-1' }), choice('not-their-rule'), 'no opponent holds'],
    [turn, use(0, 'discard-rule-1', { ownRule: 'discard-rule-1' }), choice('not-own-rule'), 'other rules'],
    [
      turn,
      use(0, 'swap-cards-1', { ownCard: '2c', otherCard: '2c' }),
      choice('same-card'),
      'must be different',
    ],
    [turn, use(0, 'replace-card', { ownCard: '2c', openCard: 'As' }), notOpen, 'open cards'],
    [justTaken, move('2c', 1, 1), choice('not-the-new-rule'), 'only the rule just taken'],
    [giving, give(0, 'pair-1', 1), choice('not-the-gift'), 'must be given now'],
    ...[-1, 0, 4].map((to) => [
      giving,
      give(0, 'fine', to),
      choice('not-an-opponent'),
      'must go to an opponent',
    ]),
    [giving, pass(0), phase('give', 'pass'), '"pass" is not possible in the phase "give"'],
    [turn, give(0, 'pair-1', 1), phase('turn', 'give-rule'), 'phase'],
    [turn, use(0, SEIZE), phase('turn', 'seize-turn'), 'phase'],
    [asked, move('2c', 1, 1), phase('interrupt', 'use-rule'), 'phase'],
    [asked, take(0, 'fine'), phase('interrupt', 'take-rule'), 'phase'],
    [justTaken, card(0, 'Kc', 1, 0), phase('use-now', 'take-card'), 'phase'],
    [turn, card(0, '10d'), malformed('card'), 'expected "Ac".."Ks" | "black-joker" | "red-joker", got "10d"'],
    [turn, card(0, 'Kc', 0.5), malformed('row'), 'expected integer'],
    [turn, card(0, 'Kc', 0, null), malformed('col'), 'expected integer'],
    [turn, pass('0'), malformed('player'), 'expected integer'],
    [turn, give(0, 'fine'), malformed('to'), 'got undefined'],
    [turn, take(0, 'x'.repeat(101)), malformed('rule'), 'expected string (<=100)'],
    [turn, take(0, 'x'.repeat(100)), { reason: 'rule-not-open' }, `"${'x'.repeat(100)}"`],
    [turn, give(0, [], 1), malformed('rule'), 'got an array'],
    [turn, { ...use(0, SEIZE), rule: 1 }, malformed('rule'), 'got 1'],
    [turn, { ...use(0, SEIZE), choice: null }, malformed('choice'), 'expected Object'],
    [turn, use(0, 'pair-1'), malformed('choice.kind'), 'expected Ability["kind"], got "pair"'],
    [turn, use(0, 'steal-rule-1'), malformed('choice.theirRule'), 'expected string'],
    [turn, move('2c', '1', 1), malformed('choice.row'), 'expected integer'],
    [turn, move('2', 1, 1), malformed('choice.ownCard'), 'got "2"'],
    [turn, use(0, 'custom'), malformed('choice.value'), 'expected JSON'],
    [turn, { type: 'fold', player: 0 }, malformed('type'), 'expected "take-card" | "take-rule"'],
  ])('gets its fault: %#', (state, action, fault, cause) => {
    expect(game.step(state, action).error).toMatchObject({
      ...fault,
      message: expect.stringContaining(cause),
    });
  });
});

describe('setup', () => {
  test('puts the given cards and rules on top, and shuffles the rest beneath', () => {
    const options = { players: 2, firstPlayer: 1, cardOrder: ['red-joker'], ruleOrder: ['fine', 'flush'] };
    const views = range(5).map((seed) => game.view(game.setup({ ...options, seed }), 0));
    expect(views[0]).toMatchObject({
      currentPlayer: 1,
      openRules: ['fine', 'flush'],
      cardsLeft: 52,
      rulesLeft: 70,
    });
    expect(new Set(views.map(({ openCards }) => openCards[0]))).toEqual(new Set(['red-joker']));
    expect(new Set(views.map(({ openCards }) => openCards[1])).size).toBeGreaterThan(2);
  });

  test.each([
    [{ players: 1 }, 'players | invalid-value | expected >=2'],
    [{ players: 7 }, 'players | invalid-value | expected <=6'],
    [{ firstPlayer: 2 }, 'firstPlayer | invalid-value | expected 0..1'],
    [{ rounds: 2 }, 'rounds | unknown-key'],
    [{ cardOrder: ['As', 'As'] }, 'cardOrder[1] | duplicate | "As" is there twice'],
    [{ ruleOrder: ['poker'] }, 'ruleOrder[0] | invalid-value | "poker" is not in the deck'],
  ])('refuses %j', (options, issue) => {
    expect(issueOf(() => game.setup({ players: 2, seed: 1, ...options }))).toContain(
      `invalid-options | ${issue}`,
    );
  });

  test('needs more rules than players', () => {
    const small = createRuleMakingPoker({ id: 'small', rules: game.deck.rules.slice(0, 3) });
    expect(small.view(small.setup({ players: 2, seed: 1 }), 0).rulesLeft).toBe(1);
    expect(issueOf(() => small.setup({ players: 3, seed: 1 }))).toBe(
      'invalid-options | players | inconsistent | 3 players need more than 3 rules, and the deck has 3',
    );
  });
});
