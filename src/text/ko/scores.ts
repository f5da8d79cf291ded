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

const SUITS: Readonly<Record<Suit, string>> = { c: '클로버', d: '다이아몬드', h: '하트', s: '스페이드' };

const PATTERNS: Readonly<Record<Pattern, string>> = {
  'same-rank': '숫자가 같은',
  'same-suit': '무늬가 같은',
  'same-color': '색이 같은',
  'different-suits': '무늬가 모두 다른',
  'different-ranks': '숫자가 모두 다른',
  run: '숫자가 연속되는',
  'same-suit-run': '무늬가 같고 숫자가 연속되는',
  'two-pair': '투 페어를 이루는',
  'full-house': '풀 하우스를 이루는',
};

const SHAPES: Readonly<Record<Shape, string>> = {
  anywhere: '필드 어디에든 있을',
  connected: '서로 연결되어 있을',
  line: '한 줄로 나란히 있을',
  diagonal: '대각선으로 나란히 있을',
  square: '2×2 정사각형으로 놓여 있을',
};

const PLACES: Readonly<Record<NonNullable<Filter['at']>, string>> = {
  corner: '모서리에 있는',
  edge: '가장자리에 있는',
  inner: '안쪽에 있는',
};

const FIELDS: Readonly<Record<NonNullable<OfField['whose']>, string>> = {
  left: '왼쪽 플레이어의 필드에서',
  right: '오른쪽 플레이어의 필드에서',
  opponents: '각 상대의 필드에서',
};

function kindOfCard(filter: Filter | undefined): string {
  const { color, suits, ranks } = narrowing(filter);
  const kinds = color ? [color === 'red' ? '빨간색' : '검은색'] : suits.map((suit) => SUITS[suit]);
  const cards = [kinds.join('·'), ranks.join('·'), '카드'].filter(Boolean).join(' ');
  if (filter?.jokers === undefined) return cards;
  if (filter.jokers === 'never') return `조커가 아닌 ${cards}`;
  const joker = known(filter.jokers === 'only' && '조커');
  return kinds.length === 0 && ranks.length === 0 ? joker : `${cards}를 대신하는 ${joker}`;
}

function cardsOf(filter: Filter | undefined): string {
  return (filter?.at ? `${known(PLACES[filter.at])} ` : '') + kindOfCard(filter);
}

/** `null` if every number is within the bounds. */
function bounds({ min = 0, max }: Range, unit: string): string | null {
  if (max === undefined) return min > 0 ? `${whole(min)}${unit} 이상` : null;
  if (min === max) return `정확히 ${whole(max)}${unit}`;
  return `${min > 0 ? `${whole(min)}${unit} 이상 ` : ''}${whole(max)}${unit} 이하`;
}

function group(score: GroupsScore): string {
  const { cards, members, pattern, shape = 'anywhere' } = score;
  const size = whole(members ? groupSize(score) : (score.size ?? Number.NaN));
  const total = bounds(sumRange(score), '');
  const makeUp = members ? `(${members.map((member) => `${cardsOf(member)} 1장`).join(', ')})` : '';
  if (size === 1)
    return `${total ? `숫자${RANK_VALUES}가 ${total}인 ` : ''}${cardsOf(cards)} 1장${makeUp}마다`;
  const conditions = [
    total && `숫자${RANK_VALUES}의 합이 ${total}${pattern ? '이고' : '인'}`,
    pattern && known(PATTERNS[pattern]),
  ];
  const place = (score.inOrder ? '오름차순이나 내림차순으로 ' : '') + known(SHAPES[shape]);
  return [...conditions.filter(Boolean), cardsOf(cards), `${size}장${makeUp}이`, place, '때마다'].join(' ');
}

/** Such as "하트 카드가 2장 이상일 때", or `null` if every field has that. */
function holding(score: Pick<CountScore, 'cards' | 'min' | 'max' | 'sum'>): string | null {
  const cards = cardsOf(score.cards);
  if (score.max === 0) return `${cards}가 한 장도 없으면`;
  const number = bounds(score, '장');
  const total = bounds(sumRange(score), '');
  if (!total) return number && `${cards}가 ${number}일 때`;
  return `${number ? `${cards}가 ${number}이고 그` : `${cards}의`} 숫자${RANK_VALUES}의 합이 ${total}일 때`;
}

/** Puts a score's `when` and `whose` before its sentence. */
function framed<S extends Conditional & Partial<OfField>>(
  say: (score: S, words: Words) => string,
): (score: S, words: Words) => string {
  return (score, words) => {
    const condition = score.when && holding(score.when);
    const frame = [
      condition && `자신의 필드에 ${condition} 적용:`,
      score.whose && known(FIELDS[score.whose]),
    ];
    return [...frame.filter(Boolean), say(score, words)].join(' ');
  };
}

const TRAITS: Readonly<Record<DistinctScore['of'], string>> = { rank: '숫자', suit: '무늬' };

const MULTIPLIED: Readonly<Record<MultiplyScore['of'], string>> = {
  total: '자신의 다른 룰 카드 점수의 합',
  'best-rule': '자신의 다른 룰 카드 중 가장 높은 점수',
  penalties: '자신의 다른 룰 카드 중 0점보다 낮은 것의 점수',
};

export const scores: Phrasebook['scores'] = {
  groups: framed((score) => `${group(score)} ${points(score.points)}.`),
  exclusive: framed(
    ({ parts }, words) =>
      `카드 1장은 다음 중 하나에만 쓰며, 합계가 가장 높도록 계산합니다: ${parts.map(words.score).join(' ')}`,
  ),
  multiply: ({ of, factor }) =>
    `${known(MULTIPLIED[of])} ${factorText(factor)}배${factor % 1 ? '(총점은 내림)' : ''}.`,
  largest: framed(
    (score) => `서로 연결된 ${cardsOf(score.cards)} 중 가장 큰 묶음의 카드 1장마다 ${points(score.points)}.`,
  ),
  count: framed((score) => `${holding(score) ?? '무조건'} ${points(score.points)}.`),
  distinct: framed(
    (score) =>
      `${cardsOf(score.cards)}의 서로 다른 ${known(TRAITS[score.of])} 1가지마다 ${points(score.points)}.`,
  ),
  most: framed(
    (score) => `${cardsOf(score.cards)}가 가장 많으면(1장 이상, 공동 포함) ${points(score.points)}.`,
  ),
  fewest: framed((score) => `${cardsOf(score.cards)}가 가장 적으면(공동 포함) ${points(score.points)}.`),
  'per-rule': framed(
    (score) =>
      `${score.giveAway ? '가지고 있는 빨간' : '이 카드를 포함해 가지고 있는'} 룰 카드 1장마다 ${points(score.points)}.`,
  ),
  'per-empty-cell': framed((score) => `4×4 필드의 빈칸 1개마다 ${points(score.points)}.`),
  flat: framed((score) => `${score.when ? '' : '무조건 '}${points(score.points)}.`),
};

export const winsWhen: Phrasebook['winsWhen'] = (score, words) => {
  const cards = score.kind === 'count' && !score.when && !score.whose && holding(score);
  if (cards) return `게임이 끝난 뒤 ${cards} 승리합니다.`;
  return `게임이 끝났을 때 다음이 0점보다 크면 승리합니다(점수에는 더하지 않음): ${words.score(score)}`;
};
