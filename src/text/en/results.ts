import type { Phrasebook } from '../phrasebook.js';
import { whole } from '../wording.js';
import { points } from './units.js';

export const results: Phrasebook['results'] = {
  rule: (data, words) =>
    `${words.rule(data.rule)} scores ${whole(data.points) === 0 ? 'no points' : points(data.points)}.`,
  part(data) {
    const groups = data.groups.map((cards) => cards.join(' + '));
    const gain = whole(data.points) === 0 ? 'nothing' : points(data.points);
    return `Here that gives ${gain}${groups.length > 0 ? `, for ${groups.join(', ')}` : ''}.`;
  },
  joker: (data, words) => `${words.card(data.card)} as ${words.card(data.face)}`,
  'cards-count-once': () => 'A card counts in only one of the groups that earn points.',
  'no-score': () => 'It is not a rule that scores.',
};
