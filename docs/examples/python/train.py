"""Learns Voodoo Prince against three random bots, by REINFORCE on a small table of weights."""

import argparse
from contextlib import closing

import numpy as np

from tablerules_gym import TableVectorEnv

GAMES_AT_ONCE = 256
LEARNING_RATE = 0.04

# A weight for each: tricks won, players who are out, cards on the table, whether a trump, and rank.
SHAPE = (3, 3, 4, 2, 16)
# The five tokens that choose a trump share one more weight, so that choice stays random.
WEIGHT_COUNT = np.prod(SHAPE) + 1


def weight_indexes(layout, observations):
    """For each game and each of the 85 tokens, the index of the token's weight."""

    def piece(name):
        offset, shape = layout[name]
        return observations[:, offset : offset + np.prod(shape)]

    counts = [
        piece("tricksWon")[:, :1],
        *(piece(name).sum(axis=1, keepdims=True) for name in ("out", "trick")),
    ]
    colors, ranks = np.divmod(np.arange(80), 16)
    places = [part.astype(int) for part in (*counts, piece("trump")[:, colors], ranks)]
    cards = np.ravel_multi_index(places, SHAPE, mode="clip")
    return np.pad(cards, [(0, 0), (0, 5)], constant_values=WEIGHT_COUNT - 1)


def play_games(envs, weights, random):
    """Plays one game in each row. Returns the win shares, the scores, and what each step saw and chose."""
    observations, infos = envs.reset(seed=int(random.integers(2**62)))
    playing = np.ones(envs.num_envs, bool)
    wins, scores, steps = np.zeros(envs.num_envs), np.zeros(envs.num_envs), []
    while playing.any():
        indexes = weight_indexes(envs.layout, observations)
        logits = np.where(infos["action_mask"], weights[indexes], -np.inf)
        chances = np.exp(logits - logits.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        # The largest logit, after Gumbel noise is added, is a draw from the softmax.
        tokens = (logits + random.gumbel(size=logits.shape)).argmax(axis=1)
        steps.append((playing.copy(), indexes, chances, tokens))
        observations, rewards, terminated, _, infos = envs.step(tokens)
        wins += rewards * playing
        scores += infos["score"] * playing
        playing &= ~terminated
    return wins, scores, steps


def gradient_of(scores, steps):
    """The direction that makes the choices of the better games more likely."""
    advantages = (scores - scores.mean()) / scores.std()
    gradient = 0
    for playing, indexes, chances, tokens in steps:
        surprise = -chances
        surprise[np.arange(len(tokens)), tokens] += 1
        gradient += np.bincount(
            indexes.ravel(), (surprise * (advantages * playing)[:, None]).ravel(), WEIGHT_COUNT
        )
    return gradient


def train(updates, random):
    """A game of one round, and its score, tell far more about each move than who won after five rounds."""
    with closing(TableVectorEnv(GAMES_AT_ONCE, options={"rounds": 1})) as envs:
        weights = np.zeros(WEIGHT_COUNT)
        for update in range(1, updates + 1):
            _, scores, steps = play_games(envs, weights, random)
            weights += LEARNING_RATE * gradient_of(scores, steps)
            if update % 20 == 0:
                print(f"{update * GAMES_AT_ONCE:,} rounds: {scores.mean():.2f} points a round", flush=True)
    return weights


def win_share(weights, games, random):
    """In whole games, on new deals."""
    with closing(TableVectorEnv(games)) as envs:
        return play_games(envs, weights, random)[0].mean()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=100, help=f"each plays {GAMES_AT_ONCE} rounds")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random = np.random.default_rng(arguments.seed)
    share = win_share(train(arguments.updates, random), 1000, random)
    print(f"It wins {share:.0%} of 1,000 whole games against three random bots. An equal share is 25%.")
