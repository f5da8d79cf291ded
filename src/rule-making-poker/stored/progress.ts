/** Checks that play could have got to where a saved state says that it is. */

import { checkForfeited, oneSeatIsLeft } from '../../core/forfeits.js';
import { firstRepeat } from '../../core/lists.js';
import { insist } from '../../core/schema.js';
import { checkSeat } from '../../core/turns.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { Ability } from '../model/abilities.js';
import { ruleCard } from '../model/rules-in-play.js';
import type { State } from '../model/types.js';
import { beforeStop } from '../play/forfeit.js';
import { canUseNow } from '../play/legal-actions.js';
import { canSeize } from '../play/seizing.js';
import { canTakeCard, isOutAfterTurn, isOutBeforeTurn } from '../play/turn-order.js';

/** Whether a rule that has left the deck has an ability of this kind, or a custom one, which can do the same. */
export function mayHaveUsed(book: Rulebook, state: State, kind: Ability['kind']): boolean {
  return [state.openRules, state.discardedRules, ...state.rules].flat().some((rule) => {
    const { ability } = ruleCard(book, rule);
    return ability?.kind === kind || ability?.kind === 'custom';
  });
}

function checkCounters(book: Rulebook, state: State): void {
  // Each round turns up a rule at least.
  const rulesSeen = book.ruleIds.length - state.ruleDeck.length;
  insist(state.round <= rulesSeen, 'round', 'fewer rules have been turned up than this many rounds need');
  // Each round takes an action at least, but a custom ability can make every seat lose its turn in the next.
  const roundsPerAction = mayHaveUsed(book, state, 'custom') ? 2 : 1;
  insist(
    (state.ply - state.forfeited.length) * roundsPerAction >= state.round - 1,
    'ply',
    'fewer actions than this many rounds need',
  );
}

function checkSkipped(book: Rulebook, state: State): void {
  const { skipped } = state;
  skipped.forEach((seat, index) => {
    checkSeat('invalid-state', `skipped[${index}]`, seat, state.players);
    insist(
      index === 0 || skipped[index - 1] < seat,
      'skipped',
      'the seats must be ascending, each of them once',
    );
  });
  if (skipped.length > 0)
    insist(mayHaveUsed(book, state, 'skip-turn'), 'skipped', 'no rule can have skipped a seat');
}

function checkOrder(book: Rulebook, state: State): void {
  const { clockwise, reversesAfterRound, round } = state;
  if (clockwise && !reversesAfterRound) return;
  const path = clockwise ? 'reversesAfterRound' : 'clockwise';
  const fits = mayHaveUsed(book, state, 'reverse') && (clockwise || round > 1);
  insist(fits, path, 'no rule can have turned the order of play round');
}

function checkEnding(book: Rulebook, state: State): void {
  const { phase } = state.pending;
  // An ability can empty a deck, or call the last turn, in the middle of a turn. That turn is still finished.
  const isAfterAbility = phase === 'give' || phase === 'place';
  const fits =
    phase === 'over'
      ? isOutAfterTurn(book, state) || mayHaveUsed(book, state, 'end-game')
      : isAfterAbility || !isOutBeforeTurn(book, state);
  const when =
    book.houseRules.ending === 'at-once' ? 'a deck has run out' : 'a round ends with an empty deck';
  insist(fits, 'pending.phase', `the game is over exactly when ${when}`);
  insist((state.outcome !== null) === (phase === 'over'), 'outcome', 'exactly a finished game has one');
  if (state.endsAfterTurn) {
    const wasCalled = isAfterAbility && mayHaveUsed(book, state, 'end-game');
    insist(wasCalled, 'endsAfterTurn', 'no rule can have made this turn the last');
  }
}

function checkPending(book: Rulebook, state: State): void {
  const { pending, turn } = state;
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
    const fits = asked !== turn && canSeize(book, state, asked);
    insist(fits, 'pending.asked', 'this seat cannot seize the turn');
  }
}

function checkStop(state: State): void {
  const { stoppedAt, pending, outcome } = state;
  const wasStopped = oneSeatIsLeft(state.players, state.forfeited);
  const fits = wasStopped
    ? stoppedAt !== undefined && stoppedAt.pending.phase !== 'over'
    : stoppedAt === undefined;
  insist(fits, 'forfeited', 'a game in play is stopped exactly when one seat is left');
  const isOver = pending.phase === 'over' && outcome !== null && !state.endsAfterTurn;
  insist(!wasStopped || isOver, 'outcome', 'a game that was stopped is over');
}

export function checkProgress(book: Rulebook, saved: State): void {
  checkForfeited(saved.players, saved.forfeited);
  insist(
    !saved.keepsScores || saved.outcome !== null,
    'keepsScores',
    'only a finished game has scores to keep',
  );
  checkStop(saved);
  const state = saved.stoppedAt ? beforeStop(saved) : saved;
  checkCounters(book, state);
  checkSkipped(book, state);
  checkOrder(book, state);
  checkEnding(book, state);
  checkPending(book, state);
}
