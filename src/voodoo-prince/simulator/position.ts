/**
 * A round of Voodoo Prince packed into one Int32Array, so that saving and restoring it is a single copy.
 * Sets of ranks are bit masks.
 */

import { countBits } from '../../core/bits.js';
import { sum } from '../../core/lists.js';
import { insist } from '../../core/schema.js';
import type { Seat } from '../../core/types.js';
import { type CardId, type ColorId, cardId, colorOf, NO_COLOR, rankOf } from '../model/cards.js';
import { FIRST_TRUMP_MOVE } from '../model/moves.js';
import type { Rules } from '../model/rulebook.js';
import {
  isOut,
  isRoundOver,
  nextPlayerIn,
  pointsForGoingOut,
  pointsForLastPlayer,
  reachesTarget,
  type TwoPlayerScoring,
  trickWorth,
  trumpInstead,
  voidShown,
  winningCard,
} from '../model/rules.js';
import type { State } from '../model/types.js';
import { ASIDE, DEAL_SIZE, slotOf } from '../play/dealer.js';
import { ranksBesides, voidsShown } from '../play/hidden-cards.js';
import { awaitsTrump, playerOf, totals, trumpOf } from '../play/state.js';

export type Position = Int32Array;

// Five slots each, by seat.
export const TRICKS_WON = 0;
export const POINTS = 5;
export const TOTALS = 10;
export const HAND_SIZES = 15;
export const VOIDS = 20;
/** The card that each seat has in the trick on the table. It means nothing until that seat has played. */
export const ON_TABLE = 25;
/** The ranks in the trick on the table, by colour. The slot before them, that of `NO_COLOR`, stays empty. */
export const TRICK_RANKS = 31;
// One slot each.
export const PLAYER = 36;
/** Who led the trick on the table. Once the round is over, it is who starts the next. */
export const LEADER = 37;
export const TRUMP = 38;
export const LED = 39;
export const ALL_TRICKS = 40;
export const PLAYERS_IN = 41;
const SHORTFALL = 42;
/** A bit for each seat that has forfeited. */
const FORFEITED = 43;
/** A deal, as the dealer writes it. */
export const HANDS = 44;
export const POSITION_SIZE: number = HANDS + DEAL_SIZE;

/** The player once the round is over. */
export const NOBODY = -1;
/** The trump before it is chosen. A round that has none has `NO_COLOR`. */
export const UNCHOSEN = -2;
export const NO_CARD = -1;

export function ranksHeld(at: Position, holder: number, color: ColorId): number {
  return at[HANDS + slotOf(holder, color)];
}

export function scoringOf(at: Position): TwoPlayerScoring {
  return at[SHORTFALL] ? 'shortfall' : 'own-tricks';
}

export function hasForfeited(at: Position, seat: Seat): boolean {
  return ((at[FORFEITED] >> seat) & 1) === 1;
}

/** Whether the player to move holds the led colour. */
export function holdsLed(at: Position): boolean {
  return at[LED] !== NO_COLOR && ranksHeld(at, at[PLAYER], at[LED]) !== 0;
}

/** `trumpInstead` for the player to move. */
export function trumpInsteadAt(rules: Rules, at: Position, led: ColorId): ColorId {
  return trumpInstead(rules, led, at[TRUMP], at[TRICK_RANKS + at[TRUMP]] !== 0);
}

/** Refuses a state in which play could not go on: the seats that are still in must each have a card to play. */
function checkPlayable(rules: Rules, { player, hands, trick, round }: State): void {
  if (player === null) return;
  let seat = trick.length > 0 ? trick[0].player : player;
  const seatsIn = round.tricksWon.filter((tricks) => !isOut(rules, tricks)).length;
  const size = hands[player].length;
  let fits = size > 0 && trick.length < seatsIn && !isOut(rules, round.tricksWon[seat]);
  for (let turn = 0; turn < seatsIn; turn++) {
    const hasPlayed = turn < trick.length;
    if (hands[seat].length !== size - Number(hasPlayed)) fits = false;
    if (turn <= trick.length && seat !== (hasPlayed ? trick[turn].player : player)) fits = false;
    seat = nextPlayerIn(rules, seat, round.tricksWon);
  }
  insist(fits, '', 'the state is damaged: its hands, trick and turn do not agree');
}

