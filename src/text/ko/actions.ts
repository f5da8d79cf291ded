import type { Cell } from '../../rule-making-poker/field/placement.js';
import type { Choice } from '../../rule-making-poker/types.js';
import type { AnyAction, Names } from '../phrasebook.js';
import { known } from '../wording.js';
import { COLORS } from './colors.js';

export function cell({ row, col }: Cell): string {
  return `${row}행 ${col}열`;
}

export function purpose(choice: Choice, { card, rule }: Names): string {
  switch (choice.kind) {
    case 'seize-turn':
      return '차례 가로채기';
    case 'draw-rule':
      return '룰 카드 뽑기';
    case 'steal-rule':
      return `${rule(choice.theirRule)} 빼앗기`;
    case 'trade-rule':
      return `${rule(choice.ownRule)} 주고 ${rule(choice.theirRule)} 받기`;
    case 'discard-rule':
      return `${rule(choice.ownRule)} 버리기`;
    case 'reveal-cards':
      return '카드 더 펼치기';
    case 'move-card':
      return `${card(choice.ownCard)} 카드를 ${cell(choice)}로 옮기기`;
    case 'swap-cards':
      return `${card(choice.ownCard)} 카드와 ${card(choice.otherCard)} 카드의 자리 바꾸기`;
    case 'replace-card':
      return `${card(choice.ownCard)} 카드를 ${card(choice.openCard)} 카드로 교체하기`;
    case 'custom':
      return `${JSON.stringify(choice.value)} 선택`;
  }
}

export function action(data: AnyAction, names: Names): string {
  switch (data.type) {
    case 'choose-trump':
      return `${COLORS[data.color]}을 트럼프로 정하기`;
    case 'play-card':
      return `${names.card(data.card)} 카드 내기`;
    case 'take-card':
      return `${names.card(data.card)} 카드를 ${cell(data)}에 놓기`;
    case 'take-rule':
      return `${names.rule(data.rule)} 룰 카드 가져오기`;
    case 'use-rule':
      return `${names.rule(data.rule)} 사용: ${known(purpose(data.choice, names))}`;
    case 'give-rule':
      return `${names.rule(data.rule)} 룰 카드를 ${names.player(data.to)}에게 주기`;
    case 'pass':
      return '패스';
  }
}
