/** The steps of information-set Monte Carlo tree search, over any world. */
import { times } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import type { Seat } from '../../core/types.js';
import { childOf, createNodes, credit, NONE, ROOT, withRoom } from './nodes.js';
import { select, selectFirst } from './select.js';
import type { World } from './world.js';

/** How much a rarely tried move is favoured, in standard deviations of the reward. */
const EXPLORATION = 2.5;

/** A node gets children after this many visits. Until then they would be picked at random, as a playout does faster. */
const RIPE = 48;

/** What search found out about one move of the first position. */
export interface Finding {
  readonly move: number;
  readonly visits: number;
  readonly value: number;
}

export interface Search {
  /** Deals once, walks down the tree, adds a node, and plays on to a reward. Returns the move that it began with. */
  iterate(): number;
  /** Every legal move, best first. The world is left at the first position. */
  findings(): Finding[];
}

export function createSearch(world: World<unknown>, players: number, random: Random): Search {
  world.redeal();
  const firstMoves = Uint32Array.from(times(world.listMoves(), (index) => world.moves[index]));
  let nodes = createNodes(512);
  const path: number[] = [];
  const movers: Seat[] = [];
  const rewards = new Float64Array(players);
  /** The sum of the squared distances of the root's rewards from their mean. */
  const root = { scatter: 0 };

  /** Fills `path` and `movers`, and returns their length. */
  function descend(): number {
    // Rewards can lie close together, as when a game is nearly decided, so exploration follows their spread.
    const spread = Math.sqrt(root.scatter) * nodes.doubts[ROOT];
    const scale = EXPLORATION * (spread > 0 ? spread : Number.EPSILON);
    let node = ROOT;
    let depth = 0;
    for (let player = world.player(); player !== null; player = world.player()) {
      node =
        node === ROOT
          ? selectFirst(nodes, firstMoves, scale, random)
          : select(nodes, node, world, scale, random);
      if (node === NONE) break;
      path[depth] = node;
      movers[depth++] = player;
      world.play(nodes.moves[node]);
      if (nodes.visits[node] < RIPE) break;
    }
    return depth;
  }

  function iterate(): number {
    nodes = withRoom(nodes);
    world.redeal();
    const depth = descend();
    world.playout();
    for (let seat = 0; seat < players; seat++) rewards[seat] = Number.NaN;
    for (let step = 0; step < depth; step++) {
      const seat = movers[step];
      if (Number.isNaN(rewards[seat])) rewards[seat] = world.reward(seat);
      credit(nodes, path[step], rewards[seat]);
    }
    const reward = rewards[movers[0]];
    const surprise = reward - nodes.means[ROOT];
    credit(nodes, ROOT, reward);
    root.scatter += surprise * (reward - nodes.means[ROOT]);
    return nodes.moves[path[0]];
  }

  function findings(): Finding[] {
    world.redeal();
    const found = times(world.listMoves(), (index) => {
      const move = world.moves[index];
      const child = childOf(nodes, ROOT, move);
      return child === NONE
        ? { move, visits: 0, value: 0 }
        : { move, visits: nodes.visits[child], value: nodes.means[child] };
    });
    // The last term gives the same order on an engine whose sort is not stable.
    return found.sort((a, b) => b.visits - a.visits || b.value - a.value || a.move - b.move);
  }

  return { iterate, findings };
}
