import { range, without } from '../../core/lists.js';
import type { Seat } from '../../types/game.js';
import type { RuleId } from '../deck/types.js';
import { nextCells } from '../field/placement.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import { currentPlayer } from '../state.js';
import type { Action, State } from '../types.js';
import { canTakeCard, seizes } from './turn-order.js';
import { choicesFor } from './use-ability.js';

/** A turn may be passed only by a player who can take neither a card nor a rule. */
export function mayPassTurn(state: State): boolean {
  return !canTakeCard(state, state.turn) && state.openRules.length === 0;
}

function worksInTurn(book: Rulebook, rule: RuleId): boolean {
  return ruleCard(book, rule).ability !== undefined && !seizes(book, rule);
}

/** Whether a rule that was just taken can be used as part of the same turn. */
export function canUseNow(book: Rulebook, state: State, rule: RuleId): boolean {
  return worksInTurn(book, rule) && choicesFor({ book, state, seat: state.turn, rule }).length > 0;
}

function cardsToTake(state: State, player: Seat): Action[] {
  const cells = nextCells(state.fields[player]);
  const actions: Action[] = [];
  for (const card of state.openCards) {
    for (const { row, col } of cells) actions.push({ type: 'take-card', player, card, row, col });
  }
  return actions;
}

export function legalActions(book: Rulebook, state: State): Action[] {
  const { pending } = state;
  const player = currentPlayer(state);
  if (player === null || pending.phase === 'over') return [];
  const pass: Action = { type: 'pass', player };
  const uses = (rule: RuleId): Action[] =>
    choicesFor({ book, state, seat: player, rule }).map((choice) => ({
      type: 'use-rule',
      player,
      rule,
      choice,
    }));
  switch (pending.phase) {
    case 'turn': {
      const actions = cardsToTake(state, player);
      for (const rule of state.openRules) actions.push({ type: 'take-rule', player, rule });
      for (const rule of state.rules[player]) {
        if (worksInTurn(book, rule)) for (const use of uses(rule)) actions.push(use);
      }
      if (mayPassTurn(state)) actions.push(pass);
      return actions;
    }
    case 'use-now':
      return [...uses(pending.rule), pass];
    case 'give': {
      const { rule } = pending.gifts[0];
      return without(range(state.rules.length), player).map((to) => ({
        type: 'give-rule',
        player,
        rule,
        to,
      }));
    }
    case 'place':
      return [...cardsToTake(state, player), pass];
    case 'interrupt':
      return [...state.rules[player].filter((rule) => seizes(book, rule)).flatMap(uses), pass];
  }
}
