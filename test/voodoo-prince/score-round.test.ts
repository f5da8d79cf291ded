import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ruleMakingPoker } from '../../src/index.js';
import { arbitraryGame, voodooOptions } from '../../src/testing/index.js';
import { describeError } from '../../src/text/index.js';
import {
  createVoodooPrince,
  follow,
  marshmallowTest,
  scoreRound,
  voodooPrince,
} from '../../src/voodoo-prince/index.js';
import { faultOf, freezeAll, issueOf } from '../support/checks.js';
import { houseGames } from './houses.js';

/** `'0 1* 2'` is three tricks, the second of them a split. */
const tricksOf = (text) =>
  text.split(' ').map((trick) => ({ winner: Number.parseInt(trick, 10), split: trick.endsWith('*') }));

test('it agrees with the reducer after every trick, under any house rules', () => {
  const cases = houseGames.chain((game) => fc.tuple(fc.constant(game), arbitraryGame(game, voodooOptions())));
  const endings = new Set();
  const property = fc.property(cases, ([game, { options, states, actions }]) => {
    const { players, twoPlayerScoring } = options;
    let tricks = [];
    actions.forEach((action, ply) => {
      const { events } = game.step(states[ply], action);
      const won = events.find(({ type }) => type === 'trick-won');
      if (!won) return;
      tricks = [...tricks, { winner: won.winner, split: won.tricks === 2 }];
      const scored = events.find(({ type }) => type === 'round-scored');
      const before = game.view(states[ply], null).tricksWon;
      assert.deepEqual(scoreRound(game, freezeAll({ players, twoPlayerScoring, tricks })), {
        tricksWon: before.with(won.winner, before[won.winner] + won.tricks),
        points: game.view(states[ply + 1], null).scoreSheet[won.round - 1],
        lastPlayer: scored?.lastPlayer ?? null,
      });
      if (!scored) return;
      endings.add(scored.stillIn ? 'hands ran out' : 'one left in');
      tricks = [];
    });
  });
  fc.assert(property, { numRuns: 30, endOnFailure: true });
  expect(endings.size).toBe(2);
});

test('follow accepts the result of any tricks, however many are splits', () => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.boolean()), { minLength: 16, maxLength: 16 });
  const property = fc.property(
    houseGames,
    voodooOptions(),
    picks,
    (game, { players, twoPlayerScoring }, wishes) => {
      const { lowRank, topRank } = game.houseRules.byPlayers[players];
      let splitsLeft =
        5 * game.houseRules.splitRanks.filter((rank) => rank >= lowRank && rank <= topRank).length;
      const log = { players, twoPlayerScoring, tricks: [] };
      let score = scoreRound(game, log);
      while (score.lastPlayer === null) {
        const [pick, split] = wishes[log.tricks.length];
        const stillIn = score.points.flatMap((points, seat) => (points === null ? seat : []));
        log.tricks.push({ winner: stillIn[pick % stillIn.length], split: split && splitsLeft-- > 0 });
        score = scoreRound(game, log);
      }
      const seen = [{ points: score.points, lastPlayer: score.lastPlayer }];
      assert.deepEqual(
        follow(game, { players, twoPlayerScoring, seat: null, seen }).view.scores,
        score.points,
      );
    },
  );
  fc.assert(property, { numRuns: 200 });
});

test.each([
  [2, '0 1 1 0* 0* 0*', [2, 5], 1],
  [4, '1 1 2 3 0* 0', [4, null, null, null], null],
  [3, '0 0* 1 1* 2* 2 0* 1*', [6, 8, 3], 2],
])('%i players, tricks %s', (players, tricks, points, lastPlayer) => {
  expect(scoreRound(voodooPrince, { players, tricks: tricksOf(tricks) })).toMatchObject({
    points,
    lastPlayer,
  });
});

const fives = createVoodooPrince({ splitRanks: [5] });

test.each([
  [
    voodooPrince,
    '0* 0* 1 0',
    'tricks[3].winner',
    { code: 'already-out', earlier: 'tricks[1]' },
    'Ana went out',
    'Ana님은 이미',
  ],
  [voodooPrince, '0* 0* 1* 1* 2', 'tricks[4]', { code: 'no-trick-left' }, 'was over', '이미 끝났습니다'],
  [
    marshmallowTest,
    '0 1*',
    'tricks[1].split',
    { code: 'too-many-splits' },
    'No trick counts twice',
    '스플릿이 없습니다',
  ],
])('a trick that cannot be right is refused in both languages: %#', (game, tricks, path, cause, en, ko) => {
  const fault = faultOf(() => scoreRound(game, { players: 3, tricks: tricksOf(tricks) }));
  expect(fault).toMatchObject({ code: 'invalid-record', path, cause });
  expect(describeError(fault, 'en', { names: ['Ana'] })).toContain(en);
  expect(describeError(fault, 'ko', { names: ['Ana'] })).toContain(ko);
});

test('a round has no more splits than cards that make one', () => {
  const fault = faultOf(() => scoreRound(fives, { players: 5, tricks: tricksOf('0* 1* 2* 3* 4* 0*') }));
  expect(fault).toMatchObject({ path: 'tricks[5].split', cause: { most: 5 } });
  expect(describeError(fault.cause)).toContain('5 splits at most');
  expect(describeError(fault.cause, 'ko')).toContain('5장뿐');
});

test.each([
  [{ players: 6 }, 'players | invalid-value'],
  [{ tricks: [{ winner: 3 }] }, 'tricks[0].winner | invalid-value | expected 0..2'],
  [{ tricks: [{ winner: 0, splits: true }] }, 'tricks[0].splits | unknown-key'],
  [{ tricks: [{ winner: 0, split: 2 }] }, 'tricks[0].split | invalid-value'],
  [{ tricks: new Array(1e6) }, ' | too-large'],
  [{ twoplayerScoring: 'own-tricks' }, 'twoplayerScoring | unknown-key'],
])('a wrong shape is refused: %#', (change, issue) => {
  expect(issueOf(() => scoreRound(voodooPrince, { players: 3, tricks: [], ...change }))).toContain(
    `invalid-record | ${issue}`,
  );
});

test('another game is refused', () => {
  expect(issueOf(() => scoreRound(ruleMakingPoker, {}))).toContain('invalid-argument | game | other-game');
});
