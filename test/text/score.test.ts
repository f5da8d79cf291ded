import { expect, test } from 'vitest';
import { parseField, scoreTable, standardDeck } from '../../src/rule-making-poker/index.js';
import { createText, describeRule, describeScore } from '../../src/text/index.js';
import { issueOf } from '../support/checks.js';

const pair = { kind: 'groups', size: 2, pattern: 'same-rank', points: 2 };
const pairRule = { id: 'mine', score: pair };

function resultsOf(field, rules, custom) {
  return scoreTable([{ field: parseField(field), rules }], custom)[0].rules;
}

function tell(field, rules, language, custom) {
  return describeScore(resultsOf(field, rules, custom)[0], language, { deck: { id: 'test', rules } });
}

test('gives the points, what the rule asks for, and each group with the faces of its jokers', () => {
  const field = 'Kc Kd / 9c RJ';
  expect(tell(field, [pairRule]).replace(describeRule(pairRule), '…')).toMatch(
    /^“mine” scores \+4 points\. … Here that gives \+4 points, for K♣ \+ K♦, 9♣ \+ Red Joker as 9[♦♥]\.$/,
  );
  expect(tell(field, [pairRule], 'ko').replace(describeRule(pairRule, 'ko'), '…')).toMatch(
    /^“mine” 룰 카드의 점수는 \+4점입니다\. … 이번에는 \+4점입니다: K♣ \+ K♦, 9♣ \+ 9[♦♥] 대신 컬러 조커\.$/,
  );
});

test.each([
  [[pairRule], /scores no points\. .* Here that gives nothing\.$/],
  [[{ id: 'tie', winsOnTie: true }], /scores no points\. It is not a rule that scores\.$/],
  [
    [{ id: 'both', score: [pair, { kind: 'flat', points: -1 }] }],
    /nothing\. −1 point\. Here that gives −1 point\.$/,
  ],
  [[{ id: 'list', score: [pair, { ...pair, size: 3 }] }], /A card counts in only one of the groups/],
  [
    [
      { id: 'double', score: { kind: 'multiply', of: 'total', factor: 2 } },
      { id: 'five', score: { kind: 'flat', points: 5 } },
    ],
    /×2.* Here that gives \+5 points\.$/,
  ],
])('explains the rules %j', (rules, sentence) => {
  expect(tell('Kc 2d', rules)).toMatch(sentence);
});

test("a custom score is explained by its rule's text", () => {
  const rules = [{ id: 'own', score: { kind: 'custom', name: 'f' }, text: { en: 'Three for luck' } }];
  expect(tell('Kc', rules, 'en', { scores: { f: () => 3 } })).toBe(
    '“own” scores +3 points. Three for luck. Here that gives +3 points.',
  );
});

test.each(['mine', standardDeck.rules[0].id])(
  'the rule %s of an unknown deck gets only points and cards',
  (id) => {
    const [result] = resultsOf('Kc Kd', [{ id, score: { ...pair, points: 97 } }]);
    expect(describeScore(result)).toMatch(
      /” scores \+97 points\. Here that gives \+97 points, for K♣ \+ K♦\.$/,
    );
  },
);

test.each(['en', 'ko'])(
  'in %s, every standard score has its points and every card that counted',
  (language) => {
    for (const rule of standardDeck.rules.filter(({ score }) => score)) {
      const [result] = resultsOf('Ah 2h 3h 4h / Kc Kd RJ 5h / Qs Js Ts Tc', [rule]);
      const text = describeScore(result, language);
      expect(text).toContain(describeRule({ id: rule.id, score: rule.score }, language));
      if (result.points !== 0) expect(text).toContain(String(result.points).replace('-', '−'));
      expect(text.match(/[♣♦♥♠]/g) ?? []).toHaveLength(result.groups.flat().length);
    }
  },
);

test('a language of your own can word it', () => {
  const text = createText({ language: 'de', results: { rule: ({ points }) => `${points} Punkte.` } });
  expect(text.describeScore(resultsOf('Kc Kd', [pairRule])[0])).toMatch(/^2 Punkte\. /);
});

test.each([null, pairRule, { total: 1, rules: [] }])('refuses %j', (wrong) => {
  expect(issueOf(() => describeScore(wrong))).toContain('invalid-argument | score');
});
