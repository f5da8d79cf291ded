/** What people call the ranks and suits. All text here is folded. */
import { NUMBER_WORDS } from '../../core/typed-text.js';
import { RANKS, type Rank, type Suit } from './cards.js';

const SUIT_WORDS: Readonly<Record<Suit, string>> = {
  c: '♣ ♧ c club clubs 클로버 클럽',
  d: '♦ ♢ ◇ ◆ d diamond diamonds 다이아몬드 다이아',
  h: '♥ ♡ ❤ h heart hearts 하트',
  s: '♠ ♤ s spade spades 스페이드',
};

const RANK_WORDS: Readonly<Partial<Record<Rank, string>>> = {
  A: 'ace 에이스',
  2: 'two deuce',
  T: 'ten',
  J: 'jack 잭',
  Q: 'queen 퀸',
  K: 'king 킹',
};

export function suitWords(suit: Suit): string[] {
  return SUIT_WORDS[suit].split(' ');
}

export function rankWords(rank: Rank): string[] {
  // The ranks also go by their numbers, from 1 to 13, which a program may pad to two digits.
  const number = String(RANKS.indexOf(rank) + 1);
  const names = RANK_WORDS[rank] ?? NUMBER_WORDS[Number(rank)];
  return [rank.toLowerCase(), number, number.padStart(2, '0'), ...names.split(' ')];
}
