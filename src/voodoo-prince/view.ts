import { lastOf } from '../core/lists.js';
import { checkViewer } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { legalActions } from './actions.js';
import { CARDS, COLORS } from './cards.js';
import type { Rules } from './rulebook.js';
import { isOut } from './rules.js';
import { outcomeOf, phaseOf, totals } from './state.js';
import { showPlays, showTrick } from './trick.js';
import type { State, Trick, View } from './types.js';

function lastTrickOf(rules: Rules, { round }: State): Trick | null {
  const { number, trump, finishedTricks, earlierTrick } = round;
  if (earlierTrick) return showTrick(rules, earlierTrick.plays, earlierTrick.trump, number - 1);
  const plays = lastOf(finishedTricks);
  return plays && trump !== null ? showTrick(rules, plays, trump, number) : null;
}

export function viewOf(rules: Rules, state: State, viewer: Seat | null): View {
  const { players, firstPlayer, rounds, twoPlayerScoring } = state.config;
  const { number, startPlayer, trump, finishedTricks, tricksWon } = state.round;
  const { tricksToGoOut, topRank } = rules;
  const seat = checkViewer(viewer, players);
  return {
    seat,
    players,
    ply: state.ply,
    currentPlayer: state.player,
    legalActions: seat === state.player ? legalActions(state) : [],
    outcome: outcomeOf(state),
    options: { players, firstPlayer, rounds, twoPlayerScoring },
    round: number,
    startPlayer,
    phase: phaseOf(state),
    trump: trump === null ? null : COLORS[trump],
    hand: seat === null ? [] : state.hands[seat].map((card) => CARDS[card]),
    handSizes: state.hands.map((hand) => hand.length),
    trick: showPlays(state.trick),
    finishedTricks:
      trump === null ? [] : finishedTricks.map((plays) => showTrick(rules, plays, trump, number)),
    lastTrick: lastTrickOf(rules, state),
    tricksWon: [...tricksWon],
    out: tricksWon.map((tricks) => isOut(rules, tricks)),
    tricksToGoOut,
    topRank,
    scores: totals(state.sheet),
    scoreSheet: state.sheet.map((points) => [...points]),
  };
}
