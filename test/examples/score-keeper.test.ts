import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { buildSync } from 'esbuild';
import { voodooPrince as game } from 'tablerules';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { playGame } from '../support/play.js';

const NAMES = ['Ana', 'Ben', 'Cho'];

mkdirSync('.tmp', { recursive: true });
const folder = resolve(mkdtempSync('.tmp/score-keeper-'));
const program = join(folder, 'program.mjs');
const save = join(folder, 'score-keeper.json');
// It is compiled once, since each test starts it several times.
buildSync({
  entryPoints: ['docs/examples/score-keeper.ts'],
  outfile: program,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
});

beforeEach(() => rmSync(save, { force: true }));
afterAll(() => rmSync(folder, { recursive: true }));

/** `lines` are those from the first score on. */
function keepScore(args, typed = []) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [program, ...args], {
    cwd: folder,
    input: typed.join('\r\n'),
    encoding: 'utf8',
  });
  return {
    status,
    stderr,
    lines: stdout
      .slice(stdout.search(/^Points/m))
      .trimEnd()
      .split('\n'),
  };
}

/** A score keeper that stays open. `type` gives its next line of scores, or `null` if it has ended. */
async function open(args) {
  const child = spawn(process.execPath, [program, ...args], { cwd: folder });
  const output = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const nextScores = async () => {
    const { value = null } = await output.next();
    return value === null || value.startsWith('Points') ? value : nextScores();
  };
  await nextScores();
  const type = (line) => {
    child.stdin.write(`${line}\n`);
    return nextScores();
  };
  return { child, type, closed: once(child, 'close') };
}

test('it keeps a whole game in all three ways, changing in mid-round, with every entry taken back once', () => {
  const { states, actions } = playGame(game, { players: 3, seed: 1, rounds: 6, firstTrump: 'green' });
  // For each round: after how many of its cards the table changes to tricks, and to points.
  const changes = [
    [99, 99],
    [0, 99],
    [0, 0],
    [7, 99],
    [4, 13],
    [99, 99],
  ];
  const typed = [['green', states[0]]];
  let cards = 0;
  actions.forEach((action, ply) => {
    const [toTricks, toPoints] = changes[game.view(states[ply], null).round - 1];
    const { state, events } = game.step(states[ply], action);
    const [won, scored] = ['trick-won', 'round-scored'].map((type) =>
      events.find((event) => event.type === type),
    );
    const byWhom = won && `${won.tricks === 2 ? 'split ' : ''}${NAMES[won.winner]}`;
    const byPoints = scored && `${scored.points.join(', ')}, ${NAMES[scored.lastPlayer]}`;
    const entry = cards >= toPoints ? byPoints : cards >= toTricks ? byWhom : (action.card ?? action.color);
    if (entry) typed.push([entry, state]);
    cards = scored ? 0 : cards + (action.card ? 1 : 0);
  });
  const { status, lines } = keepScore(
    [...NAMES, '--rounds', '6'],
    typed.map(([entry]) => `${entry}, undo, ${entry}`),
  );
  const points = (state) => game.view(state, null).scores.map((score, seat) => `${NAMES[seat]} ${score}`);
  expect(status).toBe(0);
  expect(
    lines
      .slice(1)
      .filter((line) => !line.startsWith('Took back'))
      .map((line) => line.split('.')[0]),
  ).toEqual(typed.map(([, state]) => `Points: ${points(state).join(', ')}`));
  const { winners } = game.outcome(states.at(-1));
  expect(lines.at(-1)).toContain(`Won by ${winners.map((seat) => NAMES[seat]).join(' and ')}.`);

  const again = keepScore([], ['Ana', 'new', 'undo']).lines;
  expect(again).toEqual([
    lines.at(-1),
    expect.stringContaining('The game is over'),
    lines.at(-1),
    expect.stringContaining('Round 1 of 6'),
    'Took back: new',
    lines.at(-1),
  ]);
});

