import { quote } from '../../core/errors.js';
import type { ChoiceReason, PlacementReason } from '../../core/faults/rule-making-poker.js';
import type { CardPlace, RulePlace } from '../../rule-making-poker/internal.js';
import type { PokerPhrases, Words } from '../phrasebook.js';
import { known, listCards, listRules, whole } from '../wording.js';
import { cell } from './units.js';

const PLACEMENTS: Readonly<Record<PlacementReason, string>> = {
  'first-card': '첫 카드는 0행 0열에 놓습니다',
  occupied: '이미 카드가 있습니다',
  detached: '필드의 카드는 모두 상하좌우로 이어져야 합니다',
  'too-large': '필드가 4×4를 벗어납니다',
  'outside-frame': '카드는 0~3행, 0~3열에만 놓을 수 있습니다',
};

const CHOICES: Readonly<Record<ChoiceReason, string>> = {
  'no-ability': '사용할 능력이 없습니다',
  'other-ability': '이 카드의 능력에 맞지 않는 선택입니다',
  'not-the-new-rule': '지금은 방금 가져온 룰 카드만 사용할 수 있습니다',
  'not-own-rule': '자신의 다른 룰 카드를 골라야 합니다',
  'not-their-rule': '상대가 가진 룰 카드를 골라야 합니다',
  'not-own-card': '자신의 필드에 있는 카드를 골라야 합니다',
  'not-their-card': '상대의 필드에 있는 카드를 골라야 합니다',
  'not-discarded': '버려진 룰 카드를 골라야 합니다',
  'stays-discarded': '차례를 가로채거나 버려진 룰 카드를 가져오는 카드는 다시 가져올 수 없습니다',
  'same-card': '서로 다른 카드 2장을 골라야 합니다',
  'not-offered': '고를 수 없는 선택지입니다',
  'not-the-gift': '지금 주어야 하는 룰 카드가 아닙니다',
  'not-an-opponent': '다른 플레이어를 골라야 합니다',
  protected: '고른 룰 카드를 가진 플레이어는 보호받고 있습니다',
  'empty-deck': '덱이 비어 있습니다',
};

const SOURCES = { cards: '펼친 카드', rules: '펼치거나 뽑은 룰 카드', draws: '승자를 가리려고 뽑은 카드' };

/** Each place ends in a vowel or ㄹ, so both 에서 and 로 fit. */
function place(where: CardPlace | RulePlace, words: Words): string {
  if (where === 'open') return '테이블 가운데';
  if (where === 'discard') return '버린 더미';
  if (typeof where === 'number') return `${words.player(where)}의 자리`;
  return `${words.player(where.player)}의 ${cell(where)}`;
}

