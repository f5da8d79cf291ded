/** The functions of `tablerules/text`, for any set of phrasebooks. */

import { checkView } from '../core/arguments.js';
import { dataFault, quote, RulesError } from '../core/errors.js';
import type { Fault } from '../core/faults/fault.js';
import { isRecord } from '../core/json.js';
import type { RuleCard, RuleResult } from '../rule-making-poker/index.js';
import type { Color } from '../voodoo-prince/internal.js';
import { en } from './en/index.js';
import { ko } from './ko/index.js';
import { type ByLanguage, checkLanguage, inBestLanguage, type LanguageTag, lookUp } from './languages.js';
import type { DescribedAction, DescribedCard, DescribedEvent, Phrasebook } from './phrasebook.js';
import { sayRule, sayScore } from './rule.js';
import { type DescribedView, roundOf, type Status, statusOf } from './status.js';
import { known } from './wording.js';
import { cardName, checkOptions, createVoice, say, type TextOptions, type Voice } from './words.js';

export const PHRASEBOOKS: ByLanguage<Phrasebook> = { en, ko };

/** The functions of `tablerules/text`. Each is as the export of the same name. */
export interface DescribeFunctions {
  /** Why something was refused. */
  describeError(error: Fault | RulesError, language?: LanguageTag, options?: TextOptions): string;
  /** An event as a line for a log. */
  describeEvent(event: DescribedEvent, language?: LanguageTag, options?: TextOptions): string;
  /** An action as a label. */
  describeAction(action: DescribedAction, language?: LanguageTag, options?: TextOptions): string;
  /** What a seat must decide, who is being waited for, or why the game ended. */
  describeStatus(view: DescribedView, language?: LanguageTag, options?: TextOptions): string;
  /** The round, and its trump. */
  describeRound(view: DescribedView, language?: LanguageTag, options?: TextOptions): string;
  /** What a rule card does. */
  describeRule(rule: RuleCard, language?: LanguageTag): string;
  /** Why a rule scored what it did. */
  describeScore(result: RuleResult, language?: LanguageTag, options?: TextOptions): string;
  /** A rule card's name. */
  ruleName(rule: RuleCard, language?: LanguageTag): string;
  /** What is printed on a rule card. */
  ruleText(rule: RuleCard, language?: LanguageTag): string | null;
  /** The name of a card. */
  describeCard(card: DescribedCard, language?: LanguageTag): string;
  /** The name of a colour. */
  describeColor(color: Color, language?: LanguageTag): string;
}

function sayOfView(
  view: DescribedView,
  read: (view: DescribedView) => Status,
  { book, words }: Voice,
): string {
  checkView(view);
  return say(book.statuses, 'type', read(view), words);
}

function checkedRule(rule: RuleCard): RuleCard {
  const hasWords = [rule.name, rule.text].every((texts) => texts === undefined || isRecord(texts));
  // A deck and a game have an id too.
  const isSomethingElse = 'rules' in rule || 'reduce' in rule;
  if (typeof rule.id !== 'string' || !hasWords || isSomethingElse) throw new TypeError('not a rule card');
  return rule;
}

export function createDescribers(books: ByLanguage<Phrasebook>, defaultLanguage: string): DescribeFunctions {
  /** A value that does not fit its type makes a phrase throw. It is then refused, and never described in part. */
  function describer<Value, Result>(
    path: string,
    speak: (value: Value, voice: Voice) => Result,
  ): (value: Value, language?: LanguageTag, options?: TextOptions) => Result {
    return (value, language = defaultLanguage, options = {}) => {
      const book = lookUp(books, checkLanguage(language)) ?? en;
      checkOptions(options);
      try {
        return speak(value, createVoice(book, language, options));
      } catch (cause) {
        if (cause instanceof RulesError && cause.code === 'invalid-deck') throw cause;
        const expected = `a known ${path}`;
        const reason = value === undefined ? 'missing' : 'invalid-value';
        const message = `expected ${expected}, got ${quote(value)}`;
        throw new RulesError(dataFault('invalid-argument', [{ path, reason, expected, message }]), { cause });
      }
    };
  }

  return Object.freeze<DescribeFunctions>({
    describeError: describer('fault', (error, { words }) =>
      words.fault('fault' in error ? error.fault : error),
    ),
    describeEvent: describer('event', (event, { book, words }) => say(book.events, 'type', event, words)),
    describeAction: describer('action', (action, { book, words }) =>
      say(book.actions, 'type', action, words),
    ),
    describeStatus: describer('view', (view, voice) => sayOfView(view, statusOf, voice)),
    describeRound: describer('view', (view, voice) => sayOfView(view, roundOf, voice)),
    describeRule: describer('rule', sayRule),
    describeScore: describer('score', sayScore),
    ruleName: describer(
      'rule',
      (rule, { language }) => inBestLanguage(checkedRule(rule).name, language) ?? rule.id,
    ),
    ruleText: describer(
      'rule',
      (rule, { language }) => inBestLanguage(checkedRule(rule).text, language) ?? null,
    ),
    describeCard: describer('card', (card, { book }) => known(cardName(card, book))),
    describeColor: describer('color', (color, { words }) => words.color(color)),
  });
}
