/** Says what a rule card does, and why it scored what it did. */
import type { Card, RuleCard, RuleResult, Score } from '../rule-making-poker/index.js';
import type { PartResult } from '../rule-making-poker/internal.js';
import { isJoker, partsOf, scoresOf, sharedParts } from '../rule-making-poker/internal.js';
import { inBestLanguage } from './languages.js';
import type { Result } from './phrasebook.js';
import { known } from './wording.js';
import { say, type Voice } from './words.js';

/** A mark that ends a sentence or leads on to the next, perhaps inside quotation marks or brackets. */
const LAST_MARK = /[.!?…‽:;,。．！？：；，、｡؟۔।॥։።]["'”’»“)\]」』）\s]*$/;

/** Kana and Chinese characters, which have a full stop of their own. */
const LAST_IDEOGRAPH = /[\u3040-\u30ff\u3400-\u9fff]$/;

/** What is printed on a card often has no full stop, and would run into the next sentence. */
function asSentence(printed: string): string {
  const text = printed.trimEnd();
  if (text === '' || LAST_MARK.test(text)) return text;
  return text + (LAST_IDEOGRAPH.test(text) ? '。' : '.');
}

export function sayRule(rule: RuleCard, { language, book, words }: Voice): string {
  const { ability, winsWhen } = rule;
  const parts = partsOf(rule);
  const sharing = sharedParts(rule);
  const alone = parts.filter((part) => !sharing.some((other) => other === part));
  const needsOwnText = rule.textOnly || [...scoresOf(rule), ability].some((part) => part?.kind === 'custom');
  const before = [
    ...alone.map((part) => part.kind !== 'custom' && words.score(part)),
    sharing.length > 0 && words.score({ kind: 'exclusive', parts: sharing }),
    rule.reuseCards && parts.length > 1 && book.flags.reuseCards,
    ability && ability.kind !== 'custom' && say(book.abilities, 'kind', ability, words),
    rule.protects && book.flags.protects,
    rule.lowestWins && book.flags.lowestWins,
    rule.winsOnTie && book.flags.winsOnTie,
    winsWhen && winsWhen.kind !== 'custom' && known(book.winsWhen(winsWhen, words)),
  ];
  const after = [
    ability && 'forced' in ability && ability.forced && book.flags.forced,
    rule.passesLeft && book.flags.passesLeft,
    rule.giveAway && book.flags.giveAway,
  ].filter(Boolean);
  const printed = needsOwnText && inBestLanguage(rule.text, language);
  const own = printed && after.length > 0 ? asSentence(printed) : printed;
  return known([...before, own, ...after].filter(Boolean).join(' ') || undefined);
}

/** Whether a result can have come from this rule, and not from one of another deck that has the same id. */
function isResultOf(rule: RuleCard, { parts }: RuleResult): boolean {
  const scores = partsOf(rule);
  const fits = (score: Score, { points }: PartResult): boolean =>
    !('points' in score) || points === 0 || (points % score.points === 0 && points / score.points > 0);
  return scores.length === parts.length && scores.every((score, index) => fits(score, parts[index]));
}

/** What a part came to. Its cards are named, each joker with the face that it took. */
function partResult({ points, groups, faces }: PartResult, { book, words }: Voice): Result {
  const named = (card: Card): string => {
    const face = isJoker(card) && faces[card];
    return face ? say(book.results, 'type', { type: 'joker', card, face }, words) : words.card(card);
  };
  return { type: 'part', points, groups: groups.map((group) => group.map(named)) };
}

export function sayScore(result: RuleResult, voice: Voice): string {
  const { language, book, words, deck } = voice;
  const tell = (data: Result): string => say(book.results, 'type', data, words);
  const heading = tell({ type: 'rule', rule: result.rule, points: result.points });
  const outcomes = result.parts.map((part) => tell(partResult(part, voice)));
  const rule = deck.rules.find(({ id }) => id === result.rule);
  if (outcomes.length === 0) return `${heading} ${tell({ type: 'no-score' })}`;
  if (!rule || !isResultOf(rule, result)) return [heading, ...outcomes].join(' ');

  const scores = partsOf(rule);
  const firstCustom = scores.findIndex(({ kind }) => kind === 'custom');
  const printed = asSentence(inBestLanguage(rule.text, language) ?? '');
  const parts = scores.flatMap((score, index) => [
    score.kind === 'custom' ? index === firstCustom && printed : words.score(score),
    outcomes[index],
  ]);
  const note = sharedParts(rule).length > 0 && tell({ type: 'cards-count-once' });
  return [heading, ...parts, note].filter(Boolean).join(' ');
}
