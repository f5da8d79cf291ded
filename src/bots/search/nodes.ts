/** The nodes of a search tree. A node is an index into typed arrays, and a hash table finds it by parent and move. */

/** The root is nobody's child, so its index also stands for no child. */
export const ROOT = 0;
export const NONE = 0;

/** The tree stops growing here, at about 50 MB. Search goes on from its leaves. */
const MAX_NODES = 1 << 20;

export interface Nodes {
  count: number;
  readonly parents: Int32Array;
  readonly moves: Uint32Array;
  /** In how many deals the move was legal. It stands in for the parent's visits. */
  readonly chances: Int32Array;
  readonly visits: Int32Array;
  /** The mean reward of whoever made the move. */
  readonly means: Float64Array;
  /** One over the square root of the visits. */
  readonly doubts: Float64Array;
  /** Open addressing, never more than a quarter full. */
  readonly table: Int32Array;
}

/** A tree that has only its root, with room for a power of two of nodes. */
export function createNodes(room: number): Nodes {
  return {
    count: 1,
    parents: new Int32Array(room),
    moves: new Uint32Array(room),
    chances: new Int32Array(room),
    visits: new Int32Array(room),
    means: new Float64Array(room),
    doubts: new Float64Array(room),
    table: new Int32Array(4 * room),
  };
}

/** The place in `table` that holds a child, or where it would go. */
function placeOf({ table, parents, moves }: Nodes, parent: number, move: number): number {
  const last = table.length - 1;
  let place = Math.imul(Math.imul(parent, 0x85ebca6b) + move, 0x9e3779b1) >>> Math.clz32(last);
  for (let node = table[place]; node !== NONE; node = table[place]) {
    if (parents[node] === parent && moves[node] === move) break;
    place = (place + 1) & last;
  }
  return place;
}

export function childOf(nodes: Nodes, parent: number, move: number): number {
  return nodes.table[placeOf(nodes, parent, move)];
}

/** The new child, or `NONE` if there is no room for it. */
export function addChild(nodes: Nodes, parent: number, move: number): number {
  if (nodes.count === nodes.parents.length) return NONE;
  const child = nodes.count++;
  nodes.table[placeOf(nodes, parent, move)] = child;
  nodes.parents[child] = parent;
  nodes.moves[child] = move;
  nodes.chances[child] = 1;
  return child;
}

/** The same tree with room for another node, unless it has reached its limit. */
export function withRoom(nodes: Nodes): Nodes {
  if (nodes.count < nodes.parents.length || nodes.count === MAX_NODES) return nodes;
  const larger = createNodes(2 * nodes.count);
  for (let node = 1; node < nodes.count; node++) addChild(larger, nodes.parents[node], nodes.moves[node]);
  larger.chances.set(nodes.chances);
  larger.visits.set(nodes.visits);
  larger.means.set(nodes.means);
  larger.doubts.set(nodes.doubts);
  return larger;
}

export function credit({ visits, means, doubts }: Nodes, node: number, reward: number): void {
  const share = 1 / ++visits[node];
  means[node] += (reward - means[node]) * share;
  doubts[node] = Math.sqrt(share);
}
