/** The search tree. A node is an index into typed arrays, and its children are a list linked in the order of their moves. */
import type { Random } from '../../core/random.js';
import type { Seat } from '../../types/game.js';
import type { World } from './world.js';

/** How much a rarely tried move is favoured, in standard deviations of the reward. */
const EXPLORATION = 2.5;

/** The tree stops growing here, at about 60 MB. Search goes on from its leaves. */
const MAX_NODES = 1 << 20;

/** The root is nobody's child, so its index also marks the end of a list. */
const ROOT = 0;
const NONE = 0;

// Each node has these slots in `links`.
const MOVE = 0;
const FIRST_CHILD = 1;
const NEXT_SIBLING = 2;
/** In how many deals the move was legal. It stands in for the parent's visits. */
const CHANCES = 3;

// And these in `stats`.
const VISITS = 0;
const MEAN = 1;
/** One over the square root of the visits. */
const DOUBT = 2;

const SLOTS = 4;

interface Tree {
  links: Int32Array;
  stats: Float64Array;
  /** Where the next node goes. */
  end: number;
  /** The sum of the squared distances of the root's rewards from their mean. */
  scatter: number;
}

const KNOWN_URGES = 2048;
let urges: Float64Array | undefined;

/** `Math.sqrt(Math.log(chances))`, from a table where that is possible. */
function urge(chances: number): number {
  if (chances >= KNOWN_URGES) return Math.sqrt(Math.log(chances));
  urges ??= new Float64Array(KNOWN_URGES).map((_, n) => Math.sqrt(Math.log(n)));
  return urges[chances];
}

function grow(tree: Tree): void {
  const { links, stats } = tree;
  tree.links = new Int32Array(2 * links.length);
  tree.links.set(links);
  tree.stats = new Float64Array(2 * stats.length);
  tree.stats.set(stats);
}

/** Adds a node for the legal move that is number `skip` among those without one. */
function expand(tree: Tree, parent: number, moves: ArrayLike<number>, skip: number): number {
  if (tree.end === tree.links.length) grow(tree);
  const { links } = tree;
  let link = parent + FIRST_CHILD;
  let index = 0;
  for (let rest = skip; ; index++) {
    while (links[link] !== NONE && links[links[link] + MOVE] < moves[index])
      link = links[link] + NEXT_SIBLING;
    if (links[link] !== NONE && links[links[link] + MOVE] === moves[index]) continue;
    if (rest-- === 0) break;
  }
  const node = tree.end;
  tree.end += SLOTS;
  links[node + MOVE] = moves[index];
  links[node + CHANCES] = 1;
  links[node + NEXT_SIBLING] = links[link];
  links[link] = node;
  return node;
}

/** A new child for a move that has none, or else the child with the highest upper confidence bound. */
function select(tree: Tree, parent: number, world: World<unknown>, scale: number, random: Random): number {
  const { links, stats } = tree;
  const { moves } = world;
  const count = world.listMoves();
  let untried = 0;
  let best = NONE;
  let bestBound = -Infinity;
  let child = links[parent + FIRST_CHILD];
  for (let index = 0; index < count; index++) {
    const move = moves[index];
    while (child !== NONE && links[child + MOVE] < move) child = links[child + NEXT_SIBLING];
    if (child === NONE || links[child + MOVE] !== move) {
      untried++;
      continue;
    }
    const bound = stats[child + MEAN] + scale * urge(++links[child + CHANCES]) * stats[child + DOUBT];
    if (bound > bestBound || best === NONE) {
      best = child;
      bestBound = bound;
    }
  }
  if (untried === 0) return best;
  return tree.end < MAX_NODES * SLOTS ? expand(tree, parent, moves, random.int(untried)) : NONE;
}

function credit(stats: Float64Array, node: number, reward: number): void {
  const share = 1 / ++stats[node + VISITS];
  stats[node + MEAN] += (reward - stats[node + MEAN]) * share;
  stats[node + DOUBT] = Math.sqrt(share);
}

/** What search found out about one move of the first position. */
export interface Finding {
  readonly move: number;
  readonly visits: number;
  readonly value: number;
}

export interface Search {
  /** Deals once, walks down the tree, adds a node, and plays on to a reward. */
  iterate(): void;
  /** Every legal move, best first. The world is left at the first position. */
  findings(): Finding[];
}

export function createSearch(world: World<unknown>, players: number, random: Random): Search {
  const tree: Tree = { links: new Int32Array(1024), stats: new Float64Array(1024), end: SLOTS, scatter: 0 };
  const path: number[] = [];
  const movers: Seat[] = [];
  const rewards = new Float64Array(players);

  /** Fills `path` and `movers`, and returns their length. */
  function descend(): number {
    // Rewards can lie close together, as when a game is nearly decided, so exploration follows their spread.
    const scale = EXPLORATION * (Math.sqrt(tree.scatter / tree.stats[ROOT + VISITS]) || Number.EPSILON);
    let node = ROOT;
    let depth = 0;
    for (let player = world.player(); player !== null; player = world.player()) {
      node = select(tree, node, world, scale, random);
      if (node === NONE) break;
      path[depth] = node;
      movers[depth++] = player;
      world.play(tree.links[node + MOVE]);
      if (tree.stats[node + VISITS] === 0) break;
    }
    return depth;
  }

  function iterate(): void {
    world.redeal();
    const depth = descend();
    world.playout();
    const { stats } = tree;
    for (let seat = 0; seat < players; seat++) rewards[seat] = Number.NaN;
    for (let step = 0; step < depth; step++) {
      const seat = movers[step];
      if (Number.isNaN(rewards[seat])) rewards[seat] = world.reward(seat);
      credit(stats, path[step], rewards[seat]);
    }
    const reward = rewards[movers[0]];
    const surprise = reward - stats[ROOT + MEAN];
    credit(stats, ROOT, reward);
    tree.scatter += surprise * (reward - stats[ROOT + MEAN]);
  }

  function findings(): Finding[] {
    const { links, stats } = tree;
    const found: Finding[] = [];
    world.redeal();
    let child = links[ROOT + FIRST_CHILD];
    for (let index = 0, count = world.listMoves(); index < count; index++) {
      const move = world.moves[index];
      while (child !== NONE && links[child + MOVE] < move) child = links[child + NEXT_SIBLING];
      const isTried = child !== NONE && links[child + MOVE] === move;
      found.push({
        move,
        visits: isTried ? stats[child + VISITS] : 0,
        value: isTried ? stats[child + MEAN] : 0,
      });
    }
    // The last term gives the same order on an engine whose sort is not stable.
    return found.sort((a, b) => b.visits - a.visits || b.value - a.value || a.move - b.move);
  }

  return { iterate, findings };
}
