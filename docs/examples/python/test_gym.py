import re
from contextlib import closing
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import train
from tablerules_gym import TableEnv, TableVectorEnv

IDS = ["tablerules/VoodooPrince-v0", "tablerules/RuleMakingPoker-v0"]
pytestmark = pytest.mark.filterwarnings("error")


def pick(masks, random):
    return (masks * (1 + random.random(masks.shape))).argmax(axis=-1)


def piece(env, observation, name):
    offset, shape = env.layout[name]
    return observation[offset : offset + np.prod(shape)].reshape(shape)


@pytest.mark.parametrize("name", IDS)
def test_passes_the_environment_checker(name):
    with gym.make(name, opponents=[1, "random", 2]) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("name", IDS)
def test_the_vector_env_plays_as_single_ones_do(name):
    random = np.random.default_rng(1)
    with (
        closing(gym.make_vec(name, 2)) as ours,
        closing(gym.make_vec(name, 2, vectorization_mode="sync")) as plain,
    ):
        assert isinstance(ours, TableVectorEnv)
        assert (ours.observation_space, ours.action_space) == (plain.observation_space, plain.action_space)
        assert data_equivalence(ours.reset(seed=7), plain.reset(seed=7), exact=True)
        finished = 0
        for step in range(300):
            tokens = pick(ours.action_masks(), random)
            if step == 100:
                tokens[0] = ours.action_masks()[0].argmin()
            result = ours.step(tokens)
            assert data_equivalence(result, plain.step(tokens), exact=True)
            assert result[0] in ours.observation_space
            assert result[4]["illegal"].tolist() == [step == 100, False]
            finished += result[2].sum()
        assert finished > 5
        one, other = (
            envs.reset(seed=[3, 4], options={"reset_mask": np.array([False, True])})[0]
            for envs in (ours, plain)
        )
        assert np.array_equal(one, other)


def test_the_reward_and_the_score_are_the_learners():
    # In a round of two players, the two scores add up to 7.
    with closing(TableVectorEnv(50, players=2, options={"rounds": 1})) as envs:
        wins, scores, _ = train.play_games(envs, np.zeros(train.WEIGHT_COUNT), np.random.default_rng(1))
    assert set(wins) == {0, 1}
    assert np.array_equal(wins, scores > 3.5)


def test_a_higher_level_is_harder_to_beat():
    def win_share(opponents):
        with closing(TableVectorEnv(200, opponents=opponents, options={"rounds": 1})) as envs:
            return train.play_games(envs, np.zeros(train.WEIGHT_COUNT), np.random.default_rng(1))[0].mean()

    assert win_share(4) < win_share("random") - 0.05


def test_a_poker_observation_shows_the_tokens_chosen_so_far():
    with TableEnv(game="rule-making-poker", deck=Path(__file__).parent.parent / "comic-deck.json") as env:
        before, info = env.reset(seed=1)
        card = info["action_mask"].argmax()
        after, *_ = env.step(card)
        assert piece(env, before, "openCards")[card] == 1
        assert not piece(env, before, "chosen").any()
        assert np.argwhere(piece(env, after, "chosen")).tolist() == [[0, card]]


def test_an_illegal_token_loses_the_game_and_misuse_is_refused():
    with TableEnv() as env:
        with pytest.raises(gym.error.ResetNeeded):
            env.step(0)
        for token in (84, -1, 2**32):
            env.reset(seed=1)
            with pytest.raises(ValueError, match="integers"):
                env.step(0.5)
            _, reward, terminated, _, info = env.step(token)
            assert (reward, terminated, info["illegal"]) == (0, True, True)
            with pytest.raises(gym.error.ResetNeeded):
                env.step(0)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"game": "chess"}, "game must be"),
        ({"opponents": 9}, "level: expected 1..8"),
        ({"opponents": None}, "level: expected 1..8"),
        ({"options": {"round": 1}}, 'the nearest known one is "rounds"'),
        ({"house_rules": {"dol": False}}, 'the nearest known one is "doll"'),
    ],
)
def test_wrong_settings_are_explained(settings, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        TableVectorEnv(2, **settings)


def test_closing_ends_the_process_and_a_dead_process_is_an_error():
    closed, killed = TableEnv(), TableEnv()
    closed.close()
    assert closed.bridge.process.poll() is not None
    with pytest.raises(RuntimeError, match="closed"):
        closed.reset()
    killed.bridge.process.kill()
    killed.bridge.process.wait()
    with pytest.raises(RuntimeError, match="stopped"):
        killed.reset()


def test_training_beats_random_bots():
    # By luck alone, an equal player would win 25% ± 2%.
    random = np.random.default_rng(1)
    assert train.win_share(train.train(40, random), 500, random) > 0.35
