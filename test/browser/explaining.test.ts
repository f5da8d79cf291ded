import { describeColor, describeEvent, describeScore } from 'tablerules/text';
import { describe, expect, test } from 'vitest';
import { WORDS } from '../../docs/examples/web/words/index.js';
import { open } from './page.js';
import { canUse, isOver, mustFollow, newGame, poker, position, readRecord, voodoo } from './records.js';

test.each([
  [
    'voodoo-prince',
    {
      en: /trump is one colour.*voodoo doll.*beats the 12 of.*split.*out of the round.*share the win/s,
      ko: /트럼프는.*부두인형.*12 카드.*스플릿.*라운드에서 빠지고.*함께 이깁니다/s,
    },
  ],
  [
    'rule-making-poker',
    {
      en: /4×4.*11, 12 and 13.*Red rules.*Seize the turn.*fewer rules/s,
      ko: /4×4.*11, 12, 13.*빨간 룰.*차례 가로채기.*룰 카드가 적은/s,
    },
  ],
  [
    'marshmallow-test',
    {
      en: /^(?!.*(doll|split|rounds)).*20 points.*no trump.*scores nothing/s,
      ko: /^(?!.*(인형|스플릿)).*20점.*트럼프가 없습니다.*점수를 얻지 못하고/s,
    },
  ],
])('%s has a "how to play" in both languages', async (id, topics) => {
  const { page, button } = await open({ id });
  for (const { language, howToPlay, close } of Object.values(WORDS)) {
    await page.getByLabel('Language').selectOption(language);
    await button(howToPlay).click();
    expect(await page.getByRole('dialog', { name: howToPlay }).innerText()).toMatch(topics[language]);
    await button(close).click();
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
});

test.each([
  ['choose a trump', voodoo, ({ phase }) => phase === 'choose-trump', /trump/i],
  ['follow a colour', voodoo, mustFollow, /red|yellow|green|blue|purple/i],
  ['give a red rule away', poker, ({ phase }) => phase === 'give', /give .*opponent/i],
  ['place a card', poker, ({ phase }) => phase === 'place', /open card/i],
  ['that the rounds are played', voodoo, isOver, /last round/i],
  ['that a deck ran out', poker, isOver, /(ran|run) out/i],
])('the banner says: %s', async (_, game, isWanted, sentence) => {
  const { text } = await open({ record: position(game, isWanted) });
  expect(await text('[role=status]')).toMatch(sentence);
});

describe('Voodoo Prince', () => {
  const isTrumped = ({ card, trump }) => card.startsWith(trump);

  test.each([
    [
      'the highest trump',
      (trick) => isTrumped(trick) && !trick.doll && !trick.plays[0].card.startsWith(trick.trump),
    ],
    ['the highest card of the led colour', (trick) => !isTrumped(trick) && !trick.doll],
    ['the voodoo doll', (trick) => trick.doll],
    ['a split', (trick) => trick.tricks === 2],
  ])('says that a trick was won by %s', async (reason, isWanted) => {
    const { text } = await open({
      record: position(voodoo, ({ lastTrick }) => lastTrick && isWanted(lastTrick)),
    });
    expect(await text('.last-trick')).toContain(reason);
  });

  test("shows a round's last trick under its own trump, with who went out and the points", async () => {
    const record = position(
      voodoo,
      ({ lastTrick, round, trump }) =>
        round === 2 && lastTrick.round === 1 && trump && trump !== lastTrick.trump,
    );
    const { view, events } = readRecord(record);
    const { page, text, words } = await open({ record });
    const [first, second] = [view.lastTrick.trump, view.trump].map((color) => describeColor(color));
    expect(await text('.last-trick .heading')).toMatch(new RegExp(`Round 1.*Trump.*${first}`, 's'));
    expect(await text('.this-trick .heading')).toMatch(new RegExp(`Round 2.*Trump.*${second}`, 's'));
    const endings = ['trick-won', 'went-out', 'round-scored'].map((wanted) =>
      describeEvent(
        events.findLast(({ type }) => type === wanted),
        'en',
        { names: words.names },
      ),
    );
    expect(await page.locator('.last-trick p').allTextContents()).toEqual(endings);
    expect(await text('.score-sheet')).toContain('The player left in scores their own tricks.');
    expect(await text('[role=log] p:last-child')).toMatch(new RegExp(`Round 1.*${first}`, 'i'));
  });

  test('says how the player left in scores in a game of two', async () => {
    const { text } = await open({ record: newGame(voodoo, { players: 2 }) });
    expect(await text('.score-sheet')).toMatch(/With 7 tricks.*the tricks that they still needed/);
  });

  test('tells why a card cannot be played', async () => {
    const record = position(voodoo, mustFollow);
    const { page, text, saved } = await open({ record });
    await page.locator('.card:not(.legal)').first().click({ force: true });
    expect(await text('[role=alert]')).toMatch(/You hold \w+, so you must play/);
    expect((await saved()).record).toEqual(record);
  });
});

describe('Rule Making Poker', () => {
  test.each([
    ['en', /Joker/, /joker \(.{2,3}\)/i],
    ['ko', /조커/, /조커 \(.{2,3}\)/],
  ])('names a joker, and the card that it scored as, in %s', async (language, face, group) => {
    const scoresJoker = ({ rules }) => rules.some(({ parts }) => parts.some(hasJoker));
    const hasJoker = ({ groups, faces }) => groups.flat().some((card) => card in faces);
    const record = position(poker, (view) => isOver(view) && poker.score(view).some(scoresJoker));
    const { page, text } = await open({ record, language });
    expect((await page.locator('.field .face').allInnerTexts()).join()).toMatch(face);
    expect((await page.locator('.group').allInnerTexts()).join()).toMatch(group);
    expect(await text('body')).not.toMatch(/\b[BR]J\b/);
  });

  test('explains a score when it is pressed', async () => {
    const record = position(poker, (view) => isOver(view) && poker.score(view)[0].rules[0]?.points > 0);
    const { page, text } = await open({ record });
    await page.getByTitle('Why?').first().click();
    expect(await text('.holding .note')).toBe(
      describeScore(poker.score(readRecord(record).view)[0].rules[0]),
    );
  });

  test('lets no name run into a number or a cell', async () => {
    const before = position(poker, canUse('swap-cards'));
    const swap = readRecord(before).view.legalActions.find(({ choice }) => choice?.kind === 'swap-cards');
    const { page, ready } = await open({ record: { ...before, actions: [...before.actions, swap] } });
    await ready();
    const lines = await page.locator('p, .heading, small').allInnerTexts();
    expect(lines.filter((line) => /Bot\s\d -?\d|You -?\d|You \(row/.test(line))).toEqual([]);
  });
});
