import { describe, expect, test } from 'vitest';
import * as builtIn from '../../src/text/index.js';
import { faultOf, issueOf } from '../support/checks.js';

const { createText, describeAction, describeEvent, describeRule, ruleName, ruleText } = builtIn;

const pass = { type: 'pass', player: 0 };
const taken = { type: 'rule-taken', player: 0, rule: 'mine' };
const rule = {
  id: 'mine',
  name: { en: 'Mine', ja: '私の', 'zh-Hant': '我的', 'pt-BR': 'Minha' },
  winsOnTie: true,
};
const deck = { id: 'test', rules: [rule] };

test.each([
  ['en-US', 'Pass'],
  ['ko-KR', '패스'],
  ['KO_kr', '패스'],
  ['kok', 'Pass'],
  ['ja', 'Pass'],
])('the tag %s has the phrase %s', (tag, phrase) => {
  expect(describeAction(pass, tag)).toBe(phrase);
});

test.each([
  ['ja-JP', '私の'],
  ['zh-hant-TW', '我的'],
  ['pt', 'Minha'],
  ['ko', 'Mine'],
])("the tag %s finds the deck's own word %s", (tag, name) => {
  expect(ruleName(rule, tag)).toBe(name);
});

test("a language that we lack has English phrases and the deck's own words", () => {
  expect(describeEvent(taken, 'ja', { deck })).toBe('Seat 0 took “私の”.');
});

test.each(['', 'english', 'en US', 'constructor', 7, null, `en${'-a'.repeat(50)}`])('%j is no tag', (tag) => {
  expect(issueOf(() => describeAction(pass, tag))).toContain('invalid-argument | language');
});

test('ruleText gives what is printed, or null, and describeRule adds it only where data cannot speak', () => {
  const printed = { ...rule, text: { ja: '引き分けなら勝ち' } };
  expect([ruleText(printed, 'ja'), ruleText(printed), ruleText(rule)]).toEqual([
    printed.text.ja,
    printed.text.ja,
    null,
  ]);
  expect(describeRule(printed, 'ja')).toBe('If any two players have equal scores, you win.');
  expect(describeRule({ id: 'sing', textOnly: true, giveAway: true, text: { en: 'Sing.' } })).toBe(
    'Sing. When you acquire this, give it to an opponent.',
  );
});

test.each([
  [{ protects: true }, /steal or trade/, /빼앗거나/],
  [{ lowestWins: true }, /lowest score wins/, /가장 낮은/],
  [{ ability: { kind: 'draw-rule', forced: true } }, /must use it at once/, /바로 사용해야/],
])('the rule %j is described', (keys, english, korean) => {
  expect(describeRule({ id: 'a', ...keys })).toMatch(english);
  expect(describeRule({ id: 'a', ...keys }, 'ko')).toMatch(korean);
});

describe('a custom choice', () => {
  const use = { type: 'use-rule', player: 0, rule: 'veto', choice: { kind: 'custom', value: { n: 1 } } };
  const optionsWith = (label) => ({
    deck: { id: 'test', rules: [{ id: 'veto', ability: { kind: 'custom', name: 'f' } }] },
    custom: { abilities: { f: { label } } },
  });

  test('is called by its label, in the language asked for', () => {
    const options = optionsWith(({ n }, language) => `${language} ${n}`);
    expect(describeAction(use, 'en-GB', options)).toBe('Use “veto” with the choice en-GB 1');
    expect(describeEvent({ ...use, type: 'rule-used' }, 'ko', options)).toContain('(ko 1 선택)');
    expect(describeAction(use, 'en', optionsWith(undefined))).toContain('{"n":1}');
  });

  test.each([() => 7, () => JSON.parse('')])("a label that fails is the deck's fault: %#", (label) => {
    expect(faultOf(() => describeAction(use, 'en', optionsWith(label)))).toMatchObject({
      code: 'invalid-deck',
      issues: [{ path: 'abilities.f.label', rule: 'veto', reason: 'custom-failed' }],
    });
  });
});

describe('createText', () => {
  const text = createText({
    language: 'ja',
    player: (seat, name) => `${name ?? seat}さん`,
    colors: { blue: '青' },
    events: {
      'rule-taken': (event, { player, rule }) => `${player(event.player)}が${rule(event.rule)}を取った`,
    },
    faults: { 'game-over': () => '終了', 'from-a-later-release': () => '' },
    flags: { winsOnTie: '同点なら勝ち' },
  });

  test('has every function, with its own language as the default', () => {
    expect([...Object.keys(text), 'createText'].sort()).toEqual(Object.keys(builtIn).sort());
    expect(text.describeEvent(taken, undefined, { deck, names: ['Mei'] })).toBe('Meiさんが“私の”を取った');
    expect([text.describeCard('blue-5'), text.describeRule(rule), text.ruleName(rule)]).toEqual([
      '青 5',
      '同点なら勝ち',
      '私の',
    ]);
  });

  test('says in English what it lacks, also around a phrase that it has', () => {
    expect([text.describeAction(pass), text.describeColor('red', 'ja-JP')]).toEqual(['Pass', 'Red']);
    const nested = { code: 'invalid-record', path: 'actions[9]', cause: { code: 'game-over' } };
    expect(text.describeError(nested)).toBe('Invalid record: actions[9]: 終了');
  });

  test('still speaks the built-in languages, and changes nothing for others', () => {
    expect([text.describeAction(pass, 'ko'), builtIn.describeCard('blue-5', 'ja')]).toEqual([
      '패스',
      'Blue 5',
    ]);
  });

  test('replaces single phrases of a built-in language', () => {
    const own = createText({ language: 'ko', actions: { pass: () => '넘기기' } });
    expect([own.describeAction(pass), own.describeColor('red')]).toEqual(['넘기기', '빨간색']);
  });

  test.each([
    [{}, 'language'],
    [{ language: 'de', player: 'Spieler' }, 'player'],
    [{ language: 'de', events: [] }, 'events'],
    [{ language: 'de', actions: { pass: 'Passen' } }, 'actions.pass'],
  ])('refuses %j', (phrases, path) => {
    expect(issueOf(() => createText(phrases))).toContain(`invalid-argument | ${path} |`);
  });
});
