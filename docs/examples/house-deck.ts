// The standard deck, and four cards of our own that go beyond it. docs/rule-cards.md explains them.
import {
  type CustomAbility,
  createRuleMakingPoker,
  type Deck,
  type ExplainedScore,
  freeCells,
  isLegalField,
  type Placement,
  standardDeck,
} from 'tablerules/rule-making-poker';

export const houseDeck: Deck = {
  id: 'house-2',
  rules: [
    ...standardDeck.rules,
    {
      id: 'corners',
      name: { en: 'Corners', ko: '모서리' },
      text: {
        en: '+2 points for each card in a corner of the smallest rectangle around your field.',
        ko: '필드를 둘러싸는 가장 작은 직사각형의 모서리에 있는 카드 1장마다 +2점.',
      },
      score: { kind: 'custom', name: 'corners' },
    },
    {
      id: 'hearts-not-spades',
      name: { en: 'Hearts, not spades', ko: '스페이드 말고 하트' },
      score: [
        { kind: 'groups', size: 1, cards: { suits: ['h'] }, points: 3 },
        { kind: 'groups', size: 1, cards: { suits: ['s'] }, points: -1 },
      ],
    },
    {
      id: 'double',
      name: { en: 'Double', ko: '두 배' },
      score: { kind: 'multiply', of: 'best-rule', factor: 2 },
    },
    {
      id: 'pickpocket',
      name: { en: 'Pickpocket', ko: '소매치기' },
      text: {
        en: "Discard this to move an opponent's card into your field. Their field must stay connected.",
        ko: '이 카드를 버리고 상대의 카드 1장을 자신의 필드로 가져옵니다. 상대의 필드가 끊어지면 안 됩니다.',
      },
      ability: { kind: 'custom', name: 'pickpocket' },
    },
  ],
};

const corners: ExplainedScore = ({ field }) => {
  const atEdge = (card: Placement, axis: 'row' | 'col'): boolean =>
    field.every((other) => other[axis] >= card[axis]) || field.every((other) => other[axis] <= card[axis]);
  const cards = field.filter((card) => atEdge(card, 'row') && atEdge(card, 'col'));
  return { points: 2 * cards.length, groups: cards.map((card) => [card]) };
};

const pickpocket: CustomAbility = {
  choices({ fields }, seat) {
    const cells = freeCells(fields[seat]);
    const loose = fields
      .filter((_, holder) => holder !== seat)
      .flatMap((field) => field.filter((_, index) => isLegalField(field.toSpliced(index, 1))));
    return loose.flatMap(({ card }) => cells.map(({ row, col }) => ({ card, row, col })));
  },
  effects(_table, seat, value) {
    // The engine passes only a value that `choices` offered.
    const { card, row, col } = value as Pick<Placement, 'card' | 'row' | 'col'>;
    return [{ type: 'move-card', card, to: { player: seat, row, col } }];
  },
};

export const houseGame = createRuleMakingPoker(houseDeck, {
  scores: { corners },
  abilities: { pickpocket },
});
