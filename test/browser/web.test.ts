import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { replay, ruleMakingPoker, voodooPrince } from 'tablerules';
import { describeEvent } from 'tablerules/text';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { LABELS } from '../../docs/examples/web/labels.js';
import { startExample } from '../support/programs.js';

let browser = null;
let server = null;

beforeAll(async () => {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to its path');
  server = await startExample('web/serve.ts', '0');
  browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-sync'],
  });
});

afterAll(() => Promise.all([browser?.close(), server?.kill()]));

async function open(game, language, width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${server.url}?pace=0&seed=browser`);
  await page.getByLabel('Game').selectOption(game.id);
  await page.getByLabel('Language').selectOption(language);
  const t = LABELS[language];
  const stored = () => page.evaluate((id) => localStorage.getItem(id), game.id);
  /** Waits until the bots have moved, and gives the game as the page has stored it. */
  async function settled() {
    await page.waitForFunction(
      ([id, waiting]) =>
        localStorage.getItem(id) && document.querySelector('[role=status]').textContent !== waiting,
      [game.id, t.waiting],
    );
    const record = JSON.parse(await stored());
    const states = replay(game, record);
    const events = record.actions.flatMap((action, ply) => game.step(states[ply], action).events);
    const log = events.map((event) => describeEvent(event, language, { names: t.names })).reverse();
    return { view: game.view(states.at(-1), 0), log };
  }
  return { page, t, stored, settled, button: (name) => page.getByRole('button', { name, exact: true }) };
}

/** What can be pressed to make a move. Picking an open card is no move yet. */
const MOVES = 'main .legal:not([aria-pressed])';

describe.each([voodooPrince, ruleMakingPoker])('$id', (game) => {
  test.each([
    ['en', 1280, 'mouse'],
    ['ko', 360, 'keyboard'],
  ])('plays to its end in %s, %i pixels wide, by %s', async (language, width, input) => {
    const { page, settled } = await open(game, language, width);
    await page.getByRole('heading', { level: 1 }).click();
    for (let turn = 0, now = await settled(); now.view.outcome === null; turn++) {
      const { legalActions, openCards, ply } = now.view;
      const shown = legalActions.filter(
        ({ type, card }) => type !== 'use-rule' && (type !== 'take-card' || card === openCards[0]),
      );
      const count = shown.length + Number(legalActions.some(({ type }) => type === 'use-rule'));
      expect(await page.locator(MOVES).count()).toBe(count);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const target = page.locator(MOVES).nth(turn % 2 ? count - 1 : turn % count);
      if (input === 'mouse') await target.click();
      else {
        const way = () =>
          target.evaluate(
            (button) =>
              button !== document.activeElement &&
              (button.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
                ? 'Shift+Tab'
                : 'Tab'),
          );
        for (let key = await way(); key; key = await way()) await page.keyboard.press(key);
        await page.keyboard.press('Enter');
      }
      now = await settled();
      expect(now.view.ply).toBeGreaterThan(ply);
    }
    const { view, log } = await settled();
    expect(await page.locator('aside li').allTextContents()).toEqual(log);
    expect(await page.locator('[role=status]').textContent()).toBe(log[0]);
    const totals = await page.locator(game.deck ? '.seat h2' : 'tbody th:last-child').allTextContents();
    expect(totals.map((text) => Number(text.split(' ').at(-1)))).toEqual(view.outcome.scores);
    const groups = game.score?.(view).flatMap(({ rules }) => rules.flatMap((rule) => rule.groups)) ?? [];
    expect(await page.locator('.group').count()).toBe(groups.length);
  });

  test('resumes after a reload, undoes, and starts again with other players', async () => {
    const { page, t, settled, button } = await open(game, 'ko');
    const start = await settled();
    await page.locator(MOVES).last().click();
    const moved = await settled();
    const screen = await page.locator('body').innerText();
    await page.reload();
    expect([await settled(), await page.locator('body').innerText()]).toEqual([moved, screen]);
    await button(t.undo).click();
    expect([await settled(), await button(t.undo).isDisabled()]).toEqual([start, true]);
    await page.getByLabel(t.players).selectOption('2');
    await button(t.newGame).click();
    expect((await settled()).view.players).toBe(2);
  });

  test('tells why a move is illegal', async () => {
    const { page, settled } = await open(game, 'en');
    const illegal = page.locator(game.deck ? '.cell:not(.legal)' : '.card:not(.legal)');
    for (await settled(); (await illegal.count()) === 0; await settled())
      await page.locator(MOVES).last().click();
    const before = await settled();
    await illegal.first().click();
    expect(await page.getByRole('alert').textContent()).toMatch(
      game.deck ? /would not be connected/ : /You hold \w+, so you must play/,
    );
    expect(await settled()).toEqual(before);
  });
});

test('a damaged save is reported, and kept until a new game', async () => {
  const { page, t, stored, settled, button } = await open(voodooPrince, 'en');
  await settled();
  await page.evaluate(() => localStorage.setItem('voodoo-prince', '{"game":'));
  await page.reload();
  expect([await page.getByRole('status').textContent(), await stored()]).toEqual([t.damaged, '{"game":']);
  await button(t.newGame).click();
  expect((await settled()).view.ply).toBe(0);
});
