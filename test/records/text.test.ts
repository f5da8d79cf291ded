import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createRecord,
  formatRecord,
  openGame,
  parseRecord,
  ruleMakingPoker,
  voodooPrince,
  withForfeits,
} from '../../src/index.js';
import { createRuleMakingPoker, standardDeck } from '../../src/rule-making-poker/index.js';
import { arbitraryGame } from '../../src/testing/index.js';
import { marshmallowTest } from '../../src/voodoo-prince/index.js';
import { copy, faultOf, issueOf, range } from '../support/checks.js';
import { playGame } from '../support/play.js';
import { pokerTables, voodooTables } from '../support/tables.js';
import { checkAnyText, withTypos } from '../support/typos.js';

const recordOf = (game, options) => createRecord(game, options, playGame(game, options).actions);

/** Changes all that stands outside quotation marks. */
const outsideQuotes = (text, change) =>
  text.replace(/("(?:[^"\\]|\\.)*")|[^"]+/g, (part, quoted) => quoted ?? change(part));

const PASSED_ON = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll('\n', ' \t\r\n\r\n')}`,
  (text) => text.replaceAll('\n', '\r'),
  (text) => outsideQuotes(text, (part) => part.toUpperCase()),
  (text) => outsideQuotes(text, (part) => part.toLowerCase().replaceAll(' ', '\u00a0\u200b')),
  (text) => text.replace(/"((?:[^"\\]|\\.)*)"/g, '“$1”'),
  (text) => `\`\`\`text\n${text}\`\`\``,
];

function checkWhole(game, record, ways = PASSED_ON) {
  const text = formatRecord(game, record);
  for (const passOn of ways) assert.deepEqual(parseRecord(game, passOn(text)), record);
  return text;
}

