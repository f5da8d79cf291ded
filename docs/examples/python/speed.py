"""Steps a second of the vector environment, beside `createEnvironment` in Node."""

import statistics
import subprocess
import time
from contextlib import closing
from pathlib import Path

from tablerules_gym import TableVectorEnv

GAMES = 256
STEPS = 20
TURNS = 30

# Both sides play four seats, three of them random bots, and take the first token that each mask allows.
IN_NODE = """
import { createInterface } from 'node:readline';
import { ruleMakingPoker, voodooPrince } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { createEnvironment } from 'tablerules/learning';

const [id, size, steps] = [process.argv[1], ...process.argv.slice(2).map(Number)];
const game = [voodooPrince, ruleMakingPoker].find((each) => each.id === id);
const opponents = Array(3).fill(randomBot);
const { encoder, masks, step } = createEnvironment(game, { players: 4, size, seed: 1, opponents });
const { tokenCount } = encoder;
const tokens = new Int32Array(size);
for await (const _ of createInterface({ input: process.stdin })) {
  for (let i = 0; i < steps; i++) {
    for (let row = 0; row < size; row++) tokens[row] = masks.indexOf(1, row * tokenCount) - row * tokenCount;
    step(tokens);
  }
  console.log('done');
}
"""


def in_node(process):
    print(file=process.stdin, flush=True)
    if not process.stdout.readline():
        raise RuntimeError("Node has stopped")
    return STEPS * GAMES


def in_python(envs):
    """The step after a game's end only deals, so it does not count."""
    ends = sum(envs.step(envs.action_masks().argmax(axis=1))[2].sum() for _ in range(STEPS))
    return STEPS * GAMES - ends


def rate(run, side):
    start = time.perf_counter()
    return run(side) / (time.perf_counter() - start)


def compare(game):
    """The two sides take turns. The first third warms them up, and the median of the rest counts."""
    command = ["node", "--input-type=module", "--eval", IN_NODE, game, str(GAMES), str(STEPS)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        closing(TableVectorEnv(GAMES, game=game)) as envs,
        subprocess.Popen(command, cwd=Path(__file__).parent, **pipes) as process,
    ):
        envs.reset(seed=1)
        turns = [(rate(in_python, envs), rate(in_node, process)) for _ in range(TURNS)]
    python, node = map(statistics.median, zip(*turns[TURNS // 3 :], strict=True))
    print(f"{game}: {python:,.0f} in Python, {node:,.0f} in Node ({python / node:.0%})", flush=True)


if __name__ == "__main__":
    compare("voodoo-prince")
    compare("rule-making-poker")
