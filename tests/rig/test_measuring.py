"""The measuring tools run and report. How fast anything is, only they say."""

import json

import pytest

from tools import bench_scale, load
from tools.rig import echo, traffic


@pytest.mark.parametrize("size", [10, 11, 12, 15, 16, 17, 40])
async def test_the_echo_board_has_the_size_asked_for(size):
    assert echo.board(size).total_children_count == size


def test_the_load_test_reports_both_bots(monkeypatch, capsys):
    monkeypatch.setattr(traffic, "_SETTLING", 0)
    assert load.main(["--players", "3", "--seconds", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)

    assert all(report[key] > 0 for key in ("clicks_per_second", "floor_clicks_per_second"))
    assert {"p99_ms", "unanswered", "rss_mb"} <= report.keys()
    assert abs(report["board_components"] - report["floor_board_components"]) < 0.6


def test_old_games_leave_the_disk_as_new_ones_finish(monkeypatch, capsys):
    monkeypatch.setattr(bench_scale, "_REGULARS", 10)
    assert bench_scale.main(["games", "--games", "130", "--play-out-every", "100", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)

    assert report["games"] == 130
    assert len(report["rss_mb"]) == 10
    assert report["games_still_stored"] <= 100
