import { checkView } from '../core/arguments.js';
import { checkSameRules } from '../core/envelope.js';
import { sameJson } from '../core/json.js';
import { lastOf } from '../core/lists.js';
import { checkSeat } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { legalActions } from './actions.js';
import { CARDS, COLORS } from './cards.js';
import { type HouseRules, STANDARD_RULES } from './house-rules.js';
import { type Rulebook, type Rules, rulesFor } from './rulebook.js';
import { isOut } from './rules.js';
import { outcomeOf, phaseOf, totals } from './state.js';
import { showPlays, showTrick } from './trick.js';
import type { AnyState, AnyTrick, AnyView } from './types.js';

/** The way in for a view: refuses one that was made under other rules, and gives the rules at its table. */
export function openView(rulebook: Rulebook, view: AnyView): Rules {
  const { houseRules, players, seat, currentPlayer } = view;
  checkView(view);
  if (houseRules !== rulebook.houseRules) {
    const stored = sameJson(STANDARD_RULES, houseRules) ? undefined : houseRules;
    checkSameRules('invalid-state', rulebook.storedHouseRules, stored);
  }
  const rules = rulesFor(rulebook, players);
  if (seat !== null) checkSeat('invalid-state', 'seat', seat, players);
  if (currentPlayer !== null) checkSeat('invalid-state', 'currentPlayer', currentPlayer, players);
  return rules;
}

function lastTrickOf(rules: Rules, { round }: AnyState): AnyTrick | null {
  const { number, trump, finishedTricks, earlierTrick } = round;
  if (earlierTrick) return showTrick(rules, earlierTrick.plays, earlierTrick.trump, number - 1);
  const plays = lastOf(finishedTricks);
  return plays ? showTrick(rules, plays, trump, number) : null;
}

export function viewOf(
  rules: Rules,
  state: AnyState,
  seat: Seat | null,
): AnyView & { readonly houseRules: HouseRules } {
  const { players, firstPlayer, rounds, twoPlayerScoring } = state.config;
  const { number, startPlayer, trump, finishedTricks, tricksWon } = state.round;
  const { tricksToGoOut, topRank } = rules;
  return {
    seat,
    players,
    ply: state.ply,
    currentPlayer: state.player,
    legalActions: seat === state.player ? legalActions(rules, state) : [],
    outcome: outcomeOf(rules, state),
    options: { players, firstPlayer, rounds, twoPlayerScoring },
    houseRules: rules.houseRules,
    round: number,
    startPlayer,
    phase: phaseOf(state),
    trump: trump === null ? null : COLORS[trump],
    hand: seat === null ? [] : state.hands[seat].map((card) => CARDS[card]),
    handSizes: state.hands.map((hand) => hand.length),
    trick: showPlays(state.trick),
    finishedTricks: finishedTricks.map((plays) => showTrick(rules, plays, trump, number)),
    lastTrick: lastTrickOf(rules, state),
    tricksWon: [...tricksWon],
    out: tricksWon.map((tricks) => isOut(rules, tricks)),
    tricksToGoOut,
    topRank,
    scores: totals(state.sheet),
    scoreSheet: state.sheet.map((points) => [...points]),
  };
}
