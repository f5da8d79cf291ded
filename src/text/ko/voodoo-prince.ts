import type { VoodooPhrases } from '../phrasebook.js';
import { isTrumped, signed, whole } from '../wording.js';

export const voodooPrince: VoodooPhrases = {
  events: {
    'trump-chosen': (data, words) =>
      `${words.player(data.player)}이 ${words.color(data.color)}을 트럼프로 정했습니다.`,
    'card-played': (data, words) =>
      `${words.player(data.player)}이 ${words.card(data.card)} 카드를 냈습니다.`,
    'trick-won'(data, words) {
      const strongest = isTrumped(data) ? '가장 높은 트럼프입니다' : '처음 나온 색 중 가장 높은 카드입니다';
      const why = data.doll ? '부두인형: 0은 같은 색의 가장 높은 카드를 이깁니다' : strongest;
      const split = whole(data.tricks) === 2 ? ' 스플릿이므로 2트릭으로 칩니다.' : '';
      return `${words.player(data.winner)}이 ${words.card(data.card)} 카드로 트릭을 땄습니다. ${why}.${split}`;
    },
    'went-out': (data, words) =>
      `${words.player(data.player)}이 ${whole(data.tricksWon)}트릭을 따서 라운드에서 빠지고, 다른 플레이어들이 딴 트릭 수만큼 ${whole(data.points)}점을 얻었습니다.`,
    'round-scored'(data, words) {
      const points = data.points.map(
        (won, seat) => `${words.player(seat)}: ${signed(won)}점(합계 ${whole(data.scores[seat])}점)`,
      );
      return `${whole(data.round)}라운드가 끝났고 ${words.player(data.lastPlayer)}이 마지막까지 남았습니다. ${points.join(', ')}.`;
    },
  },
  actions: {
    'choose-trump': (data, words) => `${words.color(data.color)}을 트럼프로 정하기`,
    'play-card': (data, words) => `${words.card(data.card)} 카드 내기`,
  },
  faults: {
    'card-not-in-hand': (data, words) => `${words.card(data.card)} 카드는 손에 없습니다.`,
    'must-follow-color': (data, words) =>
      `${words.color(data.color)} 카드가 손에 있으므로 ${words.color(data.color)}을 내야 합니다.`,
  },
};
