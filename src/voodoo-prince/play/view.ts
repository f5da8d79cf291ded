import { checkOwnView } from '../../core/envelope.js';
import { lastOf } from '../../core/lists.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { CARDS, type Card, type CardId, COLORS } from '../model/cards.js';
import { type Rulebook, type Rules, rulesFor } from '../model/rulebook.js';
import { isOut } from '../model/rules.js';
import type { State, View } from '../model/types.js';
import { legalActions } from './actions.js';
import { copyBySeat } from './copies.js';
import { showFinishedTricks } from './shared-tricks.js';
import { checkList, currentPlayer, outcomeOf, phaseIn, phaseOf } from './state.js';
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

function showHand(hand: readonly CardId[]): Card[] {
  checkList('hands', hand);
  const cards = new Array<Card>(hand.length);
  for (let i = 0; i < hand.length; i++) cards[i] = CARDS[hand[i]];
  return cards;
}

/**
 * All that a view shares is frozen, so nobody can change the game through it. A match makes one for every move, so
 * its lists are made by loops, which are faster than `map` and spreading.
 */
export function viewOf(rules: Rules, state: State, seat: Seat | null): View {
  const { config, hands, round, sheet, forfeited } = state;
  const { firstPlayer, rounds, twoPlayerScoring } = config;
  const { number, startPlayer, trump, tricksWon, earlierTrick } = round;
  const { players, tricksToGoOut, topRank } = rules;
  const player = currentPlayer(rules, state);
  const finishedTricks = showFinishedTricks(rules, round);

  const handSizes = new Array<number>(players);
  const scores = new Array<number>(players);
  const out = new Array<boolean>(players);
  for (let each = 0; each < players; each++) {
    handSizes[each] = hands[each].length;
    out[each] = isOut(rules, tricksWon[each]);
    scores[each] = 0;
  }
  checkList('sheet', sheet);
  const scoreSheet = new Array<(number | null)[]>(sheet.length);
  for (let row = 0; row < sheet.length; row++) {
    scoreSheet[row] = copyBySeat(sheet[row]);
    for (let each = 0; each < players; each++) scores[each] += sheet[row][each] ?? 0;
  }

  return {
    game: 'voodoo-prince',
    seat,
    players,
    ply: state.ply,
    currentPlayer: player,
    legalActions: seat === player ? legalActions(rules, state) : [],
    earlyActions: [],
    forfeited: forfeited.length === 0 ? [] : [...forfeited],
    stoppedAt:
      player === null && state.player !== null
        ? { phase: phaseIn(round), currentPlayer: state.player }
        : null,
    outcome: player === null ? outcomeOf(rules, state) : null,
    options: { players, firstPlayer, rounds, twoPlayerScoring },
    houseRules: rules.houseRules,
    round: number,
    startPlayer,
    phase: phaseOf(state),
    trump: trump === null ? null : COLORS[trump],
    hand: seat === null ? [] : showHand(hands[seat]),
    handSizes,
    trick: showPlays(state.trick),
    finishedTricks,
    lastTrick: earlierTrick
      ? showTrick(rules, earlierTrick.plays, earlierTrick.trump, number - 1)
      : (lastOf(finishedTricks) ?? null),
    tricksWon: copyBySeat(tricksWon),
    out,
    tricksToGoOut,
    topRank,
    scores,
    scoreSheet,
  };
}
