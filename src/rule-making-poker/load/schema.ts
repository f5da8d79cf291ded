/** The shape of a saved state. Whether its parts agree is for the files beside this one to check. */
import * as v from 'valibot';
import { exact, integer, list, type Schema, seedSchema } from '../../core/schema.js';
import { MAX_RULES } from '../deck/schema.js';
import type { HouseRules } from '../house-rules.js';
import { GAME_ID } from '../rulebook.js';
import {
  cardSchema,
  cardsSchema,
  exactFieldSchema,
  MAX_PLAYERS,
  MIN_PLAYERS,
  seatSchema as seat,
} from '../schemas.js';
import type { HouseState, Outcome } from '../types.js';

const rules = v.array(v.string());

export const drawsSchema: Schema<Outcome['draws']> = v.array(
  v.array(exact({ player: seat, card: cardSchema })),
);

export const stateSchema: Schema<HouseState> = exact({
  game: v.literal(GAME_ID),
  format: v.picklist([1, 2]),
  deck: exact({ id: v.string(), fingerprint: v.string() }),
  seed: v.pipe(seedSchema(), v.string()),
  ply: integer(0, 1_000_000_000),
  round: integer(1, 1_000_000),
  startPlayer: seat,
  turn: seat,
  pending: v.variant('phase', [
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
  ]),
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
      scores: v.array(v.number()),
      winners: v.array(seat),
      decidedBy: v.picklist(['tie-rule', 'score', 'fewest-rules', 'fewest-cards', 'draw']),
      draws: drawsSchema,
    }),
  ),
  // The envelope has checked that they are the game's own.
  houseRules: v.exactOptional(v.custom<HouseRules>(() => true)),
  skipped: v.exactOptional(list(seat, 1, MAX_PLAYERS)),
  endsAfterTurn: v.exactOptional(v.literal(true)),
});
