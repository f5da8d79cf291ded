import { createRuleMakingPoker, parseDeck, standardDeck } from 'tablerules/rule-making-poker';
import { describeCard, describeEvent, ruleName } from 'tablerules/text';
import { expect, test } from 'vitest';
import { WORDS } from '../../docs/examples/web/words/index.js';
import { open, plain } from './page.js';
import { canUse, newGame, poker, position, readRecord } from './records.js';

/** The abilities that the standard deck lacks. */
const MORE = ['trade-card', 'take-discard', 'skip-turn', 'reverse'];
const deck = parseDeck({
  id: 'more',
  rules: [
    ...standardDeck.rules.slice(0, 30),
    ...MORE.map((kind) => ({ id: kind, name: { en: kind }, ability: { kind }, copies: 2 })),
    // These ids are also the names of a card and of an action.
    { id: 'As', score: { kind: 'flat', points: -9 }, passesLeft: true },
    { id: 'pass', winsWhen: { kind: 'count', min: 1, points: 1 } },
  ],
});
const withMore = createRuleMakingPoker(deck, {}, { seizing: 'any-time' });

const nameOf = (id) => ruleName([...standardDeck.rules, ...deck.rules].find((rule) => rule.id === id));
const cellOf = ({ row, col }) => `Row ${row}, column ${col}`;
const takeFrom = (view, id) =>
  `Take from Bot ${view.rules.findIndex((held) => held.includes(id))}: ${nameOf(id)}`;

/** By ability: each prompt, with the name of the button that answers it. */
const STEPS = {
  'move-card': (choice) => [
    [/a card in your field/, describeCard(choice.ownCard)],
    [/a cell/, cellOf(choice)],
  ],
  'swap-cards': (choice) => [
    [/a card in your field/, describeCard(choice.ownCard)],
    [/swap it with/, describeCard(choice.otherCard)],
  ],
  'replace-card': (choice) => [
    [/a card in your field/, describeCard(choice.ownCard)],
    [/an open card/, describeCard(choice.openCard)],
  ],
  'steal-rule': (choice, view) => [[/from an opponent/, takeFrom(view, choice.theirRule)]],
  'trade-rule': (choice, view) => [
    [/a rule of yours/, `Give up: ${nameOf(choice.ownRule)}`],
    [/from an opponent/, takeFrom(view, choice.theirRule)],
  ],
  'trade-card': (choice) => [
    [/a card in your field/, describeCard(choice.ownCard)],
    [/an opponent’s field/, describeCard(choice.theirCard)],
  ],
  'take-discard': (choice) => [[/a discarded rule/, new RegExp(`^${nameOf(choice.discardedRule)} `)]],
  'skip-turn': (choice) => [[/an opponent/, `Bot ${choice.seat}`]],
  'discard-rule': (choice) => [[/a rule of yours/, `Give up: ${nameOf(choice.ownRule)}`]],
};

/** Opens a position in which the person can use this ability, and begins to use it. */
async function begin(kind) {
  const game = MORE.includes(kind) ? withMore : poker;
  const record = position(game, (view) => {
    // Two copies of a rule would have buttons of the same name.
    const names = view.rules.flat().map(nameOf);
    return canUse(kind)(view) && new Set(names).size === names.length;
  });
  const { view } = readRecord(record, deck);
  const action = view.legalActions.findLast(({ choice }) => choice?.kind === kind);
  const tab = await open({ record, deck });
  await tab.button(`Use: ${nameOf(action.rule)}`).click();
  return { ...tab, record, view, action };
}

test.each(Object.keys(STEPS))('%s is played on the board, and the banner names it', async (kind) => {
  const { button, text, saved, view, action } = await begin(kind);
  for (const [prompt, name] of STEPS[kind](action.choice, view)) {
    expect(await text('[role=status]')).toMatch(prompt);
    expect(await text('[role=status]')).toContain(`${nameOf(action.rule)}: `);
    await button(name).last().click();
  }
  expect((await saved()).record.actions[view.ply]).toEqual(action);
});

test('two cards can be picked for a swap in either order', async () => {
  const { button, saved, view, action } = await begin('swap-cards');
  const { ownCard, otherCard } = action.choice;
  await button(describeCard(otherCard)).click();
  await button(describeCard(ownCard)).click();
  const { choice } = (await saved()).record.actions[view.ply];
  expect(new Set([choice.ownCard, choice.otherCard])).toEqual(new Set([ownCard, otherCard]));
});

