import { standardDeck } from 'tablerules/rule-making-poker';
import { describeCard, ruleName } from 'tablerules/text';
import { expect, test } from 'vitest';
import { open, plain } from './page.js';
import { canUse, newGame, poker, position, readRecord } from './records.js';

const nameOf = (id) => ruleName(standardDeck.rules.find((rule) => rule.id === id));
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
  'discard-rule': (choice) => [[/a rule of yours/, `Give up: ${nameOf(choice.ownRule)}`]],
};

/** Opens a position in which the person can use this ability, and begins to use it. */
async function begin(kind) {
  const record = position(poker, (view) => {
    // Two copies of a rule would have buttons of the same name.
    const names = view.rules.flat().map(nameOf);
    return canUse(kind)(view) && new Set(names).size === names.length;
  });
  const { view } = readRecord(record);
  const action = view.legalActions.findLast(({ choice }) => choice?.kind === kind);
  const tab = await open({ record });
  await tab.button(`Use: ${nameOf(action.rule)}`).click();
  return { ...tab, record, view, action };
}

test.each(Object.keys(STEPS))('%s is played on the board, and the banner names it', async (kind) => {
  const { button, text, saved, view, action } = await begin(kind);
  for (const [prompt, name] of STEPS[kind](action.choice, view)) {
    expect(await text('[role=status]')).toMatch(prompt);
    expect(await text('[role=status]')).toContain(`${nameOf(action.rule)}: `);
    await button(name).click();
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
