import { lastOf } from '../../core/lists.js';
import type { Filter, Pattern, Range, Shape, Suit } from '../../rule-making-poker/index.js';
import {
  type Conditional,
  type CountScore,
  type DistinctScore,
  type GroupsScore,
  groupSize,
  type MultiplyScore,
  type OfField,
  sumRange,
} from '../../rule-making-poker/internal.js';
import type { Phrasebook, Words } from '../phrasebook.js';
import { factorText, narrowing, RANK_VALUES } from '../score-wording.js';
import { known, whole } from '../wording.js';
import { points } from './units.js';

const SUITS: Readonly<Record<Suit, string>> = { c: 'club', d: 'diamond', h: 'heart', s: 'spade' };

const PATTERNS: Readonly<Record<Pattern, string>> = {
  'same-rank': 'of one rank',
  'same-suit': 'of one suit',
  'same-color': 'of one colour',
  'different-suits': 'of different suits',
  'different-ranks': 'of different ranks',
  run: 'in a run',
  'same-suit-run': 'in a run of one suit',
  'two-pair': 'that make two pair',
  'full-house': 'that make a full house',
};

const SHAPES: Readonly<Record<Shape, string>> = {
  anywhere: 'anywhere',
  connected: 'connected',
  line: 'in an unbroken line',
  diagonal: 'on an unbroken diagonal',
  square: 'in a 2×2 square',
};

const PLACES: Readonly<Record<NonNullable<Filter['at']>, string>> = {
  corner: 'in a corner',
  edge: 'on the edge',
  inner: 'away from the edge',
};

/** Whose field is read: as an owner, and as the subject of "has". */
const READ: Readonly<Record<NonNullable<OfField['whose']> | 'own', { owner: string; has: string }>> = {
  own: { owner: 'your', has: 'if you have' },
  left: { owner: "your left neighbour's", has: 'if your left neighbour has' },
  right: { owner: "your right neighbour's", has: 'if your right neighbour has' },
  opponents: { owner: "each opponent's", has: 'for each opponent who has' },
};

function ownerOf({ whose }: OfField): string {
  return READ[whose ?? 'own'].owner;
}

function joined(words: readonly string[], link: 'or' | 'and'): string {
  return words.length === 1 ? words[0] : `${words.slice(0, -1).join(', ')} ${link} ${lastOf(words)}`;
}

function anyOf(words: readonly string[]): string {
  return joined(words, 'or');
}

function kindOfCard(filter: Filter | undefined, ending: '' | 's'): string {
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

function cardsOf(filter: Filter | undefined, ending: '' | 's'): string {
  return kindOfCard(filter, ending) + (filter?.at ? ` ${known(PLACES[filter.at])}` : '');
}

/** `null` if every number is within the bounds. */
function bounds({ min = 0, max }: Range): string | null {
  if (max === undefined) return min > 0 ? `at least ${whole(min)}` : null;
  if (min === max) return `exactly ${whole(max)}`;
  return min > 0 ? `${whole(min)} to ${whole(max)}` : `at most ${whole(max)}`;
}

function group(score: GroupsScore): string {
  const { cards, members, pattern, shape = 'anywhere', whose } = score;
  const size = whole(members ? groupSize(score) : (score.size ?? Number.NaN));
  const total = bounds(sumRange(score));
  const makeUp =
    members &&
    `(${joined(
      members.map((member) => `one ${cardsOf(member, '')}`),
      'and',
    )})`;
  const field = `in ${ownerOf(score)} field`;
  if (size === 1) {
    const value = total && `with a value of ${total} ${RANK_VALUES}`;
    return [cardsOf(cards, ''), makeUp, value, whose && field].filter(Boolean).join(' ');
  }
  const conditions = [
    makeUp,
    pattern && known(PATTERNS[pattern]),
    total && `with a total of ${total} ${RANK_VALUES}`,
  ];
  const place = known(SHAPES[shape]) + (whose || shape === 'anywhere' ? ` ${field}` : '');
  const order = score.inOrder ? ', in rising or falling order' : '';
  return `${['group of', size, cardsOf(cards, 's'), ...conditions.filter(Boolean)].join(' ')}, ${place}${order}`;
}

/** Such as "at least 2 hearts", or `null` if every field has that. */
function holding(score: Pick<CountScore, 'cards' | 'min' | 'max' | 'sum'>): string | null {
  const number = score.max === 0 ? 'no' : bounds(score);
  const total = bounds(sumRange(score));
  const cards = cardsOf(score.cards, number?.endsWith(' 1') ? '' : 's');
  const words = [number, cards, total && `whose ranks add up to ${total} ${RANK_VALUES}`];
  return number || total ? words.filter(Boolean).join(' ') : null;
}

/** Puts a score's `when` before its sentence. */
function conditional<S extends Conditional>(
  say: (score: S, words: Words) => string,
): (score: S, words: Words) => string {
  return (score, words) => {
    const condition = score.when && holding(score.when);
    return (condition ? `Only if you have ${condition}: ` : '') + say(score, words);
  };
}

const TRAITS: Readonly<Record<DistinctScore['of'], string>> = { rank: 'rank', suit: 'suit' };

const MULTIPLIED: Readonly<Record<MultiplyScore['of'], string>> = {
  total: 'your other rule cards',
  'best-rule': 'your best other rule card',
  penalties: 'your other rule cards that score below 0',
};

export const scores: Phrasebook['scores'] = {
  groups: conditional((score) => `${points(score.points)} for each ${group(score)}.`),
  exclusive: conditional(({ parts, whose }, words) => {
    const sentences = parts.map((part) => words.score(whose ? { ...part, whose } : part));
    return `Each card counts in only one of these, for the best total: ${sentences.join(' ')}`;
  }),
  multiply: ({ of, factor }) =>
    `The points of ${known(MULTIPLIED[of])} count ×${factorText(factor)}${factor % 1 ? ' (your total is rounded down)' : ''}.`,
  largest: conditional(
    (score) =>
      `${points(score.points)} for each card in ${ownerOf(score)} largest connected group of ${cardsOf(score.cards, 's')}.`,
  ),
  count: conditional((score) => {
    const cards = holding(score);
    if (cards) return `${points(score.points)} ${READ[score.whose ?? 'own'].has} ${cards}.`;
    return `${points(score.points)}${score.whose === 'opponents' ? ' for each opponent' : ''}.`;
  }),
  distinct: conditional(
    (score) =>
      `${points(score.points)} for each different ${known(TRAITS[score.of])} among ${ownerOf(score)} ${cardsOf(score.cards, 's')}.`,
  ),
  most: conditional(
    (score) =>
      `${points(score.points)} if you have the most ${cardsOf(score.cards, 's')} (at least one; a tie counts).`,
  ),
  fewest: conditional(
    (score) => `${points(score.points)} if you have the fewest ${cardsOf(score.cards, 's')} (a tie counts).`,
  ),
  'per-rule': conditional(
    (score) =>
      `${points(score.points)} for each ${score.giveAway ? 'red rule card you hold' : 'rule card you hold, this one included'}.`,
  ),
  'per-empty-cell': conditional(
    (score) => `${points(score.points)} for each empty cell of ${ownerOf(score)} 4×4 field.`,
  ),
  flat: conditional((score) => `${points(score.points)}.`),
};

export const winsWhen: Phrasebook['winsWhen'] = (score, words) => {
  const cards = score.kind === 'count' && !score.when && !score.whose && holding(score);
  if (cards) return `You win if you have ${cards} at the end.`;
  return `You win if this, which adds no points, comes to more than 0 at the end: ${words.score(score)}`;
};
