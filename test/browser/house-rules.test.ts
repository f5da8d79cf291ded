import { marshmallowTest } from 'tablerules/voodoo-prince';
import { expect, test } from 'vitest';
import { open } from './page.js';
import { newGame, poker, voodoo } from './records.js';

async function start({ page, button }, variants) {
  await button('New game').click();
  for (const name of variants) await page.getByRole('checkbox', { name }).check();
  await button('Start').click();
}

test('Marshmallow Test is in the menu of games, with a save of its own', async () => {
  const record = newGame(voodoo);
  const { page, legal, settled, saved, text } = await open({ record });
  await page.getByLabel('Game', { exact: true }).selectOption('Marshmallow Test');
  await legal.first().click();
  expect((await settled('marshmallow-test')).game.houseRules).toEqual(marshmallowTest.houseRules);
  await page.reload();
  expect(await text('.this-trick')).toMatch(/First to 20 points.*No trump/s);
  expect(await text('.hand')).not.toMatch(/doll|×2/);
  expect(await text('.score-sheet')).toContain('The player left in scores nothing.');
  expect((await saved()).record).toEqual(record);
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
