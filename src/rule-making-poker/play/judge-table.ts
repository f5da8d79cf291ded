import { refuseData } from '../../core/errors.js';
import type { Seat } from '../../core/types.js';
import { copyCustom } from '../deck/custom.js';
import type { Card } from '../model/cards.js';
import type { Custom } from '../model/custom.js';
import type { Holding } from '../model/results.js';
import { MIN_PLAYERS } from '../model/schemas.js';
import type { Outcome } from '../model/types.js';
import type { ScoredPlacement } from '../scoring/grid.js';
import { scoreHoldings } from '../scoring/score.js';
import { climbLadder, standingOf } from './ladder.js';
import { readHoldings } from './score-table.js';

/** How a typed table comes out. */
export interface Judgement {
  /** The scores, by seat. */
  readonly scores: readonly number[];
  /** The winner. If `decidedBy` is `'draw'`, the seats that must draw a card for the win. */
  readonly winners: readonly Seat[];
  /** The step that left a single player, or `'draw'` if none did. */
  readonly decidedBy: Outcome['decidedBy'];
}

function checkOnePack(players: readonly Holding[]): void {
  const holders = new Map<Card, Seat>();
  players.forEach(({ field }, seat) => {
    field.forEach(({ card, joker }: ScoredPlacement, index) => {
      // A joker that has been given a face may copy any card.
      if (joker) return;
      if (holders.has(card)) {
        const message = `${card} also lies in the field of seat ${holders.get(card)}`;
        refuseData('invalid-argument', `[${seat}].field[${index}]`, 'duplicate', message);
      }
      holders.set(card, seat);
    });
  });
}

/**
 * Names the winner of a table of 2 to 6 players, with no game. Throws as `scoreTable` does, and `invalid-argument` for
 * a card that lies in two fields.
 *
 * @example
 * ```ts
 * import { judgeTable, parseField, type RuleCard } from 'tablerules/rule-making-poker';
 *
 * const pair: RuleCard = { id: 'pair', score: { kind: 'groups', size: 2, pattern: 'same-rank', points: 2 } };
 * const { winners, decidedBy } = judgeTable([
 *   { field: parseField('9c 9d 2s'), rules: [pair] },
 *   { field: parseField('4s 4d'), rules: [pair] },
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
  checkOnePack(holdings);
  const scores = scoreHoldings(holdings, functions).map(({ total }) => total);
  const standings = holdings.map(({ field, rules }, seat) => standingOf(scores[seat], rules, field.length));
  return { scores, ...climbLadder(standings) };
}
