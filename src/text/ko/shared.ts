import type { Decider, Phase, SharedPhrases } from '../phrasebook.js';
import { known, whole } from '../wording.js';
import { dataFault } from './data-faults.js';

const DECIDERS: Readonly<Record<Decider, string>> = {
  'winning-rule': '승리 조건이 있는 룰 카드로 ',
  'tie-rule': '동점이면 승리하는 룰 카드로 ',
  score: '',
  'fewest-rules': '동점자 중 룰 카드가 가장 적어 ',
  'fewest-cards': '동점자 중 카드가 가장 적어 ',
  draw: '동점자 중 가장 높은 카드를 뽑아 ',
  forfeit: '다른 플레이어가 모두 기권하여 ',
};

const WAITING: Readonly<Record<Phase, string>> = {
  'choose-trump': '먼저 트럼프를 정해야 합니다',
  play: '카드를 내야 합니다',
  turn: '카드나 룰 카드를 가져오거나 능력을 사용할 차례입니다',
  'use-now': '방금 가져온 룰 카드를 사용하거나 패스해야 합니다',
  give: '먼저 빨간 룰 카드를 상대에게 주어야 합니다',
  place: '펼쳐진 카드를 가져오거나 패스해야 합니다',
  interrupt: '차례를 가로채거나 패스해야 합니다',
  over: '게임이 끝났습니다',
};

export const shared: SharedPhrases = {
  events: {
    'round-started': (data, words) =>
      `${whole(data.round)}라운드를 시작합니다. 선 플레이어는 ${words.player(data.player)}입니다.`,
    'game-ended'(data, words) {
      const { outcome } = data;
      const target = 'targetScore' in data && data.targetScore;
      const why = target ? `목표 점수 ${whole(target)}점에 도달했습니다. ` : '';
      const shared = outcome.winners.length > 1 ? '공동 ' : '';
      const how = 'decidedBy' in outcome ? known(DECIDERS[outcome.decidedBy]) : shared;
      const scores = outcome.scores.map((score, seat) => `${words.player(seat)} ${whole(score)}점`);
      return `${why}${words.players(outcome.winners)}이 ${how}승리했습니다. 최종 점수: ${scores.join(', ')}.`;
    },
    forfeited: (data, words) => `${words.player(data.player)}이 기권했습니다.`,
  },
  actions: {
    forfeit: () => '기권하기',
  },
  faults: {
    'invalid-text': dataFault,
    'unsupported-format': (data) =>
      `더 새로운 저장 형식(${whole(data.format)})입니다. tablerules를 업데이트해야 열 수 있습니다.`,
    'no-secure-random': () =>
      '이 환경에는 crypto.getRandomValues가 없어 비밀 시드를 만들 수 없습니다. React Native에서는 react-native-get-random-values를 설치해 먼저 import하세요.',
    'game-over': () => '게임이 이미 끝났습니다.',
    'bot-failed'({ player, cause, timeLimitMs }, words) {
      const withoutAction =
        timeLimitMs === undefined ? '오류를 일으켰습니다' : '제한 시간 안에 응답하지 않았습니다';
      return `${words.player(player)}의 봇이 ${cause ? '규칙에 어긋나는 행동을 골랐습니다' : withoutAction}.`;
    },
    'already-forfeited': (data, words) => `${words.player(data.player)}은 이미 기권했습니다.`,
    'not-your-turn': (data, words) =>
      data.player === data.currentPlayer
        ? `이 카드는 ${words.player(data.player)}의 뷰에서만 확인할 수 있습니다.`
        : `지금은 ${words.player(data.player)}이 아니라 ${words.player(data.currentPlayer)}이 결정할 차례입니다.`,
    'wrong-phase': (data) =>
      data.action === 'seize-turn'
        ? '차례 가로채기는 다른 플레이어의 차례가 시작되기 직전에만 할 수 있습니다.'
        : `지금은 할 수 없는 행동입니다. ${known(WAITING[data.phase as Phase])}.`,
    'invalid-options': dataFault,
    'malformed-action': dataFault,
    'invalid-state': dataFault,
    'invalid-deck': dataFault,
    'invalid-record': dataFault,
    'invalid-argument': dataFault,
  },
};
