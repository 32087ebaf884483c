"""The measuring tools run and report. How fast anything is, only they say."""

import json

import aiohttp
import pytest

from tools.benchmarks import load, scale
from tools.rig import echo, stage, table_traffic, tournament_traffic
from tools.rig.rates import Rates


@pytest.mark.parametrize("size", [10, 11, 12, 15, 16, 17, 40])
async def test_the_echo_board_has_the_size_asked_for(size):
    assert echo.board(size).total_children_count == size


def test_the_load_test_reports_both_bots(monkeypatch, capsys):
    monkeypatch.setattr(stage, "_SETTLING", 0)
    assert load.main(["--players", "3", "--seconds", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)

    assert all(report[key] > 0 for key in ("clicks_per_second", "floor_clicks_per_second"))
    assert {"p99_ms", "unanswered", "rss_mb"} <= report.keys()
    assert abs(report["board_components"] - report["floor_board_components"]) < 0.6
    assert report["floor_board_bytes"] > 0.95 * report["board_bytes"]


def test_the_table_load_test_times_the_next_players_board(monkeypatch, capsys):
    monkeypatch.setattr(stage, "_SETTLING", 0)
    monkeypatch.setattr(table_traffic, "THOUGHT", (0, 0.05))
    monkeypatch.setattr(load, "THOUGHT", (0, 0.05))
    assert load.main(["--tables", "2", "--seconds", "2", "--art", "off", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)

    assert (report["unanswered"], report["never_redrawn"]) == (0, 0)
    assert report["next_board_p50_ms"] > 0
    assert 1 < report["edits_per_click"] <= 9
    assert "solo_cpu_ms_flat_out" in report


def test_the_tournament_load_test_joins_starts_and_plays(monkeypatch, capsys):
    monkeypatch.setattr(stage, "_SETTLING", 0)
    monkeypatch.setattr(tournament_traffic, "_RUSH", 0)
    monkeypatch.setattr(tournament_traffic, "_THOUGHT", (0, 0.05))
    assert load.main(["--tournament", "8", "--seconds", "2", "--art", "off", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)

    assert (report["joins_answered"], report["unanswered"]) == (8, 0)
    assert report["games"] >= 2
    assert report["next_board_p50_ms"] > 0


async def test_a_sixth_edit_in_a_channel_is_told_to_wait(discord, channel):
    discord.rates = Rates(discord.backend)
    headers = {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.ClientSession(discord.address, headers=headers) as session:
        path = f"/api/channels/{channel.id}/messages"
        sent = await (await session.post(path, json={"content": "0"})).json()
        edits = [await session.patch(f"{path}/{sent['id']}", json={"content": n}) for n in "123456"]
        refusal = await edits[-1].json()

    assert [edit.status for edit in edits] == [200] * 5 + [429]
    assert [edit.headers["X-RateLimit-Remaining"] for edit in edits] == list("432100")
    assert 0 < refusal["retry_after"] <= 5
    assert discord.backend.get_message(channel.id, int(sent["id"])).content == "5"


def test_old_games_leave_the_disk_as_new_ones_finish(monkeypatch, capsys):
    monkeypatch.setattr(scale, "_REGULARS", 10)
    assert scale.main(["games", "--games", "130", "--play-out-every", "100", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)

    assert report["games"] == 130
    assert len(report["rss_mb"]) == 10
    assert report["games_still_stored"] <= 100