test('a moved card is offered every cell that it can go to, and the move can be cancelled', async () => {
  const { page, button, legal, saved, record, view, action } = await begin('move-card');
  const { ownCard } = action.choice;
  await button(describeCard(ownCard)).click();
  const choices = view.legalActions.map(({ choice }) => choice);
  const cells = choices.filter((choice) => choice?.kind === 'move-card' && choice.ownCard === ownCard);
  const offered = await legal.evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
  expect(offered.sort()).toEqual(cells.map(cellOf).sort());
  await button('Cancel').click();
  expect(await page.locator('[aria-pressed=true]').count()).toBe(0);
  expect((await saved()).record).toEqual(record);
});

test('a red rule is given with a button for each opponent', async () => {
  const record = position(poker, ({ phase }) => phase === 'give');
  const { button, legal, saved } = await open({ record });
  expect((await legal.allInnerTexts()).map(plain)).toEqual([
    'Give to Bot 1',
    'Give to Bot 2',
    'Give to Bot 3',
  ]);
  await button('Give to Bot 2').click();
  expect((await saved()).record.actions[record.actions.length]).toMatchObject({ type: 'give-rule', to: 2 });
});

test('a cell that a card cannot go to tells why', async () => {
  const record = position(poker, ({ phase, fields }) => phase === 'turn' && fields[0].length === 1);
  const { page, button, text, saved } = await open({ record });
  await page.locator('.open-cards .legal').first().click();
  await button('Row 1, column 1').click({ force: true });
  expect(await text('[role=alert]')).toMatch(/would not be connected/);
  expect((await saved()).record).toEqual(record);
});

test('another open card can be picked instead, but no stray press completes another move', async () => {
  const record = newGame(poker, { cardOrder: ['As', 'Kh'] });
  const { page, button, saved } = await open({ record });
  await button('A♠').click();
  await page.locator('.open-rules button').first().click({ force: true });
  await button('K♥').click();
  await button('Row 0, column 0').click();
  expect((await saved()).record.actions[0]).toEqual({
    type: 'take-card',
    player: 0,
    card: 'Kh',
    row: 0,
    col: 0,
  });
});

test('with a full field, an open card tells why it cannot be taken', async () => {
  const takesCards = ({ legalActions }) => legalActions.find(({ type }) => type === 'take-card');
  const isFull = ({ phase, fields }) => phase === 'turn' && fields[0].length === 16;
  const record = position(poker, isFull, { players: 2 }, (view) => view.seat === 0 && takesCards(view));
  const { page, text } = await open({ record });
  await page.locator('.open-cards button').first().click({ force: true });
  expect(await text('[role=alert]')).toBe('Your field is full, so you cannot take a card.');
});

test('every field shows as many empty cells as "Vacant lots" counts', async () => {
  const width = (field) => new Set(field.map(({ col }) => col)).size;
  const record = position(poker, ({ fields }) => width(fields[0]) === 3 && width(fields[1]) === 1);
  const { page } = await open({ record });
  const drawn = await page
    .locator('.field')
    .evaluateAll((fields) => fields.map((field) => field.querySelectorAll('.vacant').length));
  const { fields } = readRecord(record).view;
  const counted = fields.map((_, holder) => {
    const rules = fields.map((_, seat) => (seat === holder ? ['empty-cells'] : []));
    return -poker.score({ fields, rules })[holder].total;
  });
  expect(drawn).toEqual(counted);
});

test('a loaded deck reverses the order, passes a rule to the left, and wins by a rule', async () => {
  const record = newGame(withMore, { ruleOrder: ['reverse-1'] });
  const { button, text, ready, page } = await open({ record, deck });
  await button(/^reverse /)
    .first()
    .click();
  await button('Use').click();
  await ready();
  expect(await text('.felt')).toContain('The order of play is reversed');

  const isWonByRule = ({ outcome, rules }) =>
    outcome?.decidedBy === 'winning-rule' && rules.flat().includes('As');
  const won = position(withMore, isWonByRule);
  const { view, events } = readRecord(won, deck);
  await page.evaluate((record) => localStorage.setItem(record.game, JSON.stringify(record)), won);
  await page.reload();
  const say = (event) => plain(describeEvent(event, 'en', { names: WORDS.en.names, deck }));
  expect(await text('[role=alert]')).toBe(say(events.at(-1)));
  expect(await text('[role=log]')).toContain(
    say(events.findLast(({ type, rule }) => type === 'rule-moved' && rule === 'As')),
  );
  const totals = await page.locator('.total').allTextContents();
  expect(totals.map((total) => Number.parseInt(total, 10))).toEqual(view.outcome.scores);
});
