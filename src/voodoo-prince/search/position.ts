/**
 * A round of Voodoo Prince packed into one Int32Array, so that saving and restoring it is a single copy.
 * Sets of ranks are bit masks.
 */
import { countBits, listBits, nthBit } from '../../core/bits.js';
import type { Random } from '../../core/random.js';
import type { Seat } from '../../types/game.js';
import { type CardId, COLORS, type ColorId, cardId, colorOf, NO_COLOR, rankOf } from '../cards.js';
import type { Rules } from '../rulebook.js';
import {
  isOut,
  mustFollow,
  nextPlayerIn,
  pointsForGoingOut,
  pointsForLastPlayer,
  trickWorth,
  winningCard,
} from '../rules.js';
import type { State } from '../types.js';
import { cardsBesides, voidShown, voidsShown } from './hidden-cards.js';

export type Position = Int32Array;

// Five slots each, by seat.
export const TRICKS_WON = 0;
export const POINTS = 5;
const HAND_SIZES = 10;
export const VOIDS = 15;
/** The card that each seat has in the trick on the table. */
export const ON_TABLE = 20;
/** The ranks in the trick on the table, by colour. */
const TRICK_RANKS = 25;
// One slot each.
export const PLAYER = 30;
export const LEADER = 31;
export const TRUMP = 32;
export const LED = 33;
const ALL_TRICKS = 34;
const PLAYERS_IN = 35;
export const PLAYERS = 36;
const SHORTFALL = 39;
/** Five colours for each seat, and then for the cards set aside. */
const HANDS = 40;
export const POSITION_SIZE: number = HANDS + 6 * 5;

/** The player once the round is over. */
export const NOBODY = -1;
const NO_CARD = -1;

export function ranksHeld(at: Position, holder: number, color: ColorId): number {
  return at[HANDS + holder * 5 + color];
}

export function cardsHeld(at: Position, holder: number): CardId[] {
  return COLORS.flatMap((_, color) =>
    listBits(ranksHeld(at, holder, color)).map((rank) => cardId(color, rank)),
  );
}

export function setCardsHeld(at: Position, holder: number, cards: readonly CardId[]): void {
  const start = HANDS + holder * 5;
  at.fill(0, start, start + 5);
  for (const card of cards) at[start + colorOf(card)] |= 1 << rankOf(card);
}

export function forcedColor(at: Position): ColorId {
  const led = at[LED];
  return mustFollow(led, led !== NO_COLOR && ranksHeld(at, at[PLAYER], led) !== 0);
}

