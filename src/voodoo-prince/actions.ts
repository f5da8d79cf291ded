import { refuse } from '../core/errors.js';
import { actionFields, checkTurn, integerField, refusePhase } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { CARDS, type CardId, COLORS, type ColorId, colorOf, idOf, NO_COLOR } from './cards.js';
import { mustFollow } from './rules.js';
import { ACTIONS, FIRST_TRUMP_MOVE, readMove } from './search/moves.js';
import { phaseOf } from './state.js';
import type { Action, Phase, State, View } from './types.js';

function ledColor({ trick }: State): ColorId {
  return trick.length === 0 ? NO_COLOR : colorOf(trick[0].card);
}

function holdsColor(hand: readonly CardId[], color: ColorId): boolean {
  for (let i = 0; i < hand.length; i++) if (colorOf(hand[i]) === color) return true;
  return false;
}

function forcedColor(hand: readonly CardId[], led: ColorId): ColorId {
  return mustFollow(led, led !== NO_COLOR && holdsColor(hand, led));
}

export function legalActions(state: State): Action[] {
  if (state.player === null) return [];
  const actions = ACTIONS[state.player];
  if (state.round.trump === null) return actions.slice(FIRST_TRUMP_MOVE);
  const hand = state.hands[state.player];
  const forced = forcedColor(hand, ledColor(state));
  // A hand is sorted, so the cards of one colour lie together.
  let first = 0;
  let end = hand.length;
  if (forced !== NO_COLOR) {
    while (colorOf(hand[first]) !== forced) first++;
    while (colorOf(hand[end - 1]) !== forced) end--;
  }
  const legal = new Array<Action>(end - first);
  for (let i = first; i < end; i++) legal[i - first] = actions[hand[i]];
  return legal;
}

export function checkPhase(move: number, phase: Phase): void {
  const isTrump = move >= FIRST_TRUMP_MOVE;
  if (isTrump !== (phase === 'choose-trump')) refusePhase(phase, isTrump ? 'choose-trump' : 'play-card');
}

export function checkCard(card: CardId, inHand: boolean, forced: ColorId): void {
  if (!inHand) {
    refuse({
      code: 'card-not-in-hand',
      card: CARDS[card],
      message: `${CARDS[card]} is not in the player's hand.`,
    });
  }
  if (forced !== NO_COLOR && colorOf(card) !== forced) {
    const color = COLORS[forced];
    refuse({ code: 'must-follow-color', color, message: `The player holds ${color}, and must follow it.` });
  }
}

/** The one verifier, for states and views alike. Returns the move id. `hand` is `null` if it is hidden. */
function verify(
  action: unknown,
  currentPlayer: Seat | null,
  phase: Phase,
  hand: readonly CardId[] | null,
  led: ColorId,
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
  checkCard(move, hand.includes(move), colorOf(move) === led ? led : forcedColor(hand, led));
  return move;
}

export function verifyOnState(state: State, action: unknown): number {
  const { player } = state;
  return verify(
    action,
    player,
    phaseOf(state),
    player === null ? null : state.hands[player],
    ledColor(state),
  );
}

export function verifyOnView(view: View, action: unknown): number {
  const hand = view.seat === view.currentPlayer ? view.hand.map(idOf) : null;
  const led = view.trick.length === 0 ? NO_COLOR : colorOf(idOf(view.trick[0].card));
  return verify(action, view.currentPlayer, view.phase, hand, led);
}
