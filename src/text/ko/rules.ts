import type { Suit } from '../../rule-making-poker/cards.js';
import type { Filter, GroupsScore, Pattern, Range, Shape } from '../../rule-making-poker/deck/types.js';
import { sumRange } from '../../rule-making-poker/scoring/patterns.js';
import type { BuiltInAbility, BuiltInScore } from '../phrasebook.js';
import { known, narrowing, signed } from '../wording.js';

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
  return [kinds.join('·'), ranks.join('·'), '카드'].filter(Boolean).join(' ');
}

/** `null` if every number is within the bounds. */
function bounds({ min = 0, max }: Range, unit: string): string | null {
  if (max === undefined) return min > 0 ? `${min}${unit} 이상` : null;
  if (min === max) return `정확히 ${max}${unit}`;
  return `${min > 0 ? `${min}${unit} 이상 ` : ''}${max}${unit} 이하`;
}

function group(score: GroupsScore): string {
  const { size, cards, pattern, shape = 'anywhere' } = score;
  const total = bounds(sumRange(score), '');
  if (size === 1) return `${total ? `숫자가 ${total}인 ` : ''}${cardsOf(cards)} 1장마다`;
  const conditions = [
    total && `숫자의 합이 ${total}${pattern ? '이고' : '인'}`,
    pattern && known(PATTERNS[pattern]),
  ];
  return [...conditions.filter(Boolean), cardsOf(cards), `${size}장이`, known(SHAPES[shape]), '때마다'].join(
    ' ',
  );
}

function occasion(score: BuiltInScore): string {
  switch (score.kind) {
    case 'groups':
      return group(score);
    case 'largest':
      return `서로 연결된 ${cardsOf(score.cards)} 중 가장 큰 묶음의 카드 1장마다`;
    case 'count': {
      if (score.max === 0) return `${cardsOf(score.cards)}가 한 장도 없으면`;
      const number = bounds(score, '장');
      return number ? `${cardsOf(score.cards)}가 ${number}일 때` : '무조건';
    }
    case 'most':
      return `${cardsOf(score.cards)}가 가장 많으면(1장 이상, 공동 포함)`;
    case 'fewest':
      return `${cardsOf(score.cards)}가 가장 적으면(공동 포함)`;
    case 'per-rule':
      return '이 카드를 포함해 가지고 있는 룰 카드 1장마다';
    case 'per-empty-cell':
      return '4×4 필드의 빈칸 1개마다';
    case 'flat':
      return '무조건';
  }
}

export function score(part: BuiltInScore): string {
  return `${known(occasion(part))} ${signed(part.points)}점.`;
}

function effect(ability: BuiltInAbility): string {
  switch (ability.kind) {
    case 'seize-turn':
      return '다른 플레이어의 차례가 시작되기 직전에 차례를 가져옵니다';
    case 'draw-rule':
      return '덱 맨 위의 룰 카드를 가져옵니다';
    case 'steal-rule':
      return '상대의 룰 카드 1장을 빼앗습니다';
    case 'trade-rule':
      return '자신의 다른 룰 카드 1장과 상대의 룰 카드 1장을 맞바꿉니다';
    case 'discard-rule':
      return '자신의 다른 룰 카드 1장을 버립니다';
    case 'reveal-cards':
      return `카드 ${ability.count}장을 더 펼칩니다. 그 뒤 펼쳐진 카드 1장을 가져올 수 있습니다`;
    case 'move-card':
      return '필드가 끊어지지 않게 자신의 카드 1장을 빈칸으로 옮깁니다';
    case 'swap-cards':
      return '자신의 카드 2장의 자리를 바꿉니다';
    case 'replace-card':
      return '자신의 카드 1장을 펼쳐진 카드 1장으로 교체합니다';
  }
}

export function ability(data: BuiltInAbility): string {
  return `이 카드를 ${data.reusable ? '버리지 않고' : '버리고'} ${known(effect(data))}.`;
}
