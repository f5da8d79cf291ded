import { refuseData } from '../../core/errors.js';
import { afterForfeit, oneSeatIsLeft } from '../../core/forfeits.js';
import { append, replaceAt, sum, times } from '../../core/lists.js';
import type { Forfeit, Seat } from '../../core/types.js';
import { CARDS, type CardId, COLORS, type ColorId, rankOf } from '../model/cards.js';
import { MAX_PLAYERS } from '../model/house-rules.js';
import { FIRST_TRUMP_MOVE } from '../model/moves.js';
import type { Rules } from '../model/rulebook.js';
import {
  isOut,
  isRoundOver,
  nextLeader,
  nextPlayerIn,
  pointsForGoingOut,
  pointsForLastPlayer,
  reachesTarget,
  trickWorth,
} from '../model/rules.js';
import type { Event, Round, State, StoredPlay } from '../model/types.js';
import { copyBySeat, handsWithout, trickWith } from './copies.js';
import { blankPoints, dealHands, newRound } from './deal.js';
import { checkList, judge, makeState, playerOf, totals, trumpOf } from './state.js';
import { bestPlay, showTrick } from './trick.js';

/** Where events go. `reduce` passes `null`, and then none is built. */
type Log = Event[] | null;

type Sheet = State['sheet'];

/** Every play, by seat and then by card. States share them, which spares an object for each move. */
const PLAYS: readonly (readonly StoredPlay[])[] = /* @__PURE__ */ times(MAX_PLAYERS, (player) =>
  CARDS.map((_, card) => Object.freeze({ player, card })),
);

/** Makes a move that has been verified. */
export function applyMove(rules: Rules, state: State, move: number, log: Log): State {
  const { player } = state;
  if (player === null) refuseData('invalid-state', 'player', 'inconsistent', 'the game is over');
  if (move >= FIRST_TRUMP_MOVE) return chooseTrump(rules, state, player, move - FIRST_TRUMP_MOVE, log);
  return playCard(rules, state, player, move, log);
}

function chooseTrump(rules: Rules, state: State, player: Seat, trump: ColorId, log: Log): State {
  const { ply, hands, trick, round, sheet } = state;
  log?.push({ type: 'trump-chosen', player, color: COLORS[trump] });
  const started = newRound(rules.players, round.number, player, trump, round.earlierTrick);
  return makeState(rules, state, ply + 1, player, hands, trick, started, sheet);
}

function playCard(rules: Rules, state: State, player: Seat, card: CardId, log: Log): State {
  const { round } = state;
  log?.push({ type: 'card-played', player, card: CARDS[card] });
  const hands = handsWithout(state.hands, player, card);
  const trick = trickWith(state.trick, PLAYS[player][card]);
  const next = nextPlayerIn(rules, player, round.tricksWon);
  if (next === trick[0].player) return finishTrick(rules, state, hands, trick, log);
  return makeState(rules, state, state.ply + 1, next, hands, trick, round, state.sheet);
}

function finishTrick(
  rules: Rules,
  state: State,
  hands: State['hands'],
  trick: StoredPlay[],
  log: Log,
): State {
  const { round: before } = state;
  checkList('round.tricksWon', before.tricksWon);
  checkList('round.finishedTricks', before.finishedTricks);
  const { player: winner, card } = bestPlay(rules, trick, trumpOf(before));
  log?.push({ type: 'trick-won', ...showTrick(rules, trick, before.trump, before.number) });
  const tricksWon = copyBySeat(before.tricksWon);
  tricksWon[winner] += trickWorth(rules, rankOf(card));
  const round: Round = {
    number: before.number,
    startPlayer: before.startPlayer,
    trump: before.trump,
    finishedTricks: append(before.finishedTricks, trick),
    tricksWon,
    earlierTrick: null,
  };
  const goesOut = isOut(rules, tricksWon[winner]);
  const sheet = goesOut ? scoreGoingOut(state.sheet, winner, tricksWon, log) : state.sheet;
  const leader = nextLeader(rules, winner, tricksWon);
  const next = makeState(rules, state, state.ply + 1, leader, hands, [], round, sheet);
  const playersIn = goesOut ? trick.length - 1 : trick.length;
  if (isRoundOver(playersIn, hands[leader].length)) return finishRound(rules, next, leader, trick, log);
  return goesOut && isTargetReached(rules, sheet, state.forfeited)
    ? finishGame(rules, next, sheet, log)
    : next;
}