test('it refuses what cannot be right, names the suspect, and goes on from before it', () => {
  const typed = [
    'undo',
    'b2',
    'Red, b2, g9, b7',
    'g1; g2; b4; b5',
    'bleu 4',
    'ben',
    'r1',
    'points 4 6 9 Cho',
    'points 4 6 Cho',
    'split Dev',
    'undo 6',
    'quit',
    'b2',
  ];
  const { lines } = keepScore(NAMES, typed);
  expect(lines.filter((line) => line.startsWith('!'))).toEqual([
    '! There are 0 entries to take back.',
    '! Enter the trump of round 1 first.',
    '! Ben did not follow blue earlier in this round, and so cannot hold Blue 4. Check this card and that trick.',
    '! It does not fit Green 9, which "undo 4" takes back. Or go on by tricks, or by points.',
    '! Not entered: b4, b5',
    expect.stringContaining('"bleu 4" is no colour, card or player'),
    expect.stringContaining('kept by its tricks now'),
    expect.stringContaining('Cho cannot have scored 9 points'),
    expect.stringContaining('and then who was left in'),
    expect.stringContaining('Nobody is called "dev"'),
  ]);
  expect(lines.slice(-3)).toEqual([
    'Points: Ana 0, Ben 0, Cho 0. Round 1 of 5. Tricks: Ana 0, Ben 1, Cho 2. Who took the next?',
    'Took back: b2, g9, b7, g1, g2, ben',
    'Points: Ana 0, Ben 0, Cho 0. Round 1 of 5, trump Red. Tricks: Ana 0, Ben 0, Cho 0. On the table: nothing. Ana plays.',
  ]);
});

test('it reads Korean, and does not guess at a name that is also a colour', () => {
  const typed = [
    '\ufeff빨강、파랑 2，파랑 2',
    'B',
    'trick b, 민아 스플릿',
    `점수 ２ ５ ${'민아'.normalize('NFD')}`,
  ];
  const { lines } = keepScore(['B', '민아', '--lang', 'ko'], typed);
  expect(lines[1]).toContain('파란색 2 카드는 이번 라운드에 B님이 이미 냈습니다.');
  expect(lines.slice(-4)).toEqual([
    expect.stringContaining('"B" has two meanings'),
    expect.stringContaining('민아 plays'),
    expect.stringContaining('Tricks: B 1, 민아 2'),
    expect.stringContaining('Points: B 2, 민아 5. Round 2 of 5: 민아 leads'),
  ]);
});

test('it loses nothing when it is killed, or to a second score keeper on the same file', async () => {
  const [first, second] = await Promise.all([open(NAMES), open(NAMES)]);
  const shown = await first.type('points 4 6 2 Cho, red, b2');
  expect(await second.type('Ana')).toBe(null);
  first.child.kill('SIGKILL');
  expect(await Promise.all([first.closed, second.closed])).toEqual([
    [null, 'SIGKILL'],
    [1, null],
  ]);
  expect(keepScore(NAMES).lines).toEqual([shown]);
});

const saved = JSON.stringify({ names: NAMES, rounds: 5, entries: ['red'] });

test.each([
  [['Ana', 'Ben'], saved, 'holds 5 rounds for Ana, Ben, Cho'],
  [['--rounds', '3'], saved, 'holds 5 rounds'],
  [NAMES, saved.slice(0, -3), 'Cannot open score-keeper.json'],
  [NAMES, saved.replace('red', 'b2'), 'Entry 1 of score-keeper.json cannot be right'],
  [['Ana', '--save', 'other.json'], saved, 'Name 2 to 5 players'],
  [['Ana', 'ana', '--save', 'other.json'], saved, 'the same name'],
])('it does not start, and leaves the save as it is: %j', (args, text, message) => {
  writeFileSync(save, text);
  expect(keepScore(args, ['Ana'])).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readFileSync(save, 'utf8')).toBe(text);
});
