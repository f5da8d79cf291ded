import type { Phrasebook } from '../phrasebook.js';
import { abilities, choices } from './abilities.js';
import { player, players } from './names.js';
import { results } from './results.js';
import { ruleMakingPoker } from './rule-making-poker.js';
import { scores, winsWhen } from './scores.js';
import { shared } from './shared.js';
import { statuses } from './statuses.js';
import { voodooPrince } from './voodoo-prince.js';

/** Korean. A particle follows 님, 카드 or 색 and never a name, whose last sound cannot be told from its spelling. */
export const ko: Phrasebook = {
  player,
  players,
  // Each ends in 색, so the same particles fit them all.
  colors: { red: '빨간색', yellow: '노란색', green: '초록색', blue: '파란색', purple: '보라색' },
  jokers: { 'black-joker': '검정 조커', 'red-joker': '컬러 조커' },
  events: { ...shared.events, ...voodooPrince.events, ...ruleMakingPoker.events },
  actions: { ...shared.actions, ...voodooPrince.actions, ...ruleMakingPoker.actions },
  faults: { ...shared.faults, ...voodooPrince.faults, ...ruleMakingPoker.faults },
  choices,
  scores,
  abilities,
  statuses,
  results,
  winsWhen,
  flags: {
    reuseCards: '각 항목은 같은 카드를 다시 쓸 수 있습니다.',
    passesLeft: '이 카드는 라운드가 끝날 때마다 왼쪽 플레이어에게 넘어갑니다.',
    forced: '펼쳐진 이 카드를 가져오면, 사용할 수 있을 때는 바로 사용해야 합니다.',
    protects: '상대는 이 카드를 가진 플레이어의 룰 카드를 빼앗거나 맞바꿀 수 없습니다.',
    lowestWins: '누군가 이 카드를 가지고 있으면 점수가 가장 낮은 플레이어가 승리합니다.',
    winsOnTie: '점수가 같은 플레이어가 한 쌍이라도 있으면 이 카드를 가진 플레이어가 승리합니다.',
    giveAway: '이 카드를 얻으면 상대 한 명에게 줍니다.',
  },
};