const anyText = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1, maxLength: 9 }),
  fc.stringMatching(/^["\\#[\]{}:,/|“” \n\u2028\ufeffaA1-]{1,5}$/),
  fc.constantFrom(
    'kh',
    'Kh',
    'RJ',
    'red-joker',
    'pass',
    'to',
    'it',
    'use',
    'round',
    'early',
    'forfeit',
    'ace',
    'Ace',
    '10h',
    '1',
  ),
);

describe('every record comes back whole', () => {
  test.each([
    ['Voodoo Prince', voodooTables],
    ['Rule Making Poker', pokerTables],
  ])('%s, with house rules, forfeits and early actions, finished or not', (_, tables) => {
    const cases = fc
      .tuple(tables, fc.boolean())
      .chain(([{ game, options }, forfeits]) =>
        fc.tuple(
          fc.constant(game),
          arbitraryGame(forfeits ? withForfeits(game) : game, fc.constant(options)),
          fc.noBias(fc.nat()),
          fc.constantFrom(...PASSED_ON),
        ),
      );
    const property = fc.property(cases, ([game, { options, actions }, cut, passOn]) => {
      for (const played of [actions, actions.slice(0, cut % (actions.length + 1))]) {
        const record = createRecord(game, options, played);
        const text = checkWhole(game, record, [passOn]);
        assert.deepEqual(openGame(text, { decks: game.deck && [game.deck] }).record, record);
      }
    });
    fc.assert(property, { numRuns: 40, endOnFailure: true });
  });

  test('with any seed, any ids and any custom choice', () => {
    const given = fc.tuple(
      anyText,
      fc.uniqueArray(anyText, { minLength: 4, maxLength: 9 }),
      fc.jsonValue({ maxDepth: 3 }),
    );
    const property = fc.property(given, ([seed, ids, value]) => {
      const abilities = [{ kind: 'custom', name: 'x' }, { kind: 'steal-rule' }, { kind: 'seize-turn' }];
      const rules = ids.map((id, index) => ({ id, text: { en: 'x' }, ability: abilities[index % 3] }));
      const custom = { abilities: { x: { choices: () => [copy([value])[0]], effects: () => [] } } };
      const game = createRuleMakingPoker({ id: seed, rules }, custom, { ending: 'finish-round' });
      checkWhole(game, recordOf(game, { players: 2, seed, ruleOrder: ids, cardOrder: ['red-joker', 'Th'] }));
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('with fixed deals, and with lists that are empty', () => {
    const deal = (seed) =>
      range(2).map((seat) =>
        voodooPrince.view(voodooPrince.setup({ players: 2, seed }), seat).hand.toReversed(),
      );
    for (const deals of [[], [deal(1), deal(2)]]) {
      checkWhole(voodooPrince, recordOf(voodooPrince, { players: 2, seed: -7, firstTrump: 'blue', deals }));
    }
    checkWhole(
      ruleMakingPoker,
      createRecord(ruleMakingPoker, { players: 2, seed: '1', cardOrder: [], ruleOrder: [] }, []),
    );
  });

  test('at every ply of a game in which holders are asked to seize', () => {
    const rules = [{ id: 'seize', ability: { kind: 'seize-turn' }, copies: 16 }];
    for (const seizing of ['asked', 'any-time']) {
      const game = createRuleMakingPoker({ id: 'seize', rules }, {}, { seizing });
      for (const { options, actions } of fc.sample(
        arbitraryGame(game, fc.record({ players: fc.constant(3), seed: fc.nat() })),
        4,
      )) {
        for (const ply of range(actions.length + 1))
          checkWhole(game, createRecord(game, options, actions.slice(0, ply)), [String]);
      }
    }
  });
});

test.each([
  [voodooPrince, 1200],
  [ruleMakingPoker, 1800],
])('a standard game of four is short: %#', (game, most) => {
  const lengths = range(20).map(
    (seed) => formatRecord(game, recordOf(game, { players: 4, seed: `${seed}`.padEnd(64, 'f') })).length,
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(most);
});

const voodoo = '[Game voodoo-prince] [Players 3] [Seed 1]\n';
const poker =
  '[Game rule-making-poker] [Players 2] [Seed 1] [CardOrder Kh RJ Td] [RuleOrder fine pair-1 seize-turn-1]\n';

describe('typed text', () => {
  test('may spell cards in any way, and leave out seats and rounds', () => {
    const { actions } = recordOf(voodooPrince, { players: 3, seed: 1 });
    const spellings = [([c, r]) => `${c} ${r},`, ([c, r]) => `${r} of ${c}`, ([c, r]) => `${c}-${r}`];
    const typed = actions.map(({ card, color }, ply) =>
      card ? spellings[ply % 3](card.split('-')) : `Trump ${color}`,
    );
    expect(parseRecord(voodooPrince, voodoo + typed.join(' ')).actions).toEqual(actions);
    for (const [king, joker] of [
      ['K♥', 'red joker'],
      ['king of hearts', 'red-joker'],
    ]) {
      expect(
        parseRecord(ruleMakingPoker, `${poker}${king} 0 0 # a note\n${joker} 0, 0`).actions.map(
          ({ card }) => card,
        ),
      ).toEqual(['Kh', 'red-joker']);
    }
  });

  test.each([
    ['', 'invalid-text 1:1'],
    [`${voodoo}[Players 3]`, 'invalid-text 2:2'],
    [`${voodoo} [FirstPlayr 1]`, 'invalid-text 2:3'],
    ['[Game voodoo-prince [Players 3]', 'invalid-text 1:21'],
    ['[Game voodoo-prince]\n[Players 3]\n[Seed demo]', 'invalid-text 3:7'],
    ['[Game voodoo-prince]\n[Seed "demo]\n', 'invalid-text 2:7'],
    ['[Game chess]', 'invalid-record 1:2'],
    ['[Game voodoo-prince]\n[Players 9] [Seed 1]', 'invalid-record 2:2 invalid-options'],
    [`${voodoo}[HouseRules {"dol": false}]`, 'invalid-record 2:2'],
    [`${voodoo}[HouseRules {"doll": 1 1}]`, 'invalid-text 2:13'],
    [`${voodoo}[Deck x]`, 'invalid-record 2:2'],
    [`${poker}[Fingerprint "0"]`, 'invalid-record 2:2'],
    [`\ufeff${voodoo}\r\n  r99`, 'invalid-text 3:3'],
    [`${voodoo}Round 2`, 'invalid-text 2:7'],
    [`${voodoo}forfeit`, 'invalid-text 2:1'],
    [`${voodoo}Round 1: 1: r1`, 'invalid-record 2:10 not-your-turn'],
    [`${voodoo}r15`, 'invalid-record 2:1 card-not-in-hand'],
    [`${voodoo}0: forfeit 1: forfeit r1`, 'invalid-record 2:23 game-over'],
    [`${poker}Kh 0,0 Kh 0,0`, 'invalid-record 2:8 not-available'],
    [`${poker}Kh 0`, 'invalid-text 2:5'],
    [`${poker}pear-1`, 'invalid-text 2:1'],
    [`${poker}fine to 0`, 'invalid-record 2:6 illegal-choice'],
    [`${poker}to 1`, 'invalid-text 2:1'],
    [`${voodoo}[Deals ${'r1 '.repeat(200_000)}]`, 'invalid-text 2:299999'],
  ])('with mistake %# is refused at its line and column', (text, expected) => {
    const { code, issues, cause } = faultOf(() => openGame(text));
    expect(`${code} ${issues[0].line}:${issues[0].column} ${cause?.code ?? ''}`.trim()).toBe(expected);
  });

  test('of another game, other rules or a later format is refused', () => {
    expect(issueOf(() => parseRecord(ruleMakingPoker, voodoo))).toContain(
      'invalid-record | game | other-game',
    );
    expect(issueOf(() => parseRecord(marshmallowTest, voodoo))).toContain('houseRules | other-rules');
    expect(
      issueOf(() => parseRecord(createRuleMakingPoker({ ...standardDeck, id: 'x' }), `${poker}[Deck y]`)),
    ).toContain('other-deck');
    expect(faultOf(() => parseRecord(voodooPrince, `${voodoo}[Format 4] [New 1]`)).code).toBe(
      'unsupported-format',
    );
    expect(issueOf(() => parseRecord(voodooPrince, ' '.repeat(16_000_001)))).toContain(
      'invalid-text |  | too-large',
    );
  });

  test('with random typos is refused with a place, or read as some game', () => {
    const texts = [marshmallowTest, ruleMakingPoker].map((game) =>
      formatRecord(game, recordOf(game, { players: 3, seed: 1 })),
    );
    expect(new Set(fc.sample(withTypos(fc.constantFrom(...texts)), 300).map(checkAnyText))).toEqual(
      new Set(['read', 'refused']),
    );
  });
});
