/** A particle follows 님, 카드 or 색 and never a name, whose last sound cannot be told from its spelling. */

import type { CardPlace, Outcome as PokerOutcome, RulePlace } from '../../rule-making-poker/types.js';
import type { Outcome } from '../../types/game.js';
import type { AnyEvent, Names } from '../phrasebook.js';
import { known, listCards, listPlayers, listRules, signed } from '../wording.js';
import { cell, purpose } from './actions.js';
import { COLORS } from './colors.js';

const DECIDERS: Readonly<Record<PokerOutcome['decidedBy'], string>> = {
  'tie-rule': '동점이면 승리하는 룰 카드로 ',
  score: '',
  'fewest-rules': '동점자 중 룰 카드가 가장 적어 ',
  'fewest-cards': '동점자 중 카드가 가장 적어 ',
  draw: '동점자 중 가장 높은 카드를 뽑아 ',
};

/** Each place ends in a vowel or ㄹ, so both 에서 and 로 fit. */
function place(where: CardPlace | RulePlace, names: Names): string {
  if (where === 'open') return '테이블 가운데';
  if (where === 'discard') return '버린 더미';
  if (typeof where === 'number') return `${names.player(where)}의 자리`;
  return `${names.player(where.player)}의 ${cell(where)}`;
}

function ending(outcome: Outcome | PokerOutcome, names: Names): string {
  const shared = outcome.winners.length > 1 ? '공동 ' : '';
  const how = 'decidedBy' in outcome ? known(DECIDERS[outcome.decidedBy]) : shared;
  const scores = outcome.scores.map((score, seat) => `${names.player(seat)} ${score}점`);
  return `${listPlayers(outcome.winners, names)}이 ${how}승리했습니다. 최종 점수: ${scores.join(', ')}.`;
}

export function event(data: AnyEvent, names: Names): string {
  const { player, card, rule } = names;
  switch (data.type) {
    case 'trump-chosen':
      return `${player(data.player)}이 ${COLORS[data.color]}을 트럼프로 정했습니다.`;
    case 'card-played':
      return `${player(data.player)}이 ${card(data.card)} 카드를 냈습니다.`;
    case 'trick-won': {
      const split = data.tricks === 2 ? ' 이 트릭은 2트릭으로 칩니다.' : '';
      return `${player(data.winner)}이 ${data.doll ? '부두인형 ' : ''}${card(data.card)} 카드로 트릭을 땄습니다.${split}`;
    }
    case 'went-out':
      return `${player(data.player)}이 ${data.tricksWon}트릭을 따서 라운드에서 빠지고 ${data.points}점을 얻었습니다.`;
    case 'round-scored': {
      const points = data.points.map(
        (won, seat) => `${player(seat)} ${signed(won)}점(합계 ${data.scores[seat]}점)`,
      );
      return `${data.round}라운드가 끝났고 ${player(data.lastPlayer)}이 마지막까지 남았습니다. ${points.join(', ')}.`;
    }
    case 'round-started':
      return `${data.round}라운드를 시작합니다. 선 플레이어는 ${player(data.player)}입니다.`;
    case 'game-ended':
      return ending(data.outcome, names);
    case 'turn-started':
      return `${player(data.player)}의 차례입니다.`;
    case 'turn-seized':
      return `${player(data.player)}이 ${player(data.from)}의 차례를 가로챘습니다.`;
    case 'card-taken':
      return `${player(data.player)}이 ${card(data.card)} 카드를 ${cell(data)}에 놓았습니다.`;
    case 'rule-taken':
      return `${player(data.player)}이 ${rule(data.rule)} 룰 카드를 가져왔습니다.`;
    case 'rule-used':
      return `${player(data.player)}이 ${rule(data.rule)} 룰 카드를 사용했습니다(${known(purpose(data.choice, names))}).`;
    case 'rule-given':
      return `${player(data.player)}이 ${rule(data.rule)} 룰 카드를 ${player(data.to)}에게 주었습니다.`;
    case 'rule-drawn':
      return `${player(data.player)}이 ${rule(data.rule)} 룰 카드를 뽑았습니다.`;
    case 'rule-moved':
      return `${rule(data.rule)} 룰 카드가 ${place(data.from, names)}에서 ${place(data.to, names)}로 옮겨졌습니다.`;
    case 'card-moved':
      return `${card(data.card)} 카드가 ${place(data.from, names)}에서 ${place(data.to, names)}로 옮겨졌습니다.`;
    case 'passed':
      return `${player(data.player)}이 ${data.phase === 'interrupt' ? '차례를 가로채지 않았습니다' : '패스했습니다'}.`;
    case 'cards-revealed':
      return `카드를 펼쳤습니다: ${listCards(data.cards, names)}.`;
    case 'rules-revealed':
      return `룰 카드를 펼쳤습니다: ${listRules(data.rules, names)}.`;
    case 'cards-returned':
      return `남은 카드를 덱 맨 아래에 넣었습니다: ${listCards(data.cards, names)}.`;
    case 'cards-discarded':
      return `남은 카드를 버렸습니다: ${listCards(data.cards, names)}.`;
    case 'rules-discarded':
      return `남은 룰 카드를 버렸습니다: ${listRules(data.rules, names)}.`;
    case 'round-ended':
      return `${data.round}라운드가 끝났습니다. 다음 선 플레이어는 ${player(data.nextStartPlayer)}입니다.`;
  }
}
