/** Turns a rulebook into the tables that the simulator reads. */
import { sum } from '../../core/lists.js';
import { staysDiscarded } from '../abilities/kinds.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { Ability } from '../model/abilities.js';
import { CARDS } from '../model/cards.js';
import { CELLS } from '../model/field/placement.js';
import type { RuleCard, RuleId } from '../model/rule-card.js';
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
    (rule.lowestWins ? t.LOWEST_WINS : 0) |
    (rule.winsWhen ? t.WINS_WHEN : 0) |
    (rule.passesLeft ? t.PASSES_LEFT : 0) |
    (staysDiscarded(rule) ? t.STAYS_DISCARDED : 0)
  );
}

/** Every card in every cell, every rule to take, every choice of every ability, and the pass. */
function mostMoves(abilities: Setting['abilities']): number {
  const choices = abilities.map((ability) => ability?.most(abilities.length) ?? 0);
  return CARDS.length * CELLS + abilities.length + sum(choices) + 1;
}

function createSetting(book: Rulebook): Setting {
  const { deck, houseRules } = book;
  const abilities = deck.rules.map(
    ({ ability }) => ability && (FAST_ABILITIES[ability.kind] ?? generalAbility),
  );
  return {
    book,
    ruleNumbers: new Map<RuleId, number>(book.ruleIds.map((id, rule) => [id, rule])),
    traits: Int32Array.from(deck.rules, traitsOf),
    abilities,
    revealCounts: Int32Array.from(deck.rules, ({ ability }) =>
      ability?.kind === 'reveal-cards' ? ability.count : 0,
    ),
    maxMoves: mostMoves(abilities),
    usesReducer: abilities.includes(generalAbility),
    floats: houseRules.frame === 'floating',
    endsAtOnce: houseRules.ending === 'at-once',
  };
}

const settings: WeakMap<Rulebook, Setting> = /* @__PURE__ */ new WeakMap();

export function settingOf(book: Rulebook): Setting {
  const setting = settings.get(book) ?? createSetting(book);
  settings.set(book, setting);
  return setting;
}
