import { lastOf } from '../../core/lists.js';
import type { Suit } from '../../rule-making-poker/cards.js';
import type { Filter, GroupsScore, Pattern, Range, Shape } from '../../rule-making-poker/deck/types.js';
import { sumRange } from '../../rule-making-poker/scoring/patterns.js';
import type { BuiltInAbility, BuiltInScore } from '../phrasebook.js';
import { known, narrowing, signed } from '../wording.js';

const SUITS: Readonly<Record<Suit, string>> = { c: 'club', d: 'diamond', h: 'heart', s: 'spade' };

const PATTERNS: Readonly<Record<Pattern, string>> = {
  'same-rank': 'of one rank',
  'same-suit': 'of one suit',
  'same-color': 'of one colour',
  'different-suits': 'of different suits',
  run: 'in a run',
  'same-suit-run': 'in a run of one suit',
  'two-pair': 'that make two pair',
  'full-house': 'that make a full house',
};

const SHAPES: Readonly<Record<Shape, string>> = {
  anywhere: 'anywhere in your field',
  connected: 'connected',
  line: 'in an unbroken line',
  square: 'in a 2×2 square',
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

function anyOf(words: readonly string[]): string {
  return words.length === 1 ? words[0] : `${words.slice(0, -1).join(', ')} or ${lastOf(words)}`;
}

function cardsOf(filter: Filter | undefined, ending: '' | 's'): string {
  const { color, suits, ranks } = narrowing(filter);
  const nouns = color ? [`${color} card`] : suits.length > 0 ? suits.map((suit) => SUITS[suit]) : ['card'];
  const cards = anyOf(nouns.map((noun) => noun + ending));
  return ranks.length > 0 ? `${cards} ranked ${anyOf(ranks)}` : cards;
}

/** `null` if every number is within the bounds. */
function bounds({ min = 0, max }: Range): string | null {
  if (max === undefined) return min > 0 ? `at least ${min}` : null;
  if (min === max) return `exactly ${max}`;
  return min > 0 ? `${min} to ${max}` : `at most ${max}`;
}

function group(score: GroupsScore): string {
  const { size, cards, pattern, shape = 'anywhere' } = score;
  const total = bounds(sumRange(score));
  if (size === 1) return `${cardsOf(cards, '')}${total ? ` with a value of ${total}` : ''}`;
  const conditions = [pattern && known(PATTERNS[pattern]), total && `with a total of ${total}`].filter(
    Boolean,
  );
  return `${['group of', size, cardsOf(cards, 's'), ...conditions].join(' ')}, ${known(SHAPES[shape])}`;
}

function occasion(score: BuiltInScore): string {
  switch (score.kind) {
    case 'groups':
      return ` for each ${group(score)}`;
    case 'largest':
      return ` for each card in your largest connected group of ${cardsOf(score.cards, 's')}`;
    case 'count': {
      const number = score.max === 0 ? 'no' : bounds(score);
      return number ? ` if you have ${number} ${cardsOf(score.cards, number.endsWith(' 1') ? '' : 's')}` : '';
    }
    case 'most':
      return ` if you have the most ${cardsOf(score.cards, 's')} (at least one; a tie counts)`;
    case 'fewest':
      return ` if you have the fewest ${cardsOf(score.cards, 's')} (a tie counts)`;
    case 'per-rule':
      return ' for each rule card you hold, this one included';
    case 'per-empty-cell':
      return ' for each empty cell of your 4×4 field';
    case 'flat':
      return '';
  }
}

export function score(part: BuiltInScore): string {
  return `${signed(part.points)} point${Math.abs(part.points) === 1 ? '' : 's'}${known(occasion(part))}.`;
}

function effect(ability: BuiltInAbility): string {
  switch (ability.kind) {
    case 'seize-turn':
      return "make it your turn, just before anyone else's";
    case 'draw-rule':
      return 'draw the top rule card of the deck';
    case 'steal-rule':
      return "take one of an opponent's rule cards";
    case 'trade-rule':
      return "exchange another of your rule cards for one of an opponent's";
    case 'discard-rule':
      return 'discard another of your rule cards';
    case 'reveal-cards':
      return `turn up ${counted(ability.count, 'more card')}; you may then take an open card`;
    case 'move-card':
      return 'move one of your cards to an empty cell, keeping your field connected';
    case 'swap-cards':
      return 'swap two cards in your field';
    case 'replace-card':
      return 'replace one of your cards with an open card';
  }
}

export function ability(data: BuiltInAbility): string {
  return `${data.reusable ? 'Use this, and keep it,' : 'Discard this'} to ${known(effect(data))}.`;
}
