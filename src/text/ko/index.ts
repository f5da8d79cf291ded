import type { Phrasebook } from '../phrasebook.js';
import { action } from './actions.js';
import { COLORS } from './colors.js';
import { event } from './events.js';
import { fault } from './faults.js';
import { ability, score } from './rules.js';

export const ko: Phrasebook = {
  colors: COLORS,
  jokers: { 'black-joker': '검정 조커', 'red-joker': '컬러 조커' },
  winsOnTie: '점수가 같은 플레이어가 한 쌍이라도 있으면 이 카드를 가진 플레이어가 승리합니다.',
  giveAway: '이 카드를 얻으면 상대 한 명에게 줍니다.',
  player: (seat, name) => `${name ?? `${seat}번 플레이어`}님`,
  fault,
  event,
  action,
  score,
  ability,
};
