/** From a view back to a state. Only the order of the two decks has to be made up. */
import { checkRandom, checkView } from '../core/arguments.js';
import { checkSameRules } from '../core/envelope.js';
import { refuseData } from '../core/errors.js';
import { copyJson, sameJson } from '../core/json.js';
import { type Random, seedFrom } from '../core/random.js';
import { shuffled } from '../core/seed.js';
import { STANDARD_RULES } from './house-rules.js';
import { decideOutcome, drawFromSeed } from './play/winner.js';
import type { Rulebook } from './rulebook.js';
import { formatOf, type Next } from './state.js';
import { copyFaceUp } from './table.js';
import type { HouseState, View } from './types.js';

function unseen<T>(all: readonly T[], seen: readonly (readonly T[])[]): T[] {
  const known = new Set<T>();
  for (const items of seen) for (const item of items) known.add(item);
  return all.filter((item) => !known.has(item));
}

/** Refuses the view of another deck or other house rules. One without `houseRules` is of the standard rules. */
export function checkOwnView(book: Rulebook, view: View): void {
  if (!sameJson(book.deckRef, view.deck)) {
    refuseData('invalid-state', 'deck', 'other-deck', 'the view is of another deck');
  }
  const isStandard = view.houseRules === undefined || sameJson(STANDARD_RULES, view.houseRules);
  checkSameRules('invalid-state', book.storedHouseRules, isStandard ? undefined : view.houseRules);
}

/** The state behind a view, with the hidden decks in their unshuffled order. No verdict depends on that order. */
export function standIn(book: Rulebook, view: View): Next {
  checkOwnView(book, view);
  checkView(view);
  const placed = view.fields.map((field) => field.map(({ card }) => card));
  const state: Next = {
    game: book.id,
    format: formatOf(book),
    deck: book.deckRef,
    seed: '',
    ply: view.ply,
    round: view.round,
    startPlayer: view.startPlayer,
    turn: view.turn,
    pending: copyJson(view.pending),
    cardDeck: unseen(book.pack, [view.openCards, view.knownBottom, view.discardedCards, ...placed]),
    ruleDeck: unseen(book.ruleIds, [view.openRules, view.discardedRules, ...view.rules]),
    ...copyFaceUp(view),
    outcome: copyJson(view.outcome),
  };
  if (book.storedHouseRules) state.houseRules = book.storedHouseRules;
  if (view.skipped && view.skipped.length > 0) state.skipped = [...view.skipped];
  if (view.endsAfterTurn) state.endsAfterTurn = true;
  return state;
}

export function sample(book: Rulebook, view: View, random: Random): HouseState {
  checkView(view);
  checkRandom(random);
  const state = standIn(book, view);
  const draw = (n: number): number => random.int(n);
  state.seed = seedFrom(random);
  state.cardDeck = shuffled(state.cardDeck, draw);
  state.ruleDeck = shuffled(state.ruleDeck, draw);
  // `withForfeits` shows an outcome of its own, and leaves this game's to be worked out again.
  if (state.pending.phase === 'over' && state.outcome === null) {
    state.outcome = decideOutcome(book, state, drawFromSeed(book, state.seed));
  }
  return state;
}
