import { refuseData } from '../core/errors.js';
import { append, replaceAt, sum } from '../core/lists.js';
import type { Seat } from '../types/game.js';
import { CARDS, type CardId, COLORS, type ColorId, rankOf } from './cards.js';
import { copyBySeat, handsWithout, trickWith } from './copies.js';
import { blankPoints, dealHands, newRound } from './deal.js';
import type { Rules } from './rulebook.js';
import {
  isOut,
  isRoundOver,
  nextPlayerIn,
  pointsForGoingOut,
  pointsForLastPlayer,
  reachesTarget,
  trickWorth,
} from './rules.js';
import { FIRST_TRUMP_MOVE } from './search/moves.js';
import { checkList, judge, makeState, totals, trumpOf } from './state.js';
import { bestPlay, showTrick } from './trick.js';
import type { AnyEvent, AnyState, Round, StoredPlay } from './types.js';

/** Where events go. `reduce` passes `null`, and then none is built. */
type Log = AnyEvent[] | null;

type Sheet = AnyState['sheet'];

/** Makes a move that has been verified. */
export function applyMove(rules: Rules, state: AnyState, move: number, log: Log): AnyState {
  const { player } = state;
  if (player === null) refuseData('invalid-state', 'player', 'inconsistent', 'the game is over');
  if (move >= FIRST_TRUMP_MOVE) return chooseTrump(rules, state, player, move - FIRST_TRUMP_MOVE, log);
  return playCard(rules, state, player, move, log);
}

function chooseTrump(rules: Rules, state: AnyState, player: Seat, trump: ColorId, log: Log): AnyState {
  const { config, ply, hands, trick, round, sheet } = state;
  log?.push({ type: 'trump-chosen', player, color: COLORS[trump] });
  const started = newRound(rules.players, round.number, player, trump, round.earlierTrick);
  return makeState(rules, config, ply + 1, player, hands, trick, started, sheet);
}

function playCard(rules: Rules, state: AnyState, player: Seat, card: CardId, log: Log): AnyState {
  const { config, round } = state;
  log?.push({ type: 'card-played', player, card: CARDS[card] });
  const hands = handsWithout(state.hands, player, card);
  const trick = trickWith(state.trick, { player, card });
  const next = nextPlayerIn(rules, player, round.tricksWon);
  if (next === trick[0].player) return finishTrick(rules, state, hands, trick, log);
  return makeState(rules, config, state.ply + 1, next, hands, trick, round, state.sheet);
}

function finishTrick(
  rules: Rules,
  state: AnyState,
  hands: AnyState['hands'],
  trick: StoredPlay[],
  log: Log,
): AnyState {
  const { config, round: before } = state;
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
  const leader = goesOut ? nextPlayerIn(rules, winner, tricksWon) : winner;
  const next = makeState(rules, config, state.ply + 1, leader, hands, [], round, sheet);
  const playersIn = goesOut ? trick.length - 1 : trick.length;
  if (isRoundOver(playersIn, hands[leader].length)) return finishRound(rules, next, leader, trick, log);
  return goesOut && isTargetReached(rules, sheet) ? finishGame(rules, next, sheet, log) : next;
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

export function isTargetReached(rules: Rules, sheet: Sheet): boolean {
  return rules.targetScore !== null && totals(sheet).some((total) => reachesTarget(rules, total));
}

/** Ruling: `lastPlayer`, who would have led next, starts the next round, also if others are still in. */
function finishRound(
  rules: Rules,
  state: AnyState,
  lastPlayer: Seat,
  lastTrick: StoredPlay[],
  log: Log,
): AnyState {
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
  if (round.number >= config.rounds || isTargetReached(rules, sheet))
    return finishGame(rules, state, sheet, log);
  const next = newRound(rules.players, round.number + 1, lastPlayer, null, {
    trump: round.trump,
    plays: lastTrick,
  });
  log?.push({ type: 'round-started', round: next.number, player: lastPlayer });
  const hands = dealHands(rules, config, next.number);
  return makeState(
    rules,
    config,
    ply,
    lastPlayer,
    hands,
    [],
    next,
    append(sheet, blankPoints(rules.players)),
  );
}

function finishGame(rules: Rules, { config, ply, hands, round }: AnyState, sheet: Sheet, log: Log): AnyState {
  const { targetScore } = rules;
  log?.push({
    type: 'game-ended',
    outcome: judge(sheet),
    ...(targetScore !== null && isTargetReached(rules, sheet) && { targetScore }),
  });
  return makeState(rules, config, ply, null, hands, [], round, sheet);
}
