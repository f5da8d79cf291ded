import { expect, test } from 'vitest';
import { open, PHONE } from './page.js';
import { canUse, isOver, poker, position, voodoo } from './records.js';

/** The labels of those elements that are partly off the screen, or under something else. */
function hidden(elements) {
  return elements
    .filter((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const x = (left + right) / 2;
      return [top + 2, bottom - 2].some((y) => !element.contains(document.elementFromPoint(x, y)));
    })
    .map((element) => element.ariaLabel ?? element.textContent);
}

const isTall = ({ fields }) => new Set(fields[0].map(({ row }) => row)).size === 3;

test.each([
  ['in a turn', (view) => view.phase === 'turn' && isTall(view)],
  ['after cards were turned up', (view) => view.phase === 'place' && isTall(view)],
])('every cell that a card can go to is in sight, %s', async (_, isWanted) => {
  const { page, legal } = await open({ record: position(poker, isWanted), viewport: PHONE, hasTouch: true });
  await page.locator('.open-cards .legal').first().tap();
  expect(await legal.count()).toBeGreaterThan(4);
  expect(await legal.evaluateAll(hidden)).toEqual([]);
});

test('every cell that a card can be moved to is in sight', async () => {
  const record = position(poker, (view) => canUse('move-card')(view) && isTall(view));
  const { button, legal } = await open({ record, viewport: PHONE });
  await button(/^Use: Move/)
    .first()
    .click();
  await legal.first().click();
  expect(await legal.count()).toBeGreaterThan(1);
  expect(await legal.evaluateAll(hidden)).toEqual([]);
});

test.each(['en', 'ko'])(
  'the reason for the last trick and the hand need no scrolling, in %s',
  async (language) => {
    const isLong = ({ lastTrick, hand }) => lastTrick?.tricks === 2 && hand.length === 13;
    const record = position(voodoo, isLong, { players: 5 });
    const { page, text } = await open({ record, language, viewport: PHONE });
    expect(await text('.last-reason')).toMatch(/split|스플릿/);
    expect(await page.locator('.last-reason, .hand .card').evaluateAll(hidden)).toEqual([]);
  },
);

/** For each name on the page, the number of lines that it takes. */
function linesOfNames() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    for (const { 0: name, index } of walker.currentNode.data.matchAll(/Bot\s\d|봇\d|플레이어/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + name.length);
      lines.push(new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom / 8))).size);
    }
  }
  return lines;
}

test.each([
  ['en', voodoo, { players: 5, rounds: 1 }],
  ['ko', voodoo, { players: 5, rounds: 1 }],
  ['en', poker, { players: 6 }],
])('no name is broken over two lines (%s, %#)', async (language, game, options) => {
  const { page } = await open({ record: position(game, isOver, options), language, viewport: PHONE });
  expect(Math.max(...(await page.evaluate(linesOfNames)))).toBe(1);
});
