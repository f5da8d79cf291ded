/** The shape of a saved state. Whether its parts agree is for the files beside this one to check. */

import * as v from 'valibot';
import { FORMAT } from '../../core/envelope.js';
import { isRecord } from '../../core/json.js';
import { exact, integer, list, type Schema, seedSchema } from '../../core/schema.js';
import { MAX_RULES } from '../deck/schema.js';
import type { HouseRules } from '../model/house-rules.js';
import { GAME_ID } from '../model/rules-in-play.js';
import {
  cardSchema,
  cardsSchema,
  exactFieldSchema,
  MAX_PLAYERS,
  MIN_PLAYERS,
  seatSchema as seat,
} from '../model/schemas.js';
import type { Outcome, Pending, State } from '../model/types.js';

const rules = v.array(v.string());

const drawsSchema: Schema<Outcome['draws']> = v.array(v.array(exact({ player: seat, card: cardSchema })));

const pendingSchema: Schema<Pending> = v.variant('phase', [
  exact({ phase: v.literal('turn') }),
  exact({ phase: v.literal('use-now'), rule: v.string() }),
  exact({
    phase: v.literal('give'),
    gifts: list(exact({ player: seat, rule: v.string() }), 1, MAX_RULES),
    thenPlace: v.boolean(),
  }),
  exact({ phase: v.literal('place') }),
  exact({ phase: v.literal('interrupt'), asked: seat }),
  exact({ phase: v.literal('over') }),
]);

export const stateSchema: Schema<State> = exact({
  game: v.literal(GAME_ID),
  format: v.literal(FORMAT),
  // `load` has checked that they are the game's own.
  houseRules: v.custom<HouseRules>(isRecord, 'Object'),
  forfeited: v.array(seat),
  deck: exact({ id: v.string(), fingerprint: v.string() }),
  seed: v.pipe(seedSchema(), v.string()),
  ply: integer(0, 1_000_000_000),
  round: integer(1, 1_000_000),
  startPlayer: seat,
  turn: seat,
  pending: pendingSchema,
  cardDeck: cardsSchema,
  ruleDeck: rules,
  players: integer(MIN_PLAYERS, MAX_PLAYERS),
  openCards: cardsSchema,
  openRules: rules,
  knownBottom: cardsSchema,
  discardedCards: cardsSchema,
  discardedRules: rules,
  fields: v.array(exactFieldSchema),
  rules: v.array(rules),
  outcome: v.nullable(
    exact({
      scores: v.array(v.pipe(v.number(), v.safeInteger())),
      winners: v.array(seat),
      decidedBy: v.picklist([
        'winning-rule',
        'tie-rule',
        'score',
        'fewest-rules',
        'fewest-cards',
        'draw',
        'forfeit',
      ]),
      draws: drawsSchema,
    }),
  ),
  skipped: list(seat, 0, MAX_PLAYERS),
  endsAfterTurn: v.boolean(),
  clockwise: v.boolean(),
  reversesAfterRound: v.boolean(),
  stoppedAt: v.exactOptional(exact({ pending: pendingSchema, endsAfterTurn: v.boolean() })),
  keepsScores: v.exactOptional(v.literal(true)),
});
