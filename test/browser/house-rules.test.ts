import { marshmallowTest } from 'tablerules/voodoo-prince';
import { describe, expect, test } from 'vitest';
import { answered, open, stopClock } from './page.js';
import { newGame, poker } from './records.js';

async function start({ page, button }, variants) {
  await button('New game').click();
  for (const name of variants) await page.getByRole('checkbox', { name }).check();
  await button('Start').click();
}

test('Marshmallow Test can be chosen, and is kept over a reload', async () => {
  const tab = await open();
  const { page, legal, settled, text, button } = tab;
  await start(tab, ['Marshmallow Test']);
  await legal.first().click();
  expect((await settled()).game.houseRules).toEqual(marshmallowTest.houseRules);
  await page.reload();
  expect(await text('.this-trick')).toMatch(/First to 20 points.*No trump/s);
  expect(await text('.hand')).not.toMatch(/doll|×2/);
  expect(await text('.score-sheet')).toContain('The player left in scores nothing.');
  await button('How to play').click();
  expect(await text('dialog')).toContain('In this game: Marshmallow Test');
});

test("each of poker's house rules can be chosen", async () => {
  const tab = await open({ id: poker.id });
  const { page, legal, settled, button } = tab;
  await start(tab, ['No jokers', 'Fixed frame', 'Finish the round', 'Ask before each turn']);
  await page.locator('.open-cards .legal').first().click();
  expect(await legal.count()).toBe(16);
  await button('Row 3, column 2').click();
  const { game, view } = await settled();
  expect(game.houseRules).toEqual({
    jokers: false,
    frame: 'fixed',
    ending: 'finish-round',
    seizing: 'asked',
  });
  expect(view.fields[0]).toMatchObject([{ row: 3, col: 2 }]);
});

describe('the Seize button', () => {
  const record = newGame(poker, { ruleOrder: ['seize-turn-1', 'each-red', 'each-black', 'each-ace'] });
  const turnsOf = ({ events }) =>
    events.filter(({ type }) => /^(card|rule)-taken$/.test(type)).map((e) => e.player);

  /** The person takes the seizing rule, and the next bot has made up its mind. */
  async function holdSeizingRule() {
    const tab = await open({ record, before: stopClock });
    await tab.button(/^Seize the turn Discard/).press('Enter');
    await answered(tab.page, 1);
    return tab;
  }

  test('gets the focus, and can be pressed for over two seconds, also at ?pace=0', async () => {
    const { page, saved } = await holdSeizingRule();
    await page.clock.runFor(2400);
    await page.keyboard.press('Enter');
    await page.clock.runFor(10_000);
    const game = await saved();
    expect(turnsOf(game)).toEqual([0]);
    expect(game.view).toMatchObject({ phase: 'turn', currentPlayer: 0, discardedRules: ['seize-turn-1'] });
  });

  test('needs no answer: the bots go on, and it is there before each of their turns', async () => {
    const { page, button, legal, saved, text } = await holdSeizingRule();
    for (const bot of [1, 2]) {
      expect([await button('Seize the turn').count(), await legal.count()]).toEqual([1, 0]);
      await page.clock.runFor(2500);
      expect(turnsOf(await saved()).at(-1)).toBe(bot);
      await answered(page, bot + 1);
    }
    expect(await text('[role=log]')).not.toContain('did not seize');
    await button('Undo').click();
    expect((await saved()).record).toEqual(record);
  });
});
