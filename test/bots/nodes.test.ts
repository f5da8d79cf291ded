import { expect, test } from 'vitest';
import { addChild, childOf, createNodes, credit, NONE, ROOT, withRoom } from '../../src/bots/search/nodes.js';
import { createRandom } from '../../src/index.js';
import { range } from '../support/checks.js';

test('a growing tree keeps what a plain map keeps', () => {
  const random = createRandom(1);
  const moves = [0, 1, 84, 2 ** 30 - 1, 2 ** 32 - 1];
  const model = new Map();
  let nodes = createNodes(2);
  for (const _ of range(3000)) {
    nodes = withRoom(nodes);
    const [parent, move] = [random.int(Math.min(nodes.count, 200)), moves[random.int(moves.length)]];
    const key = `${parent} ${move}`;
    expect(childOf(nodes, parent, move)).toBe(model.get(key)?.node ?? NONE);
    if (!model.has(key)) model.set(key, { node: addChild(nodes, parent, move), rewards: [] });
    const { node, rewards } = model.get(key);
    rewards.push(random.int(10));
    credit(nodes, node, rewards.at(-1));
  }
  expect(model.size).toBeGreaterThan(600);
  for (const { node, rewards } of model.values()) {
    expect(nodes.visits[node]).toBe(rewards.length);
    expect(nodes.means[node]).toBeCloseTo(rewards.reduce((a, b) => a + b) / rewards.length);
    expect(nodes.doubts[node]).toBeCloseTo(rewards.length ** -0.5);
  }
});

test('a full tree takes no child', () => {
  const nodes = createNodes(2);
  expect([addChild(nodes, ROOT, 5), addChild(nodes, ROOT, 6)]).toEqual([1, NONE]);
  expect(childOf(nodes, ROOT, 6)).toBe(NONE);
});
