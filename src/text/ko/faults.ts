import { ISSUES_IN_MESSAGE, quote } from '../../core/errors.js';
import type { DataFault, DataFaultCode, Issue, IssueReason } from '../../types/data-faults.js';
import type { Fault } from '../../types/fault.js';
import type { ChoiceReason, PlacementReason } from '../../types/rule-making-poker-faults.js';
import type { Names, Phase } from '../phrasebook.js';
import { known } from '../wording.js';
import { cell } from './actions.js';
import { COLORS } from './colors.js';

const HEADINGS: Readonly<Record<DataFaultCode, string>> = {
  'invalid-options': '게임 설정이 올바르지 않습니다.',
  'malformed-action': '행동의 형식이 올바르지 않습니다.',
  'invalid-state': '게임 상태가 올바르지 않습니다.',
  'invalid-deck': '덱이 올바르지 않습니다.',
  'invalid-record': '게임 기록이 올바르지 않습니다.',
  'invalid-argument': '인자가 올바르지 않습니다.',
  'invalid-text': '입력을 읽을 수 없습니다.',
};

const ISSUES: Readonly<Record<IssueReason, string>> = {
  missing: '필요한 값이 없습니다',
  'unknown-key': '알 수 없는 키입니다',
  'invalid-value': '허용되지 않는 값입니다',
  'too-large': '허용된 크기를 넘습니다',
  'not-json': 'JSON 형식이 아닙니다',
  duplicate: '두 번 나옵니다',
  inconsistent: '나머지 내용과 맞지 않습니다',
  'other-game': '다른 게임의 데이터입니다',
  'other-deck': '다른 덱으로 만든 데이터입니다',
  'other-rules': '다른 하우스 룰로 만든 데이터입니다',
  misplaced: '여기에서는 효과가 없는 설정입니다',
  'never-scores': '이 조건으로는 점수를 낼 수 없습니다',
  'no-function': '이 이름의 사용자 함수가 전달되지 않았습니다',
  'custom-failed': '사용자 함수가 실패했거나 규칙에 어긋나는 결과를 냈습니다',
  unreadable: '카드 이름이 아닙니다',
  ambiguous: '두 가지로 읽힐 수 있습니다. 조커는 검정 조커나 컬러 조커로, 빈칸은 "."으로 적어 주세요',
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

const PLACEMENTS: Readonly<Record<PlacementReason, string>> = {
  'first-card': '첫 카드는 0행 0열에 놓습니다',
  occupied: '이미 카드가 있습니다',
  detached: '필드의 카드는 모두 상하좌우로 이어져야 합니다',
  'too-large': '필드가 4×4를 벗어납니다',
};

const CHOICES: Readonly<Record<ChoiceReason, string>> = {
  'no-ability': '사용할 능력이 없습니다',
  'other-ability': '이 카드의 능력에 맞지 않는 선택입니다',
  'not-the-new-rule': '지금은 방금 가져온 룰 카드만 사용할 수 있습니다',
  'not-own-rule': '자신의 다른 룰 카드를 골라야 합니다',
  'not-their-rule': '상대가 가진 룰 카드를 골라야 합니다',
  'not-own-card': '자신의 필드에 있는 카드를 골라야 합니다',
  'same-card': '서로 다른 카드 2장을 골라야 합니다',
  'not-offered': '고를 수 없는 선택지입니다',
  'not-the-gift': '지금 주어야 하는 룰 카드가 아닙니다',
  'not-an-opponent': '다른 플레이어에게 주어야 합니다',
};

function issue({ path, rule, text, reason, expected }: Issue): string {
  const place = [path, rule && `(룰 카드 ${quote(rule)})`, text !== undefined && quote(text)].filter(Boolean);
  return `${place.length > 0 ? `${place.join(' ')}: ` : ''}${known(ISSUES[reason])}${expected ? ` (허용: ${expected})` : ''}.`;
}

function dataFault({ code, path, issues, cause }: DataFault & { cause?: Fault }, names: Names): string {
  const lines = cause ? [`${path}: ${fault(cause, names)}`] : issues.slice(0, ISSUES_IN_MESSAGE).map(issue);
  if (issues.length > lines.length) lines.push(`그 밖에 ${issues.length - lines.length}건`);
  return [HEADINGS[code], ...lines].join(lines.length > 1 ? '\n  ' : ' ');
}

export function fault(data: Fault, names: Names): string {
  const { player, card, rule } = names;
  switch (data.code) {
    case 'invalid-options':
    case 'malformed-action':
    case 'invalid-state':
    case 'invalid-deck':
    case 'invalid-record':
    case 'invalid-argument':
    case 'invalid-text':
      return dataFault(data, names);
    case 'unsupported-format':
      return `더 새로운 저장 형식(${data.format})입니다. tablerules를 업데이트해야 열 수 있습니다.`;
    case 'game-over':
      return '게임이 이미 끝났습니다.';
    case 'not-your-turn':
      return data.player === data.currentPlayer
        ? `이 카드는 ${player(data.player)}의 뷰에서만 확인할 수 있습니다.`
        : `지금은 ${player(data.player)}이 아니라 ${player(data.currentPlayer)}이 결정할 차례입니다.`;
    case 'wrong-phase':
      if (data.action === 'seize-turn')
        return '차례 가로채기는 다른 플레이어의 차례가 시작되기 직전에만 할 수 있습니다.';
      return `지금은 할 수 없는 행동입니다. ${known(WAITING[data.phase as Phase])}.`;
    case 'card-not-in-hand':
      return `${card(data.card)} 카드는 손에 없습니다.`;
    case 'must-follow-color':
      return `${COLORS[data.color]} 카드가 손에 있으므로 ${COLORS[data.color]}을 내야 합니다.`;
    case 'not-available':
      if (data.reason === 'card-not-open') return `${card(data.card)} 카드는 펼쳐져 있지 않습니다.`;
      return `${rule(data.rule)} 룰 카드는 ${known({ 'rule-not-open': '펼쳐져', 'rule-not-held': '가지고' }[data.reason])} 있지 않습니다.`;
    case 'illegal-placement':
      return `${cell(data)}에는 놓을 수 없습니다. ${known(PLACEMENTS[data.reason])}.`;
    case 'illegal-choice':
      return `${rule(data.rule)} 룰 카드: ${known(CHOICES[data.reason])}.`;
    case 'cannot-pass':
      return '카드나 룰 카드를 가져올 수 있을 때는 패스할 수 없습니다.';
    case 'bot-failed':
      return `${player(data.player)}의 봇이 ${data.cause ? '규칙에 어긋나는 행동을 골랐습니다' : '오류를 일으켰습니다'}.`;
  }
}
