"""Runs bridge.js as a child process. That file describes the messages."""

import json
import os
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

WAIT, DEAL, PLAY = range(3)
PLAYING, FINISHED, ILLEGAL = range(3)


class Reply(NamedTuple):
    """Each array has a row for each game. No later reply changes it."""

    observations: np.ndarray
    rewards: np.ndarray
    scores: np.ndarray
    masks: np.ndarray
    statuses: np.ndarray


class Bridge:
    """`size` games, in each of which the learner plays one seat against bots.

    game: "voodoo-prince" or "rule-making-poker".
    opponents: "random" or a level from 1 to 8, or a list with one of those for each other seat.
    options, house_rules: as the library takes them, such as {"rounds": 1} and {"targetScore": 30}.
    deck: the path of a poker deck in JSON.
    """

    def __init__(
        self,
        size: int,
        game: str = "voodoo-prince",
        players: int = 4,
        opponents: str | int | list[str | int] = "random",
        options: dict | None = None,
        house_rules: dict | None = None,
        deck: str | os.PathLike | None = None,
    ):
        if size < 1:
            raise ValueError(f"There must be at least one game, not {size}")
        self.size = size
        settings = {
            "size": size,
            "game": game,
            "players": players,
            "opponents": opponents,
            "options": options or {},
            "houseRules": house_rules or {},
            "deck": deck and os.fspath(deck),
        }
        command = ["node", Path(__file__).with_name("bridge.js"), json.dumps(settings)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        greeting = json.loads(self.process.stdout.readline() or "null")
        if greeting is None:
            self.close()
            raise RuntimeError(
                "bridge.js could not start, and printed why. Is tablerules installed and built?"
            )
        if "error" in greeting:
            self.close()
            raise ValueError(greeting["error"])
        self.width, self.token_count = greeting["width"], greeting["tokenCount"]
        self.layout = {
            piece["name"]: (piece["offset"], tuple(piece["shape"])) for piece in greeting["layout"]
        }

    def exchange(self, commands, values) -> Reply:
        """Gives each row a command, with its token or seed."""
        if self.process.stdin.closed:
            raise RuntimeError("The environment is closed")
        request = np.empty((self.size, 2), np.float64)
        request[:, 0], request[:, 1] = commands, values
        try:
            # If the process has ended, the first read says so.
            with suppress(OSError):
                self.process.stdin.write(request)
                self.process.stdin.flush()
            return self._read_reply()
        except BaseException:
            # After Ctrl+C half a message may be left in a pipe. It must not pass for the next one.
            self.close()
            raise

    def _read_reply(self) -> Reply:
        rewards, scores = self._read(np.float32, 2, self.size).astype(np.float64)
        (entry_count,) = self._read(np.int32, 1)
        masks = self._read(np.int8, self.size, self.token_count)
        statuses = self._read(np.int8, self.size)
        indexes, numbers = self._read(np.int32, entry_count, 2).T
        observations = np.zeros(self.size * self.width, np.float32)
        observations[indexes] = numbers
        return Reply(observations.reshape(self.size, -1), rewards, scores, masks, statuses)

    def _read(self, dtype, *shape: int) -> np.ndarray:
        array = np.empty(shape, dtype)
        if self.process.stdout.readinto(array) < array.nbytes:
            raise RuntimeError("bridge.js has stopped")
        return array

    def close(self) -> None:
        """Ends the child process, which has nothing to save. It may be called again."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        with suppress(OSError):
            self.process.stdin.close()
