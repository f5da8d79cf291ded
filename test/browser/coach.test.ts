import { createRandom, timeline } from 'tablerules';
import { analyze, review } from 'tablerules/bots';
import { createRuleMakingPoker, parseDeck, standardDeck } from 'tablerules/rule-making-poker';
import { describeAction, describeCard } from 'tablerules/text';
import { describe, expect, test } from 'vitest';
import { WORDS } from '../../docs/examples/web/words/index.js';
import { open, plain } from './page.js';
import { isOver, newGame, poker, position, readRecord, voodoo, withoutSeizing } from './records.js';

const say = (action) => plain(describeAction(action, 'en', { names: WORDS.en.names }));
const percent = (value) => Math.round(100 * value);

test.each([
  [voodoo, {}],
  [poker, { ruleOrder: withoutSeizing }],
])('a hint gives the best moves with their chances, and marks the first (%#)', async (game, options) => {
  const record = newGame(game, options);
  const { page, button, text, settled } = await open({ record });
  await button('Hint').click();
  const best = analyze(game, readRecord(record).view, createRandom(0)).slice(0, 3);
  await page.locator('.hinted').first().waitFor();
  const lines = best.map(({ action, value }) => `${percent(value)}% to win ${say(action)}`);
  expect(await page.locator('.hints li').allTextContents()).toEqual(lines);
  do await page.locator('.hinted.legal').click();
  while ((await page.locator('[aria-pressed=true]').count()) > 0);
  expect((await settled()).record.actions[0]).toEqual(best[0].action);
  expect([await text('[role=alert]'), await page.locator('.hinted').count()]).toEqual(['', 0]);
});

describe('the review', () => {
  const isError = ({ verdict }) => !['best', 'good'].includes(verdict);
  const labels = (faces) => faces.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

  test.each([
    [voodoo, { rounds: 2 }, '.hand .face', ({ hand }) => hand],
    [poker, { players: 6, ruleOrder: withoutSeizing }, '.open-cards .face', ({ openCards }) => openCards],
  ])(
    'marks each error, and shows its position with the better move (%#)',
    async (game, options, faces, cardsOf) => {
      const record = position(game, isOver, options);
      const { page, button, text, saved } = await open({ record });
      await button('Review').click();
      const moves = review(game, record, { seat: 0 });
      const errors = moves.filter(isError);
      const marks = page.locator('.plot button');
      await marks.first().waitFor();
      expect(await marks.count()).toBe(errors.length);
      const points = (await page.locator('polyline').getAttribute('points')).split(' ');
      const heights = points.map((point) => 1 - point.split(',')[1] / 100);
      expect(heights.slice(0, -1)).toEqual(moves.map(({ value }) => expect.closeTo(value)));

      async function expectToShow({ ply, action, best }) {
        expect(await text('[role=status]')).toContain(say(action));
        expect(await text('[role=alert]')).toBe(`Better: ${say(best)}.`);
        const cards = cardsOf(timeline(game, record, 0)[ply].view);
        expect(await labels(page.locator(faces))).toEqual(cards.map((card) => describeCard(card)));
        expect(await page.locator('.hinted').count()).toBeGreaterThan(0);
      }
      await marks.last().press('Enter');
      await expectToShow(errors.at(-1));
      await button('Next error').click();
      await expectToShow(errors[0]);

      await page.locator('.hinted').first().press('Enter');
      await button('Close review').click();
      expect([await button('Review').count(), (await saved()).record]).toEqual([1, record]);
    },
  );

  test('does not judge a pass that the page made before the person seized', async () => {
    const rule = 'seize-turn-1';
    const opening = [
      { type: 'take-rule', player: 0, rule },
      { type: 'pass', player: 0 },
      { type: 'use-rule', player: 0, rule, choice: { kind: 'seize-turn' } },
    ];
    const deck = parseDeck({
      id: 'short',
      rules: [standardDeck.rules.find(({ id }) => id === rule), ...standardDeck.rules.slice(0, 7)],
    });
    const game = createRuleMakingPoker(deck, {}, { seizing: 'any-time' });
    const record = position(game, isOver, { players: 2, ruleOrder: [rule] }, ({ ply }) => opening[ply]);
    const { page, button, text } = await open({ record, deck });
    await button('Review').click();
    await page.locator('.plot').waitFor();
    const plies = review(game, record, { seat: 0 }).map(({ ply }) => ply);
    expect(plies.slice(0, 3)).toEqual([0, 1, 2]);
    expect(await text('[role=status]')).toContain(`your ${plies.length - 1} decisions`);
  });
});
