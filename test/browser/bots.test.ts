import { createRandom, replay } from 'tablerules';
import { botFor } from 'tablerules/bots';
import { describe, expect, test } from 'vitest';
import { answered, open, stopClock } from './page.js';
import { newGame, poker, voodoo, withoutSeizing } from './records.js';

test.each([
  [1, voodoo],
  [8, voodoo],
  [1, poker],
  [4, poker],
  [8, poker],
])("opponents of level %i play as the library's bot does (%#)", async (level, game) => {
  const { page, legal, settled } = await open({
    record: newGame(game, { ...(game === poker && { ruleOrder: withoutSeizing }) }),
  });
  const menu = page.getByLabel('Opponents');
  expect([await menu.inputValue(), await menu.locator('option').count()]).toEqual(['1', 8]);
  await menu.selectOption(String(level));
  await legal.first().click();
  const { record } = await settled();
  const states = replay(game, record);
  const bot = botFor(game, level);
  const expected = record.actions.map((action, ply) =>
    action.player === 0 ? action : bot(game.view(states[ply], action.player), createRandom(ply)),
  );
  expect(record.actions.length).toBeGreaterThan(3);
  expect(record.actions).toEqual(expected);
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
