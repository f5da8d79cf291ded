/** From a view back to a state. Only the order of the two decks has to be made up. */

import { checkRandom, checkView } from '../../core/arguments.js';
import { checkOwnView, FORMAT } from '../../core/envelope.js';
import { checkForfeited } from '../../core/forfeits.js';
import { copyJson, sameJson } from '../../core/json.js';
import { type Random, seedFrom } from '../../core/random.js';
import { shuffled } from '../../core/seed.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { Next } from '../model/state.js';
import { copyFaceUp } from '../model/table.js';
import type { State, View } from '../model/types.js';
import { totalScores } from './winner.js';

function unseen<T>(all: readonly T[], seen: readonly (readonly T[])[]): T[] {
  const known = new Set<T>();
  for (const items of seen) for (const item of items) known.add(item);
  return all.filter((item) => !known.has(item));
}

/** The state behind a view, with the hidden decks in their unshuffled order. No verdict depends on that order. */
export function standIn(book: Rulebook, view: View): Next {
  checkOwnView(book, view);
  checkForfeited(view.players, view.forfeited);
  const placed = view.fields.map((field) => field.map(({ card }) => card));
  const state: Next = {
    game: book.id,
    format: FORMAT,
    houseRules: book.houseRules,
    forfeited: [...view.forfeited],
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
    skipped: [...view.skipped],
    endsAfterTurn: view.endsAfterTurn,
    clockwise: view.clockwise,
    reversesAfterRound: view.reversesAfterRound,
  };
  if (view.stoppedAt) {
    state.stoppedAt = {
      pending: copyJson(view.stoppedAt.pending),
      endsAfterTurn: view.stoppedAt.endsAfterTurn,
    };
  }
  return state;
}

export function sample(book: Rulebook, view: View, random: Random): State {
  checkView(view);
  checkRandom(random);
  const state = standIn(book, view);
  const draw = (n: number): number => random.int(n);
  state.seed = seedFrom(random);
  state.cardDeck = shuffled(state.cardDeck, draw);
  state.ruleDeck = shuffled(state.ruleDeck, draw);
  if (state.outcome && !sameJson(state.outcome.scores, totalScores(book, state))) state.keepsScores = true;
  return state;
}
