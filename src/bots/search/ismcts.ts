import { refuseValue } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { isInteger } from '../../core/json.js';
import { allBest } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import type { GameTypes, Seat } from '../../types/game.js';
import { type Bot, choicesOf } from '../bot.js';
import { type Move, reducerWorld, simulatorWorld, type World } from './worlds.js';

/** How hard search tries. */
export interface IsmctsOptions {
  /** Deals to play out for each decision, from 1 to 10,000,000. */
  readonly iterations: number;
}

const MAX_ITERATIONS = 10_000_000;

/** How much an untried move is favoured, in standard deviations of the reward. */
const EXPLORATION = 2.5;

interface Node {
  /** Who made the move that leads here. */
  readonly player: Seat;
  readonly children: Map<Move, Node>;
  visits: number;
  /** In how many deals the move was legal. It stands in for the parent's visits. */
  chances: number;
  reward: number;
  squares: number;
}

function newNode(player: Seat): Node {
  return { player, children: new Map(), visits: 0, chances: 1, reward: 0, squares: 0 };
}

/** A move that has no node yet, or else the one with the highest upper confidence bound. */
function select(parent: Node, moves: readonly Move[], scale: number, random: Random): Move {
  let untried = 0;
  let best = moves[0];
  let bestBound = -Infinity;
  for (const move of moves) {
    const child = parent.children.get(move);
    if (child === undefined) {
      if (random.int(++untried) === 0) best = move;
      continue;
    }
    const bound = child.reward / child.visits + scale * Math.sqrt(Math.log(++child.chances) / child.visits);
    if (untried === 0 && bound > bestBound) {
      best = move;
      bestBound = bound;
    }
  }
  return best;
}

/** Rewards can lie close together, as when a game is nearly decided, so exploration follows their spread. */
function spreadOf({ visits, reward, squares }: Node): number {
  return Math.sqrt(Math.max(0, squares / visits - (reward / visits) ** 2)) || Number.EPSILON;
}

function iterate(root: Node, world: World<unknown>, random: Random): void {
  world.redeal();
  const path = [root];
  let node = root;
  for (let player = world.player(); player !== null; player = world.player()) {
    const parent = node;
    const move = select(parent, world.moves(), EXPLORATION * spreadOf(root), random);
    node = parent.children.get(move) ?? newNode(player);
    path.push(node);
    world.play(move);
    if (node.visits > 0) continue;
    parent.children.set(move, node);
    break;
  }
  world.playout();
  for (const visited of path) {
    const reward = world.reward(visited.player);
    visited.visits++;
    visited.reward += reward;
    visited.squares += reward * reward;
  }
}

/**
 * Information-set Monte Carlo tree search with a single observer, for any game. Each iteration deals the hidden cards
 * afresh, so it cannot cheat. It plays to win, not for points. It uses the game's simulator if there is one, and then
 * looks to the end of the round; otherwise it plays whole games through `reduce`.
 *
 * @example
 * ```ts
 * import { createRandom, voodooPrince as game } from 'tablerules';
 * import { ismctsBot } from 'tablerules/bots';
 *
 * const bot = ismctsBot(game, { iterations: 1000 });
 * console.log(bot(game.view(game.setup({ players: 4, seed: 1 }), 0), createRandom(1)));
 * ```
 */
export function ismctsBot<T extends GameTypes>(game: Game<T>, options: IsmctsOptions): Bot<T> {
  const iterations = options?.iterations;
  if (!isInteger(iterations) || iterations < 1 || iterations > MAX_ITERATIONS) {
    refuseValue('invalid-argument', 'iterations', `1..${MAX_ITERATIONS}`, iterations);
  }
  return (view, random) => {
    const [first, second] = choicesOf(view);
    if (second === undefined) return first;
    const world: World<T['action']> = game.createSimulator
      ? simulatorWorld(game.createSimulator(game.sample(view, random)), first.player, random)
      : reducerWorld(game, view, random);
    const root = newNode(first.player);
    for (let i = 0; i < iterations; i++) iterate(root, world, random);
    const mostVisited = allBest([...root.children], ([, child]) => child.visits);
    const [[move]] = allBest(mostVisited, ([, child]) => child.reward);
    world.redeal();
    return world.action(move);
  };
}
