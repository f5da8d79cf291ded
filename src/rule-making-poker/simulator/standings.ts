/** Who has won a position, or is likely to. */
import { times } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import { climbLadder, drawForWinner } from '../play/ladder.js';
import { drawFromSeed } from '../play/winner.js';
import { winsByRule } from './holders.js';
import { sizeOf } from './pile.js';
import type { Position } from './position.js';
import { anyoneHolds, LOWEST_WINS, seatHolds, WINS_ON_TIE, WINS_WHEN } from './traits.js';

type Scores = ArrayLike<number>;

/** Whether a seat that can still win holds a rule with a trait. */
export function contenderHolds(at: Position, forfeited: readonly Seat[], trait: number): boolean {
  for (let seat = 0; seat < at.players; seat++) {
    if (seatHolds(at, seat, trait) && !forfeited.includes(seat)) return true;
  }
  return false;
}

/** 1 if the highest score wins, and -1 if the lowest does. */
export function directionOf(at: Position, forfeited: readonly Seat[]): number {
  return contenderHolds(at, forfeited, LOWEST_WINS) ? -1 : 1;
}

/** The seat with the highest score, or -1 if a tie may decide: one for that score, or any under `winsOnTie`. */
function clearLeader(at: Position, scores: Scores): Seat {
  let leader = 0;
  for (let seat = 1; seat < at.players; seat++) if (scores[seat] > scores[leader]) leader = seat;
  for (let seat = 1; seat < at.players; seat++) {
    for (let other = 0; other < seat; other++) {
      if (scores[seat] === scores[other] && (other === leader || anyoneHolds(at, WINS_ON_TIE))) return -1;
    }
  }
  return leader;
}

/** The winner if the game ended now, or the seats that would draw cards. Most games do not need the whole ladder. */
export function finalistsOf(at: Position, scores: Scores, forfeited: readonly Seat[]): readonly Seat[] {
  const leader = clearLeader(at, scores);
  if (leader >= 0 && !forfeited.includes(leader) && !anyoneHolds(at, LOWEST_WINS | WINS_WHEN))
    return [leader];
  const standings = times(at.players, (seat) => ({
    score: scores[seat],
    rules: at.seats[seat].ruleCount,
    cards: sizeOf(at.seats[seat].field),
    winsByRule: winsByRule(at, seat),
    winsOnTie: seatHolds(at, seat, WINS_ON_TIE),
    lowestWins: seatHolds(at, seat, LOWEST_WINS),
  }));
  return climbLadder(standings, forfeited).winners;
}

/** The winner if the game ended now. */
export function winnerOf(at: Position, scores: Scores, forfeited: readonly Seat[]): Seat {
  const finalists = finalistsOf(at, scores, forfeited);
  if (finalists.length === 1) return finalists[0];
  return drawForWinner(finalists, drawFromSeed(at.setting.book, String(at.seed))).winners[0];
}

/** About how many cards leave the deck for good in one turn. */
const CARDS_PER_TURN = 0.75;

/** About how many rounds are left to play. */
export function roundsLeft(at: Position): number {
  if (at.phase === 'over' || at.endsAfterTurn) return 0;
  return Math.min(at.cardsLeft / CARDS_PER_TURN, at.rulesLeft) / at.players;
}

/** About how far one round moves a lead, in points. */
const SWING = 3;

/** A seat that meets a `winsWhen` is this many times as likely to win as one that does not, whatever their scores. */
const WINNING_RULE_ODDS = 20;

/** An estimate for a game that is not over: a lead counts for more as the end comes closer. */
export function estimateWin(at: Position, scores: Scores, forfeited: readonly Seat[], seat: Seat): number {
  if (forfeited.includes(seat)) return 0;
  const scale = directionOf(at, forfeited) * SWING * Math.sqrt(1 + roundsLeft(at));
  const ownWin = winsByRule(at, seat);
  let odds = 0;
  for (let other = 0; other < at.players; other++) {
    if (forfeited.includes(other)) continue;
    if (winsByRule(at, other) === ownWin) odds += Math.exp((scores[other] - scores[seat]) / scale);
    else odds += ownWin ? 1 / WINNING_RULE_ODDS : WINNING_RULE_ODDS;
  }
  return 1 / odds;
}