export function toPosition(rules: Rules, state: State): Position {
  const { config, hands, trick, round, sheet } = state;
  checkPlayable(rules, state);
  const tricks = [...round.finishedTricks, trick];
  const seen: CardId[] = [];
  for (const plays of tricks) for (const play of plays) seen.push(play.card);
  const at = new Int32Array(POSITION_SIZE);
  at.fill(NO_CARD, ON_TABLE, ON_TABLE + 5);
  at.set(voidsShown(rules, tricks, trumpOf(round)), VOIDS);
  at.set(totals(sheet), TOTALS);
  for (let seat = 0; seat < rules.players; seat++) {
    for (const card of hands[seat]) at[HANDS + slotOf(seat, colorOf(card))] |= 1 << rankOf(card);
    seen.push(...hands[seat]);
    at[HAND_SIZES + seat] = hands[seat].length;
    at[POINTS + seat] = sheet[sheet.length - 1][seat] ?? 0;
    at[TRICKS_WON + seat] = round.tricksWon[seat];
    at[ALL_TRICKS] += round.tricksWon[seat];
    if (!isOut(rules, round.tricksWon[seat])) at[PLAYERS_IN]++;
  }
  const aside = ranksBesides(rules, seen);
  const isWholePack = seen.length + sum(aside.map(countBits)) === rules.pack.length;
  insist(isWholePack, 'hands', 'the state is damaged: a card is there twice, or is not in play');
  at.set(aside, HANDS + slotOf(ASIDE, 0));
  at[PLAYER] = playerOf(state) ?? NOBODY;
  for (const seat of state.forfeited) at[FORFEITED] |= 1 << seat;
  at[TRUMP] = awaitsTrump(round) ? UNCHOSEN : trumpOf(round);
  at[LED] = NO_COLOR;
  at[SHORTFALL] = Number(config.twoPlayerScoring === 'shortfall');
  for (const play of trick) putOnTable(at, play.player, colorOf(play.card), rankOf(play.card));
  return at;
}

function putOnTable(at: Position, player: Seat, color: ColorId, rank: number): void {
  if (at[LED] === NO_COLOR) {
    at[LED] = color;
    at[LEADER] = player;
  }
  at[ON_TABLE + player] = cardId(color, rank);
  at[TRICK_RANKS + color] |= 1 << rank;
}

/** Who has played a card of the trick. Adding, in place of a search, spares a branch that cannot be predicted. */
function seatThatPlayed(at: Position, card: CardId): Seat {
  return (
    +(at[ON_TABLE + 1] === card) +
    2 * +(at[ON_TABLE + 2] === card) +
    3 * +(at[ON_TABLE + 3] === card) +
    4 * +(at[ON_TABLE + 4] === card)
  );
}

export function finishTrick(rules: Rules, at: Position): void {
  const led = at[LED];
  const trump = at[TRUMP];
  const card = winningCard(rules, led, at[TRICK_RANKS + led], trump, at[TRICK_RANKS + trump]);
  const winner = seatThatPlayed(at, card);
  for (let color = 0; color < 5; color++) at[TRICK_RANKS + color] = 0;
  at[LED] = NO_COLOR;
  at[PLAYER] = winner;
  const tricks = trickWorth(rules, rankOf(card));
  at[ALL_TRICKS] += tricks;
  at[TRICKS_WON + winner] += tricks;
  if (isOut(rules, at[TRICKS_WON + winner])) goOut(rules, at, winner);
  if (isRoundOver(at[PLAYERS_IN], at[HAND_SIZES + winner])) finishRound(rules, at);
}

function score(at: Position, seat: Seat, points: number): void {
  at[POINTS + seat] = points;
  at[TOTALS + seat] += points;
}

function goOut(rules: Rules, at: Position, player: Seat): void {
  score(at, player, pointsForGoingOut(at[TRICKS_WON + player], at[ALL_TRICKS]));
  at[PLAYERS_IN]--;
  const endsGame = reachesTarget(rules, at[TOTALS + player], hasForfeited(at, player));
  at[PLAYER] = endsGame ? NOBODY : nextPlayerIn(rules, player, at);
}

function finishRound(rules: Rules, at: Position): void {
  for (let seat = 0; seat < rules.players; seat++) {
    const tricks = at[TRICKS_WON + seat];
    if (!isOut(rules, tricks)) score(at, seat, pointsForLastPlayer(rules, tricks, scoringOf(at)));
  }
  at[LEADER] = at[PLAYER];
  at[PLAYER] = NOBODY;
}

function playCard(rules: Rules, at: Position, card: CardId): void {
  const player = at[PLAYER];
  const color = colorOf(card);
  const led = at[LED];
  if (led !== NO_COLOR) at[VOIDS + player] |= voidShown(color, led, trumpInsteadAt(rules, at, led));
  at[HANDS + slotOf(player, color)] ^= 1 << rankOf(card);
  at[HAND_SIZES + player]--;
  putOnTable(at, player, color, rankOf(card));
  at[PLAYER] = nextPlayerIn(rules, player, at);
  if (at[PLAYER] === at[LEADER]) finishTrick(rules, at);
}

/** Makes a move that is known to be legal. */
export function makeMove(rules: Rules, at: Position, move: number): void {
  if (move >= FIRST_TRUMP_MOVE) at[TRUMP] = move - FIRST_TRUMP_MOVE;
  else playCard(rules, at, move);
}
