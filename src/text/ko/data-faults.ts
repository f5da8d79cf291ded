import { ISSUES_IN_MESSAGE, quote } from '../../core/errors.js';
import type { DataFaultCode, Issue, IssueReason } from '../../core/faults/data.js';
import type { Fault } from '../../core/faults/fault.js';
import { type CausedFault, flattened } from '../data-faults.js';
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
  'not-utf8': 'UTF-8로 저장된 파일이 아닙니다. 인코딩을 UTF-8로 바꿔 다시 저장해 주세요',
  duplicate: '두 번 나옵니다',
  inconsistent: '나머지 내용과 맞지 않습니다',
  'other-game': '다른 게임의 데이터입니다',
  'other-deck': '다른 덱으로 만든 데이터입니다',
  'other-rules': '다른 하우스 룰로 만든 데이터입니다',
  misplaced: '여기에서는 효과가 없는 설정입니다',
  'never-scores': '이 조건으로는 점수를 낼 수 없습니다',
  'no-function': '이 이름의 사용자 함수가 전달되지 않았습니다',
  'custom-failed': '사용자 함수가 실패했거나 규칙에 어긋나는 결과를 냈습니다',
  unreadable: '알아볼 수 없는 표기입니다',
  ambiguous:
    '두 가지로 읽힐 수 있습니다. 색은 이름을 끝까지, 조커는 검정 조커나 컬러 조커로, 빈칸은 "."으로 적고, 줄은 "/"나 줄바꿈으로 나눠 주세요',
};

function place({ path, rule, text, line, column }: Issue): string {
  const parts = [
    line && `${line}번째 줄`,
    line && column && `${column}번째 글자`,
    path,
    rule && `(룰 카드 ${quote(rule)})`,
    text !== undefined && quote(text),
  ].filter(Boolean);
  return parts.length > 0 ? `${parts.join(' ')}: ` : '';
}

function problem({ reason, expected, nearest }: Issue): string {
  const hint = nearest ? ` 가장 비슷한 키는 ${quote(nearest)}입니다.` : '';
  return `${known(ISSUES[reason])}${expected ? ` (허용: ${expected})` : ''}.${hint}`;
}

function reasonFor(cause: Fault, words: Words): string {
  const earlier = cause.earlier === undefined ? '' : ` 앞서 입력한 ${cause.earlier} 항목과 맞지 않습니다.`;
  return words.fault(cause) + earlier;
}

export function dataFault(fault: CausedFault, words: Words): string {
  const { code, issues, cause } = flattened(fault);
  const lines = issues
    .slice(0, ISSUES_IN_MESSAGE)
    .map((issue, index) => place(issue) + (cause && index === 0 ? reasonFor(cause, words) : problem(issue)));
  if (issues.length > lines.length) lines.push(`그 밖에 ${issues.length - lines.length}건`);
  return [HEADINGS[code], ...lines].join(lines.length > 1 ? '\n  ' : ' ');
}
