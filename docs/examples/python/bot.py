"""A bot for tournament.js. It reads lines of {"id", "view", "seed"}, and writes lines of {"id", "action"}."""

import json
import random
import sys


def choose(view: dict, generator: random.Random) -> dict:
    """Returns one of view["legalActions"]. This one plays its lowest card in Voodoo Prince."""
    actions = view["legalActions"]
    if view["phase"] != "play":
        return generator.choice(actions)
    return min(actions, key=lambda action: int(action["card"].split("-")[1]))


def serve(choose) -> None:
    """Answers until the input ends. Load your model before you call this: the clock starts at "ready"."""
    answers = sys.stdout
    # What the bot prints must not pass for an answer.
    sys.stdout = sys.stderr
    print("\nready", file=answers, flush=True)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        action = choose(request["view"], random.Random(request["seed"]))
        print(json.dumps({"id": request["id"], "action": action}), file=answers, flush=True)


if __name__ == "__main__":
    serve(choose)
