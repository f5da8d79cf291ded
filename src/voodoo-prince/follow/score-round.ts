/** A round of which only the winner of each trick is known. */
import * as v from 'valibot';
import { checkGame } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import { sum, times } from '../../core/lists.js';
import { exact, integer, parse, type Schema } from '../../core/schema.js';
import { contradicting, refuseEntry } from '../../core/table-log.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../model/house-rules.js';
import { type Rules, rulebookFor, rulesFor } from '../model/rulebook.js';
import { isOut, isRoundOver, nextLeader, pointsForGoingOut, pointsForLastPlayer } from '../model/rules.js';
import type { Options, Types } from '../model/types.js';
import { MAX_VALUES, publicOptions, SCORINGS } from '../play/setup.js';
import { alreadyOut, noTrickLeft, tooManySplits } from './faults.js';
import { countSplitCards } from './limits.js';

/** Who took the tricks of one round. The options are those of `setup`. */
export interface TrickLog extends Pick<Options, 'players' | 'twoPlayerScoring'> {
  /** The tricks so far, in order. `split` is for one that counts twice. */
  readonly tricks: readonly { readonly winner: Seat; readonly split?: boolean | undefined }[];
}

/** Where a round stands after some tricks. */
export interface RoundScore {
  /** By seat, a split counting as two. */
  readonly tricksWon: readonly number[];
  /** By seat. `null` for a seat that is still in. */
  readonly points: readonly (number | null)[];
  /** Who was left in, and so starts the next round. `null` until the round is over. */
  readonly lastPlayer: Seat | null;
}

function trickLogSchema(): Schema<TrickLog> {
  return exact({
    players: integer(MIN_PLAYERS, MAX_PLAYERS),
    twoPlayerScoring: v.optional(v.picklist(SCORINGS)),
    tricks: v.array(exact({ winner: v.number(), split: v.optional(v.boolean()) })),
  });
}

function scoreTricks(rules: Rules, log: TrickLog): RoundScore {
  const { players, twoPlayerScoring } = publicOptions(rules, 'invalid-record', log);
  const splitCards = countSplitCards(rules);
  const tricksWon = times(players, () => 0);
  const points = times<number | null>(players, () => null);
  const wentOutAt = new Map<Seat, string>();
  let splits = 0;
  let lastPlayer: Seat | null = null;
  for (const [index, trick] of log.tricks.entries()) {
    const path = `tricks[${index}]`;
    const winner = checkSeat('invalid-record', `${path}.winner`, trick.winner, players);
    if (lastPlayer !== null) refuseEntry(path, noTrickLeft());
    if (wentOutAt.has(winner))
      refuseEntry(`${path}.winner`, contradicting(alreadyOut(winner), wentOutAt.get(winner)));
    if (trick.split && ++splits > splitCards) refuseEntry(`${path}.split`, tooManySplits(splitCards));
    tricksWon[winner] += trick.split ? 2 : 1;
    if (isOut(rules, tricksWon[winner])) {
      points[winner] = pointsForGoingOut(tricksWon[winner], sum(tricksWon));
      wentOutAt.set(winner, path);
    }
    if (isRoundOver(players - wentOutAt.size, rules.handSize - index - 1))
      lastPlayer = nextLeader(rules, winner, tricksWon);
  }
  if (lastPlayer === null) return { tricksWon, points, lastPlayer };
  const leftIn = (seat: Seat): number => pointsForLastPlayer(rules, tricksWon[seat], twoPlayerScoring);
  return { tricksWon, points: points.map((scored, seat) => scored ?? leftIn(seat)), lastPlayer };
}

/**
 * Scores one round from who took each trick, under the game's house rules. It knows no totals, so a `targetScore` does
 * not end its round. Throws `invalid-record`, with the path of the first trick that cannot be right.
 *
 * @example
 * ```ts
 * import { scoreRound, voodooPrince } from 'tablerules/voodoo-prince';
 *
 * const tricks = [{ winner: 1 }, { winner: 0, split: true }, { winner: 0 }];
 * console.log(scoreRound(voodooPrince, { players: 4, tricks }).points); // [1, null, null, null]
 * ```
 */
export function scoreRound(game: Game<Types>, log: TrickLog): RoundScore {
  checkGame(game, 'voodoo-prince');
  const parsed = parse('invalid-record', trickLogSchema(), log, MAX_VALUES);
  return scoreTricks(rulesFor(rulebookFor('invalid-argument', game.houseRules), parsed.players), parsed);
}
