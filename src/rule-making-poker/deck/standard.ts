import { deepFreeze } from '../../core/json.js';
import type { Ability } from '../model/abilities.js';
import type { Suit } from '../model/cards.js';
import type { Deck, RuleCard } from '../model/rule-card.js';
import type { Filter, Score } from '../model/scores.js';

const RED: Filter = { suits: ['d', 'h'] };
const BLACK: Filter = { suits: ['c', 's'] };
const COURT: Filter = { ranks: ['J', 'Q', 'K'] };

function black(id: string, en: string, ko: string, score: Score): RuleCard {
  return { id, name: { en, ko }, score };
}

function red(id: string, en: string, ko: string, score: Score): RuleCard {
  return { ...black(id, en, ko, score), giveAway: true };
}

function blue(id: string, en: string, ko: string, ability: Ability): RuleCard {
  return { id, name: { en, ko }, ability };
}

function twice(rule: RuleCard): RuleCard[] {
  return [1, 2].map((copy) => ({ ...rule, id: `${rule.id}-${copy}` }));
}

function perSuit(make: (cards: Filter, id: string, en: string, ko: string) => RuleCard): RuleCard[] {
  const names: readonly (readonly [Suit, string, string])[] = [
    ['c', 'Clubs', '클로버'],
    ['d', 'Diamonds', '다이아몬드'],
    ['h', 'Hearts', '하트'],
    ['s', 'Spades', '스페이드'],
  ];
  return names.map(([suit, en, ko]) => make({ suits: [suit] }, en.toLowerCase(), en, ko));
}

function each(cards: Filter, points: number): Score {
  return { kind: 'groups', size: 1, cards, points };
}

const kind = 'groups';

