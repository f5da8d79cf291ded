/** A trick as a list of plays. A trump of `NO_COLOR` is none. */
import { refuseData, refuseValue } from '../../core/errors.js';
import type { DataFaultCode } from '../../core/faults/data.js';
import { firstRepeat, times } from '../../core/lists.js';
import {
  CARD_NOTATION,
  CARDS,
  type Card,
  type CardId,
  COLORS,
  type ColorId,
  colorOf,
  idOf,
  NO_COLOR,
  rankOf,
} from '../model/cards.js';
import { MAX_PLAYERS } from '../model/house-rules.js';
import { isInPlay, type Rules } from '../model/rulebook.js';
import { dollWins, trickWorth, trumpInstead, winningCard } from '../model/rules.js';
import type { Play, StoredPlay, Trick } from '../model/types.js';

function ranksOf(plays: readonly StoredPlay[], color: ColorId): number {
  let ranks = 0;
  for (let i = 0; i < plays.length; i++)
    ranks |= +(colorOf(plays[i].card) === color) << rankOf(plays[i].card);
  return ranks;
}

export function ledColor(plays: readonly StoredPlay[]): ColorId {
  return plays.length === 0 ? NO_COLOR : colorOf(plays[0].card);
}

/** `trumpInstead` for the player who comes after these plays. */
export function trumpInsteadAfter(rules: Rules, plays: readonly StoredPlay[], trump: ColorId): ColorId {
  // Most games need not look at the trick at all.
  if (!rules.mayTrumpAfterTrump) return NO_COLOR;
  return trumpInstead(rules, ledColor(plays), trump, ranksOf(plays, trump) !== 0);
}

/** The play that wins a trick, or is winning it so far. */
export function bestPlay(rules: Rules, plays: readonly StoredPlay[], trump: ColorId): StoredPlay {
  const led = colorOf(plays[0].card);
  const card = winningCard(rules, led, ranksOf(plays, led), trump, ranksOf(plays, trump));
  let winner = 0;
  for (let i = 1; i < plays.length; i++) winner += i * +(plays[i].card === card);
  return plays[winner];
}

/** Every play, by seat and then by card. All views share them, so they are frozen. */
const PLAYS: readonly (readonly Play[])[] = /* @__PURE__ */ times(MAX_PLAYERS, (player) =>
  CARDS.map((card) => Object.freeze({ player, card })),
);

export function showPlays(plays: readonly StoredPlay[]): Play[] {
  const shown = new Array<Play>(plays.length);
  for (let i = 0; i < plays.length; i++) shown[i] = PLAYS[plays[i].player][plays[i].card];
  return shown;
}

export function showTrick(
  rules: Rules,
  plays: readonly StoredPlay[],
  trump: ColorId | null,
  round: number,
): Trick {
  const { player, card } = bestPlay(rules, plays, trump ?? NO_COLOR);
  return {
    round,
    trump: trump === null ? null : COLORS[trump],
    plays: showPlays(plays),
    winner: player,
    card: CARDS[card],
    tricks: trickWorth(rules, rankOf(card)),
    doll: dollWins(rules, ranksOf(plays, colorOf(card))),
  };
}

/** The id of a card in a view. `path` names the part of the view, should it hold something else. */
export function storeCard(path: string, card: Card): CardId {
  const id = idOf(card);
  return id >= 0 ? id : refuseValue('invalid-state', path, CARD_NOTATION, card);
}

/** The reverse of `showPlays`. */
export function storePlays(path: string, plays: readonly Play[]): StoredPlay[] {
  return plays.map(({ player, card }) => ({ player, card: storeCard(path, card) }));
}

/** Refuses a card that is not in play, or that comes twice. */
export function checkCards(
  rules: Rules,
  code: DataFaultCode,
  cards: readonly CardId[],
  pathOf: (index: number) => string,
): void {
  const stranger = cards.findIndex((card) => !isInPlay(rules, card));
  if (stranger >= 0) {
    const message = `${CARDS[cards[stranger]]} is not in play with ${rules.players} players`;
    refuseData(code, pathOf(stranger), 'invalid-value', message);
  }
  const repeat = firstRepeat(cards);
  if (repeat >= 0) refuseData(code, pathOf(repeat), 'duplicate', `${CARDS[cards[repeat]]} is there twice`);
}
