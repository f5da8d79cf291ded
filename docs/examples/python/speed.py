"""Steps a second of the vector environment, beside `createEnvironment` in Node. It needs Linux or macOS."""

import os
import subprocess
from contextlib import closing
from pathlib import Path

from tablerules_gym import TableVectorEnv

GAMES = 256

# Both sides play four seats, three of them random bots, and take the first token that each mask allows.
IN_NODE = """
import { ruleMakingPoker, voodooPrince } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { createEnvironment } from 'tablerules/learning';

const [id, size, steps] = [process.argv[1], ...process.argv.slice(2).map(Number)];
const game = [voodooPrince, ruleMakingPoker].find((each) => each.id === id);
const opponents = Array(3).fill(randomBot);
const { encoder, masks, step } = createEnvironment(game, { players: 4, size, seed: 1, opponents });
const { tokenCount } = encoder;
const tokens = new Int32Array(size);
for (let i = 0; i < steps; i++) {
  for (let row = 0; row < size; row++) tokens[row] = masks.indexOf(1, row * tokenCount) - row * tokenCount;
  step(tokens);
}
"""


def in_node(game, steps):
    command = ["node", "--input-type=module", "--eval", IN_NODE, game, str(GAMES), str(steps)]
    subprocess.run(command, cwd=Path(__file__).parent, check=True)
    return steps * GAMES


def in_python(game, steps):
    """The step after a game's end only deals, so it does not count."""
    deals = 0
    with closing(TableVectorEnv(GAMES, game=game)) as envs:
        _, infos = envs.reset(seed=1)
        for _ in range(steps):
            _, _, terminated, _, infos = envs.step(infos["action_mask"].argmax(axis=1))
            deals += terminated.sum()
    return steps * GAMES - deals


def rate(run, game, steps):
    """In processor time of both processes. A short run is taken off a long one, to leave out the warm-up."""

    def measure(count):
        start = sum(os.times()[:4])
        return run(game, count), sum(os.times()[:4]) - start

    (few, short), (many, long) = measure(steps // 4), measure(steps)
    return (many - few) / (long - short)


if __name__ == "__main__":
    for game, steps in [("voodoo-prince", 1600), ("rule-making-poker", 600)]:
        python, node = rate(in_python, game, steps), rate(in_node, game, steps)
        print(f"{game}: {python:,.0f} in Python, {node:,.0f} in Node ({python / node:.0%})", flush=True)
