"""Learns Voodoo Prince against three random bots, by REINFORCE with a linear policy, in plain numpy."""

import argparse
from contextlib import closing

import numpy as np

from tablerules_gym import TableVectorEnv

GAMES_AT_ONCE = 256
LEARNING_RATE = 0.03


def play_games(envs, weights, random):
    """Plays one game in each row. Returns the win shares, the scores, and what each step saw and chose."""
    observations, infos = envs.reset(seed=int(random.integers(2**62)))
    playing = np.ones(envs.num_envs, bool)
    wins, scores, steps = np.zeros(envs.num_envs), np.zeros(envs.num_envs), []
    while playing.any():
        # Counts are not scaled, so they are cut down to flags here.
        features = np.minimum(observations, 1)
        logits = np.where(infos["action_mask"], features @ weights, -np.inf)
        chances = np.exp(logits - logits.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        # The largest logit, after Gumbel noise is added, is a draw from the softmax.
        tokens = (logits + random.gumbel(size=logits.shape)).argmax(axis=1)
        steps.append((playing.copy(), features, chances, tokens))
        observations, rewards, terminated, _, infos = envs.step(tokens)
        wins += rewards * playing
        scores += infos["score"] * playing
        playing &= ~terminated
    return wins, scores, steps


def gradient_of(scores, steps):
    """The direction that makes the choices of the better games more likely."""
    advantages = ((scores - scores.mean()) / scores.std()).astype(np.float32)
    gradient = 0
    for playing, features, chances, tokens in steps:
        surprise = -chances
        surprise[np.arange(len(tokens)), tokens] += 1
        gradient += features.T @ (surprise * (advantages * playing)[:, None])
    return gradient


def train(updates, random):
    """A game of one round, and its score, tell far more about each move than who won after five rounds."""
    with closing(TableVectorEnv(GAMES_AT_ONCE, options={"rounds": 1})) as envs:
        weights = np.zeros((envs.single_observation_space.shape[0], envs.single_action_space.n), np.float32)
        mean_square = 0
        for update in range(1, updates + 1):
            _, scores, steps = play_games(envs, weights, random)
            gradient = gradient_of(scores, steps)
            mean_square += (np.mean(gradient**2) - mean_square) / update
            weights += LEARNING_RATE * gradient / np.sqrt(mean_square)
            if update % 50 == 0:
                print(f"{update * GAMES_AT_ONCE:,} rounds: {scores.mean():.2f} points a round", flush=True)
    return weights


def win_share(weights, games, random):
    """In whole games, on new deals."""
    with closing(TableVectorEnv(games)) as envs:
        return play_games(envs, weights, random)[0].mean()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=400, help=f"each plays {GAMES_AT_ONCE} rounds")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random = np.random.default_rng(arguments.seed)
    share = win_share(train(arguments.updates, random), 1000, random)
    print(f"It wins {share:.0%} of 1,000 whole games against three random bots. An equal share is 25%.")