export const ruleMakingPoker: PokerPhrases = {
  events: {
    'turn-started': (data, words) => `${words.player(data.player)}의 차례입니다.`,
    'turn-seized': (data, words) =>
      `${words.player(data.player)}이 ${words.player(data.from)}의 차례를 가로챘습니다.`,
    'card-taken': (data, words) =>
      `${words.player(data.player)}이 ${words.card(data.card)} 카드를 ${cell(data)}에 놓았습니다.`,
    'rule-taken': (data, words) =>
      `${words.player(data.player)}이 ${words.rule(data.rule)} 룰 카드를 가져왔습니다.`,
    'rule-used': (data, words) =>
      `${words.player(data.player)}이 ${words.rule(data.rule)} 룰 카드를 사용했습니다(${words.choice(data.choice, data.rule)}).`,
    'rule-given': (data, words) =>
      `${words.player(data.player)}이 ${words.rule(data.rule)} 룰 카드를 ${words.player(data.to)}에게 주었습니다.`,
    'rule-drawn': (data, words) =>
      `${words.player(data.player)}이 ${words.rule(data.rule)} 룰 카드를 뽑았습니다.`,
    'rule-moved': (data, words) =>
      `${words.rule(data.rule)} 룰 카드가 ${place(data.from, words)}에서 ${place(data.to, words)}로 옮겨졌습니다.`,
    'card-moved': (data, words) =>
      `${words.card(data.card)} 카드가 ${place(data.from, words)}에서 ${place(data.to, words)}로 옮겨졌습니다.`,
    'seat-skipped': (data, words) => `${words.player(data.player)}이 다음 차례를 쉬게 되었습니다.`,
    'turn-lost': (data, words) => `${words.player(data.player)}이 차례를 쉬었습니다.`,
    'last-turn-called': (data, words) =>
      `${words.player(data.player)}의 이번 차례를 마지막으로 게임이 끝납니다.`,
    'reversal-called': (data, words) =>
      data.cancelled
        ? `${words.player(data.player)}이 진행 방향 바꾸기를 취소했습니다.`
        : `${words.player(data.player)}의 능력으로 이번 라운드가 끝나면 진행 방향이 바뀝니다.`,
    'order-reversed': (data) => `이제 ${data.clockwise ? '시계' : '반시계'} 방향으로 진행합니다.`,
    passed: (data, words) =>
      `${words.player(data.player)}이 ${data.phase === 'interrupt' ? '차례를 가로채지 않았습니다' : '패스했습니다'}.`,
    'cards-revealed': (data, words) => `카드를 펼쳤습니다: ${listCards(data.cards, words)}.`,
    'rules-revealed': (data, words) => `룰 카드를 펼쳤습니다: ${listRules(data.rules, words)}.`,
    'cards-returned': (data, words) =>
      `남은 카드를 덱 맨 아래에 넣었습니다: ${listCards(data.cards, words)}.`,
    'cards-discarded': (data, words) => `남은 카드를 버렸습니다: ${listCards(data.cards, words)}.`,
    'rules-discarded': (data, words) => `남은 룰 카드를 버렸습니다: ${listRules(data.rules, words)}.`,
    'round-ended': (data, words) =>
      `${whole(data.round)}라운드가 끝났습니다. 다음 선 플레이어는 ${words.player(data.nextStartPlayer)}입니다.`,
  },
  actions: {
    'take-card': (data, words) => `${words.card(data.card)} 카드를 ${cell(data)}에 놓기`,
    'take-rule': (data, words) => `${words.rule(data.rule)} 룰 카드 가져오기`,
    'use-rule': (data, words) => `${words.rule(data.rule)} 사용: ${words.choice(data.choice, data.rule)}`,
    'give-rule': (data, words) => `${words.rule(data.rule)} 룰 카드를 ${words.player(data.to)}에게 주기`,
    pass: () => '패스',
  },
  faults: {
    'not-available'(data, words) {
      if (data.reason === 'card-not-open') return `${words.card(data.card)} 카드는 펼쳐져 있지 않습니다.`;
      const where = { 'rule-not-open': '펼쳐져', 'rule-not-held': '가지고' }[data.reason];
      return `${words.rule(data.rule)} 룰 카드는 ${known(where)} 있지 않습니다.`;
    },
    'illegal-placement': (data) => `${cell(data)}에는 놓을 수 없습니다. ${known(PLACEMENTS[data.reason])}.`,
    'illegal-choice': (data, words) => `${words.rule(data.rule)} 룰 카드: ${known(CHOICES[data.reason])}.`,
    'cannot-turn-up'({ reason, what, item }, words) {
      if (reason === 'not-in-deck') {
        return `이 게임에는 ${quote(item)} ${what === 'rules' ? '룰 카드' : '카드'}가 없습니다. 입력을 확인해 주세요.`;
      }
      return {
        cards: () =>
          `${words.card(item)} 카드는 이미 나왔습니다. 덱 아래에서 돌아온 카드는 다시 입력하지 않습니다.`,
        rules: () =>
          `${words.rule(item)} 룰 카드는 이미 나왔습니다. 같은 카드가 여러 장이면 다른 장의 id를 입력해 주세요.`,
        draws: () => `${words.card(item)} 카드를 두 사람이 동시에 뽑을 수는 없습니다.`,
      }[what]();
    },
    'listed-twice': ({ what, item }, words) =>
      what === 'rules'
        ? `${words.rule(item)} 룰 카드를 두 곳에 입력했습니다. 같은 카드가 여러 장이면 다른 장의 id를 입력해 주세요.`
        : `${words.card(item)} 카드를 두 곳에 입력했습니다. 두 곳을 모두 확인해 주세요.`,
    'not-listed': ({ what, count }) =>
      `다음 행동 전에 ${known(SOURCES[what])} ${whole(count)}장을 더 입력해 주세요.`,
    'cannot-pass': (data, words) =>
      data.rule !== undefined
        ? `${words.rule(data.rule)} 룰 카드는 바로 사용해야 하므로 패스할 수 없습니다.`
        : '카드나 룰 카드를 가져올 수 있을 때는 패스할 수 없습니다.',
  },
};
