import { spawnSync } from 'node:child_process';
import { voodooPrince as game } from 'tablerules';
import { expect, test } from 'vitest';
import { playGame } from '../support/play.js';

const NAMES = ['Ana', 'Ben', 'Cho'];

function keepScore(args, lines) {
  const command = ['--import', 'tsx', 'docs/examples/score-keeper.ts', ...args];
  const { stdout, status } = spawnSync(process.execPath, command, {
    input: lines.join('\n'),
    encoding: 'utf8',
  });
  return { status, lines: stdout.trimEnd().split('\n') };
}

test('it keeps the score of a whole game, in which every entry is also taken back once', () => {
  const { states, actions } = playGame(game, { players: 3, seed: 1, rounds: 2, firstTrump: 'green' });
  const entries = ['green', ...actions.map(({ card, color }) => card?.replace('-', ' ') ?? color)];
  const { status, lines } = keepScore(
    [...NAMES, '--rounds', '2'],
    entries.map((entry) => `${entry}, undo, ${entry}`),
  );
  const points = (state) => game.view(state, null).scores.map((score, seat) => `${NAMES[seat]} ${score}`);
  expect(status).toBe(0);
  expect(lines.slice(1).map((line) => line.split('.')[0])).toEqual(
    states.map((state) => `Points: ${points(state).join(', ')}`),
  );
  const { winners } = game.outcome(states.at(-1));
  expect(lines.at(-1)).toContain(`Won by ${winners.map((seat) => NAMES[seat]).join(' and ')}.`);
});

test('it refuses what cannot be right, and goes on from before it', () => {
  const { lines } = keepScore(NAMES, ['undo, b2', 'Red', 'b2, b2, b4', 'b7, bleu 4', 'b4', 'undo']);
  const start = 'Points: Ana 0, Ben 0, Cho 0.';
  expect(lines).toEqual([
    'Round 1: which colour is trump?',
    '! Enter the trump of round 1 first.',
    'Round 1: which colour is trump?',
    `${start} Tricks: 0-0-0. On the table: nothing. Ana plays.`,
    '! Ana already played Blue 2 in this round. Check this card and that one.',
    `${start} Tricks: 0-0-0. On the table: Blue 2. Ben plays.`,
    expect.stringMatching(/^! .*bleu 4/),
    `${start} Tricks: 0-0-0. On the table: Blue 2, Blue 7. Cho plays.`,
    `${start} Tricks: 0-2-0. On the table: nothing. Ben plays.`,
    `${start} Tricks: 0-0-0. On the table: Blue 2, Blue 7. Cho plays.`,
  ]);
});

test('it reads cards and gives reasons in Korean', () => {
  const { lines } = keepScore([...NAMES, '--lang', 'ko'], ['빨간색, 파랑 2, 파랑 2']);
  expect(lines[1]).toContain('파란색 2 카드는 이번 라운드에 Ana님이 이미 냈습니다.');
});

test('it does not start for one player', () => {
  expect(keepScore(['Ana'], [])).toEqual({ status: 1, lines: [expect.stringContaining('players')] });
});
