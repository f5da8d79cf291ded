import type { Phrasebook } from '../phrasebook.js';
import { whole } from '../wording.js';

export const statuses: Phrasebook['statuses'] = {
  waiting({ player, reader }, words) {
    const waiting = `${words.player(player)}을 기다리는 중입니다.`;
    if (reader === 'forfeited') return '기권했습니다. 게임은 남은 플레이어들이 계속합니다.';
    return reader === 'out-of-round' ? `이번 라운드에서 빠졌습니다. ${waiting}` : waiting;
  },
  'choose-trump': () => '이번 라운드의 트럼프 색을 정하세요.',
  lead: () => '첫 카드를 낼 차례입니다. 아무 카드나 내세요.',
  follow: (data, words) => `처음 나온 색을 따라 ${words.color(data.color)} 카드를 내세요.`,
  'follow-or-trump': (data, words) =>
    `${words.color(data.color)} 카드나 트럼프인 ${words.color(data.trump)} 카드를 내세요.`,
  'cannot-follow': (data, words) => `${words.color(data.color)} 카드가 없으므로 아무 카드나 내세요.`,
  turn: () => '카드를 가져와 놓거나, 룰 카드를 가져오거나, 가진 능력을 사용하세요.',
  'nothing-to-take': () => '가져올 수 있는 것이 없습니다. 가진 능력을 사용하거나 패스하세요.',
  'use-now': (data, words) =>
    data.forced
      ? `${words.rule(data.rule)} 룰 카드를 지금 사용해야 합니다.`
      : `${words.rule(data.rule)} 룰 카드를 지금 사용하거나, 패스하여 남겨 두세요.`,
  give: (data, words) => `빨간 ${words.rule(data.rule)} 룰 카드를 상대 한 명에게 주세요.`,
  place: () => '펼쳐진 카드를 가져와 놓거나 패스하세요.',
  interrupt: (data, words) => `${words.player(data.player)}의 차례를 가로채거나 패스하세요.`,
  'last-round-played': () => '마지막 라운드가 끝나 게임이 끝났습니다.',
  'target-reached': (data) => `${whole(data.points)}점에 도달한 플레이어가 있어 게임이 끝났습니다.`,
  'cards-ran-out': () => '카드 덱이 다 떨어져 게임이 끝났습니다.',
  'rules-ran-out': () => '룰 카드 덱이 다 떨어져 게임이 끝났습니다.',
  'ended-by-ability': () => '룰 카드의 능력으로 게임이 끝났습니다.',
  'others-forfeited': () => '한 명을 빼고 모두 기권하여 게임이 끝났습니다.',
  round: (data) => `${whole(data.round)}라운드입니다.`,
  'round-with-trump'({ round, rounds, trump }, words) {
    const start = `${rounds === null ? '' : `전체 ${whole(rounds)}라운드 중 `}${whole(round)}라운드입니다.`;
    if (trump === 'none') return `${start} 트럼프는 없습니다.`;
    if (trump === 'not-chosen') return `${start} 트럼프는 아직 정해지지 않았습니다.`;
    return `${start} 트럼프는 ${words.color(trump)}입니다.`;
  },
};
