import { describe, expect, test } from 'vitest';
import { parseDeck } from '../../src/rule-making-poker/index.js';
import * as builtIn from '../../src/text/index.js';
import { pack } from '../reference/voodoo-prince.js';
import { faultOf, issueOf } from '../support/checks.js';
import { PACK } from '../support/decks.js';
import releasedPhrases from './released-phrases.json';

const { createText, describeAction, describeError, describeEvent, describeRule, ruleName, ruleText } =
  builtIn;

const pass = { type: 'pass', player: 0 };
const taken = { type: 'rule-taken', player: 0, rule: 'mine' };
const rule = {
  id: 'mine',
  name: { en: 'Mine', ja: '私の', 'zh-Hant': '我的', 'pt-BR': 'Minha' },
  winsOnTie: true,
};
const each = { kind: 'groups', size: 1, points: 1 };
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

test.each([
  ['zh-TW', 'zh-Hans zh-Hant', 'zh-Hant'],
  ['zh_HK', 'zh zh-Hant', 'zh-Hant'],
  ['zh', 'zh-Hant zh-Hans', 'zh-Hans'],
  ['zh-SG', 'zh-TW zh-CN', 'zh-CN'],
  ['zh-Hant', 'zh-CN zh-TW', 'zh-TW'],
  ['zh-MO', 'zh-TW zh-HK', 'zh-HK'],
  ['zh-Hans-HK', 'zh-HK zh-CN', 'zh-CN'],
  ['zh-TW', 'en zh-Hans', 'zh-Hans'],
  ['sr-RS', 'sr-Latn sr-Cyrl', 'sr-Cyrl'],
  ['pt-AO', 'pt-BR pt-PT', 'pt-PT'],
  ['es-MX', 'es es-419', 'es-419'],
  ['de-AT', 'de-CH de', 'de'],
  ['en-US', 'en-US-x-pirate en', 'en'],
  ['iw', 'en he', 'he'],
  ['X-Pirate', 'x-elvish en x-pirate', 'x-pirate'],
  ['x-pirate', 'x-elvish en', 'en'],
  ['i-klingon', 'en i-klingon', 'i-klingon'],
])('a reader of %s, given %s, gets %s', (tag, offered, best) => {
  for (const tags of [offered.split(' '), offered.split(' ').reverse()]) {
    const name = Object.fromEntries(tags.map((key) => [key, key]));
    const [parsed] = parseDeck({ id: 'test', rules: [{ ...rule, name }] }).rules;
    expect(ruleName(parsed, tag)).toBe(best);
    expect(describeRule(parsed, tag)).toContain('you win');
  }
});

test.each([
  ['Say meow', 'Say meow.'],
  ['Say "meow!" \n', 'Say "meow!"'],
  ['야옹이라고 말한다', '야옹이라고 말한다.'],
  ['ニャーと言う', 'ニャーと言う。'],
])('the printed text %j ends before the next sentence', (en, sentence) => {
  const printed = { id: 'cat', textOnly: true, text: { en } };
  expect(describeRule(printed)).toBe(en);
  expect(describeRule({ ...printed, giveAway: true })).toBe(
    `${sentence} When you acquire this, give it to an opponent.`,
  );
});

test.each([
  ['en', ['Bot 1', 'You', 'Bot 3'], [0, 1, 2], 'Bot 1, you and Bot 3 shared the win'],
  ['en', ['You', 'Bot 1', 'Bot 3'], [0, 2], 'You and Bot 3 shared the win'],
  ['en', ['youko', '', 'Cho'], [0, 1], 'youko and Seat 1 shared the win'],
  ['ko', ['선생님', '민수', '지우'], [0, 1], '선생님과 민수님이 공동 승리했습니다'],
  ['ko', ['나', '민수 씨', '아저씨'], [0, 1, 2], '본인, 민수님, 아저씨님이 공동 승리했습니다'],
])('in %s, the names %j read well', (language, names, winners, sentence) => {
  const event = { type: 'game-ended', outcome: { scores: [1, 1, 1], winners } };
  expect(describeEvent(event, language, { names }).split('. ')[0]).toBe(sentence);
});

test('"You" is a pronoun within a sentence', () => {
  const tell = (player, currentPlayer) =>
    describeError({ code: 'not-your-turn', player, currentPlayer }, 'en', { names: ['You', 'Bot 2'] });
  expect(tell(0, 1)).toBe('The game is waiting for Bot 2, not for you.');
  expect(tell(0, 0)).toBe('Only your view can check this card.');
});

