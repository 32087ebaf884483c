"""The measuring tools run and report. How fast anything is, only they say."""

import json
from collections import defaultdict

import aiohttp
import pytest

from rig.loopback import open_loopback
from tools import stage
from tools.benchmarks import echo, footprint, load, scale, table_load, tournament_load
from tools.benchmarks.rates import Rates


@pytest.fixture(autouse=True)
def no_settling(monkeypatch):
    monkeypatch.setattr(stage, "_SETTLING", 0)


@pytest.fixture
def run(capsys):
    def report_of(tool, *arguments):
        assert tool.main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return report_of


@pytest.mark.parametrize("size", [10, 11, 12, 15, 16, 17, 40])
async def test_the_echo_board_has_the_size_asked_for(size):
    assert echo.board(size).total_children_count == size


def test_the_load_test_reports_both_bots(run):
    report = run(load, "--players", 3, "--seconds", 1)

    assert all(report[key] > 0 for key in ("clicks_per_second", "floor_clicks_per_second"))
    assert {"p99_ms", "unanswered", "rss_mb"} <= report.keys()
    assert abs(report["board_components"] - report["floor_board_components"]) < 0.6
    assert report["floor_board_bytes"] > 0.95 * report["board_bytes"]


def test_the_bot_beside_is_the_other_checkouts(tmp_path, capsys):
    arguments = ["--players", "1", "--seconds", "1", "--art", "off", "--beside", str(tmp_path)]
    assert load.main(arguments) == 2
    assert "is not a checkout" in capsys.readouterr().err

    for name in "bot.py", "cogs.py":
        (tmp_path / name).write_text("raise SystemExit('the other bot ran')")
    assert load.main(arguments) == 2
    assert "the other bot ran" in capsys.readouterr().err


async def test_a_swamped_run_is_left_out_of_the_comparison(monkeypatch, tmp_path):
    lost = iter([0, 500])

    async def measure(setup, plan):
        run = defaultdict(lambda: 1, clicks=1000, unanswered=0, cpu_ms_per_click=2)
        if setup.checkout == tmp_path:
            run.update(unanswered=next(lost), cpu_ms_per_click=4)
        return run

    monkeypatch.setattr(load, "measure", measure)
    report = await load.load_test(stage.Setup(), load.Plan(1, 1), 2, tmp_path)

    assert (report["cpu_to_beside"], report["in_each_run"]) == (0.5, [0.5])
    assert report["beside_unanswered"] == 500


def test_the_table_load_test_times_the_next_players_board(monkeypatch, run):
    monkeypatch.setattr(table_load, "THOUGHT", (0, 0.05))
    monkeypatch.setattr(load, "THOUGHT", (0, 0.05))
    report = run(load, "--tables", 2, "--seconds", 2, "--art", "off")

    assert (report["unanswered"], report["never_redrawn"]) == (0, 0)
    assert report["next_board_p50_ms"] > 0
    assert 1 < report["edits_per_click"] <= 9
    assert "solo_cpu_ms_flat_out" in report


def test_the_tournament_load_test_joins_starts_and_plays(monkeypatch, run):
    monkeypatch.setattr(tournament_load, "_RUSH", 0)
    monkeypatch.setattr(tournament_load, "THOUGHT", (0, 0.05))
    report = run(load, "--tournament", 8, "--seconds", 2, "--art", "off")

    assert (report["joins_answered"], report["unanswered"]) == (8, 0)
    assert report["games"] >= 2
    assert report["next_board_p50_ms"] > 0


async def test_a_sixth_edit_in_a_channel_is_told_to_wait():
    async with open_loopback() as discord:
        channel, discord.admit = discord.new_server(), Rates(discord.backend).admit
        headers = {"Authorization": f"Bot {discord.token}"}
        async with aiohttp.ClientSession(discord.address, headers=headers) as session:
            path = f"/api/channels/{channel.id}/messages"
            sent = await (await session.post(path, json={"content": "0"})).json()
            path += f"/{sent['id']}"
            edits = [await session.patch(path, json={"content": n}) for n in "123456"]
            refusal = await edits[-1].json()

    assert [edit.status for edit in edits] == [200] * 5 + [429]
    assert [edit.headers["X-RateLimit-Remaining"] for edit in edits] == list("432100")
    assert 0 < refusal["retry_after"] <= 5
    assert discord.backend.get_message(channel.id, int(sent["id"])).content == "5"


async def test_the_footprint_counts_the_worker_that_reviews():
    report = await footprint.measure(rounds=1, at_once=0, postgres=False)

    assert len(report["peak_by_process_mb"]) > 1
    assert report["peak_mb"] > report["peak_private_mb"] > report["echo_bot_mb"] > 10


def test_both_sizes_of_a_store_are_timed(run):
    report = run(scale, "--players", 1000, "--rounds", 2)

    assert report["players"] == [100, 1000]
    assert min(report["result_ms"] + report["page_ms"] + report["erase_ms"]) > 0
