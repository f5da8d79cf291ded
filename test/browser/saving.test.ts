import { describeCard } from 'tablerules/text';
import { describe, expect, test } from 'vitest';
import { answered, open, stopClock } from './page.js';
import { isOver, newGame, poker, position, readRecord, voodoo } from './records.js';
// What the pages of releases 1.0.0 and 1.1.0 left in `localStorage`. Never edit them.
import released from './released-saves.json';
import released11 from './released-saves-1.1.json';

const inProgress = (game) => position(game, ({ ply, phase }) => ply > 8 && ['play', 'turn'].includes(phase));
const handOn = (page) =>
  page.locator('.hand .face').evaluateAll((faces) => faces.map((face) => face.ariaLabel));
const handOf = (record) => readRecord(record).view.hand.map((card) => describeCard(card));

describe.each([voodoo, poker])('$id', (game) => {
  test('resumes after a reload, and undoes a move', async () => {
    const record = inProgress(game);
    const { page, legal, settled, text, button } = await open({ record });
    await legal.first().click();
    const moved = await settled();
    const screen = await text('body');
    await page.reload();
    expect([(await settled()).record, await text('body')]).toEqual([moved.record, screen]);
    expect(moved.view.ply).toBeGreaterThan(record.actions.length);
    await button('Undo').click();
    expect((await settled()).record).toEqual(record);
  });

  test('asks before a new game erases one in progress', async () => {
    const record = inProgress(game);
    const { page, settled, button, text } = await open({ record });
    for (const decline of [() => button('Cancel').click(), () => page.keyboard.press('Escape')]) {
      await button('New game').click();
      expect(await text('dialog')).toContain('A game is in progress. A new game erases it.');
      await decline();
      await page.locator('dialog').waitFor({ state: 'detached' });
      expect((await settled()).record).toEqual(record);
    }
    await button('New game').click();
    await page.getByRole('radio', { name: '2' }).check();
    await button('Erase it and start').click();
    expect((await settled()).view).toMatchObject({ players: 2, ply: 0 });
  });
});

test('a finished game is replaced with no warning', async () => {
  const { button, settled } = await open({ record: position(voodoo, isOver) });
  await button('New game').click();
  await button('Start').click();
  expect((await settled()).view.ply).toBe(0);
});

describe('two tabs', () => {
  test('one follows the other, and can go on from there', async () => {
    const first = await open({ record: newGame(voodoo) });
    const second = await first.openTab();
    await first.legal.first().click();
    const { record, view } = await first.settled();
    await second.page.getByText('This game went on in another tab.').waitFor();
    await expect
      .poll(() => second.text('[role=log]'), { timeout: 60_000 })
      .toBe(await first.text('[role=log]'));
    expect(await second.page.evaluate(() => window.answers)).toBe(0);
    await second.legal.first().click();
    expect((await second.settled()).record.actions.slice(0, view.ply)).toEqual(record.actions);
  });

  test('the bots wait in a tab that follows, until the person plays there', async () => {
    const first = await open({ record: newGame(voodoo), query: 'pace=1000', before: stopClock });
    const second = await first.openTab();
    await first.legal.first().click();
    await second.button('Play here').waitFor();
    await first.page.close();
    await second.button('Play here').click();
    await answered(second.page, 1);
    await second.page.clock.runFor(1000);
    expect((await second.saved()).view.ply).toBe(2);
  });

  test('the menus for opponents and language follow', async () => {
    const first = await open();
    const { page } = await first.openTab();
    await first.page.getByLabel('Opponents').selectOption('8');
    await first.page.getByLabel('Language').selectOption('ko');
    await expect.poll(() => page.getByLabel('상대').inputValue(), { timeout: 60_000 }).toBe('8');
  });

  test('one that has missed a newer save does not overwrite it', async () => {
    const newer = inProgress(voodoo);
    const { page, legal, settled } = await open({ record: newGame(voodoo) });
    // A tab is not told of what it writes itself.
    await page.evaluate((record) => localStorage.setItem(record.game, JSON.stringify(record)), newer);
    await legal.first().click();
    expect((await settled()).record).toEqual(newer);
    expect(await handOn(page)).toEqual(handOf(newer));
  });
});

