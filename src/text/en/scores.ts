import { lastOf } from '../../core/lists.js';
import type { Filter, Pattern, Range, Shape, Suit } from '../../rule-making-poker/index.js';
import type { GroupsScore, MultiplyScore } from '../../rule-making-poker/model/scores.js';
import { sumRange } from '../../rule-making-poker/scoring/groups/conditions.js';
import type { Phrasebook } from '../phrasebook.js';
import { known, narrowing, signed, whole } from '../wording.js';
import { points } from './units.js';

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

function anyOf(words: readonly string[]): string {
  return words.length === 1 ? words[0] : `${words.slice(0, -1).join(', ')} or ${lastOf(words)}`;
}

function cardsOf(filter: Filter | undefined, ending: '' | 's'): string {
  const { color, suits, ranks } = narrowing(filter);
  const nouns = color ? [`${color} card`] : suits.length > 0 ? suits.map((suit) => SUITS[suit]) : ['card'];
  const ranked = ranks.length > 0 ? ` ranked ${anyOf(ranks)}` : '';
  const cards = anyOf(nouns.map((noun) => noun + ending)) + ranked;
  if (filter?.jokers === undefined) return cards;
  if (filter.jokers === 'never') return `non-joker ${cards}`;
  const joker = known(filter.jokers === 'only' && `joker${ending}`);
  if (suits.length === 0 && ranks.length === 0) return joker;
  return `${joker} standing for ${ending ? '' : 'a '}${cards}`;
}

/** `null` if every number is within the bounds. */
function bounds({ min = 0, max }: Range): string | null {
  if (max === undefined) return min > 0 ? `at least ${whole(min)}` : null;
  if (min === max) return `exactly ${whole(max)}`;
  return min > 0 ? `${whole(min)} to ${whole(max)}` : `at most ${whole(max)}`;
}

function group(score: GroupsScore): string {
  const { size, cards, pattern, shape = 'anywhere' } = score;
  const total = bounds(sumRange(score));
  if (whole(size) === 1) return `${cardsOf(cards, '')}${total ? ` with a value of ${total}` : ''}`;
  const conditions = [pattern && known(PATTERNS[pattern]), total && `with a total of ${total}`].filter(
    Boolean,
  );
  const place = known(SHAPES[shape]) + (score.inOrder ? ', in rising or falling order' : '');
  return `${['group of', size, cardsOf(cards, 's'), ...conditions].join(' ')}, ${place}`;
}

const MULTIPLIED: Readonly<Record<MultiplyScore['of'], string>> = {
  total: 'The points of your other rule cards',
  'best-rule': 'The points of your best other rule card',
};

export const scores: Phrasebook['scores'] = {
  groups: (score) => `${points(score.points)} for each ${group(score)}.`,
  exclusive: ({ parts }, words) =>
    `Each card counts in only one of these, for the best total: ${parts.map(words.score).join(' ')}`,
  multiply: ({ of, factor }) =>
    `${known(MULTIPLIED[of])} count ×${factor < 0 ? signed(factor) : whole(factor)} (other multipliers are left out).`,
  largest: (score) =>
    `${points(score.points)} for each card in your largest connected group of ${cardsOf(score.cards, 's')}.`,
  count(score) {
    const number = score.max === 0 ? 'no' : bounds(score);
    if (!number) return `${points(score.points)}.`;
    return `${points(score.points)} if you have ${number} ${cardsOf(score.cards, number.endsWith(' 1') ? '' : 's')}.`;
  },
  most: (score) =>
    `${points(score.points)} if you have the most ${cardsOf(score.cards, 's')} (at least one; a tie counts).`,
  fewest: (score) =>
    `${points(score.points)} if you have the fewest ${cardsOf(score.cards, 's')} (a tie counts).`,
  'per-rule': (score) => `${points(score.points)} for each rule card you hold, this one included.`,
  'per-empty-cell': (score) => `${points(score.points)} for each empty cell of your 4×4 field.`,
  flat: (score) => `${points(score.points)}.`,
};
