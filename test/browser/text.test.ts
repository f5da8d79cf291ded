import { readFileSync } from 'node:fs';
import { createRecord, formatRecord, withForfeits } from 'tablerules';
import { createRuleMakingPoker, parseDeck } from 'tablerules/rule-making-poker';
import { marshmallowTest } from 'tablerules/voodoo-prince';
import { expect, test } from 'vitest';
import { open } from './page.js';
import { newGame, poker, position, voodoo } from './records.js';

const inProgress = (game) => position(game, ({ ply }) => ply > 8);

async function paste({ page, button }, text) {
  if ((await page.locator('dialog').count()) === 0) await button('Share').click();
  await page.getByLabel('Paste a game').fill(text);
}

test('a game is copied as text', async () => {
  const record = inProgress(poker);
  const { page, button } = await open({
    record,
    before: (context) => context.grantPermissions(['clipboard-read', 'clipboard-write']),
  });
  await button('Share').click();
  await button('Copy').click();
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(formatRecord(poker, record));
});

test.each([
  ['voodoo-prince', voodoo],
  ['marshmallow-test', marshmallowTest],
  ['rule-making-poker', poker],
])('pasted text opens as %s, after a warning if that erases a game', async (id, game) => {
  const [kept, record] = [inProgress(voodoo), position(game, ({ ply }) => ply > 20)];
  const tab = await open({ record: kept });
  await paste(tab, `\n${formatRecord(game, record).replaceAll('\n', ' \r\n')}`);
  await tab.button(game === voodoo ? 'Erase it and open' : 'Open').click();
  expect([await tab.text('h1'), (await tab.settled(id)).record]).toEqual([tab.words.games[id], record]);
  expect((await tab.saved()).record).toEqual(game === voodoo ? record : kept);
});

test('a pasted game with a forfeit goes on', async () => {
  const game = withForfeits(voodoo);
  const record = createRecord(game, newGame(voodoo).options, [{ type: 'forfeit', player: 2 }]);
  const tab = await open();
  await paste(tab, formatRecord(game, record));
  await tab.button('Open').click();
  await tab.legal.first().click();
  const { view } = await tab.settled();
  expect([view.forfeited, view.ply > 4]).toEqual([[2], true]);
});

test('text that cannot be opened says why, and changes nothing', async () => {
  const record = inProgress(voodoo);
  const tab = await open({ record });
  const text = formatRecord(voodoo, record).trimEnd();
  const comic = createRuleMakingPoker(parseDeck(readFileSync('docs/examples/comic-deck.json')));
  for (const [pasted, reason] of [
    [`${text}\nnonsense`, `line ${text.split('\n').length + 1}`],
    [formatRecord(comic, newGame(comic)), 'Load the file of its deck first'],
    [JSON.stringify(voodoo.setup(record.options)), 'without its moves'],
  ]) {
    await paste(tab, pasted);
    expect(await tab.text('dialog [role=alert]')).toContain(reason);
    expect(await tab.button('Open').isDisabled()).toBe(true);
  }
  expect((await tab.saved()).record).toEqual(record);
});
