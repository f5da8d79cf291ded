import * as v from 'valibot';
import { refuseData } from '../core/errors.js';
import { firstRepeat } from '../core/lists.js';
import { integer, list, oneOf, parse, type Schema } from '../core/schema.js';
import type { DataFaultCode } from '../types/data-faults.js';
import {
  CARD_NOTATION,
  CARDS,
  type Card,
  type CardId,
  COLORS,
  type Color,
  type ColorId,
  colorIdOf,
  colorOf,
  idOf,
  rankOf,
} from './cards.js';
import { MAX_PLAYERS, MIN_PLAYERS } from './house-rules.js';
import { type Rules, rulesFor, STANDARD_RULEBOOK } from './rulebook.js';
import { dollWins, trickWorth, winningCard } from './rules.js';
import type { Play, StoredPlay, Trick } from './types.js';

function ranksOf(plays: readonly StoredPlay[], color: ColorId): number {
  let ranks = 0;
  for (let i = 0; i < plays.length; i++)
    ranks |= +(colorOf(plays[i].card) === color) << rankOf(plays[i].card);
  return ranks;
}

export function bestPlay(rules: Rules, plays: readonly StoredPlay[], trump: ColorId): StoredPlay {
  const led = colorOf(plays[0].card);
  const card = winningCard(rules, led, ranksOf(plays, led), trump, ranksOf(plays, trump));
  let winner = 0;
  for (let i = 1; i < plays.length; i++) winner += i * +(plays[i].card === card);
  return plays[winner];
}

/** `bestPlay` under the standard rules. */
export function winningPlay(plays: readonly StoredPlay[], trump: ColorId, players: number): StoredPlay {
  return bestPlay(rulesFor(STANDARD_RULEBOOK, players), plays, trump);
}

export function showPlays(plays: readonly StoredPlay[]): Play[] {
  return plays.map(({ player, card }) => ({ player, card: CARDS[card] }));
}

export function showTrick(rules: Rules, plays: readonly StoredPlay[], trump: ColorId, round: number): Trick {
  const { player, card } = bestPlay(rules, plays, trump);
  return {
    round,
    trump: COLORS[trump],
    plays: showPlays(plays),
    winner: player,
    card: CARDS[card],
    tricks: trickWorth(rules, rankOf(card)),
    doll: dollWins(rules, ranksOf(plays, colorOf(card))),
  };
}

/** Refuses a card that this many players do not use, or that comes twice. */
export function checkCards(
  rules: Rules,
  code: DataFaultCode,
  cards: readonly CardId[],
  pathOf: (index: number) => string,
): void {
  const stranger = cards.findIndex((card) => rankOf(card) > rules.topRank);
  if (stranger >= 0) {
    const message = `${CARDS[cards[stranger]]} is not in play with ${rules.players} players`;
    refuseData(code, pathOf(stranger), 'invalid-value', message);
  }
  const repeat = firstRepeat(cards);
  if (repeat >= 0) refuseData(code, pathOf(repeat), 'duplicate', `${CARDS[cards[repeat]]} is there twice`);
}

/** A trick to resolve, finished or not. */
export interface TrickInput {
  /** At least one card, in the order played. */
  readonly cards: readonly Card[];
  /** The trump of the round. */
  readonly trump: Color;
  /** How many play the game, whether or not they are still in. It decides the rank that the doll beats. */
  readonly players: number;
}

/** Who wins a trick, and what it counts for. */
export interface TrickResult {
  /** The index of the winning card. */
  readonly winner: number;
  /** 2 for a split. */
  readonly tricks: 1 | 2;
}

const trickSchema: Schema<TrickInput> = /* @__PURE__ */ v.object({
  cards: list(oneOf(CARDS, CARD_NOTATION), 1, MAX_PLAYERS),
  trump: v.picklist(COLORS),
  players: integer(MIN_PLAYERS, MAX_PLAYERS),
});

/**
 * Tells which card wins a trick, or is winning an unfinished one. Throws `invalid-argument` for a trick that
 * could not be on the table.
 *
 * @example
 * ```ts
 * import { resolveTrick } from 'tablerules/voodoo-prince';
 *
 * const result = resolveTrick({ cards: ['blue-12', 'blue-0', 'blue-7'], trump: 'red', players: 4 });
 * console.log(result); // { winner: 1, tricks: 1 }
 * ```
 */
export function resolveTrick(trick: TrickInput): TrickResult {
  const { cards, trump, players } = parse('invalid-argument', trickSchema, trick, 1000);
  if (cards.length > players) {
    refuseData(
      'invalid-argument',
      'cards',
      'too-large',
      `${players} players cannot play ${cards.length} cards`,
    );
  }
  const ids = cards.map(idOf);
  const rules = rulesFor(STANDARD_RULEBOOK, players);
  checkCards(rules, 'invalid-argument', ids, (index) => `cards[${index}]`);
  const plays = ids.map((card, player) => ({ player, card }));
  const { player, card } = bestPlay(rules, plays, colorIdOf(trump));
  return { winner: player, tricks: trickWorth(rules, rankOf(card)) };
}
