import asyncio
import logging

import pytest

import bot


@pytest.fixture
def crazy8(data_dir, tmp_path, monkeypatch, capsys):
    """Runs a command as an installed bot would, away from any real `.env` or data."""
    monkeypatch.setattr(bot, "__file__", str(tmp_path / "site-packages" / "bot.py"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CRAZY8_DATA_DIR", str(data_dir))

    async def run(*args):
        status = await asyncio.to_thread(bot.main, args)
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.fixture(autouse=True)
def _logging_as_it_was(monkeypatch):
    """`run` takes over the root logger."""
    monkeypatch.setattr(logging.root, "handlers", [])
    level = logging.root.level
    yield
    logging.root.setLevel(level)
