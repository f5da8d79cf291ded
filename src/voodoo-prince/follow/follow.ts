import { checkGame } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import { times } from '../../core/lists.js';
import { checkSeat } from '../../core/turns.js';
import { colorIdOf } from '../cards.js';
import { gameOver, roundNotOver, trumpMissing } from '../faults.js';
import type { HouseRules } from '../house-rules.js';
import { type Rules, rulebookFor, rulesFor } from '../rulebook.js';
import { firstState, publicOptions } from '../setup.js';
import type { AnyState, Types, VoodooTypes } from '../types.js';
import { parseLog, refuseEntry, type TableLog } from './log.js';
import { followRound, unknownHands } from './round.js';

/** Where a game with real cards stands. */
export interface Followed<T extends VoodooTypes = Types> {
  /** What `game.view` would give the seat. While `needs` is `'hand'`, it is a spectator's view. */
  readonly view: T['view'] & { readonly houseRules: HouseRules };
  /** `'hand'` if the seat's hand for the current round is not listed. */
  readonly needs: 'hand' | null;
}

function startOf(rules: Rules, log: TableLog): AnyState {
  const { players, firstPlayer, rounds, twoPlayerScoring } = publicOptions(rules, 'invalid-record', log);
  const trump = log.seen[0]?.trump;
  if (!trump && rules.houseRules.openingTrump !== 'none') refuseEntry('seen[0].trump', trumpMissing(1));
  // With a fixed deal for each round that can begin, the reducer never shuffles.
  const hands = unknownHands(rules);
  const deals = times(log.seen.length + 1, () => hands);
  const config = { players, firstPlayer, rounds, twoPlayerScoring, seed: '', deals };
  return firstState(rules, config, trump ? colorIdOf(trump) : null);
}

/**
 * Follows a game that is played with real cards, from what has been seen of it. It keeps nothing between calls, so
 * to undo is to drop the last card. A log that no deal could have produced throws `invalid-record`, with the path of
 * the first entry that cannot be right, and a `cause` for `describeError`.
 *
 * @example
 * ```ts
 * import { follow, voodooPrince } from 'tablerules/voodoo-prince';
 *
 * const { view } = follow(voodooPrince, {
 *   players: 3,
 *   seat: null,
 *   seen: [{ trump: 'red', cards: ['blue-2', 'blue-7', 'blue-4'] }],
 * });
 * console.log(view.tricksWon); // [0, 2, 0]
 * ```
 */
export function follow<T extends VoodooTypes>(game: Game<T>, log: TableLog): Followed<T> {
  checkGame(game, 'voodoo-prince');
  const parsed = parseLog(log);
  const { players, seen } = parsed;
  const rules = rulesFor(rulebookFor('invalid-argument', game.houseRules), players);
  const seat = parsed.seat === null ? null : checkSeat('invalid-record', 'seat', parsed.seat, players);
  let state = startOf(rules, parsed);
  seen.forEach((round, index) => {
    if (state.player === null) refuseEntry(`seen[${index}]`, gameOver());
    if (state.round.number === index) refuseEntry(`seen[${index}]`, roundNotOver(index, state.player));
    state = followRound(rules, state, seat, round);
  });
  const needsHand = seat !== null && seen[state.round.number - 1]?.hand === undefined;
  // Every view of this game has its house rules, also one from `withForfeits`.
  const view = game.view(state, needsHand ? null : seat) as Followed<T>['view'];
  return { view, needs: needsHand ? 'hand' : null };
}
