/** Walks through the positions that follow from one decision, and counts the work. */
import type { Random } from '../../../core/random.js';
import { shuffled } from '../../../core/seed.js';
import {
  copyPosition,
  headOf,
  listMoves,
  makeMove,
  type Position,
  redeal,
  type Snapshot,
  snapshotOf,
  USE_RULE,
} from '../../../rule-making-poker/internal.js';

/** The work of listing a move, of making it, and of making one of a custom ability, which the reducer plays. */
const WORK = { listing: 0.02, move: 0.1, slowMove: 20 };

/** On how many deals cards are turned up. */
const CARD_DEALS = 3;

/** The rule whose ability a move uses, or a number below 0. */
export function ruleUsedBy(move: number): number {
  return headOf(move) - USE_RULE;
}

export class Explorer {
  readonly at: Position;
  /** In positions judged. */
  work = 0;
  private readonly random: Random;
  /** The position before each move that is being tried. */
  private readonly history: Snapshot[] = [];
  private depth = 0;

  constructor(at: Position, random: Random) {
    this.at = at;
    this.random = random;
  }

  /** The legal moves, in rising order. */
  moves(): number[] {
    const { scratch } = this.at;
    listMoves(this.at, scratch);
    this.work += WORK.listing * scratch.size;
    return scratch.moves.slice(0, scratch.size).sort((a, b) => a - b);
  }

  /** Some moves, with a random sample of those that use abilities if they are more than `most`, or `mostSlow` slow ones. */
  sample(moves: readonly number[], most: number, mostSlow: number): readonly number[] {
    const slow = this.at.setting.usesReducer ? moves.filter((move) => this.isSlow(move)).length : 0;
    if (moves.length <= most && slow <= mostSlow) return moves;
    let uses = 0;
    let slowUses = 0;
    return shuffled(moves, (n) => this.random.int(n)).filter((move) => {
      if (ruleUsedBy(move) < 0) return true;
      return this.isSlow(move) ? ++slowUses <= mostSlow : ++uses <= most;
    });
  }

  /** On how many deals a move must be tried, since it turns up something hidden. A draw gets at most `mostDraws`. */
  dealsFor(move: number, mostDraws: number): number {
    const kind = this.kindOf(move);
    if (kind === 'draw-rule') return Math.min(mostDraws, this.at.rulesLeft);
    return kind === 'reveal-cards' && this.at.unseenCards > 1 ? CARD_DEALS : 1;
  }

  /** Makes a move on one of its deals. */
  play(move: number, deal: number): void {
    const { at, history } = this;
    if (this.depth === history.length) history.push(snapshotOf(at));
    else copyPosition(at, history[this.depth]);
    this.depth++;
    if (deal > 0 && this.kindOf(move) === 'draw-rule') {
      // Each deal draws another rule.
      const top = at.rulesLeft - 1;
      [at.ruleDeck[top], at.ruleDeck[top - deal]] = [at.ruleDeck[top - deal], at.ruleDeck[top]];
    } else if (deal > 0) redeal(at, this.random);
    this.work += this.isSlow(move) ? WORK.slowMove : WORK.move;
    makeMove(at, move);
  }

  undo(): void {
    copyPosition(this.history[--this.depth], this.at);
  }

  /** The kind of ability that a move uses. */
  kindOf(move: number): string | undefined {
    return ruleUsedBy(move) < 0 ? undefined : this.at.setting.book.deck.rules[ruleUsedBy(move)].ability?.kind;
  }

  private isSlow(move: number): boolean {
    return ruleUsedBy(move) >= 0 && !this.at.setting.abilities[ruleUsedBy(move)]?.apply;
  }
}
