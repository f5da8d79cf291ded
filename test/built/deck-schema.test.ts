import { createRequire } from 'node:module';
import Ajv from 'ajv';
import * as fc from 'fast-check';
import { parseDeck, standardDeck } from 'tablerules/rule-making-poker';
import { expect, test } from 'vitest';
import { houseDeck } from '../../docs/examples/house-deck.js';
import { damaged } from '../support/damage.js';
import { storedDeck } from '../support/stored.js';

const validate = new Ajv().compile(createRequire(import.meta.url)('tablerules/deck.schema.json'));

/** JSON Schema cannot say these, so `parseDeck` alone does. */
const isBeyondSchema = ({ reason, message }) =>
  ['never-scores', 'duplicate'].includes(reason) || /rule needs/.test(message);

test('the JSON Schema accepts the decks that we have', () => {
  expect([standardDeck, houseDeck, storedDeck].map((deck) => validate(deck))).toEqual([true, true, true]);
});

test('the JSON Schema and parseDeck agree on damaged decks', () => {
  const verdicts = new Set();
  const property = fc.property(
    damaged(fc.constantFrom(storedDeck, { ...houseDeck, rules: houseDeck.rules.slice(-4) })),
    (deck) => {
      let fits = true;
      try {
        parseDeck(JSON.stringify(deck));
      } catch (error) {
        fits = error.fault.issues.every(isBeyondSchema);
      }
      expect(validate(deck)).toBe(fits);
      verdicts.add(fits);
    },
  );
  fc.assert(property, { numRuns: 2000 });
  expect(verdicts.size).toBe(2);
});
