/** Describes each seat of a position to the network. */
import { times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import type { Position } from '../../../rule-making-poker/internal.js';
import { ACTS, ruleHas, SEIZES, sizeOf, WINS_ON_TIE } from '../../../rule-making-poker/internal.js';
import type { Appraiser } from './appraiser.js';
import { INPUT, INPUTS, POINTS_IN, stageOf } from './model.js';
import { placeAfter, roundsOfCards, roundsOfRules, turnsLeftInRound } from './outlook.js';

/** Keeps an input within what training has seen, whatever the deck. */
function limited(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}

/** A sum of points as an input. */
export function pointsInput(points: number): number {
  return limited(points / POINTS_IN, 4);
}

/** From 1 when no round is left, to 0 when four are. */
function nearness(rounds: number): number {
  return Math.max(0, 1 - rounds / 4);
}

/** The numbers that the network reads, for each seat. */
export class Inputs {
  readonly ofSeat: readonly Float64Array[];
  /** By seat, in units: what its rules will add, and what those in the deck will. */
  readonly held: number[] = [];
  readonly awaited: number[] = [];
  /** About how many rounds follow the one in which the expert decides. */
  rounds = 0;
  private readonly appraiser: Appraiser;
  private readonly forfeited: readonly Seat[];
  /** What holds for all seats in all positions of the decision, and what in the present one. */
  private readonly ofDecision = new Float64Array(INPUTS);
  private readonly ofTable = new Float64Array(INPUTS);

  constructor(appraiser: Appraiser, forfeited: readonly Seat[]) {
    const { at, outlook } = appraiser;
    this.appraiser = appraiser;
    this.forfeited = forfeited;
    this.ofSeat = times(at.players, () => new Float64Array(INPUTS));
    let tieRules = 0;
    let takers = 0;
    for (const rule of at.ruleDeck.subarray(0, at.rulesLeft)) {
      tieRules += Number(ruleHas(at, rule, WINS_ON_TIE));
      takers += Number(outlook.profile.rules[rule].takesRules);
    }
    this.ofDecision[INPUT.players + at.players - 2] = 1;
    this.ofDecision[INPUT.tieRuleComes] = limited(tieRules * outlook.rulesSeen, 1);
    this.ofDecision[INPUT.takersCome] = limited((takers * outlook.rulesSeen) / 3, 1);
  }

  /** `scores` are the present ones. */
  write(scores: readonly number[]): void {
    const { at } = this.appraiser;
    this.writeTable(at, scores);
    for (let seat = 0; seat < at.players; seat++) {
      this.ofSeat[seat].set(this.ofTable);
      this.writeOrder(at, seat);
      this.writeHoldings(at, seat);
    }
    for (let seat = 0; seat < at.players; seat++) this.writeRivals(seat);
  }

  private writeTable(at: Position, scores: readonly number[]): void {
    const { ofTable } = this;
    const begun = at.round - this.appraiser.outlook.round;
    const byCards = begun + roundsOfCards(at);
    const byRules = begun + roundsOfRules(at);
    this.rounds = at.endsAfterTurn ? 0 : Math.min(byCards, byRules);
    const { index, share } = stageOf(this.rounds);
    ofTable.set(this.ofDecision);
    ofTable[INPUT.stage + index] = 1 - share;
    ofTable[INPUT.stage + index + 1] = share;
    ofTable[INPUT.fewCardsLeft] = nearness(byCards);
    ofTable[INPUT.fewRulesLeft] = nearness(byRules);
    ofTable[INPUT.turnsLeftInRound] = begun > 0 ? 0 : turnsLeftInRound(at) / at.players;
    ofTable[INPUT.isTied] = Number(
      this.rounds < 1.5 && scores.some((score, seat) => scores.indexOf(score) < seat),
    );
  }

  private writeOrder(at: Position, seat: Seat): void {
    const inputs = this.ofSeat[seat];
    const { players, clockwise } = at;
    const isSameRound = at.round === this.appraiser.outlook.round;
    const wait = placeAfter(at.turn, seat, players, clockwise);
    const isAhead = isSameRound && wait < turnsLeftInRound(at);
    const direction = isSameRound && at.reversesAfterRound ? !clockwise : clockwise;
    const next =
      (placeAfter(at.startPlayer, seat, players, direction) + players - Number(isSameRound)) % players;
    const last = (next + players - (Math.max(0, Math.round(this.rounds) - 1) % players)) % players;
    inputs[INPUT.turnIsAhead] = Number(isAhead) - Number(at.seats[seat].losesTurn);
    inputs[INPUT.turnsBeforeOwn] = isAhead ? wait / players : 0;
    inputs[INPUT.isAsked] = Number(at.phase === 'interrupt' && at.player === seat);
    inputs[INPUT.placeInNextRound] = next / (players - 1) - 0.5;
    inputs[INPUT.isLastInNextRound] = Number(next === players - 1);
    inputs[INPUT.placeInLastRound] = nearness(this.rounds / 2) * (last / (players - 1) - 0.5);
  }

  private writeHoldings(at: Position, seat: Seat): void {
    const { appraiser } = this;
    const { unit, rules: profiles } = appraiser.outlook.profile;
    const { rules, ruleCount } = appraiser.holders[seat];
    const inputs = this.ofSeat[seat];
    let held = 0;
    let best = 0;
    let worst = 0;
    for (let index = 0; index < ruleCount; index++) {
      const rule = rules[index];
      const points = appraiser.points(seat, rule) / unit;
      held += appraiser.held(seat, rule);
      best = Math.max(best, points);
      worst = Math.min(worst, points);
      if (ruleHas(at, rule, SEIZES)) inputs[INPUT.seizes] = 1;
      if (ruleHas(at, rule, ACTS))
        inputs[profiles[rule].takesRules ? INPUT.takesRules : INPUT.otherAbilities] = 1;
      if (ruleHas(at, rule, WINS_ON_TIE) && !this.forfeited.includes(seat)) inputs[INPUT.winsOnTie] = 1;
    }
    const cards = sizeOf(at.seats[seat].field);
    this.held[seat] = held;
    this.awaited[seat] = appraiser.awaited(seat);
    inputs[INPUT.held] = pointsInput(held);
    inputs[INPUT.awaited] = pointsInput(this.awaited[seat]);
    inputs[INPUT.cards] = cards / 8;
    inputs[INPUT.isNearlyFull] = Math.max(0, cards - 12) / 4;
    inputs[INPUT.rules] = limited(ruleCount / 8, 3);
    inputs[INPUT.bestRule] = limited(best / POINTS_IN, 2);
    inputs[INPUT.worstRule] = limited(worst / POINTS_IN, 1);
  }

  private writeRivals(seat: Seat): void {
    const inputs = this.ofSeat[seat];
    for (const rival of this.ofSeat) {
      if (rival === inputs) continue;
      inputs[INPUT.rivalWinsOnTie] ||= rival[INPUT.winsOnTie];
      inputs[INPUT.rivalSeizes] ||= rival[INPUT.seizes];
      inputs[INPUT.rivalTakesRules] ||= rival[INPUT.takesRules];
    }
  }
}
