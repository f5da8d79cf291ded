import { mkdirSync, writeFileSync } from 'node:fs';
import { configureStore } from '@reduxjs/toolkit';
import { voodooPrince as game } from 'tablerules';
import { runTournament } from 'tablerules/bots';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { table } from '../../docs/examples/redux.js';
import { entrants } from '../../docs/examples/tournament/worker.js';
import { playGame } from '../support/play.js';
import { runExample } from '../support/programs.js';

afterEach(() => vi.restoreAllMocks());

describe('play.ts', () => {
  test.each([2, 3, 4, 5, 6])('plays both games to a winner with %i players', async (players) => {
    const text = await runExample('play.ts', '--players', `${players}`, '--seed', `시드 ${players}`);
    const [, voodoo, poker] = text.split(/^== /m);
    expect(voodoo).toMatch(/won the trick with.*(won the game|shared the win).* Total( +\d+)+/s);
    expect(poker.match(/^[A-Z][a-z]+: -?\d+$/gm)).toHaveLength(players);
    expect(poker).toMatch(/ won the game.*\n$/);
  });

  test('speaks Korean, and names what is wrong with its options', async () => {
    expect(await runExample('play.ts', '--lang', 'ko')).toContain('승리했습니다');
    await expect(runExample('play.ts', '--players', '7')).rejects.toMatchObject({
      code: 1,
      stderr: 'Invalid options: players: expected <=6, got 7\n',
    });
  });
});

test('the ladder on worker threads has the result of one on a single thread', async () => {
  const text = await runExample('tournament/main.js', '15', 'test', '2');
  const { names, ratings } = await runTournament(game, {
    bots: entrants,
    players: 2,
    games: 15,
    seed: 'test',
  });
  expect(text).toContain('15 games finished, 0 failed');
  for (const [bot, name] of names.entries()) {
    expect(text).toMatch(new RegExp(`^${name} +rating ${Math.round(ratings[bot].mean)} `, 'm'));
  }
});

test('balance.ts prints the card that stands out first, and names what is wrong with a file', async () => {
  const flat = (id, points, copies) => ({ id, score: { kind: 'flat', points }, copies });
  const file = '.tmp/unfair-deck.json';
  mkdirSync('.tmp', { recursive: true });
  writeFileSync(file, JSON.stringify({ id: 'unfair', rules: [flat('coin', 1, 8), flat('jackpot', 100)] }));
  const text = await runExample('balance.ts', file, '--games', '20', '--quick');
  expect(text.split('\n')[1]).toMatch(/^jackpot +100% .* 100\.0 .* 100% .* strong$/);
  await expect(runExample('balance.ts', 'README.md')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Invalid deck:/),
  });
});

test("the Redux slice plays a game and keeps a fault, with no complaint from the toolkit's checks", () => {
  const complaints = vi.spyOn(console, 'error');
  const store = configureStore({ reducer: { table: table.reducer } });
  const { dealt, played } = table.actions;
  const options = { players: 3, seed: 1, rounds: 2 };
  const { states, actions } = playGame(game, options);
  store.dispatch(dealt(options));
  store.dispatch(played({ ...actions[0], player: 1 }));
  expect(store.getState().table).toMatchObject({ state: states[0], fault: { code: 'not-your-turn' } });
  for (const action of actions) store.dispatch(played(action));
  expect(store.getState().table).toEqual({
    state: states.at(-1),
    log: actions.flatMap((action, ply) => game.step(states[ply], action).events),
    fault: null,
  });
  const select = () => table.selectors.selectView(store.getState(), 0);
  expect(select()).toEqual(game.view(states.at(-1), 0));
  expect(select()).toBe(select());
  expect(complaints).not.toHaveBeenCalled();
});
