/** Turns a rulebook into the tables that the simulator reads. */
import { staysDiscarded } from '../abilities/kinds.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { Ability } from '../model/abilities.js';
import type { RuleCard, RuleId } from '../model/rule-card.js';
import { BuiltInAbility } from './built-in-ability.js';
import { customAbility } from './custom-ability.js';
import type { PlayedAbility, Setting } from './position.js';
import * as t from './traits.js';

function playedAbility(ability: Ability): PlayedAbility {
  return ability.kind === 'custom' ? customAbility(ability) : new BuiltInAbility(ability);
}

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

function createSetting(book: Rulebook): Setting {
  const { deck, houseRules } = book;
  return {
    book,
    ruleNumbers: new Map<RuleId, number>(book.ruleIds.map((id, rule) => [id, rule])),
    traits: Int32Array.from(deck.rules, traitsOf),
    abilities: deck.rules.map(({ ability }) => ability && playedAbility(ability)),
    moveBounds: new Map(),
    usesReducer: deck.rules.some(({ ability }) => ability?.kind === 'custom'),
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