function withPoints(sheet: Sheet, player: Seat, points: number): Sheet {
  const last = sheet.length - 1;
  checkList('sheet', sheet[last]);
  return replaceAt(sheet, last, replaceAt(sheet[last], player, points));
}

function scoreGoingOut(sheet: Sheet, player: Seat, tricksWon: readonly number[], log: Log): Sheet {
  const points = pointsForGoingOut(tricksWon[player], sum(tricksWon));
  log?.push({ type: 'went-out', player, tricksWon: tricksWon[player], points });
  return withPoints(sheet, player, points);
}

export function isTargetReached(rules: Rules, sheet: Sheet, forfeited: readonly Seat[]): boolean {
  if (rules.targetScore === null) return false;
  return totals(sheet).some((total, seat) => reachesTarget(rules, total, forfeited.includes(seat)));
}

/** Whether the game is over once the current round has ended with this score sheet. */
export function isLastRound(rules: Rules, { config, forfeited, round }: State, sheet: Sheet): boolean {
  return round.number >= config.rounds || isTargetReached(rules, sheet, forfeited);
}

/** Ruling: `lastPlayer`, who would have led next, starts the next round, also if others are still in. */
function finishRound(rules: Rules, state: State, lastPlayer: Seat, lastTrick: StoredPlay[], log: Log): State {
  const { config, ply, round } = state;
  const stillIn: Seat[] = [];
  let { sheet } = state;
  for (let seat = 0; seat < rules.players; seat++) {
    if (isOut(rules, round.tricksWon[seat])) continue;
    stillIn.push(seat);
    sheet = withPoints(
      sheet,
      seat,
      pointsForLastPlayer(rules, round.tricksWon[seat], config.twoPlayerScoring),
    );
  }
  log?.push({
    type: 'round-scored',
    round: round.number,
    lastPlayer,
    ...(stillIn.length > 1 && { stillIn }),
    points: totals(sheet.slice(-1)),
    scores: totals(sheet),
  });
  if (isLastRound(rules, state, sheet)) return finishGame(rules, state, sheet, log);
  const next = newRound(rules.players, round.number + 1, lastPlayer, null, {
    trump: round.trump,
    plays: lastTrick,
  });
  log?.push({ type: 'round-started', round: next.number, player: lastPlayer });
  const hands = dealHands(rules, config, next.number);
  return makeState(rules, state, ply, lastPlayer, hands, [], next, append(sheet, blankPoints(rules.players)));
}

function finishGame(rules: Rules, state: State, sheet: Sheet, log: Log): State {
  const { ply, hands, round, forfeited } = state;
  const { targetScore } = rules;
  log?.push({
    type: 'game-ended',
    outcome: judge(sheet, forfeited),
    ...(targetScore !== null && isTargetReached(rules, sheet, state.forfeited) && { targetScore }),
  });
  return makeState(rules, state, ply, null, hands, [], round, sheet);
}

/** Ruling: the seat plays on as before, but cannot win. When one seat is left, it wins with the scores as they stand. */
export function applyForfeit(rules: Rules, state: State, action: Forfeit, log: Log): State {
  const { config, ply, player, hands, trick, round, sheet } = state;
  const table = { players: rules.players, currentPlayer: playerOf(state), forfeited: state.forfeited };
  const forfeited = afterForfeit(table, action);
  log?.push({ type: 'forfeited', player: action.player });
  if (oneSeatIsLeft(rules.players, forfeited))
    log?.push({ type: 'game-ended', outcome: judge(sheet, forfeited) });
  return makeState(rules, { config, forfeited }, ply + 1, player, hands, trick, round, sheet);
}