export function toPosition(rules: Rules, { config, player, hands, trick, round, sheet }: State): Position {
  const { players } = config;
  const tricks = [...round.finishedTricks, trick];
  const at = new Int32Array(POSITION_SIZE);
  at.fill(NO_CARD, ON_TABLE, ON_TABLE + 5);
  at.set(voidsShown(tricks, players), VOIDS);
  hands.forEach((hand, seat) => {
    setCardsHeld(at, seat, hand);
    at[HAND_SIZES + seat] = hand.length;
    at[POINTS + seat] = sheet[sheet.length - 1][seat] ?? 0;
    at[TRICKS_WON + seat] = round.tricksWon[seat];
    at[ALL_TRICKS] += round.tricksWon[seat];
    if (!isOut(rules, round.tricksWon[seat])) at[PLAYERS_IN]++;
  });
  setCardsHeld(at, players, cardsBesides(tricks, hands.flat(), rules));
  at[PLAYER] = player ?? NOBODY;
  at[TRUMP] = round.trump ?? NO_COLOR;
  at[LED] = NO_COLOR;
  at[PLAYERS] = players;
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

export function nextPlayer(rules: Rules, at: Position, seat: Seat): Seat {
  return nextPlayerIn(rules, seat, at);
}

function finishTrick(rules: Rules, at: Position): void {
  const led = at[LED];
  const trump = at[TRUMP];
  const card = winningCard(rules, led, at[TRICK_RANKS + led], trump, at[TRICK_RANKS + trump]);
  let winner = 0;
  // There are as many colours as seats at most. Adding, in place of a search, spares a branch that cannot be predicted.
  for (let i = 0; i < 5; i++) {
    winner += i * +(at[ON_TABLE + i] === card);
    at[TRICK_RANKS + i] = 0;
  }
  at[LED] = NO_COLOR;
  at[PLAYER] = winner;
  const tricks = trickWorth(rules, rankOf(card));
  at[ALL_TRICKS] += tricks;
  at[TRICKS_WON + winner] += tricks;
  if (isOut(rules, at[TRICKS_WON + winner])) goOut(rules, at, winner);
}

function goOut(rules: Rules, at: Position, player: Seat): void {
  at[POINTS + player] = pointsForGoingOut(at[TRICKS_WON + player], at[ALL_TRICKS]);
  const next = nextPlayer(rules, at, player);
  at[PLAYER] = next;
  if (--at[PLAYERS_IN] > 1) return;
  const scoring = at[SHORTFALL] ? 'shortfall' : 'own-tricks';
  at[POINTS + next] = pointsForLastPlayer(rules, at[TRICKS_WON + next], scoring);
  at[PLAYER] = NOBODY;
}

/** Plays a card that is known to be legal. */
export function playCard(rules: Rules, at: Position, card: CardId): void {
  const player = at[PLAYER];
  at[HANDS + player * 5 + colorOf(card)] ^= 1 << rankOf(card);
  at[HAND_SIZES + player]--;
  putOnTable(at, player, colorOf(card), rankOf(card));
  at[VOIDS + player] |= voidShown(card, at[LED]);
  at[PLAYER] = nextPlayer(rules, at, player);
  if (at[PLAYER] === at[LEADER]) finishTrick(rules, at);
}

/**
 * Plays uniformly random cards to the end of the trick, and returns how many. It is `playCard` with all that a playout
 * does not need left out, and with the trick in local variables.
 */
function finishTrickAtRandom(rules: Rules, at: Position, random: Random): number {
  let player = at[PLAYER];
  let led = at[LED];
  const leader = led === NO_COLOR ? player : at[LEADER];
  const handSize = at[HAND_SIZES + player];
  // One draw serves the whole trick: five cards use up 20 of its 53 bits.
  let luck = random.float();
  let moves = 0;
  do {
    const hand = HANDS + player * 5;
    let color = mustFollow(led, led !== NO_COLOR && at[hand + led] !== 0);
    luck *= color === NO_COLOR ? handSize : countBits(at[hand + color]);
    let skip = luck | 0;
    luck -= skip;
    if (color === NO_COLOR) {
      color = 0;
      // Arithmetic in place of a `break`, which could not be predicted.
      for (let passed = 0, rest = skip; passed < 4; passed++) {
        const held = countBits(at[hand + passed]);
        rest -= held;
        const isBeyond = +(rest >= 0);
        color += isBeyond;
        skip -= held & -isBeyond;
      }
      if (led === NO_COLOR) led = color;
    }
    const rank = nthBit(at[hand + color], skip);
    at[hand + color] ^= 1 << rank;
    at[HAND_SIZES + player] = handSize - 1;
    at[ON_TABLE + player] = cardId(color, rank);
    at[TRICK_RANKS + color] |= 1 << rank;
    player = nextPlayerIn(rules, player, at);
    moves++;
  } while (player !== leader);
  at[LED] = led;
  finishTrick(rules, at);
  return moves;
}

/** Plays uniformly random cards to the end of the round, and returns how many. */
export function playRandomCards(rules: Rules, at: Position, random: Random): number {
  let moves = 0;
  while (at[PLAYER] !== NOBODY) moves += finishTrickAtRandom(rules, at, random);
  return moves;
}
