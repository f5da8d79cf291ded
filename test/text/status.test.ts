import { expect, test } from 'vitest';
import { ruleMakingPoker, voodooPrince, withForfeits } from '../../src/index.js';
import {
  createText,
  describeAction,
  describeError,
  describeEvent,
  describeRound,
  describeStatus,
} from '../../src/text/index.js';
import { marshmallowTest } from '../../src/voodoo-prince/index.js';
import { findState, playGame } from '../support/play.js';
import { gameWith, layOut, playFrom, take } from '../support/poker.js';

const names = ['Ana', 'Ben', 'Cho', 'Dev'];

function expectStatus(view, english) {
  expect(describeStatus(view, 'en', { names })).toMatch(english);
  expect(describeStatus(view, 'ko', { names })).toMatch(/(세요|니다)\.$/);
}

const colorOf = (card) => card.split('-')[0];
const holdsLed = ({ trick, hand }) => hand.map(colorOf).includes(colorOf(trick[0].card));
const canTrumpInstead = (view) =>
  holdsLed(view) &&
  colorOf(view.trick[0].card) !== view.trump &&
  [view.hand, view.trick.map(({ card }) => card)].every((cards) => cards.map(colorOf).includes(view.trump));

test.each([
  [voodooPrince, (view) => view.phase === 'choose-trump', 'Choose the trump colour'],
  [voodooPrince, (view) => view.ply === 0, 'You lead'],
  [voodooPrince, (view) => view.trick[0]?.card === 'red-3' && holdsLed(view), 'Play a red card: you must'],
  [voodooPrince, (view) => view.trick[0]?.card === 'red-3' && !holdsLed(view), 'You have no red card'],
  [marshmallowTest, (view) => view.trick[0] && canTrumpInstead(view), /^Play a \w+ card, or a \w+ trump/],
  [voodooPrince, (view) => view.outcome, 'the last round has been played'],
  [marshmallowTest, (view) => view.outcome, 'a player has reached 20 points'],
  [ruleMakingPoker, (view) => view.ply === 0, 'Take a card and place it, take a rule card'],
  [ruleMakingPoker, (view) => view.pending.rule === 'draw-rule-1', 'Use “Draw a rule” now, or pass'],
  [ruleMakingPoker, (view) => view.pending.gifts?.[0].rule === 'fine', 'Give the red rule card “Fine”'],
  [ruleMakingPoker, (view) => view.phase === 'place', 'Take an open card and place it, or pass'],
  [ruleMakingPoker, (view) => view.phase === 'interrupt' && view.turn === 1, 'Seize the turn from Ben'],
  [ruleMakingPoker, (view) => view.outcome && view.cardsLeft === 0, 'playing cards has run out'],
  [ruleMakingPoker, (view) => view.outcome && view.cardsLeft > 0, 'rule cards has run out'],
])('tells the deciding seat what to do, or why the game ended: %#', (game, wanted, english) => {
  const ownView = (state) => game.view(state, game.currentPlayer(state));
  expectStatus(ownView(findState(game, { players: 4 }, (_, state) => wanted(ownView(state)))), english);
});

test('tells of a forced ability, an ability that ends the game, and a turn with nothing to take', () => {
  const game = gameWith([{ id: 'stop', ability: { kind: 'end-game', forced: true } }]);
  const { state } = playFrom({ game, openRules: ['stop'] }, take(0, 'stop'));
  expectStatus(game.view(state, 0), 'You must use “stop” now.');
  expectStatus(game.view(game.reduce(state, game.legalActions(state)[0]), 0), 'a rule card ended it');
  expectStatus(
    game.view(layOut({ game, openCards: [], openRules: [], ruleDeck: ['fine'] }), 0),
    'nothing that you can take',
  );
});

test('tells everyone else who is being waited for', () => {
  const state = voodooPrince.setup({ players: 3, seed: 1, firstPlayer: 1 });
  for (const seat of [0, null]) expectStatus(voodooPrince.view(state, seat), 'Waiting for Ben.');
});

test('tells a seat that it is out of the round', () => {
  const state = findState(voodooPrince, { players: 4 }, (_, now) => voodooPrince.view(now, 0).out[0]);
  expectStatus(voodooPrince.view(state, 0), /^You are out of this round. Waiting for \w+\.$/);
  expect(describeStatus(voodooPrince.view(state, 0), 'ko')).toContain('빠졌습니다');
  const german = createText({ language: 'de', statuses: { waiting: () => 'Bitte warten.' } });
  expect(german.describeStatus(voodooPrince.view(state, 0))).toBe('Bitte warten.');
});

test.each([voodooPrince, ruleMakingPoker].map(withForfeits))(
  'asks nothing of a seat that has forfeited: $id',
  (game) => {
    for (const player of [0, 1]) {
      const view = game.view(
        game.reduce(game.setup({ players: 3, seed: 1 }), { type: 'forfeit', player }),
        player,
      );
      expectStatus(view, /^You have forfeited/);
      expect(describeStatus(view, 'ko')).toMatch(/^기권했습니다/);
    }
  },
);

test('a seat that has forfeited does not reach the target, but a game that it ended stays ended', () => {
  const { states } = playGame(marshmallowTest, { players: 3, seed: 1, rounds: 1 });
  const view = { ...marshmallowTest.view(states.at(-1), 1), scores: [25, 3, 3] };
  expectStatus(view, 'has reached 20 points');
  expectStatus({ ...view, forfeited: [0] }, 'the last round has been played');
  expectStatus({ ...view, forfeited: [0], options: { ...view.options, rounds: 9 } }, 'has reached 20 points');
});

test('tells of a forfeit', () => {
  const game = withForfeits(ruleMakingPoker);
  const action = { type: 'forfeit', player: 0 };
  const { state, events } = game.step(game.setup({ players: 2, seed: 1 }), action);
  const again = { code: 'already-forfeited', player: 0 };
  expectStatus(game.view(state, 1), 'all players but one have forfeited');
  const lines = (language) => [
    describeAction(action, language),
    ...events.map((event) => describeEvent(event, language, { names })),
    describeError(again, language, { names }),
  ];
  expect(lines('en')).toEqual([
    'Forfeit the game',
    'Ana forfeited the game.',
    'Ben won the game, because everyone else forfeited. Ana: 0 points, Ben: 0 points.',
    'Ana forfeited already.',
  ]);
  for (const line of lines('ko')) expect(line).toContain('기권');
});

test('names the round, and its trump', () => {
  const rounds = (game, options, language) => {
    const { states } = playGame(game, { players: 2, seed: 1, ...options });
    return [...new Set(states.map((state) => describeRound(game.view(state, null), language)))];
  };
  expect(rounds(voodooPrince, { firstTrump: 'red' }).slice(0, 2)).toEqual([
    'Round 1 of 5. The trump is red.',
    'Round 2 of 5. The trump has not been chosen yet.',
  ]);
  expect(rounds(voodooPrince, { firstTrump: 'red' }, 'ko')[0]).toBe(
    '전체 5라운드 중 1라운드입니다. 트럼프는 빨간색입니다.',
  );
  expect(rounds(marshmallowTest)[0]).toBe('Round 1. There is no trump.');
  expect(rounds(ruleMakingPoker)[1]).toBe('Round 2.');
});