test.each([
  [() => describeAction(pass, 'en', { Names: [] }), 'options.Names', 'names'],
  [() => createText({ language: 'de', colours: {} }), 'colours', 'colors'],
  [
    () => createText({ language: 'de', events: { cardPlayed: () => '' } }),
    'events.cardPlayed',
    'card-played',
  ],
])('an unknown key is refused with the nearest known one: %#', (run, path, nearest) => {
  const fault = faultOf(run);
  expect(fault.issues).toMatchObject([{ path, reason: 'unknown-key', nearest }]);
  for (const language of ['en', 'ko']) expect(describeError(fault, language)).toContain(`"${nearest}"`);
});

describe('the parseCard of a language', () => {
  const colors = { red: 'Rot', yellow: 'Gelb', green: 'Grün', blue: 'Blau', purple: 'Lila' };
  const german = createText({ language: 'de', colors, jokers: { 'red-joker': 'Roter Joker' } });

  test.each([
    [{}],
    [{ colors }],
    [{ colors: { red: 'Blue', blue: 'Red', green: 'c', yellow: 'C', purple: 'C 1' } }],
    [{ colors: { blue: '青（あお）' }, jokers: { 'red-joker': 'Joker', 'black-joker': 'RJ' } }],
  ])('reads whatever describeCard writes with %j', (phrases) => {
    const text = createText({ language: 'de', ...phrases });
    const cards = [...pack(5), ...PACK];
    expect(cards.map((card) => text.parseCard(text.describeCard(card)))).toEqual(cards);
  });

  test.each([
    ['ＢＬＡＵ１２', 'blue-12'],
    [' 12 blau\r\n', 'blue-12'],
    ['Grün-0'.normalize('NFD'), 'green-0'],
    ['"roter joker"', 'red-joker'],
    ['b12', 'blue-12'],
    ['파란색 12', 'blue-12'],
    ['ten of hearts', 'Th'],
  ])('reads %j', (typed, card) => {
    expect(german.parseCard(typed)).toBe(card);
  });

  test.each([
    ['Blau 1 2', 'unreadable'],
    ['Blau 16', 'unreadable'],
    ['g3', 'ambiguous'],
    ['joker', 'ambiguous'],
    [7, 'invalid-value'],
  ])('refuses %j as %s', (typed, reason) => {
    expect(issueOf(() => german.parseCard(typed))).toContain(`invalid-text |  | ${reason}`);
  });

  test('does not choose between two colours of one name', () => {
    const text = createText({ language: 'vi', colors: { green: 'Xanh', blue: 'Xanh' } });
    expect(issueOf(() => text.parseCard('Xanh 3'))).toContain('ambiguous');
  });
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
  [{ passesLeft: true }, /on your left/, /왼쪽/],
  [{ winsWhen: { kind: 'count', min: 4, points: 1 } }, /^You win if .*at least 4/, /(?=.*승리).*4장 이상/],
  [{ winsWhen: { kind: 'custom', name: 'f' }, text: { en: 'Win', ko: '승리' } }, /^Win$/, /^승리$/],
  [{ score: [each, each] }, /only one of these/, /하나에만/],
  [{ score: [each, each], reuseCards: true }, /^\+1.*same cards again/, /^카드 1장마다.*다시 쓸 수/],
  [{ score: [each, { ...each, points: -1 }] }, /^\+1 [^.]*\. −1 [^.]*\.$/, /^[^.]*\+1점\.[^.]*−1점\.$/],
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
    faults: { 'game-over': () => '終了' },
    flags: { winsOnTie: '同点なら勝ち' },
  });

  test('has every function, with its own language as the default', () => {
    expect([...Object.keys(text), 'createText'].sort()).toEqual(
      [...Object.keys(builtIn), 'parseCard'].sort(),
    );
    expect(text.describeEvent(taken, undefined, { deck, names: ['Mei'] })).toBe('Meiさんが“私の”を取った');
    expect([text.describeCard('blue-5'), text.describeRule(rule), text.ruleName(rule)]).toEqual([
      '青 5',
      '同点なら勝ち',
      '私の',
    ]);
  });

  test('says in English what it lacks, also around a phrase that it has', () => {
    expect([text.describeAction(pass), text.describeColor('red', 'ja-JP')]).toEqual(['Pass', 'Red']);
    const nested = { code: 'invalid-record', issues: [{ path: 'actions[9]' }], cause: { code: 'game-over' } };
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

test('a language with every phrase of 1.1.0 is accepted, and its phrases are used', () => {
  const tables = Object.entries(releasedPhrases).map(([topic, keys]) => {
    const isText = ['colors', 'jokers', 'flags'].includes(topic);
    return [topic, Object.fromEntries(keys.map((key) => [key, isText ? key : () => key]))];
  });
  const text = createText({ language: 'de', ...Object.fromEntries(tables) });
  expect(releasedPhrases.faults.map((code) => text.describeError({ code }))).toEqual(releasedPhrases.faults);
  expect(text.describeRule({ id: 'a', score: [each, each], giveAway: true })).toBe('exclusive giveAway');
});
