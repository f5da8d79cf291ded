import { refuseData } from '../core/errors.js';
import { append, replaceAt, sum, without } from '../core/lists.js';
import type { Seat } from '../types/game.js';
import { CARDS, type CardId, COLORS, type ColorId, rankOf } from './cards.js';
import { blankPoints, dealHands, newRound } from './deal.js';
import type { Rules } from './rulebook.js';
import { isOut, nextPlayerIn, pointsForGoingOut, pointsForLastPlayer, trickWorth } from './rules.js';
import { FIRST_TRUMP_MOVE } from './search/moves.js';
import { makeState, totals, winnersOf } from './state.js';
import { bestPlay, showTrick } from './trick.js';
import type { Event, Round, State, StoredPlay } from './types.js';

/** Where events go. `reduce` passes `null`, and then none is built. */
type Log = Event[] | null;

/** Makes a move that has been verified. */
export function applyMove(rules: Rules, state: State, move: number, log: Log): State {
  const { player } = state;
  if (player === null) refuseData('invalid-state', 'player', 'inconsistent', 'the game is over');
  if (state.round.trump === null) return chooseTrump(state, player, move - FIRST_TRUMP_MOVE, log);
  return playCard(rules, state, player, move, state.round.trump, log);
}

function chooseTrump(state: State, player: Seat, trump: ColorId, log: Log): State {
  const { config, ply, hands, trick, round, sheet } = state;
  log?.push({ type: 'trump-chosen', player, color: COLORS[trump] });
  const started = newRound(config.players, round.number, player, trump, round.earlierTrick);
  return makeState(config, ply + 1, player, hands, trick, started, sheet);
}

function playCard(rules: Rules, state: State, player: Seat, card: CardId, trump: ColorId, log: Log): State {
  const { config, round } = state;
  log?.push({ type: 'card-played', player, card: CARDS[card] });
  const hands = replaceAt(state.hands, player, without(state.hands[player], card));
  const trick = append(state.trick, { player, card });
  const next = nextPlayerIn(rules, player, round.tricksWon);
  if (next === trick[0].player) return finishTrick(rules, state, hands, trick, trump, log);
  return makeState(config, state.ply + 1, next, hands, trick, round, state.sheet);
}

function finishTrick(
  rules: Rules,
  state: State,
  hands: State['hands'],
  trick: StoredPlay[],
  trump: ColorId,
  log: Log,
): State {
  const { config, round: before } = state;
  const { player: winner, card } = bestPlay(rules, trick, trump);
  log?.push({ type: 'trick-won', ...showTrick(rules, trick, trump, before.number) });
  const tricksWon = before.tricksWon[winner] + trickWorth(rules, rankOf(card));
  const round: Round = {
    number: before.number,
    startPlayer: before.startPlayer,
    trump,
    finishedTricks: append(before.finishedTricks, trick),
    tricksWon: replaceAt(before.tricksWon, winner, tricksWon),
    earlierTrick: null,
  };
  const next = makeState(config, state.ply + 1, winner, hands, [], round, state.sheet);
  return isOut(rules, tricksWon) ? goOut(rules, next, winner, { trump, plays: trick }, log) : next;
}

function withPoints(sheet: State['sheet'], player: Seat, points: number): State['sheet'] {
  const last = sheet.length - 1;
  return replaceAt(sheet, last, replaceAt(sheet[last], player, points));
}

function goOut(
  rules: Rules,
  state: State,
  player: Seat,
  lastTrick: NonNullable<Round['earlierTrick']>,
  log: Log,
): State {
  const { config, ply, hands, trick, round } = state;
  const { tricksWon } = round;
  const points = pointsForGoingOut(tricksWon[player], sum(tricksWon));
  log?.push({ type: 'went-out', player, tricksWon: tricksWon[player], points });
  const leader = nextPlayerIn(rules, player, tricksWon);
  const next = makeState(config, ply, leader, hands, trick, round, withPoints(state.sheet, player, points));
  // Of the two who played the trick, one is left.
  return lastTrick.plays.length === 2 ? finishRound(rules, next, leader, lastTrick, log) : next;
}

function finishRound(
  rules: Rules,
  state: State,
  lastPlayer: Seat,
  lastTrick: Round['earlierTrick'],
  log: Log,
): State {
  const { config, ply, round } = state;
  const { players } = config;
  const points = pointsForLastPlayer(rules, round.tricksWon[lastPlayer], config.twoPlayerScoring);
  const sheet = withPoints(state.sheet, lastPlayer, points);
  log?.push({
    type: 'round-scored',
    round: round.number,
    lastPlayer,
    points: totals(sheet.slice(-1)),
    scores: totals(sheet),
  });
  if (round.number >= config.rounds) {
    log?.push({ type: 'game-ended', outcome: { scores: totals(sheet), winners: winnersOf(totals(sheet)) } });
    return makeState(config, ply, null, state.hands, [], round, sheet);
  }
  const next = newRound(players, round.number + 1, lastPlayer, null, lastTrick);
  log?.push({ type: 'round-started', round: next.number, player: lastPlayer });
  return makeState(config, ply, lastPlayer, dealHands(rules, config, next.number), [], next, [
    ...sheet,
    blankPoints(players),
  ]);
}
