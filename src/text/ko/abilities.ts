import type { BuiltInAbility, Phrasebook } from '../phrasebook.js';
import { whole } from '../wording.js';
import { cell } from './units.js';

function use(ability: BuiltInAbility, effect: string): string {
  return `이 카드를 ${ability.reusable ? '버리지 않고' : '버리고'} ${effect}.`;
}

/** What a rule card says. */
export const abilities: Phrasebook['abilities'] = {
  'seize-turn': (ability) => use(ability, '다른 플레이어의 차례가 시작되기 직전에 차례를 가져옵니다'),
  'draw-rule': (ability) => use(ability, '덱 맨 위의 룰 카드를 가져옵니다'),
  'steal-rule': (ability) => use(ability, '상대의 룰 카드 1장을 빼앗습니다'),
  'trade-rule': (ability) => use(ability, '자신의 다른 룰 카드 1장과 상대의 룰 카드 1장을 맞바꿉니다'),
  'discard-rule': (ability) => use(ability, '자신의 다른 룰 카드 1장을 버립니다'),
  'take-discard': (ability) =>
    use(
      ability,
      '버려진 룰 카드 1장을 가져옵니다. 차례를 가로채거나 버려진 룰 카드를 가져오는 카드는 고를 수 없습니다',
    ),
  'reveal-cards': (ability) =>
    use(ability, `카드 ${whole(ability.count)}장을 더 펼칩니다. 그 뒤 펼쳐진 카드 1장을 가져올 수 있습니다`),
  'move-card': (ability) => use(ability, '필드가 끊어지지 않게 자신의 카드 1장을 빈칸으로 옮깁니다'),
  'swap-cards': (ability) => use(ability, '자신의 카드 2장의 자리를 바꿉니다'),
  'replace-card': (ability) => use(ability, '자신의 카드 1장을 펼쳐진 카드 1장으로 교체합니다'),
  'trade-card': (ability) => use(ability, '자신의 카드 1장과 상대의 카드 1장을 맞바꿉니다'),
  'skip-turn': (ability) => use(ability, '상대 1명이 다음 차례를 쉬게 합니다'),
  reverse: (ability) => use(ability, '이번 라운드가 끝날 때 진행 방향을 반대로 바꿉니다'),
  'end-game': (ability) => use(ability, '이번 차례를 마지막으로 게임을 끝냅니다'),
};

/** What follows the name of a rule card that is used. */
export const choices: Phrasebook['choices'] = {
  'seize-turn': () => '차례 가로채기',
  'draw-rule': () => '룰 카드 뽑기',
  'steal-rule': (choice, words) => `${words.rule(choice.theirRule)} 빼앗기`,
  'trade-rule': (choice, words) => `${words.rule(choice.ownRule)} 주고 ${words.rule(choice.theirRule)} 받기`,
  'discard-rule': (choice, words) => `${words.rule(choice.ownRule)} 버리기`,
  'take-discard': (choice, words) => `버린 더미에서 ${words.rule(choice.discardedRule)} 가져오기`,
  'reveal-cards': () => '카드 더 펼치기',
  'move-card': (choice, words) => `${words.card(choice.ownCard)} 카드를 ${cell(choice)}로 옮기기`,
  'swap-cards': (choice, words) =>
    `${words.card(choice.ownCard)} 카드와 ${words.card(choice.otherCard)} 카드의 자리 바꾸기`,
  'replace-card': (choice, words) =>
    `${words.card(choice.ownCard)} 카드를 ${words.card(choice.openCard)} 카드로 교체하기`,
  'trade-card': (choice, words) =>
    `${words.card(choice.ownCard)} 카드 주고 ${words.card(choice.theirCard)} 카드 받기`,
  'skip-turn': (choice, words) => `${words.player(choice.seat)}의 다음 차례 건너뛰기`,
  reverse: () => '진행 방향 바꾸기',
  'end-game': () => '게임 끝내기',
  custom: (choice) => `${choice.label} 선택`,
};
