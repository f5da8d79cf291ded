import { refuseData } from '../../core/errors.js';
import type { Seat } from '../../core/types.js';
import { copyCustom } from '../deck/custom.js';
import type { Custom } from '../model/custom.js';
import { isConnected } from '../model/field/placement.js';
import type { Holding } from '../model/results.js';
import { MIN_PLAYERS } from '../model/schemas.js';
import type { Outcome } from '../model/types.js';
import { seatHoldings } from '../scoring/score.js';
import { climbLadder, standingOf } from './ladder.js';
import { checkOneDeck, readHoldings } from './score-table.js';

/** How a typed table comes out. */
export interface Judgement {
  /** The scores, by seat. */
  readonly scores: readonly number[];
  /** The winner. If `decidedBy` is `'draw'`, the seats that must draw a card for the win. */
  readonly winners: readonly Seat[];
  /** The step that left a single player, or `'draw'` if none did. */
  readonly decidedBy: Outcome['decidedBy'];
}

function checkConnected(players: readonly Holding[]): void {
  const seat = players.findIndex(({ field }) => !isConnected(field));
  if (seat < 0) return;
  refuseData(
    'invalid-argument',
    `[${seat}].field`,
    'inconsistent',
    'the field is in pieces: its cards must be connected',
  );
}

/**
 * Names the winner of a table of 2 to 6 players, with no game. Throws as `scoreTable` does, and `invalid-argument` for
 * what no game can come to: a field in pieces, or one rule card in two places.
 *
 * @example
 * ```ts
 * import { judgeTable, parseField, type RuleCard } from 'tablerules/rule-making-poker';
 *
 * const pair: RuleCard = { id: 'pair', score: { kind: 'groups', size: 2, pattern: 'same-rank', points: 2 } };
 * const { winners, decidedBy } = judgeTable([
 *   { field: parseField('9c 9d 2s'), rules: [pair] },
 *   { field: parseField('4s 4d'), rules: [{ ...pair, id: 'pair-2' }] },
 * ]);
 * console.log(winners[0], decidedBy); // 1 fewest-cards
 * ```
 */
export function judgeTable(players: readonly Holding[], custom: Custom = {}): Judgement {
  const functions = copyCustom(custom);
  const holdings = readHoldings(players, functions);
  if (players.length < MIN_PLAYERS) {
    const message = `expected at least ${MIN_PLAYERS} players, got ${players.length}`;
    refuseData('invalid-argument', 'players', 'invalid-value', message, `length >=${MIN_PLAYERS}`);
  }
  checkConnected(holdings);
  checkOneDeck(
    holdings.map(({ rules }) => rules),
    (seat) => `[${seat}].rules`,
  );
  const { scorer, seats } = seatHoldings(holdings, functions);
  const scores = seats.map((_, seat) => scorer.total(seats, seat));
  const standings = holdings.map(({ field, rules }, seat) =>
    standingOf(scores[seat], rules, field.length, scorer.winsByRule(seats, seat)),
  );
  return { scores, ...climbLadder(standings) };
}
