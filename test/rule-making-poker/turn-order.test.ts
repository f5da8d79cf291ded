/** What moves the order of play, the rules in hand and the winner, beyond the rulebook's own cards. */
import { describe, expect, test } from 'vitest';
import { createRandom, predict, withForfeits } from '../../src/index.js';
import { createRuleMakingPoker, createSimulator } from '../../src/rule-making-poker/index.js';
import { describeAction, describeEvent } from '../../src/text/index.js';
import { copy, issueOf, range } from '../support/checks.js';
import { card, FULL_FIELD, gameWith, give, layOut, playFrom, use } from '../support/poker.js';

const fourOf = (rank) => ({ kind: 'count', cards: { ranks: [rank] }, min: 4, points: 1 });
const game = gameWith([
  { id: 'reverse', copies: 2, ability: { kind: 'reverse' } },
  { id: 'take-discard', copies: 2, ability: { kind: 'take-discard' } },
  { id: 'trade-card', ability: { kind: 'trade-card' } },
  { id: 'end-game', ability: { kind: 'end-game' } },
  { id: 'potato', copies: 2, passesLeft: true, giveAway: true, score: { kind: 'flat', points: -9 } },
  { id: 'shield', protects: true },
  { id: 'aces', winsWhen: fourOf('A') },
  { id: 'twos', winsWhen: fourOf('2') },
]);
const reasonOf = (layout, action) => game.step(layOut(layout), action).error.reason;

describe('reverse', () => {
  const layout = { game, turn: 2, rules: [[], [], ['reverse-1'], ['reverse-2']] };

  test('waits for the end of the round, and then turns step 5 and the turns round', () => {
    expect(playFrom(layout, use(2, 'reverse-1')).view).toMatchObject({
      turn: 3,
      clockwise: true,
      reversesAfterRound: true,
    });
    const { view, events, state } = playFrom(layout, use(2, 'reverse-1'), card(3, 'Kc'));
    expect(events.slice(1, 3)).toEqual([
      { type: 'round-ended', round: 1, nextStartPlayer: 3 },
      { type: 'order-reversed', clockwise: false },
    ]);
    expect(view).toMatchObject({ turn: 3, clockwise: false, reversesAfterRound: false });
    expect(game.load(copy(state))).toEqual(state);
    expect(game.view(game.sample(view, createRandom(1)), view.seat)).toEqual(view);
    const own = game.view(state, 3);
    expect(predict(game, own, own.legalActions[0]).view.turn).toBe(2);
  });

  test('is cancelled by a second one in the same round', () => {
    const { view, events } = playFrom(layout, use(2, 'reverse-1'), use(3, 'reverse-2'));
    expect(events[1]).toEqual({ type: 'reversal-called', player: 3, cancelled: true });
    expect(view).toMatchObject({ round: 2, turn: 1, clockwise: true });
  });

  test('turns round who is asked first to seize', () => {
    const rules = [['seize-turn-1'], [], ['seize-turn-2'], ['reverse-1']];
    expect(playFrom({ game, turn: 3, rules }, use(3, 'reverse-1')).view).toMatchObject({
      turn: 3,
      currentPlayer: 2,
    });
  });
});

describe('passesLeft', () => {
  const layout = { game, turn: 3, rules: [['potato-1', 'shield'], ['potato-2'], [], ['reverse-1']] };

  test('moves each rule one seat clockwise, in any order of play, with no gift and no protection', () => {
    const { view } = playFrom(layout, use(3, 'reverse-1'));
    expect(view).toMatchObject({ phase: 'turn', rules: [['shield'], ['potato-1'], ['potato-2'], []] });
  });

  test('moves in a round whose refill ends the game, and not in one that makes no steps', () => {
    const last = { ...layout, ruleDeck: ['fine'], rules: layout.rules.with(3, ['draw-rule-1']) };
    expect(playFrom(last, card(3, 'Kc')).view.outcome.scores).toEqual([0, -9, -9, 0]);
    expect(playFrom(last, use(3, 'draw-rule-1'), give(3, 'fine', 2)).view.outcome.scores).toEqual([
      -9, -9, -4, 0,
    ]);
  });
});

describe('take-discard', () => {
  const layout = { game, ruleDeck: ['pair-1', 'pair-2'], rules: [['take-discard-1']] };
  const back = (discardedRule) => use(0, 'take-discard-1', { discardedRule });

  test('acquires the rule, so a red one must be given away', () => {
    expect(playFrom(layout, back('fine')).view).toMatchObject({
      phase: 'give',
      rules: [['fine'], [], [], []],
    });
  });

  test.each([
    ['seize-turn-1', 'stays-discarded'],
    ['take-discard-2', 'stays-discarded'],
    ['take-discard-1', 'not-discarded'],
    ['flush', 'not-discarded'],
    ['pair-1', 'not-discarded'],
  ])('cannot take %s', (rule, reason) => {
    expect(reasonOf(layout, back(rule))).toBe(reason);
  });

  test.each([[['fine']], [['flush', 'flush']]])(
    'is no way for a custom ability to bring back %j',
    (rules) => {
      const effects = () =>
        rules.map((rule, index) => ({
          type: 'move-rule',
          rule,
          to: index < rules.length - 1 ? 'discard' : 0,
        }));
      const own = gameWith([{ id: 'x', text: { en: 'A test.' }, ability: { kind: 'custom', name: 'f' } }], {
        abilities: { f: { choices: () => [0], effects } },
      });
      const state = layOut({ ...layout, game: own, rules: [['x']] });
      expect(issueOf(() => own.reduce(state, use(0, 'x', { kind: 'custom', value: 0 })))).toContain(
        'custom-failed',
      );
    },
  );
});

