import { type RulesError, refuseValue } from '../core/errors.js';
import { hasKey } from '../core/json.js';
import { isCard, isJoker } from '../rule-making-poker/cards.js';
import { partsOf } from '../rule-making-poker/deck/rule-card.js';
import { standardDeck } from '../rule-making-poker/deck/standard.js';
import type { Deck, Localized, RuleCard } from '../rule-making-poker/deck/types.js';
import { formatCard } from '../rule-making-poker/notation.js';
import type { Fault } from '../types/fault.js';
import { COLORS, type Color, colorOf, idOf, rankOf } from '../voodoo-prince/cards.js';
import { en } from './en/index.js';
import { ko } from './ko/index.js';
import type { AnyAction, AnyCard, AnyEvent, Names, Phrasebook } from './phrasebook.js';
import { known } from './wording.js';

/** English or Korean. */
export type Language = 'en' | 'ko';

/** What to call the players and the rule cards. */
export interface TextOptions {
  /** By seat. A seat without a name is called by its number. Korean adds 님 itself. */
  readonly names?: readonly (string | undefined)[] | undefined;
  /** Where the names of rule cards are looked up; `standardDeck` by default. */
  readonly deck?: Deck | undefined;
}

const PHRASEBOOKS: Readonly<Record<Language, Phrasebook>> = { en, ko };

/** A value that does not fit its type makes a phrasebook throw, or fall out of its switch. */
function attempt(say: () => string | undefined): string | undefined {
  try {
    return known(say());
  } catch {
    return undefined;
  }
}

function translate(
  path: string,
  value: unknown,
  language: Language,
  say: (book: Phrasebook) => string | undefined,
): string {
  if (!hasKey(PHRASEBOOKS, language)) refuseValue('invalid-argument', 'language', '"en" | "ko"', language);
  return (
    attempt(() => say(PHRASEBOOKS[language])) ??
    refuseValue('invalid-argument', path, `a known ${path}`, value)
  );
}

function inAnyLanguage(text: Localized | undefined, language: Language): string | undefined {
  return text?.[language] ?? text?.en ?? text?.ko;
}

function cardName(card: string, book: Phrasebook): string | undefined {
  if (isCard(card)) return isJoker(card) ? book.jokers[card] : formatCard(card);
  const id = idOf(card);
  return id < 0 ? undefined : `${book.colors[COLORS[colorOf(id)]]} ${rankOf(id)}`;
}

function namesIn(language: Language, { names, deck = standardDeck }: TextOptions): Names {
  const book = PHRASEBOOKS[language];
  return {
    player: (seat) => book.player(seat, names?.[seat]),
    rule: (id) => `“${inAnyLanguage(deck.rules.find((rule) => rule.id === id)?.name, language) ?? id}”`,
    card: (card) => cardName(card, book) ?? card,
  };
}

/**
 * Tells a player why something was refused. A fault from a later release gets its own English message.
 *
 * @example
 * ```ts
 * import { voodooPrince as game } from 'tablerules';
 * import { describeError } from 'tablerules/text';
 *
 * const result = game.step(game.setup({ players: 2, seed: 1 }), { type: 'play-card', player: 1, card: 'red-3' });
 * if (!result.ok) console.log(describeError(result.error, 'ko', { names: ['민수', '지우'] }));
 * ```
 */
export function describeError(
  error: Fault | RulesError,
  language: Language = 'en',
  options: TextOptions = {},
): string {
  return translate('fault', error, language, (book) => {
    const fault = 'fault' in error ? error.fault : error;
    return attempt(() => book.fault(fault, namesIn(language, options))) ?? fault.message;
  });
}

/** An event of either game as a line for a log, such as `Mina played Blue 12.` */
export function describeEvent(event: AnyEvent, language: Language = 'en', options: TextOptions = {}): string {
  return translate('event', event, language, (book) => book.event(event, namesIn(language, options)));
}

/** An action of either game as a label for a button or a menu, such as `Play Blue 12`. */
export function describeAction(
  action: AnyAction,
  language: Language = 'en',
  options: TextOptions = {},
): string {
  return translate('action', action, language, (book) => book.action(action, namesIn(language, options)));
}

/**
 * What a rule card does. The sentences are generated from its data, so they cannot disagree with its score.
 * The rule's own `text` follows them only if it has a custom part to stand for.
 *
 * @example
 * ```ts
 * import { describeRule } from 'tablerules/text';
 *
 * console.log(describeRule({ id: 'hearts', score: { kind: 'most', cards: { suits: ['h'] }, points: 7 } }));
 * ```
 */
export function describeRule(rule: RuleCard, language: Language = 'en'): string {
  return translate('rule', rule, language, (book) => {
    const { ability, text } = rule;
    const parts = partsOf(rule);
    const isCustom = [...parts, ability].some((part) => part?.kind === 'custom');
    const sentences = [
      ...parts.map((part) => part.kind !== 'custom' && book.score(part)),
      ability && ability.kind !== 'custom' && book.ability(ability),
      rule.winsOnTie && book.winsOnTie,
      isCustom && inAnyLanguage(text, language),
      rule.giveAway && book.giveAway,
    ];
    return sentences.filter(Boolean).join(' ') || undefined;
  });
}

/** A rule card's name: in this language, or else in the other, or else its id. */
export function ruleName(rule: RuleCard, language: Language = 'en'): string {
  return translate('rule', rule, language, () => inAnyLanguage(rule.name, language) ?? rule.id);
}

/** The name of a card of either game, such as `파란색 12` or `10♦`. That game's `parseCard` reads it back. */
export function describeCard(card: AnyCard, language: Language = 'en'): string {
  return translate('card', card, language, (book) => cardName(card, book));
}

/** The name of a colour of Voodoo Prince. */
export function describeColor(color: Color, language: Language = 'en'): string {
  return translate('color', color, language, (book) => book.colors[color]);
}
