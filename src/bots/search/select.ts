/** Which child of a node the next iteration visits. A `scale` says how much a rarely tried move is favoured. */
import type { Random } from '../../core/random.js';
import { addChild, childOf, NONE, type Nodes, ROOT } from './nodes.js';
import type { World } from './world.js';

/** How strongly a move that has had this many chances asks for another visit. */
function urge(chances: number): number {
  return Math.sqrt(Math.log(chances));
}

/**
 * Every deal has the same first moves, since the view shows them. So they are listed once, and tried in a random order
 * before any other node is made, which makes their nodes follow the root. This reorders `moves`.
 */
export function selectFirst(nodes: Nodes, moves: Uint32Array, scale: number, random: Random): number {
  const { visits, means, doubts } = nodes;
  const tried = visits[ROOT];
  if (tried < moves.length) {
    const picked = tried + random.int(moves.length - tried);
    const move = moves[picked];
    moves[picked] = moves[tried];
    moves[tried] = move;
    return addChild(nodes, ROOT, move);
  }
  const weight = scale * urge(tried);
  let best = NONE;
  let bestBound = -Infinity;
  for (let child = ROOT + 1; child <= moves.length; child++) {
    const bound = means[child] + weight * doubts[child];
    if (bound > bestBound) {
      best = child;
      bestBound = bound;
    }
  }
  return best;
}

const KNOWN_URGES = 4096;
let knownUrges: Float64Array | undefined;

/** A child for the `nth` of the moves that have none. */
function addUntried(nodes: Nodes, parent: number, moves: ArrayLike<number>, nth: number): number {
  let index = -1;
  for (let left = nth; left >= 0; ) if (childOf(nodes, parent, moves[++index]) === NONE) left--;
  return addChild(nodes, parent, moves[index]);
}

/** A new child for a move that has none, or else the child with the highest upper confidence bound. */
export function select(
  nodes: Nodes,
  parent: number,
  world: World<unknown>,
  scale: number,
  random: Random,
): number {
  knownUrges ??= new Float64Array(KNOWN_URGES).map((_, chances) => urge(chances));
  const urges = knownUrges;
  const count = world.listMoves();
  const { chances, means, doubts } = nodes;
  const { moves } = world;
  let untried = 0;
  let best = NONE;
  let bestBound = -Infinity;
  for (let index = 0; index < count; index++) {
    const child = childOf(nodes, parent, moves[index]);
    if (child === NONE) {
      untried++;
      continue;
    }
    const had = ++chances[child];
    const bound = means[child] + scale * (had < KNOWN_URGES ? urges[had] : urge(had)) * doubts[child];
    if (bound > bestBound) {
      best = child;
      bestBound = bound;
    }
  }
  return untried === 0 ? best : addUntried(nodes, parent, moves, random.int(untried));
}