describe('trade-card', () => {
  const layout = { game, fields: ['As Ah', FULL_FIELD], rules: [['trade-card'], ['shield']] };
  const trade = (ownCard, theirCard) => use(0, 'trade-card', { ownCard, theirCard });

  test('puts each card in the cell of the other, also in a full field of a protected seat', () => {
    const { fields } = playFrom(layout, trade('Ah', '5s')).view;
    expect(fields.slice(0, 2).map((field) => field.at(-1))).toEqual([
      { card: '5s', row: 0, col: 1 },
      { card: 'Ah', row: 3, col: 3 },
    ]);
  });

  test.each([
    ['2c', '3c', 'not-own-card'],
    ['As', 'Ah', 'not-their-card'],
    ['As', 'Kc', 'not-their-card'],
  ])('cannot trade %s for %s', (own, theirs, reason) => {
    expect(reasonOf(layout, trade(own, theirs))).toBe(reason);
  });
});

describe('winsWhen', () => {
  const fields = ['Ac Ad Ah black-joker', '2c 2d 2h 2s', '3c'];
  const outcomeOf = (rules, forfeited = []) => {
    const state = layOut({
      game,
      fields,
      turn: 3,
      ply: 1,
      forfeited,
      rules: [...rules, ['end-game', 'wins-on-tie']],
    });
    const simulator = createSimulator(withForfeits(game), state);
    const out = new Uint32Array(simulator.maxMoves);
    simulator.play(out[simulator.legalMoves(out) - 1]);
    const ended = game.reduce(state, use(3, 'end-game'));
    const { winners, decidedBy } = game.outcome(game.load(copy(ended)));
    expect(simulator.winners()).toEqual(winners);
    return `${winners} ${decidedBy}`;
  };

  test.each([
    ['comes before the tie rule and the score', [['aces', 'fine'], [], ['each-clubs']], [], '0 winning-rule'],
    ['does nothing unless it is met', [['twos'], [], ['each-clubs']], [], '3 tie-rule'],
    ['leaves several holders to the next steps', [['aces', 'fine'], ['twos'], ['each-clubs']], [], '1 score'],
    ['does nothing for a seat that has forfeited', [['aces'], [], []], [0], '3 tie-rule'],
  ])('%s', (_, rules, forfeited, expected) => {
    expect(outcomeOf(rules, forfeited)).toBe(expected);
  });
});

test.each(['at-once', 'finish-round'])(
  'a game ends under %s, however its players put the end off',
  (ending) => {
    const kinds = ['take-discard', 'reverse', 'skip-turn', 'steal-rule', 'discard-rule', 'trade-rule'];
    const rules = [
      ...kinds.flatMap((kind) =>
        [true, false].map((reusable) => ({
          id: `${kind}-${reusable}`,
          copies: 2,
          ability: { kind, reusable },
        })),
      ),
      { id: 'seize', copies: 8, passesLeft: true, ability: { kind: 'seize-turn' } },
    ];
    const own = createRuleMakingPoker({ id: 'endless', rules }, {}, { ending });
    for (const seed of range(40)) {
      const players = 2 + (seed % 3);
      const random = createRandom(seed);
      let state = own.setup({ players, seed });
      // Each round and each seizure uses up a rule, and gives each seat a turn at most.
      let turnsLeft = own.deck.rules.length * players;
      for (let legal = own.legalActions(state); legal.length > 0; legal = own.legalActions(state)) {
        const uses = legal.filter(({ type }) => type === 'use-rule');
        const from =
          uses.length > 0 && random.int(4) > 0
            ? uses
            : legal.filter(({ type }) => type !== 'take-card').concat(legal[0]);
        const result = own.step(state, from[random.int(from.length)]);
        turnsLeft -= result.events.filter(({ type }) => type === 'turn-started').length;
        if (turnsLeft < 0) throw new Error(`seed ${seed} does not end`);
        state = result.state;
      }
      expect(own.load(copy(state)).outcome.winners).toHaveLength(1);
    }
  },
);

test.each([
  ['en', 'Use “trade-card” to trade A♠ for 2♣', 'Play now goes counterclockwise.'],
  ['ko', '“trade-card” 사용: A♠ 카드 주고 2♣ 카드 받기', '이제 반시계 방향으로 진행합니다.'],
])('they are described in %s', (language, ...expected) => {
  expect([
    describeAction(use(0, 'trade-card', { ownCard: 'As', theirCard: '2c' }), language),
    describeEvent({ type: 'order-reversed', clockwise: false }, language),
  ]).toEqual(expected);
});
