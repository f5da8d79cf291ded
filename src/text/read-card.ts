/** Reads back the names that a language gives the cards of both games. */
import { RulesError } from '../core/errors.js';
import { cardText, checkText, refuseText } from '../core/typed-text.js';
import { CARDS as POKER_CARDS, parseCard as parsePokerCard } from '../rule-making-poker/internal.js';
import {
  COLORS,
  cardParts,
  parseCard as parseVoodooCard,
  CARDS as VOODOO_CARDS,
} from '../voodoo-prince/internal.js';
import type { DescribedCard, Phrasebook } from './phrasebook.js';
import { cardName } from './words.js';

const SEPARATORS = /[\s_‐–—-]/g;

/** Folded text without separators. One stays between two digits, so that `Blau 1 2` is not `Blau 12`. */
function squeezed(text: string): string {
  return cardText(text)
    .replace(/(\d)[\s_‐–—-]+(?=\d)/g, '$1/')
    .replace(SEPARATORS, '');
}

/** The cards that the text names in this language. An exact name counts before a loose one. */
function cardsNamed(text: string, book: Phrasebook): DescribedCard[] {
  const cards = [...VOODOO_CARDS, ...POKER_CARDS];
  const exactly = cards.filter((card) => cardName(card, book) === text);
  if (exactly.length > 0) return exactly;
  const typed = squeezed(text);
  const rankFirst = VOODOO_CARDS.filter((card) => {
    const { color, rank } = cardParts(card);
    return squeezed(`${rank} ${book.colors[color]}`) === typed;
  });
  return [
    ...new Set([...cards.filter((card) => squeezed(cardName(card, book) ?? '') === typed), ...rankFirst]),
  ];
}

function refuseTwoReadings(text: string): never {
  refuseText('ambiguous', text, 'could be more than one card in this language');
}

function tryParser<Card>(parse: (text: string) => Card, text: string): Card | undefined {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof RulesError && error.fault.code === 'invalid-text') {
      if (error.fault.issues[0].reason === 'unreadable') return undefined;
    }
    throw error;
  }
}

/** `g3` is green in English, but may as well be short for `Gelb 3`. */
function checkNoOtherColor(text: string, card: (typeof VOODOO_CARDS)[number], book: Phrasebook): void {
  const word = squeezed(text).replace(/\d/g, '');
  const others = COLORS.filter((color) => color !== cardParts(card).color);
  if (others.some((color) => squeezed(book.colors[color]).startsWith(word))) refuseTwoReadings(text);
}

export function readCard(text: string, book: Phrasebook): DescribedCard {
  checkText(text);
  const named = cardsNamed(text, book);
  if (named.length > 1) refuseTwoReadings(text);
  if (named.length === 1) return named[0];

  const voodooCard = tryParser(parseVoodooCard, text);
  if (voodooCard) checkNoOtherColor(text, voodooCard, book);
  const examples = `${book.colors.blue} 12 | 10♦ | ${book.jokers['red-joker']}`;
  return (
    voodooCard ??
    tryParser(parsePokerCard, text) ??
    refuseText('unreadable', text, `is not a card, such as ${examples}`, `${examples} | …`)
  );
}
