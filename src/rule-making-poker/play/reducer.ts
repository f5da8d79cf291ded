/** Each action is checked and made in one function, which works on a copy. `checkAction` runs the same ones. */

import { append, replaceAt, without } from '../../core/lists.js';
import { checkTurn, refusePhase } from '../../core/turns.js';
import { checkOpponent } from '../abilities/picks.js';
import type { Rulebook } from '../deck/rulebook.js';
import { checkOpenCard, checkPlacement, refuseChoice, refusePass, refuseRule } from '../model/faults.js';
import { placementProblem } from '../model/field/placement.js';
import { ruleCard } from '../model/rules-in-play.js';
import { copyState, currentPlayer, type Log, type Next } from '../model/state.js';
import type { Action, State } from '../model/types.js';
import { canUseNow, isForced, mayPassTurn } from './legal-actions.js';
import { readAction } from './read-action.js';
import { askAfter, earlyRight, seize, startTurn } from './seizing.js';
import { continueTurn, finishTurn } from './turn-order.js';
import { applyAbility } from './use-ability.js';

type Of<Type extends Action['type']> = Extract<Action, { type: Type }>;

function takeCard(book: Rulebook, next: Next, action: Of<'take-card'>, log: Log): void {
  const { player, card, row, col } = action;
  const { phase } = next.pending;
  if (phase !== 'turn' && phase !== 'place') refusePhase(phase, action.type);
  checkOpenCard(next, card);
  const placement = { card, row, col };
  checkPlacement(placementProblem(next.fields[player], placement, book.houseRules.frame), placement);
  next.openCards = without(next.openCards, card);
  next.fields = replaceAt(next.fields, player, append(next.fields[player], placement));
  log?.push({ type: 'card-taken', player, card, row, col });
  finishTurn(book, next, log);
}

function takeRule(book: Rulebook, next: Next, { type, player, rule }: Of<'take-rule'>, log: Log): void {
  if (next.pending.phase !== 'turn') refusePhase(next.pending.phase, type);
  if (!next.openRules.includes(rule)) refuseRule('rule-not-open', rule);
  next.openRules = without(next.openRules, rule);
  next.rules = replaceAt(next.rules, player, append(next.rules[player], rule));
  log?.push({ type: 'rule-taken', player, rule });
  if (ruleCard(book, rule).giveAway) continueTurn(book, next, [{ player, rule }], false, log);
  else if (canUseNow(book, next, rule)) next.pending = { phase: 'use-now', rule };
  else finishTurn(book, next, log);
}

function isSeizure(action: Action): boolean {
  return action.type === 'use-rule' && action.choice.kind === 'seize-turn';
}

function playRule(book: Rulebook, next: Next, action: Of<'use-rule'>, log: Log): void {
  const { type, player, rule, choice } = action;
  const { pending } = next;
  const seizing = isSeizure(action);
  // Seizing is for the seats whose turn it is not, and every other ability for the seat whose turn it is.
  const isOwnTurn = player === next.turn;
  const fits = seizing
    ? pending.phase === 'interrupt' || (pending.phase === 'turn' && !isOwnTurn)
    : pending.phase === 'turn' || pending.phase === 'use-now';
  if (!fits) refusePhase(pending.phase, seizing ? choice.kind : type);
  if (!next.rules[player].includes(rule)) refuseRule('rule-not-held', rule);
  if (pending.phase === 'use-now' && pending.rule !== rule) refuseChoice('not-the-new-rule', rule);
  const { gifts, thenPlace } = applyAbility({ book, state: next, seat: player, rule }, choice, log);
  if (seizing) seize(book, next, player, log);
  else continueTurn(book, next, gifts, thenPlace, log);
}

function giveRule(book: Rulebook, next: Next, { type, player, rule, to }: Of<'give-rule'>, log: Log): void {
  const { pending } = next;
  if (pending.phase !== 'give') refusePhase(pending.phase, type);
  if (rule !== pending.gifts[0].rule) refuseChoice('not-the-gift', rule);
  checkOpponent({ book, state: next, seat: player, rule }, to);
  const given = replaceAt(next.rules, player, without(next.rules[player], rule));
  next.rules = replaceAt(given, to, append(given[to], rule));
  log?.push({ type: 'rule-given', player, rule, to });
  // A gift never sets off another gift.
  continueTurn(book, next, pending.gifts.slice(1), pending.thenPlace, log);
}

function pass(book: Rulebook, next: Next, { type, player }: Of<'pass'>, log: Log): void {
  const { pending } = next;
  const { phase } = pending;
  if (phase === 'give') refusePhase(phase, type);
  if (phase === 'turn' && !mayPassTurn(next)) refusePass();
  if (phase === 'use-now' && isForced(book, pending.rule)) refusePass(pending.rule);
  log?.push({ type: 'passed', player, phase });
  if (phase === 'interrupt') askAfter(book, next, player, log);
  else finishTurn(book, next, log);
}

function dispatch(book: Rulebook, next: Next, action: Action, log: Log): void {
  switch (action.type) {
    case 'take-card':
      takeCard(book, next, action, log);
      break;
    case 'take-rule':
      takeRule(book, next, action, log);
      break;
    case 'use-rule':
      playRule(book, next, action, log);
      break;
    case 'give-rule':
      giveRule(book, next, action, log);
      break;
    case 'pass':
      pass(book, next, action, log);
      break;
  }
}

/** Refuses an action of a seat that must wait. A turn that is taken early starts as if every holder had passed. */
function admit(book: Rulebook, next: Next, action: Action, log: Log): void {
  const player = currentPlayer(next);
  if (action.player === player) return;
  const right = earlyRight(book, next, action.player);
  if (right === 'take-turn') startTurn(next, log);
  else if (right !== 'seize' || !isSeizure(action)) checkTurn(action.player, player);
}

export function advance(book: Rulebook, state: State, input: unknown, log: Log): State {
  const action = readAction(input);
  const next = copyState(state);
  next.ply++;
  admit(book, next, action, log);
  dispatch(book, next, action, log);
  return next;
}
