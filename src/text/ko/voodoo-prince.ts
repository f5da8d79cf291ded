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
      const ending = data.stillIn
        ? `손패가 떨어져 ${words.players(data.stillIn)}이 남은 채로 ${whole(data.round)}라운드가 끝났습니다`
        : `${whole(data.round)}라운드가 끝났고 ${words.player(data.lastPlayer)}이 마지막까지 남았습니다`;
      return `${ending}. ${points.join(', ')}.`;
    },
  },
  actions: {
    'choose-trump': (data, words) => `${words.color(data.color)}을 트럼프로 정하기`,
    'play-card': (data, words) => `${words.card(data.card)} 카드 내기`,
  },
  faults: {
    'card-not-in-hand': (data, words) => `${words.card(data.card)} 카드는 손에 없습니다.`,
    'must-follow-color'(data, words) {
      const color = words.color(data.color);
      const orTrump = data.orTrump ? `이나 트럼프인 ${words.color(data.orTrump)}` : '';
      return `${color} 카드가 손에 있으므로 ${color}${orTrump}을 내야 합니다.`;
    },
    'wrong-hand-size': (data) =>
      `손패는 ${whole(data.handSize)}장인데 ${whole(data.size)}장을 입력했습니다. 처음 받은 손패를 모두 입력하세요.`,
    'card-twice-in-hand': (data, words) =>
      `${words.card(data.card)} 카드를 두 번 입력했습니다. 손패를 확인하세요.`,
    'rank-not-in-play': (data, words) =>
      `${words.card(data.card)} 카드는 이 게임에 없습니다. ${whole(data.lowRank)}부터 ${whole(data.topRank)}까지만 사용합니다. 입력한 카드와 덱을 확인하세요.`,
    'card-already-played': (data, words) =>
      `${words.card(data.card)} 카드는 이번 라운드에 ${words.player(data.player)}이 이미 냈습니다. 이번 카드와 그때의 카드를 확인하세요.`,
    'card-in-own-hand': (data, words) =>
      `${words.card(data.card)} 카드는 내 손에 있으므로 ${words.player(data.player)}이 낼 수 없습니다. 카드와 차례를 확인하세요.`,
    'color-shown-void': (data, words) =>
      `${words.player(data.player)}은 이번 라운드에 ${words.color(data.color)}을 따라 내지 않았으므로 ${words.card(data.card)} 카드를 가지고 있을 수 없습니다. 이번 카드와 그 트릭을 확인하세요.`,
    'too-many-unseen'(data, words) {
      const colors = data.colors.map((color) => words.color(color)).join(', ');
      return `${words.player(data.player)}이 ${words.card(data.card)} 카드를 냈을 수 없습니다. 그러면 아직 나오지 않은 ${colors} 카드가 ${whole(data.unseen)}장인데, 손패와 빼 둔 카드에는 ${whole(data.places)}장만 있을 수 있습니다. 이번 카드가 맞는지, 모두 처음 나온 색을 따라 냈는지 확인하세요.`;
    },
    'trump-missing': (data) => `${whole(data.round)}라운드의 트럼프를 먼저 입력하세요.`,
    'round-over': (data) =>
      `${whole(data.round)}라운드는 이미 끝났습니다. 다음 라운드를 시작한 뒤에 카드를 입력하세요.`,
    'round-not-over': (data, words) =>
      `${whole(data.round)}라운드가 아직 끝나지 않았고 ${words.player(data.player)}의 차례입니다. 이 라운드를 먼저 끝까지 입력하세요.`,
    'too-many-points'({ player, points, most, isLast }, words) {
      const who = isLast ? '마지막까지 남은 사람' : '라운드에서 빠진 사람';
      return `${words.player(player)}이 ${whole(points)}점을 얻었을 수 없습니다. ${who}은 많아야 ${whole(most)}점을 얻습니다. 점수와 마지막까지 남은 사람을 확인하세요.`;
    },
    'already-out': (data, words) =>
      `${words.player(data.player)}은 이미 이번 라운드에서 빠졌으므로 이 트릭을 딸 수 없습니다. 트릭마다 누가 땄는지 확인하세요.`,
    'no-trick-left': () => '이 트릭 전에 라운드가 이미 끝났습니다.',
    'too-many-splits': ({ most }) =>
      whole(most) === 0
        ? '이 규칙에는 스플릿이 없습니다.'
        : `스플릿이 되는 카드는 ${whole(most)}장뿐이므로 한 라운드에 그보다 많이 나올 수 없습니다.`,
  },
};