// biome-ignore format: one rule a line reads as a table
const rules: readonly RuleCard[] = [
  ...perSuit((cards, id, en, ko) => black(`each-${id}`, en, ko, each(cards, 2))),
  black('each-red', 'Red cards', '빨간 카드', each(RED, 1)),
  black('each-black', 'Black cards', '검은 카드', each(BLACK, 1)),
  black('each-ace', 'Aces', '에이스', each({ ranks: ['A'] }, 3)),
  black('each-court', 'Court cards', '그림 카드', each(COURT, 2)),
  black('each-seven', 'Lucky sevens', '럭키 세븐', each({ ranks: ['7'] }, 3)),
  black('each-even', 'Even cards', '짝수', each({ ranks: ['2', '4', '6', '8', 'T'] }, 1)),
  black('each-odd', 'Odd cards', '홀수', each({ ranks: ['A', '3', '5', '7', '9'] }, 1)),
  ...twice(black('pair', 'Pair', '원 페어', { kind, size: 2, pattern: 'same-rank', points: 2 })),
  ...twice(black('connected-pair', 'Connected pair', '연결된 원 페어', { kind, size: 2, pattern: 'same-rank', shape: 'connected', points: 3 })),
  black('connected-two-pair', 'Connected two pair', '연결된 투 페어', { kind, size: 4, pattern: 'two-pair', shape: 'connected', points: 6 }),
  black('three-of-a-kind', 'Three of a kind', '트리플', { kind, size: 3, pattern: 'same-rank', points: 5 }),
  black('connected-three-of-a-kind', 'Connected three of a kind', '연결된 트리플', { kind, size: 3, pattern: 'same-rank', shape: 'connected', points: 7 }),
  black('four-of-a-kind', 'Four of a kind', '포카드', { kind, size: 4, pattern: 'same-rank', points: 10 }),
  black('connected-full-house', 'Connected full house', '연결된 풀 하우스', { kind, size: 5, pattern: 'full-house', shape: 'connected', points: 10 }),
  ...twice(black('connected-run', 'Connected run of 3', '연결된 3연속', { kind, size: 3, pattern: 'run', shape: 'connected', points: 4 })),
  black('line-run', 'Run of 4 in a line', '한 줄 4연속', { kind, size: 4, pattern: 'run', shape: 'line', points: 14 }),
  black('straight', 'Straight', '스트레이트', { kind, size: 5, pattern: 'run', points: 7 }),
  black('connected-straight', 'Connected straight', '연결된 스트레이트', { kind, size: 5, pattern: 'run', shape: 'connected', points: 10 }),
  black('flush', 'Flush', '플러시', { kind, size: 5, pattern: 'same-suit', points: 7 }),
  black('connected-flush', 'Connected flush', '연결된 플러시', { kind, size: 5, pattern: 'same-suit', shape: 'connected', points: 11 }),
  black('line-flush', 'One suit in a line', '한 줄 플러시', { kind, size: 4, pattern: 'same-suit', shape: 'line', points: 12 }),
  black('connected-suit-run', 'Connected suited run', '연결된 같은 무늬 3연속', { kind, size: 3, pattern: 'same-suit-run', shape: 'connected', points: 8 }),
  black('straight-flush', 'Straight flush', '스트레이트 플러시', { kind, size: 5, pattern: 'same-suit-run', points: 18 }),
  black('royal-flush', 'Royal flush', '로열 플러시', { kind, size: 5, pattern: 'same-suit-run', cards: { ranks: ['T', 'J', 'Q', 'K', 'A'] }, points: 30 }),
  black('color-square', 'One-colour square', '한 색 정사각형', { kind, size: 4, pattern: 'same-color', shape: 'square', points: 7 }),
  black('rainbow-square', 'Rainbow square', '무지개 정사각형', { kind, size: 4, pattern: 'different-suits', shape: 'square', points: 8 }),
  black('rainbow-line', 'Rainbow line', '무지개 한 줄', { kind, size: 4, pattern: 'different-suits', shape: 'line', points: 8 }),
  black('twenty-one', 'Twenty-one', '21 만들기', { kind, size: 3, sum: 21, shape: 'connected', points: 4 }),
  black('make-ten', 'Make ten', '10 만들기', { kind, size: 2, sum: 10, shape: 'connected', points: 3 }),
  black('full-line', 'Full line', '빙고', { kind, size: 4, shape: 'line', points: 4 }),
  black('largest-red', 'Red territory', '빨간 영토', { kind: 'largest', cards: RED, points: 2 }),
  black('largest-black', 'Black territory', '검은 영토', { kind: 'largest', cards: BLACK, points: 2 }),
  ...perSuit((cards, id, _, ko) => black(`most-${id}`, `Most ${id}`, `${ko} 최다`, { kind: 'most', cards, points: 7 })),
  black('no-court', 'Republic', '공화국', { kind: 'count', cards: COURT, max: 0, points: 8 }),
  black('fewest-cards', 'Travelling light', '무소유', { kind: 'fewest', points: 6 }),
  black('each-rule', 'Rule collector', '룰 수집가', { kind: 'per-rule', points: 1 }),

  ...perSuit((cards, id, _, ko) => red(`cursed-${id}`, `Cursed ${id}`, `저주받은 ${ko}`, each(cards, -2))),
  red('cursed-court', 'Revolution', '혁명', each(COURT, -2)),
  red('cursed-pair', 'Cursed pair', '저주받은 원 페어', { kind, size: 2, pattern: 'same-rank', points: -2 }),
  red('rule-tax', 'Red tape', '룰 세금', { kind: 'per-rule', points: -1 }),
  red('empty-cells', 'Vacant lots', '빈칸 벌점', { kind: 'per-empty-cell', points: -1 }),
  red('most-cards', 'Greed', '과욕', { kind: 'most', points: -6 }),
  red('fine', 'Fine', '벌금', { kind: 'flat', points: -4 }),

  ...twice(blue('seize-turn', 'Seize the turn', '차례 가로채기', { kind: 'seize-turn' })),
  { id: 'wins-on-tie', name: { en: 'Win on a tie', ko: '동점이면 승리' }, winsOnTie: true },
  ...twice(blue('draw-rule', 'Draw a rule', '룰 뽑기', { kind: 'draw-rule' })),
  ...twice(blue('steal-rule', 'Steal a rule', '룰 빼앗기', { kind: 'steal-rule' })),
  ...twice(blue('discard-rule', 'Discard a rule', '룰 버리기', { kind: 'discard-rule' })),
  ...twice(blue('reveal-cards', 'Turn up cards', '카드 더 펼치기', { kind: 'reveal-cards', count: 3 })),
  ...twice(blue('swap-cards', 'Swap two cards', '카드 자리 바꾸기', { kind: 'swap-cards' })),
  blue('trade-rule', 'Trade rules', '룰 맞바꾸기', { kind: 'trade-rule' }),
  blue('move-card', 'Move a card', '카드 옮기기', { kind: 'move-card' }),
  blue('replace-card', 'Replace a card', '카드 교체', { kind: 'replace-card' }),
];

/**
 * The 72 rule cards that come with the library. Only two come from the original game: the one that seizes the turn
 * (its second copy is ours) and the one that wins on a tie. All the others are this library's own design.
 * The deck never changes, because stored games depend on it.
 */
export const standardDeck: Deck = deepFreeze({ id: 'standard-1', rules });
