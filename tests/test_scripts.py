"""`scripts/run`, with an interpreter whose pip refuses what a test names."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these are shell scripts")

PYTHON = """#!/bin/sh
[ "$1" = bot.py ] && echo "started: $*" && exit
echo "$*" | grep -qE "$REFUSED" && exit 1
echo installed >&2
"""


@pytest.fixture
def run(tmp_path):
    shutil.copytree(Path(__file__).parent.parent / "scripts", tmp_path / "scripts")
    (tmp_path / "pyproject.toml").touch()
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(PYTHON)
    python.chmod(0o755)

    def run(refused):
        environment = os.environ | {"REFUSED": refused}
        script = tmp_path / "scripts/run"
        return subprocess.run([script], env=environment, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(("broken", "sound"), [("demo", "postgres"), ("postgres", "demo")])
def test_an_extra_that_cannot_be_installed_stops_neither_the_bot_nor_the_other(run, broken, sound):
    done = run(refused=broken)
    assert done.stdout == "started: bot.py run --or-demo\n"
    assert f"without the {broken} extra" in done.stderr
    assert f"without the {sound} extra" not in done.stderr


def test_what_was_installed_starts_without_a_network_and_the_rest_is_tried_again(run):
    assert run(refused="pip").returncode == 1
    run(refused="demo")
    assert "started" in run(refused="pip").stdout
    assert "installed" in run(refused="nothing").stderr
    assert run(refused="pip").stderr == ""
