import { readFileSync } from 'node:fs';
import { parseDeck, ruleColor, standardDeck } from 'tablerules/rule-making-poker';
import { describeRule, ruleName } from 'tablerules/text';
import { describe, expect, test } from 'vitest';
import { open } from './page.js';
import { newGame, poker, readRecord } from './records.js';

const comicText = readFileSync('docs/examples/comic-deck.json', 'utf8');
const comic = parseDeck(comicText);
const flat = (id, more = {}) => ({ id, score: { kind: 'flat', points: 1 }, ...more });

async function load({ page, button, words }, content) {
  if ((await page.locator('dialog').count()) === 0) await button(words.decks).click();
  const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
  await page.getByLabel(words.deck.load).setInputFiles({ name: 'mine.json', mimeType: 'text/plain', buffer });
  await page.locator('dialog .note').waitFor();
}

describe('a deck file', () => {
  test('is played with, and its game outlasts a reload and a later deck', async () => {
    const tab = await open({ id: poker.id });
    const { page, button, text, stored, legal, ready } = tab;
    await load(tab, Buffer.from(`\ufeff${comicText.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await button('Play with it').click();
    await button('Start').click();
    const { view } = readRecord(JSON.parse(await stored()), comic);
    const first = ruleName(comic.rules.find(({ id }) => id === view.openRules[0]));
    await legal.first().click();
    await ready();
    await load(tab, { id: 'later', rules: [flat('one', { copies: 9 })] });
    await page.reload();
    expect(await text('[role=log]')).toMatch(new RegExp(`You took .*${first.replace(/\W/g, '.')}`));
  });

  test.each([
    ['en', (line) => `line ${line}`],
    ['ko', (line) => `${line}번째 줄`],
  ])('with faults is refused, with the line of each, in %s', async (language, lineOf) => {
    const tab = await open({ id: poker.id, language });
    const lines = [
      '{ "id": "mine", "rules": [',
      '  { "id": "fine", "winsOnTie": true },',
      '  { "id": "typo", "score": { "kind": "flat", "points": "many" } },',
      '  { "id": "<b>", "winsOnTie": true, "copys": 2 }',
      '] }',
    ];
    await load(tab, Buffer.from(lines.join('\n')));
    const faults = (await tab.page.locator('.faults p').allTextContents()).slice(1);
    expect(faults).toEqual([3, 4].map((line) => expect.stringContaining(lineOf(line))));
    expect([faults[1].includes('<b>'), await tab.stored('decks')]).toEqual([true, null]);
  });

  test('with too few rules for the players starts no game, and says why', async () => {
    const record = newGame(poker);
    const tab = await open({ record });
    await load(tab, { id: 'small', rules: [flat('one', { copies: 3 })] });
    await tab.button('Play with it').click();
    await tab.button('Start').click();
    expect(await tab.text('dialog [role=alert]')).toMatch(/players/);
    expect((await tab.saved()).record).toEqual(record);
  });

  test('that needs functions can be printed, but not played', async () => {
    const tab = await open({ id: poker.id });
    const rule = { id: 'roof', text: { en: 'A roof pays.' }, score: { kind: 'custom', name: 'roof' } };
    await load(tab, { id: 'coded', rules: [rule] });
    expect(await tab.button('Play with it').isDisabled()).toBe(true);
    await tab.button('Print it').click();
    expect((await tab.text('.sheet')).match(/A roof pays/g)).toHaveLength(1);
  });
});

describe('printing', () => {
  const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

  test.each([
    ['en', 'A4'],
    ['ko', 'Letter'],
  ])('gives every card of the standard deck in %s, nine to a sheet of %s', async (language, format) => {
    const { page, button, words } = await open({ id: poker.id, language });
    await button(words.decks).click();
    await button(words.deck.print).click();
    const cards = await page.locator('.printed').allTextContents();
    expect(cards).toHaveLength(standardDeck.rules.length);
    standardDeck.rules.forEach((rule, index) => {
      const label = words.print.colors[ruleColor(rule)];
      expect(cards[index]).toContain(label + ruleName(rule, language) + describeRule(rule, language));
    });
    expect(pagesIn(await page.pdf({ format }))).toBe(Math.ceil(cards.length / 9));
  });

  test('tells the three colours apart by their frames too', async () => {
    const { page, button } = await open({ id: poker.id });
    await button('Decks').click();
    await button('Print it').click();
    const looks = await page
      .locator('.printed')
      .evaluateAll((cards) =>
        cards
          .map(getComputedStyle)
          .map(({ color, borderStyle, borderWidth }) => [color, borderStyle + borderWidth]),
      );
    expect([0, 1].map((part) => new Set(looks.map((look) => look[part])).size)).toEqual([3, 3]);
  });

  test('fits the longest texts on their cards, and keeps markup as text', async () => {
    const markup = '<img src=x onerror=alert(1)></div><b>&amp;';
    const texts = ['W'.repeat(2000), '긴 글 '.repeat(500), 'line\n'.repeat(400), 'word '.repeat(80), markup];
    const rules = texts.map((text, index) =>
      flat(`r${index}`, { name: { en: text.slice(0, 200) }, text: { en: text } }),
    );
    const tab = await open({ id: poker.id });
    await load(tab, { id: markup, rules });
    await tab.button('Print it').click();
    await tab.page.emulateMedia({ media: 'print' });
    const fits = await tab.page.locator('.room').evaluateAll((rooms) =>
      rooms.map((room) => {
        const range = new Range();
        range.selectNodeContents(room);
        const [inner, outer] = [range, room].map((thing) => thing.getBoundingClientRect());
        return inner.top >= outer.top && inner.bottom <= outer.bottom && inner.right <= outer.right + 1;
      }),
    );
    await tab.page.emulateMedia({ media: null });
    expect(fits).toEqual(texts.map(() => true));
    expect([await tab.text('.cut:last-child h3'), await tab.page.locator('img').count()]).toEqual([
      markup,
      0,
    ]);
  });
});
