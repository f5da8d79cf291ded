import type { View as PokerView } from 'tablerules/rule-making-poker';
import type { View } from 'tablerules/voodoo-prince';
import type { Topic } from './en.js';
import { leftInScores, topics } from './topics.js';

const KEYS = '왼쪽·오른쪽 화살표 키로 둘 수 있는 수를 고르고 Enter로 둡니다. Esc는 고른 것을 취소합니다.';

const LEFT_IN = {
  ownTricks: '자신이 딴 트릭 수만큼만 점수를 얻고',
  shortfall: '모자란 트릭 수만큼 점수를 얻고',
  nothing: '점수를 얻지 못하고',
};

function voodoo(view: View): Topic[] {
  const { topRank, tricksToGoOut, options, houseRules: rules } = view;
  const { targetScore, splitRanks } = rules;
  return topics({
    목표: [
      targetScore === null
        ? `${options.rounds}라운드 뒤에 점수가 가장 높으면 이깁니다.`
        : `${targetScore}점을 먼저 얻으면 이깁니다.`,
      '트릭은 늦게 딸수록 좋지만, 마지막까지 남으면 안 됩니다.',
    ],
    트릭: [
      '한 장씩 카드를 냅니다. 처음 나온 색이 손에 있으면 그 색을 내야 하고, 없으면 아무 카드나 냅니다.',
      rules.mayTrumpAfterTrump && '트릭에 트럼프가 나온 뒤에는 누구나 트럼프를 낼 수 있습니다.',
      '가장 높은 트럼프가, 트럼프가 없으면 처음 나온 색의 가장 높은 카드가 이깁니다. 이긴 사람이 다음 트릭을 시작합니다.',
    ],
    트럼프: [
      '트럼프는 한 라운드 동안 다른 모든 색을 이기는 색입니다. 가장 낮은 트럼프도 다른 색을 이깁니다.',
      rules.openingTrump === 'none' ? '1라운드에는 트럼프가 없습니다.' : '1라운드에는 무작위로 정합니다.',
    ],
    '특수 카드': [
      rules.doll &&
        `0은 부두인형입니다. 가장 낮은 카드지만, 같은 색의 ${topRank} 카드가 함께 나오면 그 카드를 이깁니다.`,
      splitRanks.length > 0 &&
        `${splitRanks.join(' 또는 ')} 카드로 딴 트릭은 스플릿이 되어 2트릭으로 칩니다.`,
    ],
    빠지기: [
      `${tricksToGoOut}트릭을 따면 라운드에서 빠지고, 그때까지 다른 사람들이 딴 트릭 수만큼 점수를 얻습니다.`,
    ],
    '마지막 한 사람': [`마지막까지 남은 사람은 ${LEFT_IN[leftInScores(view)]}, 다음 트럼프를 정합니다.`],
    동점: ['합계가 가장 높은 사람이 여럿이면 함께 이깁니다.'],
    키보드: [KEYS],
  });
}

function poker({ houseRules }: PokerView): Topic[] {
  return topics({
    목표: [
      '어느 한 덱이 떨어졌을 때 점수가 가장 높으면 이깁니다. 카드는 내가 가진 룰 카드로만 점수가 됩니다.',
    ],
    차례: ['펼쳐진 카드 가져오기, 펼쳐진 룰 카드 가져오기, 가진 룰 카드의 능력 사용하기 중 하나를 합니다.'],
    카드: [
      '카드를 고른 뒤 내 카드와 맞닿은 칸을 고릅니다. 필드는 4×4를 넘을 수 없습니다.',
      houseRules.frame === 'floating' && '틀은 카드를 따라 움직이므로 어느 쪽으로든 놓을 수 있습니다.',
      houseRules.jokers && '조커는 같은 색의 어떤 카드로도 쓸 수 있습니다.',
    ],
    숫자: [
      '그림 카드는 J, Q, K입니다. 합을 셀 때는 각각 11, 12, 13이고 A는 1입니다.',
      '연속된 숫자에서 A는 2 앞이나 K 뒤에 옵니다.',
    ],
    '룰 카드': [
      '■ 검은 룰은 점수를 줍니다. ▼ 빨간 룰은 감점이므로 상대에게 줍니다.',
      '★ 파란 룰은 능력이 있거나 승자를 바꿉니다. 카드 한 장은 룰 하나에서 한 번만 셉니다.',
    ],
    가로채기: [
      houseRules.seizing === 'any-time'
        ? '“차례 가로채기”를 가지고 있으면 봇이 차례마다 잠시 기다립니다. 그때 버튼을 누르면 내 차례가 됩니다.'
        : '“차례 가로채기”를 가지고 있으면 차례마다 가로챌지 묻습니다.',
    ],
    라운드: ['마지막 사람의 차례가 끝나면 카드와 룰 카드를 새로 펼칩니다.'],
    동점: [
      '1등이 동점이면 룰 카드가 적은 사람, 그다음은 카드가 적은 사람, 그다음은 가장 높은 카드를 뽑은 사람이 이깁니다.',
      '다만 어느 두 사람이든 동점이면 “동점이면 승리”를 가진 사람이 이깁니다.',
    ],
    키보드: [KEYS],
  });
}

export const help = { voodoo, poker };
