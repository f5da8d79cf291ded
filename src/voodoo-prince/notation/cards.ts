import { refuseValue } from '../../core/errors.js';
import { cardText, NUMBER_WORDS, refuseText } from '../../core/typed-text.js';
import {
  CARD_NOTATION,
  CARDS,
  type Card,
  COLORS,
  type Color,
  cardId,
  colorOf,
  idOf,
  type Rank,
  rankOf,
} from '../model/cards.js';

const COLOR_WORDS: Readonly<Record<Color, string>> = {
  red: 'red r 빨간색 빨강색 빨강 빨간 적색 레드 🔴 🟥',
  yellow: 'yellow y 노란색 노랑색 노랑 노란 황색 옐로 옐로우 🟡 🟨',
  green: 'green g 초록색 초록 녹색 그린 🟢 🟩',
  blue: 'blue b 파란색 파랑색 파랑 파란 청색 블루 🔵 🟦',
  purple: 'purple p 보라색 보라 퍼플 🟣 🟪',
};

const TOP_RANK = 15;

/** Writes a rank that is a word, as in `blue twelve`, in digits. */
function withDigits(typed: string): string {
  return typed.replace(/[a-z]+/g, (word) =>
    NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word,
  );
}

function colorSpelled(word: string): Color | undefined {
  return COLORS.find((color) => COLOR_WORDS[color].split(' ').includes(word.replaceAll(' ', '')));
}

function refuseColor(text: string): never {
  refuseText('unreadable', text, `names none of the colours ${COLORS.join(', ')}`, COLORS.join(' | '));
}

/** Reads a colour, such as a trump, in every spelling that `parseCard` knows: `Red`, `r`, `🔴` or `빨강`. Throws `invalid-text`. */
export function parseColor(text: string): Color {
  return colorSpelled(cardText(text)) ?? refuseColor(text);
}

/** The word for the colour and the digits of the rank, whichever comes first. */
function splitCard(typed: string): { readonly word: string; readonly digits: string } | undefined {
  const colorFirst = /^(\D*[^\d\s_‐–—-])[\s_‐–—-]*(\d{1,2})$/.exec(typed);
  if (colorFirst) return { word: colorFirst[1], digits: colorFirst[2] };
  const rankFirst = /^(\d{1,2})[\s_‐–—-]*(?:of[\s_-]+)?(\D+)$/.exec(typed);
  return rankFirst ? { word: rankFirst[2], digits: rankFirst[1] } : undefined;
}

/**
 * Reads a card as people and programs write it: `Blue 12`, `b12`, `12 blue`, `blue twelve`, `["blue-12"]` or
 * `파란색 12`, in any letter case. Throws `invalid-text`.
 */
export function parseCard(text: string): Card {
  const parts = splitCard(withDigits(cardText(text)));
  if (!parts)
    refuseText('unreadable', text, 'is not a colour and a rank, such as "Blue 12"', 'Blue 12 | b12 | …');
  const color = colorSpelled(parts.word) ?? refuseColor(text);
  const rank = Number(parts.digits);
  if (rank > TOP_RANK) refuseText('unreadable', text, `has a rank above ${TOP_RANK}`, `0..${TOP_RANK}`);
  return CARDS[cardId(COLORS.indexOf(color), rank)];
}

/** A card's colour and rank. Throws `invalid-argument` for anything that is not a card. */
export function cardParts(card: Card): { readonly color: Color; readonly rank: Rank } {
  const id = idOf(card);
  if (id < 0) refuseValue('invalid-argument', 'card', CARD_NOTATION, card);
  return { color: COLORS[colorOf(id)], rank: rankOf(id) as Rank };
}

/** Writes a card for people, such as `Blue 12`. `parseCard` reads it back. */
export function formatCard(card: Card): string {
  const { color, rank } = cardParts(card);
  return `${color[0].toUpperCase()}${color.slice(1)} ${rank}`;
}
