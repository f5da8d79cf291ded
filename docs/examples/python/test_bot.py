import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent

# It fails at its 20th decision, and again at its next, which is in the next game. It is slower to start than
# a move may take, and it prints.
FLAKY_BOT = """
import os, pathlib, time
from bot import choose, serve

count = pathlib.Path(__file__).with_name("count")
print("loading", end="")
time.sleep(1.1 if count.exists() and count.stat().st_size == 20 else 0)

def flaky(view, generator):
    with count.open("a") as file:
        file.write(".")
    print("thinking")
    if count.stat().st_size in (20, 21):
        {failure}
    return choose(view, generator)

serve(flaky)
"""


def run(*arguments):
    environment = os.environ | {"PYTHON": sys.executable, "PYTHONPATH": str(HERE)}
    command = ["node", HERE / "tournament.js", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)


def test_the_bot_plays_a_tournament_that_can_be_repeated():
    output = run("--games", "9").stdout
    assert re.match(r"python wins \d+%", output)
    assert "0 of 9 games had a failure" in output
    assert run("--games", "9").stdout == output


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ("time.sleep(600)", "said nothing for 1000 ms"),
        ("os._exit(1)", "ended"),
        ("return {}", "illegal action"),
        ("os.write(1, b'7\\n')", "not the answer"),
    ],
)
def test_each_failure_costs_one_game(tmp_path, failure, message):
    script = tmp_path / "flaky.py"
    script.write_text(FLAKY_BOT.format(failure=failure))
    output = run(script, "--games", "6", "--move-ms", "1000").stdout
    assert "2 of 6 games had a failure" in output
    assert re.findall(rf"Game (\d): .*{message}", output) == ["0", "1"]


def test_a_bot_that_cannot_start_plays_no_game(tmp_path):
    result = run(tmp_path / "missing.py")
    assert (result.returncode, result.stdout) == (1, "")
    assert "missing.py" in result.stderr
