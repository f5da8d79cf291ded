import { ISSUES_IN_MESSAGE, quote } from '../../core/errors.js';
import type { DataFault, DataFaultCode, Issue, IssueReason } from '../../core/faults/data.js';
import type { Fault } from '../../core/faults/fault.js';
import type { Words } from '../phrasebook.js';
import { known } from '../wording.js';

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
  unreadable: '카드로 읽을 수 없습니다',
  ambiguous:
    '두 가지로 읽힐 수 있습니다. 조커는 검정 조커나 컬러 조커로, 빈칸은 "."으로 적고, 줄은 "/"나 줄바꿈으로 나눠 주세요',
};

function issue({ path, rule, text, reason, expected, line, column }: Issue): string {
  const place = [
    line && `${line}번째 줄 ${column}번째 글자`,
    path,
    rule && `(룰 카드 ${quote(rule)})`,
    text !== undefined && quote(text),
  ].filter(Boolean);
  return `${place.length > 0 ? `${place.join(' ')}: ` : ''}${known(ISSUES[reason])}${expected ? ` (허용: ${expected})` : ''}.`;
}

export function dataFault(
  { code, path, issues, cause }: DataFault & { cause?: Fault },
  words: Words,
): string {
  const lines = cause ? [`${path}: ${words.fault(cause)}`] : issues.slice(0, ISSUES_IN_MESSAGE).map(issue);
  if (issues.length > lines.length) lines.push(`그 밖에 ${issues.length - lines.length}건`);
  return [HEADINGS[code], ...lines].join(lines.length > 1 ? '\n  ' : ' ');
}
