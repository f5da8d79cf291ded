/** A move with what it leads to, and how a player chooses among such. */
import type { Seat } from '../../../core/types.js';
import { cardOf, headOf, TAKE_CARD } from '../../../rule-making-poker/internal.js';
import { blend, type Verdict } from '../value/judge.js';
import { softmax } from '../value/model.js';
import { ruleUsedBy } from './explorer.js';

export interface Line {
  readonly move: number;
  readonly verdict: Verdict;
  /** How much the player who makes the move likes it. */
  readonly worth: number;
  /** Whether the round or the game is over after that player's turn, so that a search has nothing to add. */
  readonly isFinal: boolean;
  /** A number that tells the scores on the table after that turn apart from most others. */
  readonly table: number;
}

/** Among moves that win or lose alike, this share of the worth makes a player prefer the larger lead. */
const LEAD_SHARE = 0.02;
const LARGE_LEAD = 25;

export function worthOf({ chances, leads }: Verdict, seat: Seat, unit: number): number {
  return chances[seat] + (LEAD_SHARE * leads[seat]) / (Math.abs(leads[seat]) + LARGE_LEAD * unit);
}

export function bestFirst(a: Line, b: Line): number {
  return b.worth - a.worth || a.move - b.move;
}

/** The same for moves that differ only in a cell, or in the choice of an ability. */
export function subjectOf(move: number): number {
  if (headOf(move) === TAKE_CARD) return -1 - cardOf(move);
  return ruleUsedBy(move) < 0 ? move : ruleUsedBy(move);
}

const CHOICES_KEPT = 3;

/**
 * The lines that are worth a search, of some that come best first: the best cell for each card, and the best few
 * choices for each ability. If `everyScore`, it is the best line to each set of scores, since a tie may need any.
 */
export function distinctLines(lines: readonly Line[], everyScore: boolean): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const subject = subjectOf(line.move);
    let alike = 0;
    for (const other of kept) {
      if (subjectOf(other.move) === subject && (!everyScore || other.table === line.table)) alike++;
    }
    if (alike < (everyScore || subject < 0 ? 1 : CHOICES_KEPT)) kept.push(line);
  }
  return kept;
}

/** An opponent judges otherwise than the expert, by about this much in the log odds of winning. */
const DISAGREEMENT = 0.06;
const LEAST_DISAGREEMENT = 0.0005;

/** How often an opponent misses the best lines. This makes the expert leave others room to go wrong. */
const SLIPS = 0.02;

/** What comes of an opponent's choice among lines, which come best first. */
export function likelyVerdict(lines: readonly Line[], seat: Seat): Verdict {
  const chance = lines[0].verdict.chances[seat];
  const doubt = DISAGREEMENT * chance * (1 - chance) + LEAST_DISAGREEMENT;
  const likely = lines.filter(({ worth }) => worth > lines[0].worth - 5 * doubt);
  const verdict = blend(
    likely.map((line) => line.verdict),
    softmax(likely.map(({ worth }) => worth / doubt)),
  );
  return likely.length < lines.length
    ? blend([verdict, lines[likely.length].verdict], [1 - SLIPS, SLIPS])
    : verdict;
}
