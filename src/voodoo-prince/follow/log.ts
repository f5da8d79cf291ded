/** What a companion app has seen at a real table. */
import * as v from 'valibot';
import { refuseValue } from '../../core/errors.js';
import { isRecord } from '../../core/json.js';
import { exact, integer, parse, type Schema } from '../../core/schema.js';
import { refuseEntry } from '../../core/table-log.js';
import type { Seat } from '../../core/types.js';
import { CARD_NOTATION, type Card, type CardId, COLORS, type Color, idOf } from '../model/cards.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../model/house-rules.js';
import { isInPlay, type Rules } from '../model/rulebook.js';
import type { Options } from '../model/types.js';
import { MAX_ROUNDS, MAX_VALUES, SCORINGS } from '../play/setup.js';
import { rankNotInPlay } from './faults.js';

/** A round that is followed card by card. */
export interface SeenRound {
  /** The seat's own hand as it was dealt, in any order. A score keeper has none. */
  readonly hand?: readonly Card[] | undefined;
  /** The trump. Round 1 needs it, unless the rules have no opening trump. A later round waits for it. */
  readonly trump?: Color | null | undefined;
  /** Everyone's cards, in the order played. The rules tell who played each. */
  readonly cards: readonly Card[];
}

/** A finished round of which only the result is known. */
export interface RoundResult {
  /** By seat. Those who were still in when someone reached the `targetScore` have 0. */
  readonly points: readonly number[];
  /** Who was left in, and so starts the next round. Of several, the one who would have led next. */
  readonly lastPlayer: Seat;
}

/** What has been seen of a game with real cards. The options are those of `setup`. */
export interface TableLog extends Pick<Options, 'players' | 'firstPlayer' | 'rounds' | 'twoPlayerScoring'> {
  /** Whose hand is listed; `null` for a score keeper. */
  readonly seat: Seat | null;
  /** One entry for each round so far. */
  readonly seen: readonly (SeenRound | RoundResult)[];
}

function logSchema(): Schema<TableLog> {
  // `readCard` checks the cards as their turn comes, so that the first wrong one is the one refused.
  const cards = v.custom<readonly Card[]>(Array.isArray, 'Array');
  const byCards = exact({ hand: v.optional(cards), trump: v.nullish(v.picklist(COLORS)), cards });
  const byResult = exact({
    points: v.array(integer(0, Number.MAX_SAFE_INTEGER)),
    lastPlayer: v.number(),
  });
  const isResult = (round: unknown): boolean =>
    isRecord(round) && ('points' in round || 'lastPlayer' in round);
  return exact({
    players: integer(MIN_PLAYERS, MAX_PLAYERS),
    seat: v.nullable(v.number()),
    firstPlayer: v.optional(v.number()),
    rounds: v.optional(integer(1, MAX_ROUNDS)),
    twoPlayerScoring: v.optional(v.picklist(SCORINGS)),
    seen: v.array(v.lazy((round) => (isResult(round) ? byResult : byCards))),
    // Nothing is shuffled, but an app may pass on the options that it gives to `setup`.
    seed: v.optional(v.unknown()),
  });
}

const schema: Schema<TableLog> = /* @__PURE__ */ logSchema();

export function parseLog(log: unknown): TableLog {
  return parse('invalid-record', schema, log, MAX_VALUES);
}

/** The id of the card at `list[index]`, which must be in play. */
export function readCard(rules: Rules, card: unknown, list: string, index: number): CardId {
  const id = idOf(card);
  if (id < 0) refuseValue('invalid-record', `${list}[${index}]`, CARD_NOTATION, card);
  if (!isInPlay(rules, id)) refuseEntry(`${list}[${index}]`, rankNotInPlay(rules, id));
  return id;
}
