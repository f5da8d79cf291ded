/** Each action is checked and made in one function, which works on a copy. `checkAction` runs the same ones. */
import { refuse } from '../../core/errors.js';
import { append, replaceAt, without } from '../../core/lists.js';
import { checkTurn, refusePhase } from '../../core/turns.js';
import { checkOpenCard, checkPlacement, refuseChoice, refuseRule } from '../faults.js';
import { placementProblem } from '../field/placement.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import { currentPlayer, type Log, type Next, startNext } from '../state.js';
import type { Action, State } from '../types.js';
import { canUseNow, mayPassTurn } from './legal-actions.js';
import { readAction } from './read-action.js';
import { askAfter, continueTurn, finishTurn } from './turn-order.js';
import { applyAbility } from './use-ability.js';

type Of<Type extends Action['type']> = Extract<Action, { type: Type }>;

function takeCard(book: Rulebook, next: Next, action: Of<'take-card'>, log: Log): void {
  const { player, card, row, col } = action;
  const { phase } = next.pending;
  if (phase !== 'turn' && phase !== 'place') refusePhase(phase, action.type);
  checkOpenCard(next, card);
  const placement = { card, row, col };
  checkPlacement(placementProblem(next.fields[player], placement), placement);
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

function playRule(
  book: Rulebook,
  next: Next,
  { type, player, rule, choice }: Of<'use-rule'>,
  log: Log,
): void {
  const { pending } = next;
  const seizing = choice.kind === 'seize-turn';
  const fits = seizing
    ? pending.phase === 'interrupt'
    : pending.phase === 'turn' || pending.phase === 'use-now';
  if (!fits) refusePhase(pending.phase, seizing ? choice.kind : type);
  if (!next.rules[player].includes(rule)) refuseRule('rule-not-held', rule);
  if (pending.phase === 'use-now' && pending.rule !== rule) refuseChoice('not-the-new-rule', rule);
  const { state, gifts, thenPlace } = applyAbility({ book, state: next, seat: player, rule }, choice, log);
  Object.assign(next, state);
  if (seizing) {
    log?.push({ type: 'turn-seized', player, from: next.turn });
    next.turn = player;
    askAfter(book, next, player, log);
  } else {
    continueTurn(book, next, gifts, thenPlace, log);
  }
}

function giveRule(book: Rulebook, next: Next, { type, player, rule, to }: Of<'give-rule'>, log: Log): void {
  const { pending } = next;
  if (pending.phase !== 'give') refusePhase(pending.phase, type);
  if (rule !== pending.gifts[0].rule) refuseChoice('not-the-gift', rule);
  if (to === player || to < 0 || to >= next.players) refuseChoice('not-an-opponent', rule);
  const given = replaceAt(next.rules, player, without(next.rules[player], rule));
  next.rules = replaceAt(given, to, append(given[to], rule));
  log?.push({ type: 'rule-given', player, rule, to });
  // A gift never sets off another gift.
  continueTurn(book, next, pending.gifts.slice(1), pending.thenPlace, log);
}

function pass(book: Rulebook, next: Next, { type, player }: Of<'pass'>, log: Log): void {
  const { phase } = next.pending;
  if (phase === 'give') refusePhase(phase, type);
  if (phase === 'turn' && !mayPassTurn(next)) {
    refuse({ code: 'cannot-pass', message: 'A player who can take a card or a rule may not pass.' });
  }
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

export function advance(book: Rulebook, state: State, input: unknown, log: Log): State {
  const action = readAction(input);
  checkTurn(action.player, currentPlayer(state));
  const next = startNext(state);
  dispatch(book, next, action, log);
  return next;
}
