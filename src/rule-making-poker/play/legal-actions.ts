import { lowestBit } from '../../core/bits.js';
import { refuseData } from '../../core/errors.js';
import type { Seat } from '../../core/types.js';
import { countChoices } from '../abilities/built-in.js';
import type { Kind } from '../abilities/definition.js';
import { opponents } from '../abilities/picks.js';
import type { Rulebook } from '../deck/rulebook.js';
import { colAt, countOpenings, openingsOf, rowAt } from '../model/field/openings.js';
import type { RuleId } from '../model/rule-card.js';
import { mayPass } from '../model/rules.js';
import { ruleCard } from '../model/rules-in-play.js';
import { currentPlayer } from '../model/state.js';
import type { Action, State } from '../model/types.js';
import { earlyRight, seizes } from './seizing.js';
import { canTakeCard } from './turn-order.js';
import { choicesFor, hasChoice } from './use-ability.js';

export function mayPassTurn(state: State): boolean {
  return mayPass(canTakeCard(state, state.turn), state.openRules.length);
}

/** Whether a rule that was just taken must be used, if it can be. */
export function isForced(book: Rulebook, rule: RuleId): boolean {
  return ruleCard(book, rule).ability?.forced === true;
}

function worksInTurn(book: Rulebook, rule: RuleId): boolean {
  const { ability } = ruleCard(book, rule);
  return ability !== undefined && ability.kind !== 'seize-turn';
}

/** Whether a rule that was just taken can be used as part of the same turn. */
export function canUseNow(book: Rulebook, state: State, rule: RuleId): boolean {
  return worksInTurn(book, rule) && hasChoice({ book, state, seat: state.turn, rule });
}

/** Every way to take an open card, and then to take each of `rules`. Most actions of a game are made here. */
function takes(book: Rulebook, state: State, rules: readonly RuleId[]): Action[] {
  const { turn: player, openCards } = state;
  const openings = openingsOf(state.fields[player], book.houseRules.frame);
  const cells = countOpenings(openings);
  const placements = openCards.length * cells;
  const actions = new Array<Action>(placements + rules.length);
  // The list goes card by card. It is filled cell by cell, so that each cell is worked out once.
  for (let cell = 0, rest = openings.bits; rest !== 0; cell++, rest &= rest - 1) {
    const row = rowAt(openings, lowestBit(rest));
    const col = colAt(openings, lowestBit(rest));
    for (let index = 0; index < openCards.length; index++) {
      actions[index * cells + cell] = { type: 'take-card', player, card: openCards[index], row, col };
    }
  }
  for (let index = 0; index < rules.length; index++) {
    actions[placements + index] = { type: 'take-rule', player, rule: rules[index] };
  }
  return actions;
}

function usesOf(book: Rulebook, state: State, player: Seat, rule: RuleId): Action[] {
  const choices = choicesFor({ book, state, seat: player, rule });
  return choices.map((choice) => ({ type: 'use-rule', player, rule, choice }));
}

/**
 * The most uses of abilities that one list may hold. It takes over 100 rules that trade in one hand to get there, and
 * a list of this length needs over 2 GB.
 */
export const MAX_USES = 20_000_000;

/** A smaller hand cannot have that many, so it is not counted. */
const LARGE_HAND = 100;

export function checkUseCount(count: number): void {
  if (count <= MAX_USES) return;
  refuseData('invalid-deck', '', 'too-large', `one seat's rules can be used in more than ${MAX_USES} ways`);
}

/** Refuses a hand with too many uses, before any of them takes memory. */
function checkHand(book: Rulebook, state: State): void {
  // All rules of one kind have as many choices as each other.
  const counts = new Map<Kind, number>();
  let total = 0;
  for (const rule of state.rules[state.turn]) {
    const kind = ruleCard(book, rule).ability?.kind;
    if (kind === undefined || kind === 'custom') continue;
    const count = counts.get(kind) ?? countChoices({ book, state, seat: state.turn, rule }, kind, Infinity);
    counts.set(kind, count);
    total += count;
  }
  checkUseCount(total);
}

function turnActions(book: Rulebook, state: State): Action[] {
  const player = state.turn;
  const actions = takes(book, state, state.openRules);
  const held = state.rules[player];
  if (held.length >= LARGE_HAND) checkHand(book, state);
  for (let index = 0; index < held.length; index++) {
    if (!worksInTurn(book, held[index])) continue;
    for (const action of usesOf(book, state, player, held[index])) actions.push(action);
  }
  if (mayPassTurn(state)) actions.push({ type: 'pass', player });
  return actions;
}

function seizures(book: Rulebook, state: State, player: Seat): Action[] {
  const actions: Action[] = [];
  for (const rule of state.rules[player]) {
    if (seizes(book, rule)) actions.push(...usesOf(book, state, player, rule));
  }
  return actions;
}

function orPass(actions: Action[], player: Seat): Action[] {
  actions.push({ type: 'pass', player });
  return actions;
}

export function legalActions(book: Rulebook, state: State): Action[] {
  const { pending } = state;
  const player = currentPlayer(state);
  if (player === null || pending.phase === 'over') return [];
  switch (pending.phase) {
    case 'turn':
      return turnActions(book, state);
    case 'use-now': {
      const uses = usesOf(book, state, player, pending.rule);
      return isForced(book, pending.rule) ? uses : orPass(uses, player);
    }
    case 'give': {
      const { rule } = pending.gifts[0];
      return opponents({ state, seat: player }).map((to) => ({ type: 'give-rule', player, rule, to }));
    }
    case 'place':
      return orPass(takes(book, state, []), player);
    case 'interrupt':
      return orPass(seizures(book, state, player), player);
  }
}

/** What a seat that is not the current player may do without waiting. */
export function earlyActions(book: Rulebook, state: State, seat: Seat): Action[] {
  const right = earlyRight(book, state, seat);
  if (right === null) return [];
  return right === 'seize' ? seizures(book, state, seat) : turnActions(book, state);
}
