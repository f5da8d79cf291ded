import { describe, expect, test } from 'vitest';
import { open, PHONE } from './page.js';
import { canUse, newGame, poker, position, readRecord, voodoo } from './records.js';

const myMoves = ({ actions }) => actions.filter(({ player }) => player === 0).length;

async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each way to press twice by mistake. The second press goes where the first did, whatever is there by then. */
const DOUBLE_PRESSES = {
  'a double click': (_, target) => target.dblclick({ delay: 30 }),
  async 'a double tap'(page, target) {
    const session = await page.context().newCDPSession(page);
    const touchPoints = [await middleOf(target)];
    // With their times given, the taps are 150 ms apart however busy the machine is.
    const start = Date.now() / 1000;
    for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + 0.075 * index });
    }
  },
  async 'a held Enter key'(page, target) {
    await target.focus();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  },
};

describe.each(Object.entries(DOUBLE_PRESSES))('%s', (name, pressTwice) => {
  const hasTouch = name === 'a double tap';

  test('makes one move', async () => {
    // On a phone, the next card of the hand moves into the place of one that is played.
    const record = position(voodoo, winsWithFirstCard);
    const { page, legal, settled } = await open({ record, hasTouch, viewport: PHONE });
    await pressTwice(page, legal.first());
    expect(myMoves((await settled()).record)).toBe(myMoves(record) + 1);
  });

  test('takes back one move', async () => {
    const record = position(voodoo, ({ ply }) => ply > 20);
    const { page, button, settled } = await open({ record, hasTouch });
    await pressTwice(page, button('Undo'));
    expect(myMoves((await settled()).record)).toBe(myMoves(record) - 1);
  });
});

/** The person plays last, wins the trick with the first legal card, and so leads at once. */
function winsWithFirstCard(view) {
  if (view.trick.length < 3 || view.tricksWon[0] > 0 || view.legalActions.length < 2) return false;
  const isTrump = ({ card }) => card.startsWith(view.trump);
  return isTrump(view.legalActions[0]) && !view.trick.some(isTrump);
}

describe('a second Enter', () => {
  async function enterTwice(record, target) {
    const tab = await open({ record });
    await target(tab).press('Enter');
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
    await tab.page.keyboard.press('Enter');
    return (await tab.settled()).record;
  }

  test('on a card that wins the trick leads no other', async () => {
    const record = position(voodoo, winsWithFirstCard);
    const { actions } = await enterTwice(record, ({ legal }) => legal.first());
    expect(actions).toHaveLength(record.actions.length + 1);
  });

  test('on an open card places it nowhere', async () => {
    const record = newGame(poker);
    expect(await enterTwice(record, ({ page }) => page.locator('.open-cards .legal').first())).toEqual(
      record,
    );
  });

  test('on a red rule gives it to nobody', async () => {
    const record = newGame(poker, { ruleOrder: ['fine'] });
    expect((await enterTwice(record, ({ legal }) => legal.first())).actions).toHaveLength(1);
  });

  test('on "New game" erases nothing', async () => {
    const record = position(voodoo, ({ ply }) => ply > 8);
    expect(await enterTwice(record, ({ button }) => button('New game'))).toEqual(record);
  });
});

test('Enter in the New game dialog starts the game, and the focus comes back', async () => {
  const { page, button, settled } = await open({ record: newGame(voodoo, { players: 3 }) });
  await button('New game').press('Enter');
  await page.keyboard.press('Enter');
  const { record, view } = await settled();
  expect([view.players, record.options.seed === 'browser']).toEqual([3, false]);
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: '5' }).check();
  await page.keyboard.press('Enter');
  expect([(await settled()).view.players, await page.locator('dialog').count()]).toEqual([5, 0]);
});

test('Escape cancels all the picks of a move', async () => {
  const record = position(poker, canUse('move-card'));
  const { rule } = readRecord(record).view.legalActions.find(({ choice }) => choice?.kind === 'move-card');
  const { page, button, legal, saved } = await open({ record });
  await button(`Use: ${poker.deck.rules.find(({ id }) => id === rule).name.en}`)
    .first()
    .click();
  await legal.first().click();
  expect(await page.locator('[aria-pressed=true]').count()).toBe(2);
  await page.keyboard.press('Escape');
  expect([await page.locator('[aria-pressed=true]').count(), (await saved()).record]).toEqual([0, record]);
});
