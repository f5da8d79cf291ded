/** A search to the end of the round, in which each player plays for their own chance to win. */
import { addTo, allBest, times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import type { Position } from '../../../rule-making-poker/internal.js';
import { headOf, sizeOf, TAKE_CARD } from '../../../rule-making-poker/internal.js';
import { MOST_GIFTS } from '../poker-bot.js';
import { blend, type Judge, type Verdict } from '../value/judge.js';
import { mayEnd, turnsLeftInRound } from '../value/outlook.js';
import type { Explorer } from './explorer.js';
import { bestFirst, distinctLines, type Line, likelyVerdict, subjectOf, worthOf } from './lines.js';

/** How much is tried where there is too much to try it all. */
export interface Limits {
  /** Uses of abilities in a decision, and of custom ones. */
  readonly uses: number;
  readonly slowUses: number;
  /** Ways for one card or one ability to change the player's field. */
  readonly layouts: number;
  /** Rules that a draw could bring. */
  readonly draws: number;
}

const IN_FIRST_TURN: Limits = { uses: 200, layouts: 40, slowUses: 24, draws: 24 };
const IN_LATER_TURNS: Limits = { uses: 200, layouts: 12, slowUses: 3, draws: 5 };

/** About how many positions are judged for one turn. */
const WORK_PER_TURN = 14;

const FIELD_ABILITIES: readonly unknown[] = ['swap-cards', 'move-card', 'replace-card'];

type Result = Pick<Line, 'verdict' | 'isFinal' | 'table'>;

export function turnIsOver({ phase }: Position): boolean {
  return phase === 'over' || phase === 'turn' || phase === 'interrupt';
}

export class Search {
  readonly explorer: Explorer;
  readonly judge: Judge;
  /** The player who is to decide in the first position. */
  readonly seat: Seat;
  /** Whether the game can end with this round. */
  readonly mayEnd: boolean;
  /** Whether some line has ended the game. */
  sawEnd = false;
  /** Whether a larger budget would have looked at more. */
  wasNarrowed = false;
  private readonly at: Position;
  private limits: Limits;
  /** For each seat, the moves that were found to be worse than others of their kind. They are not tried again. */
  private readonly dull: readonly Set<number>[];

  constructor(explorer: Explorer, judge: Judge, limits: Limits = IN_FIRST_TURN) {
    const { at } = explorer;
    this.explorer = explorer;
    this.judge = judge;
    this.at = at;
    this.limits = limits;
    this.seat = at.player;
    this.mayEnd = mayEnd(at);
    this.dull = times(at.players, () => new Set());
  }

  /** Plays each of some moves to the end of its turn, and judges that. The lines come best first. */
  glance(moves: readonly number[]): Line[] {
    const tried = this.explorer.sample(moves, this.limits.uses, this.limits.slowUses);
    return tried.map((move) => this.lineOf(move, null, 0)).sort(bestFirst);
  }

  /** Those of some lines that are worth a search. */
  distinct(lines: readonly Line[]): Line[] {
    const kept = distinctLines(lines, this.mayEnd);
    const dull = this.dull[this.at.player];
    if (kept.length < lines.length) for (const line of lines) if (!kept.includes(line)) dull.add(line.move);
    return kept;
  }

  /** A line, played on to the end of the round with about `budget` positions. It stops early once `goesOn` is false. */
  deepen(line: Line, budget: number, goesOn: () => boolean): Line {
    return line.isFinal ? line : { ...this.lineOf(line.move, goesOn, budget), table: line.table };
  }

  /** Without `goesOn`, the line stops at the end of the turn. */
  private lineOf(move: number, goesOn: (() => boolean) | null, budget: number): Line {
    const { explorer } = this;
    const deals = explorer.dealsFor(move, this.limits.draws);
    const verdicts: Verdict[] = [];
    let isFinal = true;
    let table = 0;
    for (let deal = 0; deal < deals; deal++) {
      explorer.play(move, deal);
      const result = goesOn ? this.toEndOfRound(budget / deals, goesOn) : this.toEndOfTurn();
      explorer.undo();
      verdicts.push(result.verdict);
      isFinal &&= result.isFinal;
      table = result.table;
    }
    const shares = times(deals, () => 1 / deals);
    const verdict = blend(verdicts, shares);
    const worth = worthOf(verdict, this.at.player, this.judge.appraiser.outlook.profile.unit);
    return { move, verdict, worth, isFinal, table };
  }

  /** A custom ability can cause far too many gifts to try them all, so the search stops there too. */
  private isAtHorizon(): boolean {
    const { at } = this;
    return (
      at.phase === 'over' || at.round !== this.judge.appraiser.outlook.round || sizeOf(at.gifts) > MOST_GIFTS
    );
  }

  private asItStands(): Result {
    const verdict = this.judge.verdict();
    this.explorer.work += this.judge.takeWork();
    this.sawEnd ||= this.at.phase === 'over';
    const table = this.judge.present.reduce((mixed, score) => (Math.imul(mixed, 1009) + score) | 0, 0);
    return { verdict, isFinal: this.isAtHorizon(), table };
  }

  /** The lines that the player to decide will consider. */
  options(): Line[] {
    const moves = this.explorer.moves();
    const dull = this.dull[this.at.player];
    const lively = moves.filter((move) => !dull.has(move));
    return this.optionsAmong(lively.length > 0 ? lively : moves);
  }

  /** The same, for a player who thinks only of some moves. */
  optionsAmong(moves: readonly number[]): Line[] {
    return this.distinct(this.glance(this.mayEnd ? moves : this.withBestLayouts(moves)));
  }

  /** Of moves that differ only in how they lay out the player's field, keeps the best. That needs no whole verdict. */
  private withBestLayouts(moves: readonly number[]): number[] {
    const { at, explorer, judge } = this;
    const { player } = at;
    const kept: number[] = [];
    const alike = new Map<number, number[]>();
    for (const move of moves) {
      if (headOf(move) === TAKE_CARD || FIELD_ABILITIES.includes(explorer.kindOf(move)))
        addTo(alike, subjectOf(move), move);
      else kept.push(move);
    }
    const promiseAfter = (move: number): number => {
      explorer.play(move, 0);
      const promise = judge.promise(player);
      explorer.work += judge.takeWork();
      explorer.undo();
      return promise;
    };
    for (const group of alike.values()) {
      const [best] =
        group.length === 1 ? group : allBest(explorer.sample(group, this.limits.layouts, 0), promiseAfter);
      for (const move of group) if (move !== best) this.dull[player].add(move);
      kept.push(best);
    }
    return kept;
  }

  private toEndOfTurn(): Result {
    if (turnIsOver(this.at) || this.isAtHorizon()) return this.asItStands();
    const lines = this.options();
    return { ...lines[0], isFinal: lines.every(({ isFinal }) => isFinal) };
  }

  private toEndOfRound(budget: number, goesOn: () => boolean): Result {
    if (this.isAtHorizon() || !goesOn()) return this.asItStands();
    const { at, limits } = this;
    if (turnIsOver(at)) this.limits = IN_LATER_TURNS;
    const lines = this.options();
    const open = lines.filter(({ isFinal }) => !isFinal);
    const width = Math.min(open.length, this.widthFor(budget));
    this.wasNarrowed ||= width < open.length;
    const searched = [
      ...lines.filter(({ isFinal }) => isFinal),
      ...open.slice(0, width).map((line) => this.deepen(line, budget / width, goesOn)),
    ].sort(bestFirst);
    this.limits = limits;
    const verdict = at.player === this.seat ? searched[0].verdict : likelyVerdict(searched, at.player);
    return { verdict, isFinal: true, table: 0 };
  }

  /** How many lines a budget allows in this turn, if each later turn of the round gets as many. */
  private widthFor(budget: number): number {
    const laterTurns = turnsLeftInRound(this.at) - Number(this.at.phase === 'turn');
    return Math.max(1, Math.round((budget / WORK_PER_TURN) ** (1 / Math.max(1, laterTurns))));
  }
}
