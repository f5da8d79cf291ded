"""Both games as Gymnasium environments. Importing this registers them with `gymnasium.make` and `make_vec`.

The keyword arguments are those of `Bridge`. The README says what observations, rewards and infos hold.
"""

import gymnasium as gym
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector.utils import batch_space

from bridge import DEAL, ILLEGAL, PLAY, PLAYING, WAIT, Bridge, Reply

# Observations hold flags and counts. No count comes near this.
MAX_COUNT = 2**16


def _spaces(bridge: Bridge) -> tuple[gym.spaces.Box, gym.spaces.Discrete]:
    return gym.spaces.Box(0, MAX_COUNT, (bridge.width,), np.float32), gym.spaces.Discrete(bridge.token_count)


def _draw_seed(generator: np.random.Generator) -> int:
    """The largest that JavaScript holds exactly is 2**53 - 1."""
    return int(generator.integers(2**53))


def _check_tokens(actions, shape: tuple[int, ...]) -> np.ndarray:
    tokens = np.asarray(actions)
    if tokens.shape != shape or not np.issubdtype(tokens.dtype, np.integer):
        raise ValueError(f"Expected integers of shape {shape}, got {tokens.dtype} of shape {tokens.shape}")
    return tokens


def _last(reply: Reply | None) -> Reply:
    if reply is None:
        raise gym.error.ResetNeeded("Call reset() first")
    return reply


class TableEnv(gym.Env):
    """One seat of one game."""

    def __init__(self, *, render_mode: None = None, **settings):
        if render_mode is not None:
            raise ValueError("This environment has no render modes")
        self.bridge = Bridge(1, **settings)
        self.observation_space, self.action_space = _spaces(self.bridge)
        self.layout = self.bridge.layout
        self._reply = None

    def reset(self, *, seed: int | None = None, options: dict | None = None):
        if options:
            raise ValueError("reset() takes no options: give the game's options to the constructor")
        super().reset(seed=seed)
        self._reply = self.bridge.exchange(DEAL, _draw_seed(self.np_random))
        return self._reply.observations[0], self._info()

    def step(self, action):
        if _last(self._reply).statuses[0] != PLAYING:
            raise gym.error.ResetNeeded("The game is over: call reset()")
        reply = self._reply = self.bridge.exchange(PLAY, _check_tokens(action, ()))
        terminated = bool(reply.statuses[0] != PLAYING)
        return reply.observations[0], float(reply.rewards[0]), terminated, False, self._info()

    def action_masks(self) -> np.ndarray:
        """True for each token that may be chosen now."""
        return _last(self._reply).masks[0].astype(bool)

    def close(self) -> None:
        self.bridge.close()

    def _info(self) -> dict:
        reply = self._reply
        illegal = bool(reply.statuses[0] == ILLEGAL)
        return {"action_mask": reply.masks[0], "score": float(reply.scores[0]), "illegal": illegal}


class TableVectorEnv(gym.vector.VectorEnv):
    """Plays as a `SyncVectorEnv` of `TableEnv`s does, with one process and one message for all the games."""

    def __init__(self, num_envs: int, **settings):
        self.bridge = Bridge(num_envs, **settings)
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": gym.vector.AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_observation_space, self.single_action_space = _spaces(self.bridge)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.layout = self.bridge.layout
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self._reply = None

    def reset(self, *, seed: int | list[int | None] | None = None, options: dict | None = None):
        """A seed s gives the games s, s + 1 and so on. `options={"reset_mask": flags}` resets only some."""
        if set(options or {}) - {"reset_mask"}:
            raise ValueError('The only option of reset() is "reset_mask"')
        dealt = np.ones(self.num_envs, bool)
        if options:
            _last(self._reply)
            dealt &= options["reset_mask"]
        seeds = seed
        if not isinstance(seed, list | tuple):
            super().reset(seed=seed)
            seeds = [None if seed is None else seed + row for row in range(self.num_envs)]
        self._generators = [
            seeding.np_random(own)[0] if is_dealt and own is not None else generator
            for generator, own, is_dealt in zip(self._generators, seeds, dealt, strict=True)
        ]
        return self._exchange(dealt, WAIT, 0).observations, self._infos()

    def step(self, actions):
        """A row whose game ended in the last step ignores its action, and starts a new game."""
        over = _last(self._reply).statuses != PLAYING
        reply = self._exchange(over, PLAY, _check_tokens(actions, (self.num_envs,)))
        truncated = np.zeros(self.num_envs, bool)
        return reply.observations, reply.rewards, reply.statuses != PLAYING, truncated, self._infos()

    def action_masks(self) -> np.ndarray:
        """True for each token that may be chosen now, with a row for each game."""
        return _last(self._reply).masks.astype(bool)

    def close_extras(self, **kwargs) -> None:
        # Gymnasium also closes an environment whose constructor failed.
        if hasattr(self, "bridge"):
            self.bridge.close()

    def _exchange(self, dealt: np.ndarray, command: int, tokens) -> Reply:
        """Deals a new game in some rows, and gives the command to the others."""
        values = np.full(self.num_envs, tokens, np.float64)
        for row in dealt.nonzero()[0]:
            values[row] = _draw_seed(self._generators[row])
        self._reply = self.bridge.exchange(np.where(dealt, DEAL, command), values)
        return self._reply

    def _infos(self) -> dict:
        reply = self._reply
        infos = {"action_mask": reply.masks, "score": reply.scores, "illegal": reply.statuses == ILLEGAL}
        # Gymnasium's "_key" says which rows have the key.
        return infos | {f"_{key}": np.ones(self.num_envs, bool) for key in infos}


for name, game in [("VoodooPrince", "voodoo-prince"), ("RuleMakingPoker", "rule-making-poker")]:
    gym.register(f"tablerules/{name}-v0", TableEnv, vector_entry_point=TableVectorEnv, kwargs={"game": game})
