/** From a position to each seat's likely final score, and from those to a chance to win. */
import { sum, times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import { directionOf, finalistsOf } from '../../../rule-making-poker/internal.js';
import type { Appraiser } from './appraiser.js';
import { Inputs } from './inputs.js';
import {
  chanceOf,
  HIDDEN,
  INPUT,
  type Model,
  OUTPUT,
  OUTPUTS,
  POINTS_OUT,
  runNetwork,
  softmax,
  spreadOf,
  tieOdds,
} from './model.js';
import { chanceToWinByRule, multipliedGain, passRulesOn } from './special-rules.js';

/** How a game is expected to end. Each list is by seat. */
export interface Verdict {
  readonly chances: readonly number[];
  /** Only the differences between them mean something. */
  readonly scores: readonly number[];
  /** The lead in points over the best rival. While the lowest score wins, that is the lower score's. */
  readonly leads: readonly number[];
}

/** The mean of some verdicts, each with its share. */
export function blend(verdicts: readonly Verdict[], shares: readonly number[]): Verdict {
  if (verdicts.length === 1) return verdicts[0];
  const mean = (key: keyof Verdict): number[] =>
    times(verdicts[0][key].length, (seat) => {
      let total = 0;
      for (let index = 0; index < verdicts.length; index++)
        total += shares[index] * verdicts[index][key][seat];
      return total;
    });
  return { chances: mean('chances'), scores: mean('scores'), leads: mean('leads') };
}

/** Gives the seats their `claims`, which are chances that come before all others. They share them if both come true. */
function withClaims(chances: readonly number[], claims: readonly number[]): readonly number[] {
  const total = sum(claims);
  if (total === 0) return chances;
  const unclaimed = claims.reduce((rest, claim) => rest * (1 - claim), 1);
  return chances.map((chance, seat) => unclaimed * chance + ((1 - unclaimed) * claims[seat]) / total);
}

/** Scoring a slow rule is about as much work as judging this many positions. */
const SLOW_RULE_WORK = 10;

/** Judges the positions that follow from one decision. */
export class Judge {
  readonly appraiser: Appraiser;
  readonly inputs: Inputs;
  readonly forfeited: readonly Seat[];
  /** The scores on the table in the position that was judged last. */
  readonly present: number[] = [];
  private readonly model: Model;
  private readonly hidden = new Float64Array(HIDDEN);
  private readonly outputs: readonly Float64Array[];

  /** The `forfeited` seats cannot win. */
  constructor(appraiser: Appraiser, model: Model, forfeited: readonly Seat[]) {
    this.appraiser = appraiser;
    this.inputs = new Inputs(appraiser, forfeited);
    this.model = model;
    this.forfeited = forfeited;
    this.outputs = times(appraiser.at.players, () => new Float64Array(OUTPUTS));
  }

  /** How much work the last position was, if a usual one is 1. Ask once for each. */
  takeWork(): number {
    const work = 1 + SLOW_RULE_WORK * this.appraiser.slowCalls;
    this.appraiser.slowCalls = 0;
    return work;
  }

  /** Who wins if the game ends as the position stands. If they are several, they draw cards, with even chances. */
  finalists(): readonly Seat[] {
    this.readScores();
    return finalistsOf(this.appraiser.at, this.present, this.forfeited);
  }

  /** A quick measure of a seat's field and rules, for the seat itself. */
  promise(seat: Seat): number {
    this.appraiser.update();
    return directionOf(this.appraiser.at, this.forfeited) * this.appraiser.promise(seat);
  }

  verdict(): Verdict {
    const { at, outlook } = this.appraiser;
    if (at.phase === 'over') {
      const finalists = this.finalists();
      const scores = [...this.present];
      return {
        chances: scores.map((_, seat) => Number(finalists.includes(seat)) / finalists.length),
        scores,
        leads: this.leads(scores, 0),
      };
    }
    this.readScores();
    const scores = this.finalScores();
    const spread = outlook.profile.unit * spreadOf(this.outputs);
    return { chances: this.chances(scores, spread), scores, leads: this.leads(scores, spread) };
  }

  private readScores(): void {
    const { appraiser } = this;
    appraiser.update();
    for (let seat = 0; seat < appraiser.at.players; seat++) this.present[seat] = appraiser.score(seat);
  }

  private finalScores(): number[] {
    const { appraiser, inputs, outputs } = this;
    const { at, outlook } = appraiser;
    const { unit, multiplies } = outlook.profile;
    inputs.write(this.present);
    // While the lowest score wins, nobody wants the points that more turns and more rules would bring.
    const wantsPoints = directionOf(at, this.forfeited) > 0;
    const gains = times(at.players, (seat) => {
      runNetwork(this.model, inputs.ofSeat[seat], this.hidden, outputs[seat]);
      const wanted = inputs.awaited[seat] + POINTS_OUT * outputs[seat][OUTPUT.points];
      return inputs.held[seat] + (wantsPoints ? wanted : 0);
    });
    const scores = gains.map((gain, seat) => {
      const extra = multiplies
        ? multipliedGain(appraiser, seat, inputs.rounds, gain - sum(gains) / at.players)
        : 0;
      return this.present[seat] + unit * (gain + extra);
    });
    if (at.setting.book.passesRules) {
      // A last round that is played out makes no steps at its end, and so moves nothing.
      const passes = inputs.rounds + Number(at.round === outlook.round) - Number(!at.setting.endsAtOnce);
      passRulesOn(appraiser, Math.max(0, passes), scores);
    }
    return scores;
  }

  private chances(scores: readonly number[], spread: number): readonly number[] {
    const { appraiser, inputs, outputs, forfeited } = this;
    const slope = directionOf(appraiser.at, forfeited) / spread;
    const onScore = softmax(
      scores.map((score, seat) =>
        forfeited.includes(seat) ? -Infinity : slope * score + outputs[seat][OUTPUT.edge],
      ),
    );
    const ties = outputs.map((output, seat) =>
      inputs.ofSeat[seat][INPUT.winsOnTie] ? chanceOf(tieOdds(scores, spread) + output[OUTPUT.tie]) : 0,
    );
    const chances = withClaims(onScore, ties);
    if (!appraiser.outlook.profile.hasConditions) return chances;
    const wins = scores.map((_, seat) => (forfeited.includes(seat) ? 0 : chanceToWinByRule(appraiser, seat)));
    return withClaims(chances, wins);
  }

  /** The more the scores can still move, the further the best rival's will lie above its estimate. */
  private leads(scores: readonly number[], spread: number): number[] {
    const { forfeited } = this;
    const direction = directionOf(this.appraiser.at, forfeited);
    return scores.map((own, seat) => {
      let best = Number.NaN;
      for (let other = 0; other < scores.length; other++) {
        if (other === seat || forfeited.includes(other)) continue;
        const rival = direction * scores[other];
        best = Number.isNaN(best)
          ? rival
          : (best + rival + Math.sqrt((best - rival) ** 2 + 1.5 * spread * spread)) / 2;
      }
      return direction * own - best || 0;
    });
  }
}
