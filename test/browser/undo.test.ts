import { describe, expect, test } from 'vitest';
import { open } from './page.js';
import { canUse, isOver, poker, position, voodoo } from './records.js';

describe.each([voodoo, poker])('in $id', (game) => {
  test('Redo brings back all that Undo took, also after a reload', async () => {
    const record = position(game, isOver, game === voodoo ? { rounds: 1 } : {});
    const { page, button, settled } = await open({ record });
    const records = [record];
    for (let undo = 0; undo < 3; undo++) {
      await button('Undo').click();
      records.unshift((await settled()).record);
      expect(records[0].actions.length).toBeLessThan(records[1].actions.length);
    }
    await page.reload();
    for (const later of records.slice(1)) {
      await button('Redo').click();
      expect((await settled()).record).toEqual(later);
    }
    expect(await button('Redo').isDisabled()).toBe(true);
  });
});

test('a new game warns of moves that Redo could bring back, and another move ends them', async () => {
  const record = position(voodoo, ({ ply }) => ply > 0);
  const { button, legal, text, ready } = await open({ record });
  await button('Undo').click();
  await button('New game').click();
  expect(await text('dialog')).toContain('A game is in progress.');
  await button('Cancel').click();
  await legal.last().click();
  await ready();
  expect(await button('Redo').isDisabled()).toBe(true);
});

test('in the middle of an ability, Undo takes back only the pick', async () => {
  const takesThief = ({ ply, legalActions }) =>
    ply === 0 && legalActions.find(({ rule }) => rule?.startsWith('steal-rule'));
  const record = position(
    poker,
    (view) => view.round === 2 && canUse('steal-rule')(view),
    { seed: 's40' },
    takesThief,
  );
  const { page, button, settled } = await open({ record });
  await button('Use: Steal a rule').click();
  await button('Undo').click();
  expect([await page.locator('[aria-pressed=true]').count(), (await settled()).record]).toEqual([0, record]);
  await button('Undo').click();
  expect((await settled()).view.ply).toBe(0);
});
