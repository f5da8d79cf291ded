import type { RulesError } from '../core/errors.js';
import type { Fault } from '../core/faults/fault.js';
import type { RuleCard, RuleResult } from '../rule-making-poker/index.js';
import type { Color } from '../voodoo-prince/internal.js';
import { createDescribers, type DescribeFunctions, PHRASEBOOKS } from './describers.js';
import type { LanguageTag } from './languages.js';
import type { DescribedAction, DescribedCard, DescribedEvent } from './phrasebook.js';
import type { DescribedView } from './status.js';
import type { TextOptions } from './words.js';

const builtIn: DescribeFunctions = /* @__PURE__ */ createDescribers(PHRASEBOOKS, 'en');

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
  language?: LanguageTag,
  options?: TextOptions,
): string {
  return builtIn.describeError(error, language, options);
}

/** An event of either game as a line for a log, such as `Mina played Blue 12.` */
export function describeEvent(event: DescribedEvent, language?: LanguageTag, options?: TextOptions): string {
  return builtIn.describeEvent(event, language, options);
}

/** An action of either game as a label for a button or a menu, such as `Play Blue 12`. */
export function describeAction(
  action: DescribedAction,
  language?: LanguageTag,
  options?: TextOptions,
): string {
  return builtIn.describeAction(action, language, options);
}

/**
 * A line for the top of a screen: what this seat must decide, who is being waited for, or why the game ended.
 *
 * @example
 * ```ts
 * import { voodooPrince as game } from 'tablerules';
 * import { describeStatus } from 'tablerules/text';
 *
 * console.log(describeStatus(game.view(game.setup({ players: 3, seed: 1 }), 0))); // You lead: play any card.
 * ```
 */
export function describeStatus(view: DescribedView, language?: LanguageTag, options?: TextOptions): string {
  return builtIn.describeStatus(view, language, options);
}

/** The round of a view, and in Voodoo Prince its trump. `setup` has no events, so a log starts with this line. */
export function describeRound(view: DescribedView, language?: LanguageTag, options?: TextOptions): string {
  return builtIn.describeRound(view, language, options);
}

/**
 * What a rule card does. The sentences are generated from its data, so they cannot disagree with its score.
 * The rule's own `text` is added only if the rule has a custom part or is `textOnly`.
 *
 * @example
 * ```ts
 * import { describeRule } from 'tablerules/text';
 *
 * console.log(describeRule({ id: 'hearts', score: { kind: 'most', cards: { suits: ['h'] }, points: 7 } }));
 * ```
 */
export function describeRule(rule: RuleCard, language?: LanguageTag): string {
  return builtIn.describeRule(rule, language);
}

/**
 * Why a rule scored what it did: its points, and then for each part what it asks for, what it gave, and the cards
 * that counted. Give `deck` for rules of your own. A rule that is not in the deck gets only its points and cards.
 *
 * @example
 * ```ts
 * import { parseField, scoreTable, standardDeck } from 'tablerules/rule-making-poker';
 * import { describeScore } from 'tablerules/text';
 *
 * const [player] = scoreTable([{ field: parseField('Kc Kd 2h'), rules: standardDeck.rules.slice(0, 1) }]);
 * console.log(describeScore(player.rules[0], 'ko'));
 * ```
 */
export function describeScore(result: RuleResult, language?: LanguageTag, options?: TextOptions): string {
  return builtIn.describeScore(result, language, options);
}

/** A rule card's name: in this language, or else in another that it has, or else its id. */
export function ruleName(rule: RuleCard, language?: LanguageTag): string {
  return builtIn.ruleName(rule, language);
}

/** What is printed on a rule card: its `text` in this language, or else in another that it has, or else `null`. */
export function ruleText(rule: RuleCard, language?: LanguageTag): string | null {
  return builtIn.ruleText(rule, language);
}

/** The name of a card of either game, such as `파란색 12` or `10♦`. That game's `parseCard` reads it back. */
export function describeCard(card: DescribedCard, language?: LanguageTag): string {
  return builtIn.describeCard(card, language);
}

/** The name of a colour of Voodoo Prince. */
export function describeColor(color: Color, language?: LanguageTag): string {
  return builtIn.describeColor(color, language);
}
