import * as v from 'valibot';
import { checkEnvelope } from '../core/envelope.js';
import { quote, refuseData } from '../core/errors.js';
import { copyJson, sameJson } from '../core/json.js';
import { firstRepeat } from '../core/lists.js';
import { exact, insist, integer, list, parse, type Schema, seedSchema } from '../core/schema.js';
import { checkSeat } from '../core/turns.js';
import { CARDS } from './cards.js';
import { MAX_RULES } from './deck/schema.js';
import { checkLayout, isConnected } from './field/placement.js';
import { canUseNow } from './play/legal-actions.js';
import { MAX_VALUES } from './play/setup.js';
import { canSeize, canTakeCard } from './play/turn-order.js';
import { decideOutcome } from './play/winner.js';
import { type Rulebook, ruleCard } from './rulebook.js';
import { cardSchema, cardsSchema, fieldSchema, MAX_PLAYERS, MIN_PLAYERS } from './schemas.js';
import { aDeckHasRunOut, STATE_FORMATS } from './state.js';
import type { Outcome, State } from './types.js';

const seat = integer(0, MAX_PLAYERS - 1);
const rules = v.array(v.string());

const schema: Schema<State> = exact({
  game: v.literal('rule-making-poker'),
  format: v.literal(1),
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
  fields: v.array(fieldSchema),
  rules: v.array(rules),
  outcome: v.nullable(
    exact({
      scores: v.array(v.number()),
      winners: v.array(seat),
      decidedBy: v.picklist(['tie-rule', 'score', 'fewest-rules', 'fewest-cards', 'draw']),
      draws: v.array(v.array(exact({ player: seat, card: cardSchema }))),
    }),
  ),
});

/** Refuses piles, given by their paths, that do not hold each of `all` exactly once. */
function checkEachOnce(
  all: readonly string[],
  piles: readonly (readonly [string, readonly string[]])[],
): void {
  const missing = new Set(all);
  for (const [path, pile] of piles) {
    pile.forEach((item, index) => {
      if (missing.delete(item)) return;
      if (all.includes(item))
        refuseData('invalid-state', `${path}[${index}]`, 'duplicate', `${quote(item)} is there twice`);
      refuseData('invalid-state', `${path}[${index}]`, 'invalid-value', `${quote(item)} is not in the deck`);
    });
  }
  for (const item of missing)
    refuseData('invalid-state', piles[0][0], 'missing', `${quote(item)} is nowhere in the game`);
}

function checkTable(book: Rulebook, state: State): void {
  for (const key of ['fields', 'rules'] as const) {
    insist(
      state[key].length === state.players,
      key,
      `there must be one list for each of ${state.players} players`,
    );
  }
  for (const key of ['startPlayer', 'turn'] as const)
    checkSeat('invalid-state', key, state[key], state.players);
  checkEachOnce(CARDS, [
    ...(['cardDeck', 'knownBottom', 'openCards', 'discardedCards'] as const).map(
      (key) => [key, state[key]] as const,
    ),
    ...state.fields.map((field, seat) => [`fields[${seat}]`, field.map(({ card }) => card)] as const),
  ]);
  checkEachOnce(book.ruleIds, [
    ...(['ruleDeck', 'openRules', 'discardedRules'] as const).map((key) => [key, state[key]] as const),
    ...state.rules.map((held, seat) => [`rules[${seat}]`, held] as const),
  ]);
  state.fields.forEach((field, seat) => {
    checkLayout('invalid-state', `fields[${seat}]`, field);
    insist(isConnected(field), `fields[${seat}]`, 'the field is not connected');
  });
  // Each round turns up a rule at least, and takes an action at least.
  const rulesSeen = book.ruleIds.length - state.ruleDeck.length;
  insist(state.round <= rulesSeen, 'round', 'fewer rules have been turned up than this many rounds need');
  insist(state.ply >= state.round - 1, 'ply', 'fewer actions than this many rounds need');
}

function checkPending(book: Rulebook, state: State): void {
  const { pending, turn } = state;
  // An ability can empty a deck in the middle of a turn, and that turn is still finished.
  const mayBeEmpty = pending.phase === 'give' || pending.phase === 'place';
  insist(
    mayBeEmpty || aDeckHasRunOut(state) === (pending.phase === 'over'),
    'pending.phase',
    'the game is over exactly when a deck has run out',
  );
  insist(
    (state.outcome !== null) === (pending.phase === 'over'),
    'outcome',
    'exactly a finished game has one',
  );
  if (pending.phase === 'use-now') {
    const { rule } = pending;
    const fits =
      state.rules[turn].includes(rule) && !ruleCard(book, rule).giveAway && canUseNow(book, state, rule);
    insist(fits, 'pending.rule', 'the player has no such rule to use');
  } else if (pending.phase === 'give') {
    pending.gifts.forEach(({ player, rule }, index) => {
      const fits = state.rules[player]?.includes(rule) && ruleCard(book, rule).giveAway === true;
      insist(fits, `pending.gifts[${index}]`, 'the player has no such rule to give');
    });
    insist(firstRepeat(pending.gifts.map(({ rule }) => rule)) < 0, 'pending.gifts', 'a rule is there twice');
  } else if (pending.phase === 'place') {
    insist(canTakeCard(state, turn), 'pending.phase', 'the player cannot place a card');
  } else if (pending.phase === 'interrupt') {
    const asked = checkSeat('invalid-state', 'pending.asked', pending.asked, state.players);
    insist(
      asked !== turn && canSeize(book, state, asked),
      'pending.asked',
      'this seat cannot seize the turn',
    );
  }
}

/** Decides the game again with the stored draws. They are not drawn again, since a sampled state has another seed. */
function checkOutcome(book: Rulebook, state: State, outcome: Outcome): void {
  const expected = decideOutcome(book, state, (seats, index) => {
    const cards = outcome.draws[index]?.map(({ card }) => card) ?? [];
    insist(
      cards.length === seats.length && firstRepeat(cards) < 0,
      `outcome.draws[${index}]`,
      'each tied player draws a card',
    );
    return cards;
  });
  for (const key of ['scores', 'winners', 'decidedBy', 'draws'] as const) {
    insist(sameJson(expected[key], outcome[key]), `outcome.${key}`, 'it does not agree with the table');
  }
}

export function load(book: Rulebook, saved: unknown): State {
  checkEnvelope('invalid-state', book, STATE_FORMATS, saved);
  const state = copyJson(parse('invalid-state', schema, saved, MAX_VALUES));
  checkTable(book, state);
  checkPending(book, state);
  if (state.outcome) checkOutcome(book, state, state.outcome);
  return state;
}
