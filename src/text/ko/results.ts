import type { Phrasebook } from '../phrasebook.js';
import { whole } from '../wording.js';
import { points } from './units.js';

function amount(count: number): string {
  return whole(count) === 0 ? '0점' : points(count);
}

export const results: Phrasebook['results'] = {
  rule: (data, words) => `${words.rule(data.rule)} 룰 카드의 점수는 ${amount(data.points)}입니다.`,
  part(data) {
    const groups = data.groups.map((cards) => cards.join(' + '));
    return `이번에는 ${amount(data.points)}입니다${groups.length > 0 ? `: ${groups.join(', ')}` : ''}.`;
  },
  joker: (data, words) => `${words.card(data.face)} 대신 ${words.card(data.card)}`,
  'cards-count-once': () => '카드 1장은 점수를 얻는 묶음 중 하나에만 씁니다.',
  'no-score': () => '점수를 내는 룰 카드가 아닙니다.',
};
