import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeCells, isLegalField, parseField } from '../../src/rule-making-poker/index.js';
import * as reference from '../reference/rule-making-poker.js';
import { issueOf } from '../support/checks.js';
import { fieldWith } from '../support/decks.js';

test('isLegalField and freeCells agree with the reference', () => {
  const verdicts = new Set();
  const property = fc.property(fieldWith(['red-joker'], 16), (field) => {
    const isLegal = reference.isLegalField(field);
    expect(isLegalField(field)).toBe(isLegal);
    if (isLegal) expect(freeCells(field)).toEqual(reference.cellsBeside(field, field));
    verdicts.add(isLegal);
  });
  fc.assert(property, { numRuns: 300 });
  expect(verdicts.size).toBe(2);
});

test('an empty field is legal, and starts at the origin', () => {
  expect([isLegalField([]), freeCells([])]).toEqual([true, [{ row: 0, col: 0 }]]);
});

test('a field that is too wide, or has two cards in a cell, is not legal and has no free cells', () => {
  for (const col of [4, 0]) {
    const field = [...parseField('2c 3c 4c 5c'), { row: 0, col }];
    expect(isLegalField(field)).toBe(false);
    expect(issueOf(() => freeCells(field))).toContain('invalid-argument | field');
  }
});

test.each([[null], [[{ row: 0, col: 0 }, { row: 1 }]]])('%j is no field', (field) => {
  for (const run of [freeCells, isLegalField]) {
    expect(issueOf(() => run(field))).toContain(
      'invalid-argument | field | invalid-value | expected { row, col }[]',
    );
  }
});
