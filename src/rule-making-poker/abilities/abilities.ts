/** Each ability twice: the choices that it offers, and what a choice does or why it is refused. */

import { sameJson } from '../../core/json.js';
import { replaceAt, without } from '../../core/lists.js';
import type { Seat } from '../../types/game.js';
import type { Card } from '../cards.js';
import { customChoices, customEffects, type Use } from '../custom/ability.js';
import { blameDeck } from '../custom/functions.js';
import type { RuleId } from '../deck/types.js';
import { checkOpenCard, checkPlacement, refuseChoice } from '../faults.js';
import { moveProblem, movesFor, type Placement } from '../field/placement.js';
import { ruleCard } from '../rulebook.js';
import type { Log } from '../state.js';
import type { Choice, Effect, State } from '../types.js';
import { type Applied, applyEffects } from './effects.js';
import type { Ability } from './types.js';

/** A rule is discarded as it is used, before its effect, unless it is reusable. */
function spend({ state, seat, rule }: Use, ability: Ability): State {
  if (ability.reusable) return state;
  const rules = replaceAt(state.rules, seat, without(state.rules[seat], rule));
  return { ...state, rules, discardedRules: [...state.discardedRules, rule] };
}

function ownRules({ state, seat, rule }: Use): RuleId[] {
  return without(state.rules[seat], rule);
}

function theirRules({ state, seat }: Use): RuleId[] {
  return state.rules.flatMap((rules, holder) => (holder === seat ? [] : rules));
}

/** Every legal choice for a rule. A deck is never empty during a turn, so there is always something to turn up. */
export function choicesFor(use: Use): Choice[] {
  const { ability } = ruleCard(use.book, use.rule);
  if (!ability) return [];
  const field = use.state.fields[use.seat];
  const { kind } = ability;
  switch (kind) {
    case 'seize-turn':
    case 'draw-rule':
    case 'reveal-cards':
      return [{ kind }];
    case 'steal-rule':
      return theirRules(use).map((theirRule) => ({ kind, theirRule }));
    case 'trade-rule':
      return ownRules(use).flatMap((ownRule) =>
        theirRules(use).map((theirRule) => ({ kind, ownRule, theirRule })),
      );
    case 'discard-rule':
      return ownRules(use).map((ownRule) => ({ kind, ownRule }));
    case 'move-card':
      return field.flatMap((from) =>
        movesFor(field, from).map(({ row, col }) => ({ kind, ownCard: from.card, row, col })),
      );
    case 'swap-cards':
      return field.flatMap(({ card }, index) =>
        field.slice(index + 1).map((other) => ({ kind, ownCard: card, otherCard: other.card })),
      );
    case 'replace-card':
      return field.flatMap(({ card }) =>
        use.state.openCards.map((openCard) => ({ kind, ownCard: card, openCard })),
      );
    case 'custom':
      return customChoices(use, ability.name, spend(use, ability)).map((value) => ({ kind, value }));
  }
}

function ownPlacement({ state, seat, rule }: Use, card: Card): Placement {
  return (
    state.fields[seat].find((placement) => placement.card === card) ?? refuseChoice('not-own-card', rule)
  );
}

function checkOwnRule(use: Use, rule: RuleId): RuleId {
  return ownRules(use).includes(rule) ? rule : refuseChoice('not-own-rule', use.rule);
}

function opponentHolding({ state, seat, rule }: Use, theirRule: RuleId): Seat {
  const holder = state.rules.findIndex((rules) => rules.includes(theirRule));
  return holder >= 0 && holder !== seat ? holder : refuseChoice('not-their-rule', rule);
}

function builtInEffects(use: Use, ability: Ability, choice: Exclude<Choice, { kind: 'custom' }>): Effect[] {
  const { state, seat } = use;
  const moveTo = (card: Card, { row, col }: { row: number; col: number }): Effect => ({
    type: 'move-card',
    card,
    to: { player: seat, row, col },
  });
  switch (choice.kind) {
    case 'seize-turn':
      return [];
    case 'draw-rule':
      return [{ type: 'draw-rule', to: seat }];
    case 'reveal-cards':
      return ability.kind === choice.kind
        ? [{ type: 'reveal-cards', count: ability.count, thenPlace: true }]
        : [];
    case 'steal-rule':
      opponentHolding(use, choice.theirRule);
      return [{ type: 'move-rule', rule: choice.theirRule, to: seat }];
    case 'trade-rule':
      return [
        {
          type: 'move-rule',
          rule: checkOwnRule(use, choice.ownRule),
          to: opponentHolding(use, choice.theirRule),
        },
        { type: 'move-rule', rule: choice.theirRule, to: seat },
      ];
    case 'discard-rule':
      return [{ type: 'move-rule', rule: checkOwnRule(use, choice.ownRule), to: 'discard' }];
    case 'move-card':
      checkPlacement(moveProblem(state.fields[seat], ownPlacement(use, choice.ownCard), choice), choice);
      return [moveTo(choice.ownCard, choice)];
    case 'swap-cards': {
      const [one, other] = [ownPlacement(use, choice.ownCard), ownPlacement(use, choice.otherCard)];
      if (one === other) refuseChoice('same-card', use.rule);
      return [moveTo(one.card, other), moveTo(other.card, one)];
    }
    case 'replace-card': {
      const old = ownPlacement(use, choice.ownCard);
      checkOpenCard(state, choice.openCard);
      return [{ type: 'move-card', card: old.card, to: 'discard' }, moveTo(choice.openCard, old)];
    }
  }
}

/** Uses a held rule's ability, or refuses the choice. */
export function applyAbility(use: Use, choice: Choice, log: Log): Applied {
  const { book, seat: player, rule } = use;
  const ability = ruleCard(book, rule).ability ?? refuseChoice('no-ability', rule);
  if (ability.kind !== choice.kind) refuseChoice('other-ability', rule);
  const spent = spend(use, ability);
  const announce = (made: Choice): void => {
    log?.push({ type: 'rule-used', player, rule, choice: made, discarded: !ability.reusable });
  };
  if (choice.kind !== 'custom') {
    const effects = builtInEffects(use, ability, choice);
    announce(choice);
    return applyEffects(book, spent, effects, log);
  }
  const name = ability.kind === 'custom' ? ability.name : '';
  const value = customChoices(use, name, spent).find((offered) => sameJson(offered, choice.value));
  if (value === undefined) refuseChoice('not-offered', rule);
  announce({ kind: 'custom', value });
  return blameDeck(rule, `abilities.${name}.effects`, () =>
    applyEffects(book, spent, customEffects(use, name, spent, value), log),
  );
}
