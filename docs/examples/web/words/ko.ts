import type { Words } from './en.js';

export const ko: Words = {
  language: 'ko',
  names: ['플레이어', '봇1', '봇2', '봇3', '봇4', '봇5'],
  games: { 'voodoo-prince': '부두 프린스', 'rule-making-poker': '룰 메이킹 포커' },
  game: '게임',
  languageMenu: '언어',
  thisGame: '이번 게임',
  howToPlay: '게임 방법',
  newGame: '새 게임',
  undo: '되돌리기',
  opponents: '상대',
  levels: { beginner: '초보', regular: '보통', expert: '고수' },
  players: '인원',
  houseRules: '하우스 룰',
  start: '시작',
  erasesGame: '진행 중인 게임이 있습니다. 새 게임을 시작하면 지워집니다.',
  eraseAndStart: '지우고 시작',
  cancel: '취소',
  close: '닫기',
  hint: '힌트',
  thinking: '생각하는 중…',
  hintIs: (action) => `힌트: ${action}`,
  log: '진행 기록',
  round: (round) => `${round}라운드`,

  saving: '저장',
  cannotSave: '이 브라우저에는 게임을 저장할 수 없습니다. 페이지를 떠나기 전까지는 계속할 수 있습니다.',
  otherTab: '이 게임은 다른 탭에서 진행되었습니다.',
  playHere: '여기서 계속하기',
  damaged: '저장된 게임을 열 수 없습니다. 새 게임을 시작하면 덮어씁니다.',
  workerFailed: '봇이 응답하지 않습니다. 계속하려면 페이지를 새로 고치세요.',

  voodoo: {
    trump: '트럼프',
    noTrump: '트럼프 없음',
    target: (points) => `${points}점을 먼저 얻으면 승리`,
    led: '선',
    won: (tricks, needed) => `${tricks}/${needed}트릭`,
    out: (tricks) => `빠짐(${tricks})`,
    lastTrick: '지난 트릭',
    hand: '내 손패',
    doll: '인형',
    scores: '점수',
    total: '합계',
    goingOut: (tricks) =>
      `${tricks}트릭을 따면 라운드에서 빠지고, 다른 사람들이 딴 트릭 수만큼 점수를 얻습니다.`,
    leftIn: {
      ownTricks: '마지막까지 남은 사람은 자신이 딴 트릭 수만큼 얻습니다.',
      shortfall: '마지막까지 남은 사람은 모자란 트릭 수만큼 얻습니다.',
      nothing: '마지막까지 남은 사람은 점수를 얻지 못합니다.',
    },
  },

  poker: {
    openCards: '펼쳐진 카드',
    openRules: '펼쳐진 룰 카드',
    left: (count) => `덱에 ${count}장`,
    joker: '조커',
    points: (points) => `${points}점`,
    starts: '선 플레이어',
    winner: '승리',
    noRules: '룰 카드가 없어 아직 점수가 없습니다.',
    cell: (row, col) => `${row}행 ${col}열`,
    use: '사용',
    giveUp: '내놓기',
    takeFrom: (name) => `${name}에게서 가져오기`,
    giveTo: (name) => `${name}에게 주기`,
    seize: '차례 가로채기',
    seizeNow: '이 차례가 시작되기 전에 끼어들 수 있습니다.',
    pick: {
      cell: '내 필드에서 칸을 고르세요.',
      ownCard: '내 필드에서 카드를 고르세요.',
      otherCard: '자리를 바꿀 다른 카드를 고르세요.',
      openCard: '펼쳐진 카드를 고르세요.',
      ownRule: '내놓을 내 룰 카드를 고르세요.',
      theirRule: '상대에게서 가져올 룰 카드를 고르세요.',
    },
  },

  rules: {
    'voodoo-prince': [
      [
        '목표',
        '5라운드 뒤에 점수가 가장 높으면 이깁니다. 트릭은 늦게 딸수록 좋지만, 마지막까지 남으면 안 됩니다.',
      ],
      [
        '트릭',
        '한 장씩 카드를 냅니다. 처음 나온 색이 손에 있으면 그 색을 내야 합니다. 가장 높은 트럼프가, 트럼프가 없으면 처음 나온 색의 가장 높은 카드가 이깁니다. 이긴 사람이 다음 트릭을 시작합니다.',
      ],
      [
        '특수 카드',
        '0은 부두인형입니다. 같은 색의 가장 높은 카드가 함께 나오면 0이 그 카드를 이깁니다. 5나 7로 딴 트릭은 스플릿이 되어 2트릭으로 칩니다.',
      ],
      [
        '빠지기',
        '정해진 수의 트릭을 따면 라운드에서 빠지고, 그때까지 다른 사람들이 딴 트릭 수만큼 점수를 얻습니다.',
      ],
      [
        '마지막 한 사람',
        '마지막까지 남은 사람은 자신이 딴 트릭 수만큼만(2인 게임에서는 모자란 트릭 수만큼) 점수를 얻고, 다음 트럼프를 정합니다.',
      ],
    ],
    'rule-making-poker': [
      [
        '목표',
        '어느 한 덱이 떨어졌을 때 점수가 가장 높으면 이깁니다. 카드는 내가 가진 룰 카드로만 점수가 됩니다.',
      ],
      [
        '차례',
        '펼쳐진 카드 가져오기, 펼쳐진 룰 카드 가져오기, 가진 룰 카드의 능력 사용하기 중 하나를 합니다.',
      ],
      [
        '카드',
        '카드를 고른 뒤 내 카드와 맞닿은 칸을 고릅니다. 필드는 4×4를 넘을 수 없습니다. 조커는 같은 색의 어떤 카드로도 쓸 수 있습니다.',
      ],
      [
        '룰 카드',
        '■ 검은 룰은 점수를 줍니다. ▼ 빨간 룰은 감점이므로 상대에게 줍니다. ★ 파란 룰은 능력이 있거나 승자를 바꿉니다.',
      ],
      [
        '가로채기',
        '“차례 가로채기”를 가지고 있으면 봇이 차례마다 잠시 기다립니다. 그때 버튼을 누르면 내 차례가 됩니다.',
      ],
      ['라운드', '마지막 사람의 차례가 끝나면 카드와 룰 카드를 새로 펼칩니다.'],
    ],
  },
  inThisGame: (variant) => `이번 게임: ${variant}`,
  variants: {
    marshmallow: {
      title: '마시멜로 테스트',
      text: '더 간단한 판입니다. 부두인형과 스플릿이 없고, 1라운드에는 트럼프도 없습니다. 트릭에 트럼프가 나온 뒤에는 누구나 트럼프를 낼 수 있습니다. 마지막까지 남은 사람은 점수가 없고, 20점을 먼저 얻으면 이깁니다.',
    },
    noJokers: { title: '조커 없이', text: '카드 52장만 씁니다.' },
    fixedFrame: { title: '고정된 틀', text: '움직이지 않는 4×4 틀의 아무 칸에나 첫 카드를 놓습니다.' },
    finishRound: { title: '라운드 끝까지', text: '덱이 떨어져도 그 라운드는 끝까지 진행합니다.' },
    askToSeize: {
      title: '차례마다 묻기',
      text: '가로챌 수 있는 동안에는 차례마다 시간 제한 없이 내 대답을 기다립니다.',
    },
  },
};
