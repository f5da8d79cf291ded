/** The ways to write a card. All text here is folded. */
import { rankWords, suitWords } from '../model/card-words.js';
import { type Card, JOKERS, type Joker, RANKS, type Rank, SUITS, type Suit } from '../model/cards.js';

const JOKER_WORDS: Readonly<Record<Joker, string>> = {
  'black-joker': 'black b 검정 검은 검은색 검정색 흑백 블랙',
  'red-joker': 'red r color colour 컬러 칼라 빨강 빨간 빨간색 빨강색 레드',
};

/** Unicode calls 🃏 the black joker, but it is the only joker on an emoji keyboard. 🃟 is the white one. */
export const JOKER_NAMES: readonly string[] = ['joker', '조커', '🃏', '🃟'];

/** Where each suit starts among Unicode's playing cards. */
const UNICODE_ACES: Readonly<Record<Suit, number>> = { s: 0x1f0a1, h: 0x1f0b1, d: 0x1f0c1, c: 0x1f0d1 };

function unicodeCard(rank: Rank, suit: Suit): string {
  // Unicode has a knight between the jack and the queen.
  const knights = rank === 'Q' || rank === 'K' ? 1 : 0;
  return String.fromCodePoint(UNICODE_ACES[suit] + RANKS.indexOf(rank) + knights);
}

/** Every spelling of every card, without spaces. No two cards share one. */
function allSpellings(): Map<string, Card> {
  const cards = new Map<string, Card>([['🂿', 'red-joker']]);
  const add = (card: Card, ones: readonly string[], others: readonly string[], link: string): void => {
    for (const one of ones) {
      for (const other of others) {
        for (const spelling of [one + other, other + one, one + link + other]) cards.set(spelling, card);
      }
    }
  };
  for (const suit of SUITS) {
    for (const rank of RANKS) {
      add(`${rank}${suit}`, rankWords(rank), suitWords(suit), 'of');
      cards.set(unicodeCard(rank, suit), `${rank}${suit}`);
    }
    // Programs that give every card two characters write the ten as 0.
    for (const word of suitWords(suit)) cards.set(`0${word}`, `T${suit}`);
  }
  for (const joker of JOKERS) {
    add(joker, JOKER_WORDS[joker].split(' '), JOKER_NAMES, '');
    cards.set(`${joker[0]}j`, joker);
  }
  return cards;
}

let spellings: ReadonlyMap<string, Card> | undefined;

/** Whether text only looks like a card: `1 0` is no ten, and `kings` is no king of spades. */
function isLookAlike(typed: string): boolean {
  const isPlural = typed.endsWith('s') && /^[a-z]{4,}$/.test(typed);
  if (isPlural && RANKS.some((rank) => rankWords(rank).includes(typed.slice(0, -1)))) return true;
  return /\d[\s_-]+\d/.test(typed);
}

/** The card that some text spells, whatever spaces and dashes are in it. */
export function cardSpelled(typed: string): Card | undefined {
  spellings ??= allSpellings();
  const card = spellings.get(typed.replace(/[\s_‐–—-]/g, ''));
  return card && !isLookAlike(typed) ? card : undefined;
}

// Cards with no separator are short, and all in one order. Otherwise "cats" would be the ace of clubs and a ten.
const SUIT = '(?:[cdhs♣♧♦♢◇◆♥♡❤♠♤]\ufe0f?|클로버|클럽|다이아몬드|다이아|하트|스페이드)';
const RANK = '(?:1[0-3]|0?[1-9]|[atjqk])';
const ONE_PIECE = '[br]j|[\u{1f0a0}-\u{1f0df}]';
const JOINED_ORDERS: readonly string[] = [`(?:${RANK}|0)${SUIT}|${ONE_PIECE}`, `${SUIT}${RANK}|${ONE_PIECE}`];

/** Splits cards that have no separator, such as `asks`. Any other word stays whole. */
export function splitJoined(word: string): string[] {
  for (const order of JOINED_ORDERS) {
    const pieces = word.match(new RegExp(order, 'gu'));
    if (pieces?.join('') === word) return pieces;
  }
  return [word];
}