test.each([
  ['forbidden', () => Object.defineProperty(window, 'localStorage', { get: () => window.refuse() })],
  ['full', () => Object.assign(Storage.prototype, { setItem: () => window.refuse() })],
])('with storage that is %s, the page says so and plays on', async (_, breakStorage) => {
  const { page, legal, ready, text } = await open({
    async before(context) {
      await context.addInitScript('window.refuse = () => { throw new DOMException("refused"); }');
      await context.addInitScript(breakStorage);
    },
  });
  await legal.first().click();
  await ready();
  await page.getByLabel('Game', { exact: true }).selectOption(poker.id);
  await page.getByLabel('Game', { exact: true }).selectOption(voodoo.id);
  expect(await handOn(page)).toHaveLength(12);
  expect(await text('.note')).toContain('This browser cannot save the game.');
});

test('?seed gives its deal though there is a save, and both games are kept', async () => {
  const record = inProgress(voodoo);
  const { page, legal, ready, visit } = await open({ record, query: 'pace=0&seed=a' });
  expect(await handOn(page)).toEqual(handOf(newGame(voodoo, { seed: 'a' })));
  await legal.first().click();
  await ready();
  await visit('pace=0&seed=b');
  expect(await handOn(page)).toEqual(handOf(newGame(voodoo, { seed: 'b' })));
  await visit('pace=0');
  expect(await handOn(page)).toEqual(handOf(record));
  await visit('pace=0&seed=a');
  expect(await handOn(page)).toHaveLength(12);
});

test.each(['{"game":', 'null', JSON.stringify({ ...newGame(voodoo), houseRules: { doll: 7 } })])(
  'a damaged save is reported, and kept until a new game: %s',
  async (damaged) => {
    const { stored, settled, button, text, words } = await open({ stored: { [voodoo.id]: damaged } });
    expect([await text('main b'), await stored()]).toEqual([words.damaged, damaged]);
    await button('New game').click();
    await button('Start').click();
    expect((await settled()).view.ply).toBe(0);
  },
);

describe('a game that the page of release 1.0.0 saved', () => {
  test.each(['pace=0', 'pace=0&seed=kept'])('goes on in Voodoo Prince, at ?%s', async (query) => {
    const old = readRecord(released[voodoo.id]).record;
    const { page, legal, settled } = await open({ stored: released, query });
    expect(await handOn(page)).toEqual(handOf(old));
    await legal.first().click();
    const { record } = await settled();
    expect(record.actions.length).toBeGreaterThan(old.actions.length);
    expect({ ...record, actions: record.actions.slice(0, old.actions.length) }).toEqual(old);
  });

  test('goes on in poker, where it asks before each turn as it did', async () => {
    const old = readRecord(released[poker.id]).record;
    const { legal, button, settled } = await open({ id: poker.id, stored: released });
    expect(await legal.allInnerTexts()).toEqual(['Seize the turn', 'Pass']);
    await button('Seize the turn').click();
    const seizure = { type: 'use-rule', player: 0, rule: 'seize-turn-1', choice: { kind: 'seize-turn' } };
    expect((await settled()).record).toEqual({ ...old, actions: [...old.actions, seizure] });
    await button('New game').click();
    await button('Erase it and start').click();
    expect((await settled()).game.houseRules.seizing).toBe('any-time');
  });
});

describe('what the page of release 1.1.0 stored', () => {
  const openOld = (query, id) => open({ id, query, stored: { ...released11, ...(id && { game: id }) } });

  /** Makes a move, and expects the old game with that move added. */
  async function expectToGoOn({ page, legal, settled }, oldKey, key = oldKey) {
    const old = readRecord(JSON.parse(released11[oldKey]));
    do await legal.first().click();
    while ((await page.locator('[aria-pressed=true]').count()) > 0);
    const { game, record } = await settled(key);
    const { actions, options } = old.record;
    expect(record.actions.length).toBeGreaterThan(actions.length);
    expect([game.houseRules, record.options]).toEqual([old.game.houseRules, options]);
    expect(record.actions.slice(0, actions.length)).toEqual(actions);
  }

  test('Marshmallow Test goes on under its own name, against the same opponents', async () => {
    const tab = await openOld('pace=0');
    expect(await tab.text('h1')).toBe('Marshmallow Test');
    expect(await tab.page.getByLabel('Opponents').inputValue()).toBe('8');
    await expectToGoOn(tab, voodoo.id, 'marshmallow-test');
  });

  test('a game with a seed goes on', async () => {
    const tab = await openOld('pace=0&seed=plain');
    await expectToGoOn(tab, 'voodoo-prince?seed=plain');
  });

  test('poker goes on under its house rules', async () => {
    await expectToGoOn(await openOld('pace=0', poker.id), poker.id);
  });
});
