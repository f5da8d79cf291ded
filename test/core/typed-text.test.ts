import { expect, test } from 'vitest';
import { foldText } from '../../src/core/typed-text.js';
import { range } from '../support/checks.js';

test("drops just what Unicode calls default ignorable, by Node's own tables", () => {
  const characters = [...range(0x20000), ...range(0x1100, 0xdff80)].map((code) => String.fromCodePoint(code));
  const dropped = characters.filter((character) => foldText(character) === '');
  expect(dropped).toEqual(
    characters.filter((character) => /\p{Default_Ignorable_Code_Point}/u.test(character)),
  );
});
