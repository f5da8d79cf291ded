// The standard deck, and four cards of our own. Three are data. The pickpocket needs a function.
import {
  type CustomAbility,
  createRuleMakingPoker,
  type Deck,
  freeCells,
  isLegalField,
  type Placement,
  standardDeck,
} from 'tablerules/rule-making-poker';

export const houseDeck: Deck = {
  id: 'house-3',
  rules: [
    ...standardDeck.rules,
    {
      id: 'corners',
      name: { en: 'Corners', ko: '모서리' },
      score: { kind: 'groups', size: 1, cards: { at: 'corner' }, points: 2 },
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

export const pickpocket: CustomAbility = {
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

export const houseGame = createRuleMakingPoker(houseDeck, { abilities: { pickpocket } });
