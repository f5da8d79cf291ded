import { describeEvent, describeStatus } from 'tablerules/text';
import { describe, expect, test } from 'vitest';
import { DESKTOP, open, PHONE } from './page.js';
import { newGame, poker, voodoo } from './records.js';

/** What a keyboard user can see of the focused element: its corners must be on the screen, and under no bar. */
function focusIsInSight() {
  const focused = document.activeElement;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const points = [top + 6, bottom - 6].map((y) => document.elementFromPoint((left + right) / 2, y));
  return focused !== document.body && points.every((element) => focused.contains(element));
}

// The seizing rules lie at the bottom of the deck, since the bots wait for a person who holds one.
const ruleOrder = poker.deck.rules
  .filter(({ ability }) => ability?.kind !== 'seize-turn')
  .map(({ id }) => id)
  .sort();

describe.each([
  ['Voodoo Prince', newGame(voodoo, { rounds: 2 })],
  ['Rule Making Poker', newGame(poker, { ruleOrder })],
])('%s plays to its end', (_, record) => {
  async function checkEnd({ page, saved, text, words }) {
    const { game, view, events } = await saved();
    const log = await page.getByRole('log').locator('p').allTextContents();
    const told = events.filter(({ type, phase }) => type !== 'turn-started' && phase !== 'interrupt');
    const lines = told.map((event) => describeEvent(event, words.language, words)).reverse();
    expect(log.filter((line) => lines.includes(line))).toEqual(lines);
    expect(await text('[role=status]')).toBe(describeStatus(view, words.language, words));
    expect(await text('[role=alert]')).toBe(lines[0]);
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
    const tab = await open({ record, language: 'ko', viewport: PHONE });
    const { page, settled, legal } = tab;
    await legal.first().focus();
    for (let turn = 0, { view } = await settled(); !view.outcome; turn++, { view } = await settled()) {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
      const target = legal.nth(turn % (await legal.count()));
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
      await tab.ready();
      // The page moves the focus in the next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect(await page.evaluate(focusIsInSight), `after move ${turn}`).toBe(true);
    }
    await checkEnd(tab);
  });
});
