/** Checks that play could have got to where a saved state says that it is. */
import { firstRepeat } from '../../core/lists.js';
import { insist } from '../../core/schema.js';
import { checkSeat } from '../../core/turns.js';
import type { Kind } from '../abilities/definition.js';
import { canUseNow } from '../play/legal-actions.js';
import { canSeize } from '../play/seizing.js';
import { canTakeCard, runsOutAfterTurn, runsOutBeforeTurn } from '../play/turn-order.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import type { HouseState } from '../types.js';

/** Whether a rule that has left the deck has an ability of this kind, or a custom one, which can do the same. */
function mayHaveUsed(book: Rulebook, state: HouseState, kind: Kind): boolean {
  return [state.openRules, state.discardedRules, ...state.rules].flat().some((rule) => {
    const { ability } = ruleCard(book, rule);
    return ability?.kind === kind || ability?.kind === 'custom';
  });
}

function checkCounters(book: Rulebook, state: HouseState): void {
  // Each round turns up a rule at least.
  const rulesSeen = book.ruleIds.length - state.ruleDeck.length;
  insist(state.round <= rulesSeen, 'round', 'fewer rules have been turned up than this many rounds need');
  // Each round takes an action at least, but a custom ability can make every seat lose its turn in the next.
  const roundsPerAction = mayHaveUsed(book, state, 'custom') ? 2 : 1;
  insist(state.ply * roundsPerAction >= state.round - 1, 'ply', 'fewer actions than this many rounds need');
}

function checkSkipped(book: Rulebook, state: HouseState): void {
  const { skipped } = state;
  skipped?.forEach((seat, index) => {
    checkSeat('invalid-state', `skipped[${index}]`, seat, state.players);
    insist(
      index === 0 || skipped[index - 1] < seat,
      'skipped',
      'the seats must be ascending, each of them once',
    );
  });
  if (skipped) insist(mayHaveUsed(book, state, 'skip-turn'), 'skipped', 'no rule can have skipped a seat');
}

function checkEnding(book: Rulebook, state: HouseState): void {
  const { phase } = state.pending;
  // An ability can empty a deck, or call the last turn, in the middle of a turn. That turn is still finished.
  const isAfterAbility = phase === 'give' || phase === 'place';
  const fits =
    phase === 'over'
      ? runsOutAfterTurn(book, state) || mayHaveUsed(book, state, 'end-game')
      : isAfterAbility || !runsOutBeforeTurn(book, state);
  const when =
    book.houseRules.ending === 'at-once' ? 'a deck has run out' : 'a round ends with an empty deck';
  insist(fits, 'pending.phase', `the game is over exactly when ${when}`);
  insist((state.outcome !== null) === (phase === 'over'), 'outcome', 'exactly a finished game has one');
  if (state.endsAfterTurn) {
    const wasCalled = isAfterAbility && mayHaveUsed(book, state, 'end-game');
    insist(wasCalled, 'endsAfterTurn', 'no rule can have made this turn the last');
  }
}

function checkPending(book: Rulebook, state: HouseState): void {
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

export function checkProgress(book: Rulebook, state: HouseState): void {
  checkCounters(book, state);
  checkSkipped(book, state);
  checkEnding(book, state);
  checkPending(book, state);
}
