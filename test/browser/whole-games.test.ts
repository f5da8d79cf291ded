import { describeEvent, describeStatus } from 'tablerules/text';
import { describe, expect, test } from 'vitest';
import { DESKTOP, open, PHONE, plain } from './page.js';
import { newGame, poker, voodoo, withoutSeizing } from './records.js';

/** What a keyboard user can see of the focused element: its corners must be on the screen, and under no bar. */
function focusIsInSight() {
  const focused = document.activeElement;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const points = [top + 6, bottom - 6].map((y) => document.elementFromPoint((left + right) / 2, y));
  return focused !== document.body && points.every((element) => focused.contains(element));
}

describe.each([
  ['Voodoo Prince', newGame(voodoo, { rounds: 2 })],
  ['Rule Making Poker', newGame(poker, { ruleOrder: withoutSeizing })],
])('%s plays to its end', (_, record) => {
  async function checkEnd({ page, saved, text, words }) {
    const { game, view, events } = await saved();
    const log = await page.getByRole('log').locator('p').allTextContents();
    const told = events.filter(({ type, phase }) => type !== 'turn-started' && phase !== 'interrupt');
    const lines = told.map((event) => describeEvent(event, words.language, { names: words.names })).reverse();
    expect(log.filter((line) => lines.includes(line))).toEqual(lines);
    expect(await text('[role=status]')).toBe(
      plain(describeStatus(view, words.language, { names: words.names })),
    );
    expect(await text('[role=alert]')).toBe(plain(lines[0]));
    const totals = await page.locator('.total').allTextContents();
    expect(totals.map((total) => Number.parseInt(total, 10))).toEqual(view.outcome.scores);
    const groups = game.score?.(view).flatMap(({ rules }) => rules.flatMap((rule) => rule.groups)) ?? [];
    expect(await page.locator('.group').count()).toBe(groups.length);
  }

  test('by mouse on a desktop, which offers the legal moves and no others', async () => {
    const tab = await open({ record, viewport: DESKTOP });
    const { page, settled, legal } = tab;
    for (let turn = 0, { view } = await settled(); !view.outcome; turn++, { view } = await settled()) {
      const firstPicks = view.legalActions.map(({ card, color, to, rule }) => card ?? color ?? to ?? rule);
      expect(await legal.count()).toBe(new Set(firstPicks).size);
      do await legal.nth(turn % (await legal.count())).click();
      while ((await page.locator('[aria-pressed=true]').count()) > 0);
    }
    await checkEnd(tab);
  });

  test('by keyboard on a phone in Korean, with the focus always in sight', async () => {
    const tab = await open({ record, language: 'ko', viewport: PHONE, plain });
    const { page, settled } = tab;
    for (let turn = 0, { view } = await settled(); !view.outcome; turn++, { view } = await settled()) {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
      await page.keyboard.press(turn % 2 ? 'ArrowLeft' : 'ArrowRight');
      expect(await page.evaluate(focusIsInSight), `before move ${turn}`).toBe(true);
      await page.keyboard.press('Enter');
      await tab.ready();
      expect(await page.locator('.move:focus').count()).toBe(0);
      expect(await page.evaluate(focusIsInSight), `after move ${turn}`).toBe(true);
    }
    await checkEnd(tab);
  });
});
