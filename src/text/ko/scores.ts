import type { Filter, Pattern, Range, Shape, Suit } from '../../rule-making-poker/index.js';
import type { GroupsScore, MultiplyScore } from '../../rule-making-poker/model/scores.js';
import { sumRange } from '../../rule-making-poker/scoring/groups/conditions.js';
import type { Phrasebook } from '../phrasebook.js';
import { known, narrowing, signed, whole } from '../wording.js';
import { points } from './units.js';

const SUITS: Readonly<Record<Suit, string>> = { c: '클로버', d: '다이아몬드', h: '하트', s: '스페이드' };

const PATTERNS: Readonly<Record<Pattern, string>> = {
  'same-rank': '숫자가 같은',
  'same-suit': '무늬가 같은',
  'same-color': '색이 같은',
  'different-suits': '무늬가 모두 다른',
  run: '숫자가 연속되는',
  'same-suit-run': '무늬가 같고 숫자가 연속되는',
  'two-pair': '투 페어를 이루는',
  'full-house': '풀 하우스를 이루는',
};

const SHAPES: Readonly<Record<Shape, string>> = {
  anywhere: '필드 어디에든 있을',
  connected: '서로 연결되어 있을',
  line: '한 줄로 나란히 있을',
  square: '2×2 정사각형으로 놓여 있을',
};

function cardsOf(filter: Filter | undefined): string {
  const { color, suits, ranks } = narrowing(filter);
  const kinds = color ? [color === 'red' ? '빨간색' : '검은색'] : suits.map((suit) => SUITS[suit]);
  const cards = [kinds.join('·'), ranks.join('·'), '카드'].filter(Boolean).join(' ');
  if (filter?.jokers === undefined) return cards;
  if (filter.jokers === 'never') return `조커가 아닌 ${cards}`;
  const joker = known(filter.jokers === 'only' && '조커');
  return kinds.length === 0 && ranks.length === 0 ? joker : `${cards}를 대신하는 ${joker}`;
}

/** `null` if every number is within the bounds. */
function bounds({ min = 0, max }: Range, unit: string): string | null {
  if (max === undefined) return min > 0 ? `${whole(min)}${unit} 이상` : null;
  if (min === max) return `정확히 ${whole(max)}${unit}`;
  return `${min > 0 ? `${whole(min)}${unit} 이상 ` : ''}${whole(max)}${unit} 이하`;
}

function group(score: GroupsScore): string {
  const { size, cards, pattern, shape = 'anywhere' } = score;
  const total = bounds(sumRange(score), '');
  if (whole(size) === 1) return `${total ? `숫자가 ${total}인 ` : ''}${cardsOf(cards)} 1장마다`;
  const conditions = [
    total && `숫자의 합이 ${total}${pattern ? '이고' : '인'}`,
    pattern && known(PATTERNS[pattern]),
  ];
  const place = (score.inOrder ? '오름차순이나 내림차순으로 ' : '') + known(SHAPES[shape]);
  return [...conditions.filter(Boolean), cardsOf(cards), `${size}장이`, place, '때마다'].join(' ');
}

const MULTIPLIED: Readonly<Record<MultiplyScore['of'], string>> = {
  total: '자신의 다른 룰 카드 점수의 합',
  'best-rule': '자신의 다른 룰 카드 중 가장 높은 점수',
};

export const scores: Phrasebook['scores'] = {
  groups: (score) => `${group(score)} ${points(score.points)}.`,
  exclusive: ({ parts }, words) =>
    `카드 1장은 다음 중 하나에만 쓰며, 합계가 가장 높도록 계산합니다: ${parts.map(words.score).join(' ')}`,
  multiply: ({ of, factor }) =>
    `${known(MULTIPLIED[of])} ${factor < 0 ? signed(factor) : whole(factor)}배(다른 배수 효과는 제외).`,
  largest: (score) =>
    `서로 연결된 ${cardsOf(score.cards)} 중 가장 큰 묶음의 카드 1장마다 ${points(score.points)}.`,
  count(score) {
    if (score.max === 0) return `${cardsOf(score.cards)}가 한 장도 없으면 ${points(score.points)}.`;
    const number = bounds(score, '장');
    return `${number ? `${cardsOf(score.cards)}가 ${number}일 때` : '무조건'} ${points(score.points)}.`;
  },
  most: (score) => `${cardsOf(score.cards)}가 가장 많으면(1장 이상, 공동 포함) ${points(score.points)}.`,
  fewest: (score) => `${cardsOf(score.cards)}가 가장 적으면(공동 포함) ${points(score.points)}.`,
  'per-rule': (score) => `이 카드를 포함해 가지고 있는 룰 카드 1장마다 ${points(score.points)}.`,
  'per-empty-cell': (score) => `4×4 필드의 빈칸 1개마다 ${points(score.points)}.`,
  flat: (score) => `무조건 ${points(score.points)}.`,
};
