"""A `.env` from somewhere else, laid over the variables of the systemd unit or the image."""

import os
import re
from pathlib import Path

import pytest

from cli import data_dir
from cli.errors import SettingError
from cli.settings import load_settings
from tests.samples import copy_sample

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these run on Linux")

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=["deploy/crazy8.service", "Dockerfile"])
def start(request, tmp_path, monkeypatch):
    """Only `own`, `mounted` and `scratch` are writable, and `scratch` is emptied at a restart."""
    declared = re.search(r"(?m)^(?:Environment=|ENV )(\w+)=", (ROOT / request.param).read_text())
    for folder in "own", "mounted", "scratch":
        (tmp_path / folder).mkdir()

    def writable(path, _):
        return re.match(r"own|mounted|scratch", os.path.relpath(path, tmp_path))

    monkeypatch.setattr(os, "access", writable)
    monkeypatch.setattr(
        data_dir, "why_short_lived", lambda path: "scratch" in path.parts and "it is emptied"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv(declared[1], str(tmp_path / "own"))

    def start(copied):
        monkeypatch.setenv("CRAZY8_DATA_DIR", copied)
        return load_settings(None)

    return start


@pytest.mark.parametrize("copied", ["data", "~/c8", "/srv/c8", "scratch", "scratch/c8", r"D:\c8"])
def test_a_folder_that_cannot_keep_the_data_stops_the_bot(start, copied):
    with pytest.raises(SettingError, match=r"Remove it, and the bot uses .*own|Windows path"):
        start(copied)


def test_a_blank_line_changes_nothing(start, tmp_path):
    settings = start("")
    assert (settings.data_dir, settings.warnings, settings.misspelt) == (tmp_path / "own", (), {})


def test_a_folder_that_the_host_has_provided_is_used(start):
    assert start("mounted/c8").data_dir == Path("mounted/c8")


def test_a_folder_that_is_already_in_use_is_kept(start, tmp_path):
    copy_sample(1, tmp_path / "scratch/c8")
    assert start("scratch/c8").data_dir == Path("scratch/c8")


def test_it_does_not_start_empty_beside_players_that_it_may_not_write(start, tmp_path):
    copy_sample(1, tmp_path / "c8")
    with pytest.raises(SettingError, match="It holds players"):
        start("c8")
