import * as v from 'valibot';
import { checkGame, checkInteger } from '../core/arguments.js';
import { refuseData, refuseValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { readGameOptions } from '../core/game-options.js';
import { isRecord } from '../core/json.js';
import { append, times } from '../core/lists.js';
import type { Random } from '../core/random.js';
import { callback, exact, integer, notArray, parseOptions, seedSchema } from '../core/schema.js';
import { checkSeed, hashText } from '../core/seed.js';
import type { GameRecord, GameTypes, Outcome, Seat, Seed } from '../core/types.js';
import { codingFor } from './create-encoder.js';
import { checkTypedArray, encoderOf } from './encoder.js';
import { continueEpisode, type Episode, type Opponent, recordOf, startEpisode } from './episode.js';
import { MAX_TOKENS, NO_TOKEN, Spellings } from './spellings.js';
import type { Encoder } from './types.js';

/** What `createEnvironment` takes. */
export interface EnvironmentOptions<T extends GameTypes = GameTypes> {
  /** How many play each game. */
  readonly players: number;
  /** How many games run at once, from 1 to 65,536. */
  readonly size: number;
  /** Decides every deal, the learner's seats and the opponents' generators. A row's games do not depend on `size`. */
  readonly seed: Seed;
  /** The game's other options, such as `rounds`. */
  readonly options?: Omit<T['options'], 'players' | 'seed'> | undefined;
  /**
   * One bot for each other seat, clockwise from the learner's left. The learner's seat is then drawn for each game.
   * Without them the learner plays every seat.
   */
  readonly opponents?: readonly ((view: T['view'], random: Random) => T['action'])[] | undefined;
}

/** Many games at once. Each array has a row for each game. `step` and `reset` write them in place, and you only read. */
export interface Environment<T extends GameTypes = GameTypes> {
  /** It gives the sizes of the rows, and turns a view into the same numbers. */
  readonly encoder: Encoder<T>;
  /** What the seat to decide sees, in rows of `encoder.observationSize`. */
  readonly observations: Float32Array;
  /** 1 for each token that it may choose, in rows of `encoder.tokenCount`. */
  readonly masks: Uint8Array;
  /** The tokens that it has chosen for this action so far, two to a row, or -1. A network needs these too. */
  readonly chosen: Int32Array;
  /** The seat to decide. */
  readonly seats: Uint8Array;
  /** 1 if the last step ended the row's game. The arrays above then show a new game. */
  readonly done: Uint8Array;
  /** Each seat's share of the win in a game that just ended, and otherwise 0, in rows of `players`. */
  readonly rewards: Float32Array;
  /** Each seat's final score in a game that just ended, and otherwise 0, in rows of `players`. */
  readonly scores: Float32Array;
  /**
   * Takes one token for each game. Throws `invalid-argument` for an illegal token, and `bot-failed` if an opponent throws
   * or moves illegally. No row has moved then.
   */
  step(tokens: Int32Array): void;
  /** Starts a new game in every row: the first ones of this seed, or without a seed the next ones. */
  reset(seed?: Seed): void;
  /** The game that a row now shows, up to its last whole action, for `replay`. */
  record(row: number): GameRecord<T>;
}

const MAX_SIZE = 65_536;
const CHOSEN_SIZE = MAX_TOKENS - 1;

function readOptions(game: Game, given: unknown) {
  const schema = exact({
    players: v.number(),
    size: integer(1, MAX_SIZE),
    seed: seedSchema(),
    options: v.optional(v.custom<object>(isRecord, 'Object')),
    opponents: v.optional(v.array(callback<Opponent>())),
  });
  const {
    players,
    size,
    seed,
    options = {},
    opponents,
  } = parseOptions('invalid-argument', notArray(schema), given);
  const coding = codingFor(game, players);
  if (opponents && opponents.length !== players - 1) {
    const message = `expected ${players - 1} bots, one for each other seat, got ${opponents.length}`;
    refuseData('invalid-argument', 'opponents', 'invalid-value', message, `length ${players - 1}`);
  }
  return {
    players,
    size,
    seed,
    coding,
    options: readGameOptions(game, options, players, seed),
    opponents: opponents ?? [],
  };
}

/** A decision of the learner. A step first works out the next one of every row, and only then shows them. */
interface Decision {
  readonly episode: Episode;
  /** How many games the row has dealt since it was seeded. */
  readonly deals: number;
  readonly seat: Seat;
  readonly moves: readonly unknown[];
  readonly chosen: readonly number[];
  /** How the row's last game came out, if it has just ended. */
  readonly ended: Outcome | null;
}

/**
 * Runs many games at once for a learner, in flat typed arrays. A game that ends starts again at once. It takes either of
 * our games, with any house rules and deck.
 *
 * @example
 * ```ts
 * import { voodooPrince } from 'tablerules';
 * import { createEnvironment } from 'tablerules/learning';
 *
 * const environment = createEnvironment(voodooPrince, { players: 4, size: 1, seed: 1 });
 * environment.step(Int32Array.of(environment.masks.indexOf(1)));
 * console.log(environment.seats[0], environment.record(0).actions.length); // 1 1
 * ```
 */
export function createEnvironment<T extends GameTypes>(
  game: Game<T>,
  settings: EnvironmentOptions<NoInfer<T>>,
): Environment<T> {
  checkGame(game);
  const { players, size, seed: firstSeed, options, opponents, coding } = readOptions(game, settings);
  const encoder = encoderOf(game, players, coding);
  const { observationSize, tokenCount } = encoder;
  const observations = new Float32Array(size * observationSize);
  const masks = new Uint8Array(size * tokenCount);
  const chosen = new Int32Array(size * CHOSEN_SIZE);
  const seats = new Uint8Array(size);
  const done = new Uint8Array(size);
  const rewards = new Float32Array(size * players);
  const scores = new Float32Array(size * players);
  // A subarray is an allocation, so each row is cut once.
  const rows = times(size, (row) => ({
    observation: observations.subarray(row * observationSize, (row + 1) * observationSize),
    mask: masks.subarray(row * tokenCount, (row + 1) * tokenCount),
    spellings: new Spellings(),
    observer: coding.createObserver(),
  }));
  let seed = firstSeed;
  let decisions: readonly Decision[] = [];

  function decisionIn(episode: Episode, deals: number, ended: Outcome | null): Decision | null {
    const seat = game.currentPlayer(episode.state);
    if (seat === null) return null;
    return { episode, deals, seat, moves: coding.moves.list(episode.state, seat), chosen: [], ended };
  }

  /** A game that the opponents end before the learner has had a move is passed over. */
  function deal(from: Seed, row: number, dealt: number, ended: Outcome | null): Decision {
    for (let deals = dealt; ; deals++) {
      // With 96 bits of the hash, each shuffle's own message still fits one block of SHA-256.
      const gameSeed = hashText(`environment:${row}:${deals}:${from}`).slice(0, 24);
      const episode = startEpisode(game, { ...options, players, seed: gameSeed }, opponents);
      const decision = decisionIn(episode, deals + 1, ended);
      if (decision) return decision;
    }
  }

  /** The first of a row's moves that goes on with this token. Refuses a token that the row's mask does not allow. */
  function findMove(row: number, token: number): number {
    const index = rows[row].spellings.findNext(decisions[row].chosen, token);
    if (index >= 0) return index;
    const message = `the mask of row ${row} does not allow the token ${token}`;
    refuseData('invalid-argument', `tokens[${row}]`, 'invalid-value', message);
  }

  function next(index: number, row: number): Decision {
    const { episode, deals, seat, moves, chosen: before } = decisions[row];
    const { spellings } = rows[row];
    if (!spellings.endsAfter(index, before.length + 1)) {
      const tokens = append(before, spellings.tokenOf(index, before.length));
      return { episode, deals, seat, moves, chosen: tokens, ended: null };
    }
    const state = coding.moves.play(episode.state, moves[index]);
    const played = continueEpisode(game, episode, coding.moves.actionOf(moves[index], seat), state);
    return decisionIn(played, deals, null) ?? deal(seed, row, deals, game.outcome(played.state));
  }

  function showRow({ episode, seat, moves, chosen: tokens, ended }: Decision, row: number): void {
    const { observation, mask, spellings, observer } = rows[row];
    if (tokens.length === 0) {
      coding.moves.spell(episode.state, moves, spellings);
      observer.observe(episode.state, seat, observation.fill(0));
    }
    spellings.markNext(tokens, mask);
    seats[row] = seat;
    for (let i = 0; i < CHOSEN_SIZE; i++)
      chosen[row * CHOSEN_SIZE + i] = i < tokens.length ? tokens[i] : NO_TOKEN;
    for (let i = row * players; i < (row + 1) * players; i++) rewards[i] = scores[i] = 0;
    done[row] = ended === null ? 0 : 1;
    if (ended === null) return;
    scores.set(ended.scores, row * players);
    for (const winner of ended.winners) rewards[row * players + winner] = 1 / ended.winners.length;
  }

  function show(all: readonly Decision[]): void {
    decisions = all;
    masks.fill(0);
    all.forEach(showRow);
  }

  function step(tokens: Int32Array): void {
    checkTypedArray('tokens', tokens, 'Int32Array');
    if (tokens.length !== size) refuseValue('invalid-argument', 'tokens.length', `${size}`, tokens.length);
    show(times(size, (row) => findMove(row, tokens[row])).map(next));
  }

  function reset(newSeed?: Seed): void {
    const from = newSeed === undefined ? seed : checkSeed('seed', newSeed);
    show(times(size, (row) => deal(from, row, newSeed === undefined ? decisions[row].deals : 0, null)));
    seed = from;
  }

  function record(row: number): GameRecord<T> {
    checkInteger('row', row, 0, size - 1);
    return recordOf(game, decisions[row].episode);
  }

  reset(seed);
  return Object.freeze({
    encoder,
    observations,
    masks,
    chosen,
    seats,
    done,
    rewards,
    scores,
    step,
    reset,
    record,
  });
}
