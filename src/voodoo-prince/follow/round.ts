/**
 * One round of a log, played through the reducer. The hands that nobody has listed hold unknown cards, and each
 * is turned face up as it is played.
 */
import { refuseData } from '../../core/errors.js';
import type { Fault } from '../../core/faults/fault.js';
import { replaceAt, times } from '../../core/lists.js';
import { contradicting, refuseEntry } from '../../core/table-log.js';
import type { Seat } from '../../core/types.js';
import { verdict } from '../../core/verdict.js';
import { type Card, type CardId, colorIdOf, colorOf, hasColor, rankOf } from '../model/cards.js';
import { ACTIONS, FIRST_TRUMP_MOVE } from '../model/moves.js';
import type { Rules } from '../model/rulebook.js';
import type { State } from '../model/types.js';
import { verifyOnState } from '../play/actions.js';
import { sortCards } from '../play/deal.js';
import { findSurplus, type HiddenCards, ranksBesides, voidShownAfter } from '../play/hidden-cards.js';
import { applyMove } from '../play/reducer.js';
import { awaitsTrump, makeState, trumpOf } from '../play/state.js';
import { earlierEntry } from './earlier.js';
import * as faults from './faults.js';
import { readCard, type SeenRound } from './log.js';

const UNKNOWN_CARD: CardId = -1;

export function unknownHands({ players, handSize }: Rules): CardId[][] {
  return times(players, () => times(handSize, () => UNKNOWN_CARD));
}

function withHand(rules: Rules, state: State, seat: Seat, hand: readonly CardId[]): State {
  const { ply, player, hands, trick, round, sheet } = state;
  return makeState(rules, state, ply, player, replaceAt(hands, seat, hand), trick, round, sheet);
}

function readHand(rules: Rules, cards: readonly Card[], path: string): CardId[] {
  const hand: CardId[] = [];
  for (let index = 0; index < cards.length; index++) {
    const card = readCard(rules, cards[index], path, index);
    const first = hand.indexOf(card);
    if (first >= 0)
      refuseEntry(`${path}[${index}]`, contradicting(faults.cardTwiceInHand(card), `${path}[${first}]`));
    hand.push(card);
  }
  if (hand.length !== rules.handSize) refuseEntry(path, faults.wrongHandSize(rules, hand.length));
  return sortCards(hand);
}

/** Why an unknown hand cannot have held this card, or `null`. It takes the card out of `hidden`. */
function revealCard(
  rules: Rules,
  state: State,
  hidden: HiddenCards,
  player: Seat,
  card: CardId,
): Fault | null {
  const color = colorOf(card);
  const rankBit = 1 << rankOf(card);
  // It is in play and has not been played, so it can only have been seen in the hand.
  if ((hidden.ranks[color] & rankBit) === 0) return faults.cardInOwnHand(card, player);
  if (hasColor(hidden.voids[player], color)) return faults.colorShownVoid(card, player);
  hidden.ranks[color] ^= rankBit;
  hidden.handSizes[player]--;
  hidden.voids[player] |= voidShownAfter(rules, state.trick, card, trumpOf(state.round));
  const surplus = findSurplus(hidden);
  return surplus && faults.tooManyUnseen(card, player, surplus);
}

/** `owner` is the seat whose hand is known, if there is one. */
function followCards(
  rules: Rules,
  start: State,
  owner: Seat | null,
  seen: SeenRound,
  roundPath: string,
): State {
  const { cards } = seen;
  const path = `${roundPath}.cards`;
  const hidden: HiddenCards = {
    ranks: ranksBesides(rules, owner === null ? [] : start.hands[owner]),
    handSizes: times(rules.players, (seat) => (seat === owner ? 0 : rules.handSize)),
    voids: times(rules.players, () => 0),
  };
  const playedBy = new Map<CardId, Seat>();
  const findFault = (state: State, player: Seat, card: CardId): Fault | null => {
    const earlier = playedBy.get(card);
    if (earlier !== undefined) return faults.cardAlreadyPlayed(card, earlier);
    if (player !== owner) return revealCard(rules, state, hidden, player, card);
    return verdict('state', () => verifyOnState(rules, state, ACTIONS[player][card]));
  };

  let state = start;
  for (let index = 0; index < cards.length; index++) {
    const { player, round } = state;
    if (player === null) refuseEntry(`${path}[${index}]`, faults.gameOver());
    if (round.number > start.round.number)
      refuseEntry(`${path}[${index}]`, faults.roundOver(start.round.number));
    const card = readCard(rules, cards[index], path, index);
    const fault = findFault(state, player, card);
    if (fault) {
      const earlier = earlierEntry(rules, state, seen, cards[index], fault);
      refuseEntry(`${path}[${index}]`, contradicting(fault, earlier && `${roundPath}.${earlier}`));
    }
    playedBy.set(card, player);
    if (player !== owner) state = withHand(rules, state, player, replaceAt(state.hands[player], 0, card));
    state = applyMove(rules, state, card, null);
  }
  return state;
}

/** The state after what was seen of the round that `start` begins. */
export function followRound(rules: Rules, start: State, seat: Seat | null, seen: SeenRound): State {
  const { hand, trump, cards } = seen;
  const path = `seen[${start.round.number - 1}]`;
  const owner = hand ? seat : null;
  let state = start;
  // A spectator's view has an empty hand, so that much is accepted.
  if (hand && seat === null && hand.length > 0) {
    refuseData('invalid-record', `${path}.hand`, 'misplaced', 'a hand needs a `seat` to belong to', 'seat');
  }
  if (hand && seat !== null) state = withHand(rules, state, seat, readHand(rules, hand, `${path}.hand`));
  if (awaitsTrump(state.round)) {
    if (trump) state = applyMove(rules, state, FIRST_TRUMP_MOVE + colorIdOf(trump), null);
    else if (cards.length > 0)
      refuseEntry(`${path}.trump`, faults.trumpMissing(state.round.number), 'missing');
  }
  return followCards(rules, state, owner, seen, path);
}
