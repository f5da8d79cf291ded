import { checkGame } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import { times } from '../../core/lists.js';
import { refuseEntry } from '../../core/table-log.js';
import { checkSeat } from '../../core/turns.js';
import { colorIdOf } from '../model/cards.js';
import { type Rules, rulebookFor, rulesFor } from '../model/rulebook.js';
import type { State, Types, View } from '../model/types.js';
import { firstState, publicOptions } from '../play/setup.js';
import { gameOver, roundNotOver, trumpMissing } from './faults.js';
import { parseLog, type TableLog } from './log.js';
import { followResult } from './result.js';
import { followRound, unknownHands } from './round.js';

/** Where a game with real cards stands. */
export interface Followed {
  /** What `game.view` would give the seat. While `needs` is `'hand'`, it is a spectator's view. */
  readonly view: View;
  /** `'hand'` if the seat's hand for the current round is not listed. */
  readonly needs: 'hand' | null;
}

function startOf(rules: Rules, log: TableLog): State {
  const { players, firstPlayer, rounds, twoPlayerScoring } = publicOptions(rules, 'invalid-record', log);
  const [first = { cards: [] }] = log.seen;
  const trump = 'cards' in first ? first.trump : null;
  if ('cards' in first && !trump && rules.houseRules.openingTrump !== 'none')
    refuseEntry('seen[0].trump', trumpMissing(1), 'missing');
  // With a fixed deal for each round that can begin, the reducer never shuffles.
  const hands = unknownHands(rules);
  const deals = times(log.seen.length + 1, () => hands);
  const config = { players, firstPlayer, rounds, twoPlayerScoring, seed: '', deals };
  return firstState(rules, config, trump ? colorIdOf(trump) : null);
}

/**
 * Follows a game that is played with real cards, from what has been seen of it. It keeps nothing between calls, so
 * to undo is to drop the last card. Any round may be given by its result in place of its cards. Cards that no deal could
 * have produced throw `invalid-record`, with the path of the first entry that cannot be right, and a `cause` for
 * `describeError`. `cause.earlier` is the path of the entry that it contradicts, if there is one.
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
export function follow(game: Game<Types>, log: TableLog): Followed {
  checkGame(game, 'voodoo-prince');
  const parsed = parseLog(log);
  const { players, seen } = parsed;
  const rules = rulesFor(rulebookFor('invalid-argument', game.houseRules), players);
  const seat = parsed.seat === null ? null : checkSeat('invalid-record', 'seat', parsed.seat, players);
  let state = startOf(rules, parsed);
  seen.forEach((round, index) => {
    if (state.player === null) refuseEntry(`seen[${index}]`, gameOver());
    if (state.round.number === index) refuseEntry(`seen[${index}]`, roundNotOver(index, state.player));
    state = 'cards' in round ? followRound(rules, state, seat, round) : followResult(rules, state, round);
  });
  const current = seen[state.round.number - 1] ?? { cards: [] };
  // The current round is a result only once the game is over, and then nobody has a hand.
  const needsHand = seat !== null && 'cards' in current && current.hand === undefined;
  const view = game.view(state, needsHand ? null : seat);
  return { view, needs: needsHand ? 'hand' : null };
}
