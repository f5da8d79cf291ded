import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { DESKTOP, open, PHONE } from './page.js';
import { canUse, isOver, mustFollow, poker, position, voodoo } from './records.js';

async function expectNoViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const { width } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

describe.each([
  ['en', DESKTOP],
  ['ko', PHONE],
])('axe-core finds nothing, and nothing overflows, in %s at %o', (language, viewport) => {
  test('in Voodoo Prince and its dialogs', async () => {
    const record = position(voodoo, (view) => view.round === 12 && mustFollow(view), {
      players: 5,
      rounds: 12,
    });
    const { page, button, words } = await open({ record, language, viewport });
    await expectNoViolations(page);
    for (const dialog of [words.howToPlay, words.newGame, words.gameText]) {
      await button(dialog).click();
      await expectNoViolations(page);
      await page.keyboard.press('Escape');
    }
  });

  test('in the middle of an ability', async () => {
    const { page, button, words } = await open({
      record: position(poker, canUse('steal-rule')),
      language,
      viewport,
    });
    await button(words.hint).click();
    await page.locator('.hints').waitFor();
    await page.locator('.pick').first().click();
    await expectNoViolations(page);
  });

  test('in the decks and their sheets', async () => {
    const { page, button, words } = await open({ id: poker.id, language, viewport });
    for (const name of [words.decks, words.deck.print]) {
      await button(name).click();
      await expectNoViolations(page);
    }
  });

  test('in a review', async () => {
    const record = position(voodoo, isOver, { rounds: 2 });
    const { page, button, words } = await open({ record, language, viewport });
    await button(words.review.open).click();
    await button(words.review.next).click();
    await expectNoViolations(page);
  });

  test('at the end of a game of poker for six', async () => {
    const { page } = await open({ record: position(poker, isOver, { players: 6 }), language, viewport });
    await expectNoViolations(page);
  });
});

/** The contrast ratio of WCAG 2 between the lightest and the darkest pixel inside each of these boxes. */
async function contrastsIn([png, boxes]) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return boxes.map(({ x, y, width, height }) => {
    const { data } = canvas.getImageData(x, y, width, height);
    const lights = Array.from({ length: data.length / 4 }, (_, pixel) => {
      const [red, green, blue] = [...data.subarray(4 * pixel, 4 * pixel + 3)].map(linear);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    });
    return (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
  });
}

// axe-core skips what is disabled, so these are measured on the screen.
describe('a card that cannot be played has a contrast of 4.5', () => {
  async function expectContrast(page, count) {
    const ranks = await page.locator('.card[aria-disabled=true] .face b').all();
    const boxes = await Promise.all(ranks.map((rank) => rank.boundingBox()));
    const png = (await page.screenshot()).toString('base64');
    const contrasts = await page.evaluate(contrastsIn, [png, boxes]);
    expect(contrasts).toHaveLength(count);
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
  }

  test('in every colour of Voodoo Prince', async () => {
    const colors = (hand) => new Set(hand.map((card) => card.split('-')[0])).size;
    const record = position(voodoo, ({ phase, hand }) => phase === 'choose-trump' && colors(hand) === 5);
    await expectContrast((await open({ record })).page, 13);
  });

  test('in both colours of poker', async () => {
    const record = position(
      poker,
      ({ phase, openCards }) => phase === 'give' && /^.[cs],.[dh],.[cs]$/.test(openCards.join()),
    );
    await expectContrast((await open({ record })).page, 3);
  });
});
