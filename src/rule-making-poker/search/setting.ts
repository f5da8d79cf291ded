/** Turns a rulebook into the tables that the simulator reads. */
import type { Ability } from '../abilities/types.js';
import type { RuleCard, RuleId } from '../deck/types.js';
import type { Rulebook } from '../rulebook.js';
import { moveCard, replaceCard, revealCardsAbility, swapCards } from './card-abilities.js';
import { generalAbility } from './general-ability.js';
import type { AbilityTwin, Setting } from './position.js';
import * as rules from './rule-abilities.js';
import * as t from './traits.js';

/** The abilities that have a fast twin. Any other kind is played by the reducer, so a kind need not be listed here. */
const FAST_ABILITIES: Readonly<Partial<Record<Ability['kind'], AbilityTwin>>> = {
  'seize-turn': rules.seizeTurn,
  'draw-rule': rules.drawRuleAbility,
  'steal-rule': rules.stealRule,
  'trade-rule': rules.tradeRule,
  'discard-rule': rules.discardRuleAbility,
  'skip-turn': rules.skipTurn,
  'end-game': rules.endGame,
  'reveal-cards': revealCardsAbility,
  'move-card': moveCard,
  'swap-cards': swapCards,
  'replace-card': replaceCard,
};

function abilityTraits(ability: Ability): number {
  if (ability.kind === 'seize-turn') return t.SEIZES;
  return t.ACTS | (ability.reusable ? t.REUSABLE : 0) | (ability.forced ? t.FORCED : 0);
}

function traitsOf(rule: RuleCard): number {
  return (
    (rule.ability ? abilityTraits(rule.ability) : 0) |
    (rule.giveAway ? t.GIVE_AWAY : 0) |
    (rule.protects ? t.PROTECTS : 0) |
    (rule.winsOnTie ? t.WINS_ON_TIE : 0) |
    (rule.lowestWins ? t.LOWEST_WINS : 0)
  );
}

const settings: WeakMap<Rulebook, Setting> = /* @__PURE__ */ new WeakMap();

export function settingOf(book: Rulebook): Setting {
  const { deck, houseRules } = book;
  const setting = settings.get(book) ?? {
    book,
    ruleNumbers: new Map<RuleId, number>(book.ruleIds.map((id, rule) => [id, rule])),
    traits: Int32Array.from(deck.rules, traitsOf),
    abilities: deck.rules.map(({ ability }) => ability && (FAST_ABILITIES[ability.kind] ?? generalAbility)),
    revealCounts: Int32Array.from(deck.rules, ({ ability }) =>
      ability?.kind === 'reveal-cards' ? ability.count : 0,
    ),
    usesReducer: deck.rules.some(({ ability }) => ability && !FAST_ABILITIES[ability.kind]),
    floats: houseRules.frame === 'floating',
    endsAtOnce: houseRules.ending === 'at-once',
  };
  settings.set(book, setting);
  return setting;
}
