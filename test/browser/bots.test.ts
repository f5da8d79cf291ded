import { createRandom, replay } from 'tablerules';
import * as bots from 'tablerules/bots';
import { describeAction } from 'tablerules/text';
import { describe, expect, test } from 'vitest';
import { answered, open, stopClock } from './page.js';
import { newGame, poker, readRecord, voodoo } from './records.js';

test.each([
  ['beginner', voodoo, () => bots.randomBot],
  ['regular', voodoo, () => bots.voodooHeuristicBot],
  ['expert', voodoo, bots.voodooExpertBot],
  ['beginner', poker, () => bots.randomBot],
  ['regular', poker, bots.pokerHeuristicBot],
  ['expert', poker, bots.pokerExpertBot],
])("the %s opponents play as the library's bot does (%#)", async (level, game, createBot) => {
  const { page, legal, settled } = await open({ record: newGame(game) });
  await page.getByLabel('Opponents').selectOption(level);
  await legal.first().click();
  const { record } = await settled();
  const states = replay(game, record);
  const bot = createBot(game);
  const expected = record.actions.map((action, ply) =>
    action.player === 0 ? action : bot(game.view(states[ply], action.player), createRandom(ply)),
  );
  expect(record.actions.length).toBeGreaterThan(3);
  expect(record.actions).toEqual(expected);
});

describe.each([voodoo, poker])('a hint in $id', (game) => {
  test('names a legal move, marks it on the board, and is gone after it', async () => {
    const record = newGame(game);
    const { page, button, text, settled } = await open({ record });
    await button('Hint').click();
    await page.locator('.hinted').first().waitFor();
    const hint = await text('[role=alert]');
    do await page.locator('.hinted.legal').click();
    while ((await page.locator('[aria-pressed=true]').count()) > 0);
    const [played] = (await settled()).record.actions;
    expect(readRecord(record).view.legalActions).toContainEqual(played);
    expect(hint).toBe(`Hint: ${describeAction(played)}.`);
    expect([await text('[role=alert]'), await page.locator('.hinted').count()]).toEqual(['', 0]);
  });
});

/** Opens a new game whose first worker thinks for ever. Those after it are the page's own. */
async function openWithBusyWorker() {
  const body = 'for (;;);';
  const tab = await open({ record: newGame(voodoo) });
  await tab.page.route('**/worker.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }), {
    times: 1,
  });
  return tab;
}

describe('while a worker thinks', () => {
  test('the page answers, and an undo ends that worker', async () => {
    const record = newGame(voodoo);
    const { page, legal, button, text, settled } = await openWithBusyWorker();
    const [worker] = await Promise.all([page.waitForEvent('worker'), legal.first().click()]);
    expect(await text('[role=status]')).toContain('Bot 1');
    await Promise.all([worker.waitForEvent('close'), button('Undo').click()]);
    expect((await settled()).record).toEqual(record);
    await legal.last().click();
    expect((await settled()).view.ply).toBeGreaterThan(3);
  });

  test('about a hint, the person can move without it', async () => {
    const { page, legal, button, text, settled } = await openWithBusyWorker();
    await Promise.all([page.waitForEvent('worker'), button('Hint').click()]);
    expect(await text('[role=alert]')).toBe('Thinking…');
    await legal.first().click();
    expect((await settled()).view.ply).toBeGreaterThan(3);
    expect(await text('[role=alert]')).toBe('');
  });
});

test('an answer to a position that was undone is dropped', async () => {
  const record = newGame(voodoo);
  const { page, legal, button, saved } = await open({ record, query: 'pace=1000', before: stopClock });
  await legal.first().click();
  await answered(page, 1);
  await button('Undo').click();
  await page.clock.runFor(5000);
  expect((await saved()).record).toEqual(record);
  expect(await page.getByText('another tab').count()).toBe(0);
});

test('a worker that does not load is reported', async () => {
  const { page, legal, words } = await open();
  await page.route('**/worker.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await legal.first().click();
  await page.getByRole('alert').getByText(words.workerFailed).waitFor();
});
