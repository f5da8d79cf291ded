import { createRecord } from 'tablerules';
import { expect, test } from 'vitest';
import { answered, open, PHONE, stopClock } from './page.js';
import { newGame, poker } from './records.js';

const WINDOW = 3500;
const ruleOrder = ['seize-turn-1', 'each-red', 'each-black', 'each-ace'];
const take = (player, rule) => ({ type: 'take-rule', player, rule });
const pass = (player) => ({ type: 'pass', player });
const turnsOf = ({ events }) =>
  events.filter(({ type }) => /^(card|rule)-taken$/.test(type)).map((e) => e.player);

/** The person takes the seizing rule, and the next bot has made up its mind. */
async function holdSeizingRule(settings = {}) {
  const record = newGame(poker, { ruleOrder });
  const tab = await open({ record, before: stopClock, ...settings });
  await tab.button(/^Seize the turn Discard/).press('Enter');
  await answered(tab.page, 1);
  return { ...tab, record };
}

test('the window shows whose turn it is and how long is left, also at ?pace=0', async () => {
  const { page, saved, text } = await holdSeizingRule();
  expect(await text('.seize-bar p')).toBe('Bot 1’s turn · 4 s left');
  await page.clock.runFor(WINDOW - 300);
  expect(await text('[role=timer]')).toBe('1 s left');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.clock.runFor(10_000);
  const game = await saved();
  expect(turnsOf(game)).toEqual([0]);
  expect(game.view).toMatchObject({ phase: 'turn', currentPlayer: 0, discardedRules: ['seize-turn-1'] });
});

test('it needs no answer: the bots go on, and it opens before each of their turns', async () => {
  const { page, button, legal, saved, text, record } = await holdSeizingRule();
  for (const bot of [1, 2]) {
    await page.clock.runFor(1000);
    expect([await text('.seize-bar p'), await legal.count()]).toEqual([`Bot ${bot}’s turn · 3 s left`, 0]);
    await page.clock.runFor(WINDOW - 1000);
    expect(turnsOf(await saved()).at(-1)).toBe(bot);
    await answered(page, bot + 1);
  }
  expect(await text('[role=log]')).not.toContain('did not seize');
  await button('Undo').click();
  expect((await saved()).record).toEqual(record);
});

test('it names the bot whose turn it is, and not another holder who is asked', async () => {
  const options = { players: 4, seed: 'browser', ruleOrder: ['seize-turn-1', 'seize-turn-2', 'each-red'] };
  const actions = [take(0, 'seize-turn-1'), pass(0), take(1, 'seize-turn-2'), pass(0)];
  // Bot 1 is being asked about the turn of Bot 2.
  const { text } = await open({ record: createRecord(poker, options, actions), before: stopClock });
  expect(await text('[role=status]')).toBe('Bot 2 is about to play. You can seize this turn.');
  expect(await text('.seize-bar p')).toContain('Bot 2’s turn');
});

test('a seizure that is undone can be redone, though the bots have gone on', async () => {
  const { page, button, saved } = await holdSeizingRule();
  await button('Seize the turn').click();
  const seized = await saved();
  await button('Undo').click();
  await answered(page, 2);
  await page.clock.runFor(WINDOW);
  expect(turnsOf(await saved())).toEqual([0, 1]);
  await button('Redo').click();
  expect((await saved()).record).toEqual(seized.record);
});

test.each([
  ['Enter', (page) => page.keyboard.press('Enter')],
  ['a click', (page, { x, y }) => page.mouse.click(x + 20, y + 20)],
  ['a tap', (page, { x, y }) => page.touchscreen.tap(x + 20, y + 20)],
])('%s just after the window has closed seizes no other turn, and spends none', async (_, press) => {
  // With two players, the bot has the last turn of round 1 and the first of round 2. The person's follows.
  const record = newGame(poker, { players: 2, ruleOrder });
  const { page, button, saved, text } = await holdSeizingRule({ record, viewport: PHONE, hasTouch: true });
  await page.keyboard.press('ArrowRight');
  const box = await button('Seize the turn').boundingBox();
  for (const turn of [1, 2]) {
    await answered(page, turn);
    await page.clock.runFor(WINDOW);
    await press(page, box);
    expect(await text('.seize-bar p')).toBe('Too late for that turn.');
    expect(await button('Seize the turn').boundingBox()).toEqual(box);
  }
  const game = await saved();
  expect([turnsOf(game), game.view.currentPlayer, game.view.discardedRules.includes('seize-turn-1')]).toEqual(
    [[0, 1, 1], 0, false],
  );
});
