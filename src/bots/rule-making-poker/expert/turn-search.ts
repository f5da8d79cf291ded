/** Tries every way to play the rest of one's own turn. */
import { sorted } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { shuffled } from '../../../core/seed.js';
import type { Seat } from '../../../core/types.js';
import { headOf, USE_RULE } from '../../../rule-making-poker/simulator/moves.js';
import { sizeOf } from '../../../rule-making-poker/simulator/pile.js';
import { listMoves, makeMove } from '../../../rule-making-poker/simulator/play.js';
import { copyPosition, type Position, snapshotOf } from '../../../rule-making-poker/simulator/position.js';
import { redeal } from '../../../rule-making-poker/simulator/redeal.js';
import { MOST_GIFTS } from '../poker-bot.js';
import type { Look } from './appraiser.js';
import type { Judge } from './value.js';

export interface Rated {
  readonly move: number;
  readonly value: number;
}

/** How hard the expert looks. Training plays many games, and so asks for less. */
export interface Effort {
  /** At most this many of the moves that look best at a quick look get a close one. */
  readonly closeLooks: number;
  readonly testsReplies: boolean;
}

export interface TurnSearch {
  readonly at: Position;
  readonly seat: Seat;
  /** The ply at which the search starts. */
  readonly ply: number;
  readonly judge: Judge;
  readonly random: Random;
  readonly effort: Effort;
}

/** With more moves than this, a random sample of the uses of abilities is tried. */
const MOST_USES = 150;
/** The same for a custom ability, whose moves are slow to make. */
const MOST_SLOW_USES = 24;

/** How many deals a move is tried on, if it turns up something hidden. */
const DEALS: Readonly<Record<string, number>> = { 'draw-rule': 12, 'reveal-cards': 3 };

function ruleUsedBy(move: number): number {
  return headOf(move) - USE_RULE;
}

/** A close look seldom moves the odds of winning by more than this factor. */
const CLOSE_ODDS = 1.25;

function oddsOf({ value }: Rated): number {
  return value / (1 - value);
}

function movesToTry({ at, random }: TurnSearch): number[] {
  listMoves(at, at.scratch);
  const moves = shuffled(at.scratch.moves.slice(0, at.scratch.size), (n) => random.int(n));
  let uses = 0;
  let slowUses = 0;
  return moves.filter((move) => {
    if (ruleUsedBy(move) < 0) return true;
    return at.setting.abilities[ruleUsedBy(move)]?.apply ? ++uses <= MOST_USES : ++slowUses <= MOST_SLOW_USES;
  });
}

export function turnIsOver({ phase }: Position): boolean {
  return phase === 'over' || phase === 'turn' || phase === 'interrupt';
}

/** The value once the turn is over. */
function valueAfterTurn(search: TurnSearch, look: Look): number {
  const { at, seat, judge } = search;
  if (turnIsOver(at) || sizeOf(at.gifts) > MOST_GIFTS) return judge.value(seat, look);
  return rateMoves(search, look)[0].value;
}

/**
 * The legal moves with their values to `seat`, best first for the player who decides: an opponent who must give a
 * rule away is expected to do the most harm.
 */
export function rateMoves(search: TurnSearch, look: Look): Rated[] {
  const { at, random } = search;
  const before = snapshotOf(at);
  const side = at.player === search.seat ? 1 : -1;
  const rate = (move: number, how: Look): Rated => {
    const deals = DEALS[at.setting.book.deck.rules[ruleUsedBy(move)]?.ability?.kind ?? ''] ?? 1;
    let total = 0;
    for (let deal = 0; deal < deals; deal++) {
      if (deals > 1) redeal(at, random);
      makeMove(at, move);
      total += valueAfterTurn(search, how);
      copyPosition(before, at);
    }
    return { move, value: total / deals };
  };
  const bestFirst = (list: readonly Rated[]): Rated[] =>
    sorted(list, (a, b) => side * (b.value - a.value) || a.move - b.move);
  const quick = bestFirst(movesToTry(search).map((move) => rate(move, 'quick')));
  if (look === 'quick') return quick;
  const { closeLooks, testsReplies } = search.effort;
  // Below the first move of a turn, one close look is enough.
  const shortlist = quick.slice(0, before.ply === search.ply ? closeLooks : 1);
  const lookClosely = (moves: readonly Rated[]): Rated[] => moves.map(({ move }) => rate(move, 'close'));
  if (!testsReplies || before.ply !== search.ply) return bestFirst(lookClosely(shortlist));
  // The others are kept too, since a move that does little for this seat may take much from the next one.
  const hopeful = shortlist.filter((rated) => CLOSE_ODDS * oddsOf(rated) >= oddsOf(quick[0]));
  return bestFirst([...lookClosely(hopeful), ...quick.slice(hopeful.length)]);
}
