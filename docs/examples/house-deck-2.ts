// The house deck before its corners became data. A stored game opens only with the deck that it was played with:
// openGame(saved, { decks: [houseDeck, earlierHouseDeck], custom })
import type { Custom, Deck, ExplainedScore, Placement, RuleCard } from 'tablerules/rule-making-poker';
import { houseDeck, pickpocket } from './house-deck.js';

const cornersCard: RuleCard = {
  id: 'corners',
  name: { en: 'Corners', ko: '모서리' },
  text: {
    en: '+2 points for each card in a corner of the smallest rectangle around your field.',
    ko: '필드를 둘러싸는 가장 작은 직사각형의 모서리에 있는 카드 1장마다 +2점.',
  },
  score: { kind: 'custom', name: 'corners' },
};

export const earlierHouseDeck: Deck = {
  id: 'house-2',
  rules: houseDeck.rules.map((rule) => (rule.id === 'corners' ? cornersCard : rule)),
};

const corners: ExplainedScore = ({ field }) => {
  const atEdge = (card: Placement, axis: 'row' | 'col'): boolean =>
    field.every((other) => other[axis] >= card[axis]) || field.every((other) => other[axis] <= card[axis]);
  const cards = field.filter((card) => atEdge(card, 'row') && atEdge(card, 'col'));
  return { points: 2 * cards.length, groups: cards.map((card) => [card]) };
};

export const custom: Custom = { scores: { corners }, abilities: { pickpocket } };
