import type { Words } from './en.js';
import { help } from './ko-help.js';

const VERDICTS = { inaccuracy: '아쉬운 수', mistake: '실수', blunder: '큰 실수' };

export const ko: Words = {
  language: 'ko',
  names: ['플레이어', '봇1', '봇2', '봇3', '봇4', '봇5'],
  games: {
    'voodoo-prince': '부두 프린스',
    'marshmallow-test': '마시멜로 테스트',
    'rule-making-poker': '룰 메이킹 포커',
  },
  game: '게임',
  languageMenu: '언어',
  thisGame: '이번 게임',
  howToPlay: '게임 방법',
  newGame: '새 게임',
  undo: '되돌리기',
  redo: '다시 하기',
  opponents: '상대',
  levels: ['입문', '초보', '초급', '중하', '중급', '중상', '상급', '고수'],
  players: '인원',
  houseRules: '하우스 룰',
  start: '시작',
  erasesGame: '진행 중인 게임이 있습니다. 새 게임을 시작하면 지워집니다.',
  eraseAndStart: '지우고 시작',
  cancel: '취소',
  close: '닫기',
  hint: '힌트',
  thinking: '생각하는 중…',
  toWin: (percent) => `승률 ${percent}%`,
  log: '진행 기록',
  round: (round) => `${round}라운드`,

  review: {
    open: '복기',
    close: '복기 닫기',
    next: '다음 실수',
    chart: '내 승률',
    course: (first, highest) => `${first}%로 시작했고, 가장 높을 때는 ${highest}%였습니다.`,
    summary: (errors, decisions) =>
      errors === 0
        ? `${decisions}번의 선택에서 실수를 찾지 못했습니다.`
        : `${decisions}번의 선택 중 ${errors}번이 실수였습니다. 표시를 누르면 그 장면을 보여 줍니다.`,
    verdict: (verdict, percent) =>
      `${VERDICTS[verdict]}: ${percent > 0 ? `승률 −${percent}%p` : '점수 손해'}.`,
    played: (action) => `둔 수: ${action}`,
    better: (action) => `더 좋은 수: ${action}`,
  },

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
    why: '왜 이 점수인가요?',
    starts: '선 플레이어',
    winner: '승리',
    noRules: '룰 카드가 없어 아직 점수가 없습니다.',
    cell: (row, col) => `${row}행 ${col}열`,
    use: '사용',
    giveUp: '내놓기',
    takeFrom: (name) => `${name}에게서 가져오기`,
    giveTo: (name) => `${name}에게 주기`,
    seize: '차례 가로채기',
    aboutToPlay: (name) => `곧 ${name}의 차례입니다. 이 차례를 가로챌 수 있습니다.`,
    turnOf: (name) => `${name}의 차례`,
    seconds: (seconds) => `${seconds}초 남음`,
    tooLate: '그 차례를 가로채기에는 늦었습니다.',
    fieldIsFull: '필드가 가득 차서 카드를 가져올 수 없습니다.',
    cardFirst: '먼저 펼쳐진 카드를 고르세요.',
    finishFirst: '지금은 고를 수 없습니다. 하던 행동을 마치거나 취소하세요.',
    pick: {
      cell: '내 필드에서 칸을 고르세요.',
      ownCard: '내 필드에서 카드를 고르세요.',
      otherCard: '자리를 바꿀 다른 카드를 고르세요.',
      openCard: '펼쳐진 카드를 고르세요.',
      ownRule: '내놓을 내 룰 카드를 고르세요.',
      seat: '상대를 고르세요.',
      theirRule: '상대에게서 가져올 룰 카드를 고르세요.',
    },
  },

  decks: '덱',
  deck: {
    choose: '덱',
    standard: '기본 덱',
    size: (rules) => `룰 카드 ${rules}장`,
    load: '덱 파일(JSON) 불러오기',
    loaded: (id) => `“${id}” 덱을 불러왔습니다.`,
    refused: (file) => `${file} 파일을 불러올 수 없습니다.`,
    unreadable: '브라우저가 이 파일을 읽지 못합니다.',
    printOnly:
      '파일에 담을 수 없는 함수가 필요한 덱입니다. 인쇄는 할 수 있지만 여기서 플레이할 수는 없습니다.',
    play: '이 덱으로 플레이',
    print: '이 덱 인쇄',
  },
  print: {
    title: '오려 쓰는 카드',
    how: 'A4나 레터 용지에 실제 크기로 인쇄한 뒤 점선을 따라 자르세요. 조커 두 장이 든 플레잉 카드 한 벌도 필요합니다.',
    print: '인쇄',
    back: '게임으로 돌아가기',
    colors: { black: '검정: 점수', red: '빨강: 상대에게 주기', blue: '파랑: 특수' },
  },

  help,
  inThisGame: (variant) => `이번 게임: ${variant}`,
  variants: {
    noJokers: { title: '조커 없이', text: '카드 52장만 씁니다.' },
    fixedFrame: { title: '고정된 틀', text: '움직이지 않는 4×4 틀의 아무 칸에나 첫 카드를 놓습니다.' },
    finishRound: { title: '라운드 끝까지', text: '덱이 떨어져도 그 라운드는 끝까지 진행합니다.' },
    askToSeize: {
      title: '차례마다 묻기',
      text: '가로챌 수 있는 동안에는 차례마다 시간 제한 없이 내 대답을 기다립니다.',
    },
  },
};
