"""The measuring tools run and report. How fast anything is, only they say."""

import json

import pytest

from tools.benchmarks import load, scale
from tools.rig import echo, stage, table_traffic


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
    monkeypatch.setattr(table_traffic, "_THOUGHT", (0, 0.05))
    assert load.main(["--tables", "2", "--seconds", "2", "--art", "off", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)

    assert (report["unanswered"], report["never_redrawn"]) == (0, 0)
    assert report["next_board_p50_ms"] > 0
    assert 1 < report["edits_per_click"] <= 9


def test_old_games_leave_the_disk_as_new_ones_finish(monkeypatch, capsys):
    monkeypatch.setattr(scale, "_REGULARS", 10)
    assert scale.main(["games", "--games", "130", "--play-out-every", "100", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)

    assert report["games"] == 130
    assert len(report["rss_mb"]) == 10
    assert report["games_still_stored"] <= 100
