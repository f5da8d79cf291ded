import { checkOwnView } from '../../core/envelope.js';
import { lastOf } from '../../core/lists.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { CARDS, COLORS } from '../model/cards.js';
import { type Rulebook, type Rules, rulesFor } from '../model/rulebook.js';
import { isOut } from '../model/rules.js';
import type { State, Trick, View } from '../model/types.js';
import { legalActions } from './actions.js';
import { outcomeOf, phaseIn, phaseOf, playerOf, totals } from './state.js';
import { showPlays, showTrick } from './trick.js';

/** The way in for a view: refuses one that was made under other rules, and gives the rules at its table. */
export function openView(rulebook: Rulebook, view: View): Rules {
  checkOwnView(rulebook, view);
  const { players, seat, currentPlayer } = view;
  const rules = rulesFor(rulebook, players);
  if (seat !== null) checkSeat('invalid-state', 'seat', seat, players);
  if (currentPlayer !== null) checkSeat('invalid-state', 'currentPlayer', currentPlayer, players);
  return rules;
}

function lastTrickOf(rules: Rules, { round }: State): Trick | null {
  const { number, trump, finishedTricks, earlierTrick } = round;
  if (earlierTrick) return showTrick(rules, earlierTrick.plays, earlierTrick.trump, number - 1);
  const plays = lastOf(finishedTricks);
  return plays ? showTrick(rules, plays, trump, number) : null;
}

export function viewOf(rules: Rules, state: State, seat: Seat | null): View {
  const { players, firstPlayer, rounds, twoPlayerScoring } = state.config;
  const { number, startPlayer, trump, finishedTricks, tricksWon } = state.round;
  const { tricksToGoOut, topRank } = rules;
  const player = playerOf(state);
  return {
    game: 'voodoo-prince',
    seat,
    players,
    ply: state.ply,
    currentPlayer: player,
    legalActions: seat === player ? legalActions(rules, state) : [],
    earlyActions: [],
    forfeited: [...state.forfeited],
    stoppedAt:
      player === null && state.player !== null
        ? { phase: phaseIn(state.round), currentPlayer: state.player }
        : null,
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
