/** The fast twins of the abilities that act on rule cards and on the order of turns. */
import { MAX_PLAYERS } from '../model/schemas.js';
import { addMove, firstOf, type MoveList, pairOf, secondOf, USE_RULE } from './moves.js';
import { itemAt, sizeOf } from './pile.js';
import type { AbilityTwin, Position } from './position.js';
import { acquireRule, discardRule, drawRule, releaseRule } from './table.js';
import { PROTECTS, seatHolds } from './traits.js';

/** An ability that has nothing to choose. */
function withOneChoice(apply: (at: Position) => void, canUse?: (at: Position) => boolean): AbilityTwin {
  return {
    most: () => 1,
    list(at, rule, into) {
      if (canUse?.(at) ?? true) addMove(into, USE_RULE + rule, 0);
    },
    apply,
    keys: () => ({}),
  };
}

function isOwnOther(at: Position, held: number, used: number): boolean {
  return held !== used && at.holders[held] === at.player;
}

/** Lists a move for each rule that can be taken from an opponent. Its choice is `own` and that rule. */
function listTheirRules(at: Position, rule: number, own: number, into: MoveList): void {
  for (let index = 0; index < sizeOf(at.heldRules); index++) {
    const theirs = itemAt(at.heldRules, index);
    const holder = at.holders[theirs];
    if (holder !== at.player && !seatHolds(at, holder, PROTECTS)) {
      addMove(into, USE_RULE + rule, pairOf(own, theirs));
    }
  }
}

export const seizeTurn: AbilityTwin = /* @__PURE__ */ withOneChoice((at) => {
  at.turn = at.player;
});

export const endGame: AbilityTwin = /* @__PURE__ */ withOneChoice((at) => {
  at.endsAfterTurn = true;
});

export const drawRuleAbility: AbilityTwin = /* @__PURE__ */ withOneChoice(
  (at) => acquireRule(at, at.player, drawRule(at)),
  (at) => at.rulesLeft > 0,
);

export const skipTurn: AbilityTwin = {
  most: () => MAX_PLAYERS - 1,
  list(at, rule, into) {
    for (let seat = 0; seat < at.players; seat++) {
      if (seat !== at.player) addMove(into, USE_RULE + rule, seat);
    }
  },
  apply(at, seat) {
    at.seats[seat].losesTurn = true;
  },
  keys: (_, seat) => ({ seat }),
};

export const stealRule: AbilityTwin = {
  most: (rules) => rules,
  list: (at, rule, into) => listTheirRules(at, rule, 0, into),
  apply(at, theirs) {
    releaseRule(at, theirs);
    acquireRule(at, at.player, theirs);
  },
  keys: (_, theirs, ruleIds) => ({ theirRule: ruleIds[theirs] }),
};

export const tradeRule: AbilityTwin = {
  most: (rules) => Math.floor((rules * rules) / 4),
  list(at, rule, into) {
    for (let index = 0; index < sizeOf(at.heldRules); index++) {
      const own = itemAt(at.heldRules, index);
      if (isOwnOther(at, own, rule)) listTheirRules(at, rule, own, into);
    }
  },
  apply(at, rules) {
    const opponent = at.holders[secondOf(rules)];
    releaseRule(at, firstOf(rules));
    releaseRule(at, secondOf(rules));
    // If both rules are red, the user gives first.
    acquireRule(at, at.player, secondOf(rules));
    acquireRule(at, opponent, firstOf(rules));
  },
  keys: (_, rules, ruleIds) => ({ ownRule: ruleIds[firstOf(rules)], theirRule: ruleIds[secondOf(rules)] }),
};

export const discardRuleAbility: AbilityTwin = {
  most: (rules) => rules,
  list(at, rule, into) {
    for (let index = 0; index < sizeOf(at.heldRules); index++) {
      const own = itemAt(at.heldRules, index);
      if (isOwnOther(at, own, rule)) addMove(into, USE_RULE + rule, own);
    }
  },
  apply: discardRule,
  keys: (_, own, ruleIds) => ({ ownRule: ruleIds[own] }),
};
