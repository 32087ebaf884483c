"""A short crash run, and proof that the check behind it can fail."""

import json
import shutil

from tools.faults import crash, planted


def test_a_short_run_loses_and_doubles_nothing(capsys):
    status = crash.main(["--kills", "4", "--seed", "8", "--json"])
    report = json.loads(capsys.readouterr().out)

    assert report["faults"] == []
    assert (status, report["kills"], report["lost"], report["doubled"]) == (0, 4, 0, 0)
    assert report["moves_checked"] > 100


def test_a_disk_that_forgets_fails_the_run(monkeypatch, capsys):
    real = crash.crash_test

    def forgetful(kills, seed, _, fault):
        return real(kills, seed, shutil.rmtree, fault)

    monkeypatch.setattr(crash, "crash_test", forgetful)
    status = crash.main(["--kills", "1", "--json"])

    assert status == 1
    assert json.loads(capsys.readouterr().out)["lost"] > 0


def test_a_bot_that_counts_a_month_twice_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(planted, "possible", lambda **_: ["months"])
    assert crash.main(["--prove", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["months"] < 20


def test_a_tournament_survives_a_kill_at_each_of_its_moments(capsys):
    status = crash.main(["--tournament", "--kills", "6", "--json"])
    report = json.loads(capsys.readouterr().out)

    assert (status, report["faults"]) == (0, [])
    assert min(report["results_shown"], report["outages_checked"]) > 0
