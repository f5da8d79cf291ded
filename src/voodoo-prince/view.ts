import { lastOf } from '../core/lists.js';
import { checkViewer } from '../core/turns.js';
import type { Seat } from '../types/game.js';
import { legalActions } from './actions.js';
import { CARDS, COLORS } from './cards.js';
import { formatFor, isOut } from './rules.js';
import { outcomeOf, phaseOf, totals } from './state.js';
import { showPlays, showTrick } from './trick.js';
import type { State, Trick, View } from './types.js';

function lastTrickOf({ round, config }: State): Trick | null {
  const { number, trump, finishedTricks, earlierTrick } = round;
  if (earlierTrick) return showTrick(earlierTrick.plays, earlierTrick.trump, number - 1, config.players);
  const plays = lastOf(finishedTricks);
  return plays && trump !== null ? showTrick(plays, trump, number, config.players) : null;
}

export function viewOf(state: State, viewer: Seat | null): View {
  const { players, firstPlayer, rounds, twoPlayerScoring } = state.config;
  const { number, startPlayer, trump, finishedTricks, tricksWon } = state.round;
  const { tricksToGoOut, topRank } = formatFor(players);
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
      trump === null ? [] : finishedTricks.map((plays) => showTrick(plays, trump, number, players)),
    lastTrick: lastTrickOf(state),
    tricksWon: [...tricksWon],
    out: tricksWon.map((tricks) => isOut(tricks, tricksToGoOut)),
    tricksToGoOut,
    topRank,
    scores: totals(state.sheet),
    scoreSheet: state.sheet.map((points) => [...points]),
  };
}
