import * as v from 'valibot';
import type { Fault } from '../core/faults/fault.js';
import { hasKey, isRecord } from '../core/json.js';
import { exact, notArray, parseArgument } from '../core/schema.js';
import type { Choice, Custom, Deck, RuleId } from '../rule-making-poker/index.js';
import {
  blameDeck,
  formatCard,
  isCard,
  isJoker,
  named,
  standardDeck,
} from '../rule-making-poker/internal.js';
import { COLORS, colorOf, idOf, rankOf } from '../voodoo-prince/internal.js';
import { inBestLanguage } from './languages.js';
import type { DescribedChoice, Phrasebook, PhraseTable, Words } from './phrasebook.js';
import { known, whole } from './wording.js';

/** What to call the players, the rule cards and custom choices. */
export interface TextOptions {
  /** By seat. A seat without a name is called by its number. English knows the name `You`, and Korean adds 님 itself. */
  readonly names?: readonly (string | undefined)[] | undefined;
  /** Where the names of rule cards are looked up; `standardDeck` by default. */
  readonly deck?: Deck | undefined;
  /** The deck's functions. The `label` of a custom ability names its choices. */
  readonly custom?: Custom | undefined;
}

export function checkOptions(options: TextOptions): void {
  const schema = exact({
    names: v.optional(v.array(v.nullish(v.string()))),
    deck: v.optional(v.object({ rules: v.custom(Array.isArray, 'Array') })),
    custom: v.optional(v.custom(isRecord, 'Object')),
  });
  parseArgument('invalid-argument', 'options', notArray(schema), options);
}

/** What one description is made with. */
export interface Voice {
  readonly language: string;
  readonly book: Phrasebook;
  readonly words: Words;
  readonly deck: Deck;
}

/** Says one member of a union with its phrase. Throws if there is none. */
export function say<Union extends Record<Key, string>, Key extends string>(
  table: PhraseTable<Union, Key>,
  key: Key,
  data: Union,
  words: Words,
): string {
  const name = data[key];
  // The phrase under this name takes the member with this name.
  const phrase = table[name] as (data: Union, words: Words) => string;
  return known(hasKey(table, name) ? phrase(data, words) : undefined);
}

export function cardName(card: string, book: Phrasebook): string | undefined {
  if (isCard(card)) return isJoker(card) ? book.jokers[card] : formatCard(card);
  const id = idOf(card);
  return id < 0 ? undefined : `${book.colors[COLORS[colorOf(id)]]} ${rankOf(id)}`;
}

function withLabel(choice: Choice, id: RuleId, language: string, options: TextOptions): DescribedChoice {
  if (choice.kind !== 'custom') return choice;
  const json = known(JSON.stringify(choice.value));
  const ability = options.deck?.rules.find((rule) => rule.id === id)?.ability;
  if (ability?.kind !== 'custom') return { kind: 'custom', label: json };
  const functions = named(options.custom?.abilities, ability.name);
  const label = blameDeck(id, `abilities.${ability.name}.label`, () => {
    const text = functions?.label ? functions.label(JSON.parse(json), language) : json;
    if (typeof text !== 'string') throw new Error('it did not return a string');
    return text;
  });
  return { kind: 'custom', label };
}

/** A fault that has no phrase, such as one from a later release, gets its own English message. */
function sayFault(book: Phrasebook, fault: Fault, words: Words): string {
  try {
    return say(book.faults, 'code', fault, words);
  } catch {
    return known(typeof fault.code === 'string' ? fault.message : undefined);
  }
}

export function createVoice(book: Phrasebook, language: string, options: TextOptions): Voice {
  const { names, deck = standardDeck } = options;
  const words: Words = {
    player: (seat) => known(book.player(whole(seat), names?.[seat] || undefined)),
    players: (seats) => known(book.players(seats.map(words.player))),
    rule: (id) =>
      `“${inBestLanguage(deck.rules.find((rule) => rule.id === id)?.name, language) ?? known(id)}”`,
    card: (card) => cardName(card, book) ?? known(card),
    color: (color) => known(book.colors[color]),
    choice: (choice, rule) => say(book.choices, 'kind', withLabel(choice, rule, language, options), words),
    fault: (fault) => sayFault(book, fault, words),
    score: (score) => say(book.scores, 'kind', score, words),
  };
  return { language, book, words, deck };
}
