/** A log that begins in the middle of a game, from the table as it lies. */
import * as v from 'valibot';
import { dataFault, quote, RulesError, refuse, refuseData } from '../../core/errors.js';
import { sorted } from '../../core/lists.js';
import { exact, integer, type Schema } from '../../core/schema.js';
import { contradicting, refuseEntry } from '../../core/table-log.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import { MAX_RULES } from '../deck/schema.js';
import type { Ability } from '../model/abilities.js';
import { cardsSchema, fieldSchema, idSchema, seatSchema } from '../model/schemas.js';
import type { State } from '../model/types.js';
import { seizes } from '../play/seizing.js';
import { load } from '../stored/load.js';
import { mayHaveUsed } from '../stored/progress.js';
import { type Places, refuseUnknown } from './entries.js';
import type { TableStart } from './types.js';

export function fromSchema(): Schema<TableStart> {
  const rules = v.array(idSchema);
  const seats = v.optional(v.array(seatSchema));
  return exact({
    round: integer(1, MAX_RULES),
    startPlayer: seatSchema,
    turn: seatSchema,
    fields: v.array(fieldSchema),
    rules: v.array(rules),
    openCards: cardsSchema,
    openRules: rules,
    discardedCards: cardsSchema,
    discardedRules: rules,
    knownBottom: cardsSchema,
    skipped: seats,
    forfeited: seats,
    clockwise: v.optional(v.boolean()),
    reversesAfterRound: v.optional(v.boolean()),
  });
}

type Pile = readonly [key: string, items: readonly string[]];

function placesIn(what: 'cards' | 'rules', all: readonly string[], piles: readonly Pile[]): Places {
  const known = new Set(all);
  const places = new Map<string, string>();
  for (const [key, items] of piles) {
    items.forEach((item, index) => {
      const path = `from.${key}[${index}]`;
      if (!known.has(item)) refuseUnknown(path, what, item);
      if (places.has(item)) {
        const cause = {
          code: 'listed-twice',
          what,
          item,
          message: `${quote(item)} is there twice.`,
        } as const;
        refuseEntry(path, contradicting(cause, places.get(item)), 'duplicate');
      }
      places.set(item, path);
    });
  }
  return places;
}

/** Where each card and rule of `from` is listed. Refuses one that is there twice, or is not of this game. */
export function placesOf(book: Rulebook, from?: TableStart): Readonly<Record<'cards' | 'rules', Places>> {
  if (!from) return { cards: new Map(), rules: new Map() };
  return {
    cards: placesIn('cards', book.pack, [
      ...from.fields.map((field, seat): Pile => [`fields[${seat}]`, field.map(({ card }) => card)]),
      ['openCards', from.openCards],
      ['discardedCards', from.discardedCards],
      ['knownBottom', from.knownBottom],
    ]),
    rules: placesIn('rules', book.ruleIds, [
      ...from.rules.map((held, seat): Pile => [`rules[${seat}]`, held]),
      ['openRules', from.openRules],
      ['discardedRules', from.discardedRules],
    ]),
  };
}

/** `load` knows what a state must be. Its paths are those of `from`, but for the phase, which `from` leaves unsaid. */
function loadAsFrom(book: Rulebook, state: State): State {
  try {
    return load(book, state);
  } catch (error) {
    if (!(error instanceof RulesError) || error.fault.code !== 'invalid-state') throw error;
    const inFrom = (path: string): string => (path === 'pending.phase' ? 'from' : `from.${path}`);
    const issues = error.fault.issues.map((issue) => ({ ...issue, path: inFrom(issue.path) }));
    refuse(dataFault('invalid-record', issues));
  }
}

function checkAtMost(key: string, count: number, most: number): void {
  if (count <= most) return;
  const message = `it holds ${count}, and play cannot have put more than ${most} there`;
  refuseData('invalid-record', `from.${key}`, 'inconsistent', message, `length <=${most}`);
}

/**
 * Each round turns up as many cards, and as many rules, as there are players, and only an ability turns up more. A
 * discard that was left out would be taken to be in the deck, and the game would seem to go on after its end.
 */
function checkCounts(book: Rulebook, state: State): void {
  const { players, round } = state;
  const due = round * players;
  const checkSeen = (what: string, size: number, unseen: number, turnsUpMore: Ability['kind']): void => {
    const seen = size - unseen;
    if (seen >= Math.min(due, size) && (seen <= due || mayHaveUsed(book, state, turnsUpMore))) return;
    const message = `by round ${round}, ${Math.min(due, size)} ${what} have been turned up, but the table has ${seen}, discards included`;
    refuseData('invalid-record', 'from.round', 'inconsistent', message);
  };
  checkSeen('cards', book.pack.length, state.cardDeck.length, 'reveal-cards');
  checkSeen('rules', book.ruleIds.length, state.ruleDeck.length, 'draw-rule');
  if (due - players >= book.ruleIds.length)
    refuseData('invalid-record', 'from.round', 'inconsistent', 'the rules run out before this round');
  checkAtMost('knownBottom', state.knownBottom.length, (round - 1) * (players - 1));
  if (!mayHaveUsed(book, state, 'reveal-cards')) checkAtMost('openCards', state.openCards.length, players);
  if (mayHaveUsed(book, state, 'custom')) return;
  checkAtMost('openRules', state.openRules.length, players);
  // A seat takes one card in a turn. It has one turn in each round, and each seizure can give it another.
  const turns = round + state.discardedRules.filter((rule) => seizes(book, rule)).length;
  state.fields.forEach((field, seat) => {
    checkAtMost(`fields[${seat}]`, field.length, turns);
  });
}

function ascending(key: string, players: number, seats: readonly Seat[] = []): Seat[] {
  const checked = seats.map((seat, index) =>
    checkSeat('invalid-record', `from.${key}[${index}]`, seat, players),
  );
  return sorted(checked, (a, b) => a - b);
}

/** The state that `from` shows. `blank` gives it the players and the two decks. */
export function stateFrom(book: Rulebook, blank: State, from: TableStart): State {
  const { players } = blank;
  const forfeited = ascending('forfeited', players, from.forfeited);
  const state = loadAsFrom(book, {
    ...blank,
    ...from,
    forfeited,
    skipped: ascending('skipped', players, from.skipped),
    clockwise: from.clockwise ?? true,
    reversesAfterRound: from.reversesAfterRound ?? false,
    // The actions before `from` are not known, so each earlier round counts as one.
    ply: from.round - 1 + forfeited.length,
  });
  checkCounts(book, state);
  return state;
}
