/** Which actions are legal, and why the others are not. */

import { refuse } from '../../core/errors.js';
import { actionFields, checkTurn, integerField, refusePhase } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import {
  ALL_COLORS,
  type CardId,
  type ColorId,
  colorIdOf,
  colorOf,
  hasColor,
  NO_COLOR,
} from '../model/cards.js';
import { cardNotInHand, mustFollowColor } from '../model/faults.js';
import { ACTIONS, FIRST_TRUMP_MOVE, readMove } from '../model/moves.js';
import type { Rules } from '../model/rulebook.js';
import { allowedColors } from '../model/rules.js';
import type { Action, Phase, State, StoredPlay, View } from '../model/types.js';
import { awaitsTrump, checkList, phaseOf, playerOf, trumpOf } from './state.js';
import { ledColor, storeCard, storePlays, trumpInsteadAfter } from './trick.js';

/** The actions that play the cards of a hand from `first` up to `end`. */
function actionsFor(
  actions: readonly Action[],
  hand: readonly CardId[],
  first: number,
  end: number,
): Action[] {
  const legal = new Array<Action>(end - first);
  for (let i = first; i < end; i++) legal[i - first] = actions[hand[i]];
  return legal;
}

export function legalActions(rules: Rules, state: State): Action[] {
  const { hands, trick, round } = state;
  const player = playerOf(state);
  if (player === null) return [];
  const actions = ACTIONS[player];
  if (awaitsTrump(round)) return actions.slice(FIRST_TRUMP_MOVE);
  const hand = hands[player];
  checkList('hands', hand);
  const led = ledColor(trick);
  // A hand is sorted, so the cards of the led colour lie together. Counting has no branch to predict wrongly.
  let first = 0;
  let end = 0;
  if (led !== NO_COLOR) {
    for (let i = 0; i < hand.length; i++) {
      first += +(colorOf(hand[i]) < led);
      end += +(colorOf(hand[i]) <= led);
    }
  }
  const allowed = allowedColors(led, end > first, trumpInsteadAfter(rules, trick, trumpOf(round)));
  if (allowed === ALL_COLORS) return actionsFor(actions, hand, 0, hand.length);
  if (allowed === 1 << led) return actionsFor(actions, hand, first, end);
  return hand.filter((card) => hasColor(allowed, colorOf(card))).map((card) => actions[card]);
}

export function checkPhase(move: number, phase: Phase): void {
  const isTrump = move >= FIRST_TRUMP_MOVE;
  if (isTrump !== (phase === 'choose-trump')) refusePhase(phase, isTrump ? 'choose-trump' : 'play-card');
}

/** Refuses a card that the player lacks, or may not play. `instead` is from `trumpInstead`. */
export function checkCard(
  card: CardId,
  inHand: boolean,
  led: ColorId,
  holdsLed: boolean,
  instead: ColorId,
): void {
  if (!inHand) refuse(cardNotInHand(card));
  if (!hasColor(allowedColors(led, holdsLed, instead), colorOf(card))) refuse(mustFollowColor(led, instead));
}

/** The one verifier, for states and views alike. Returns the move id. `hand` is `null` if it is hidden. */
function verify(
  rules: Rules,
  action: unknown,
  currentPlayer: Seat | null,
  phase: Phase,
  hand: readonly CardId[] | null,
  trick: readonly StoredPlay[],
  trump: ColorId,
): number {
  const fields = actionFields(action);
  const move = readMove(fields);
  const player = integerField('player', fields.player);
  checkTurn(player, currentPlayer);
  checkPhase(move, phase);
  if (phase === 'choose-trump') return move;
  if (hand === null) {
    const message = `Seat ${player} is to decide, and only its own view can check its card.`;
    refuse({ code: 'not-your-turn', player, currentPlayer: player, message });
  }
  let copies = 0;
  let colorsHeld = 0;
  // One pass without a branch is faster than two searches.
  for (let i = 0; i < hand.length; i++) {
    copies += +(hand[i] === move);
    colorsHeld |= 1 << colorOf(hand[i]);
  }
  const led = ledColor(trick);
  const holdsLed = led !== NO_COLOR && hasColor(colorsHeld, led);
  checkCard(move, copies > 0, led, holdsLed, trumpInsteadAfter(rules, trick, trump));
  return move;
}

export function verifyOnState(rules: Rules, state: State, action: unknown): number {
  const player = playerOf(state);
  const hand = player === null ? null : state.hands[player];
  if (hand !== null) checkList('hands', hand);
  return verify(rules, action, player, phaseOf(state), hand, state.trick, trumpOf(state.round));
}

export function verifyOnView(rules: Rules, view: View, action: unknown): number {
  const hand = view.seat === view.currentPlayer ? view.hand.map((card) => storeCard('hand', card)) : null;
  const trick = storePlays('trick', view.trick);
  return verify(rules, action, view.currentPlayer, view.phase, hand, trick, colorIdOf(view.trump));
}
