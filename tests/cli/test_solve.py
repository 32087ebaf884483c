import argparse
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from cli import solve
from engine.cards import DECK, format_cards

WIN = "5C / 2S 5S TS / 3C JD"
DRAW = "KD / 8C 8S 4H / 8D 9H"
SHUFFLED = Random(1).sample(DECK, 52)
HUGE = f"{SHUFFLED[0]} / {format_cards(SHUFFLED[1:27])} / {format_cards(SHUFFLED[27:])}"
COMMAND = [str(Path(__file__).parents[2] / "bot.py"), "solve"]


@pytest.fixture
def run(monkeypatch, capsys):
    def run(data, *options):
        raw = io.BytesIO(data.encode() if isinstance(data, str) else data)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(raw)))
        parser = argparse.ArgumentParser()
        solve.add_arguments(parser)
        return solve.run(parser.parse_args(options)), *capsys.readouterr()

    return run


def test_the_classic_question_gets_exactly_true_or_false(run):
    assert run("5C\n2S 5S TS\n3C JD\n") == (0, "true\n", "")
    assert run(DRAW) == (0, "false\n", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_however_it_was_saved(run, tmp_path, encoding):
    path = tmp_path / "position.txt"
    path.write_bytes("Problème\r\n5C\r\n2S\u00a05S TS\r\n3C JD\r\n".encode(encoding))
    status, out, err = run("", str(path))
    assert (status, out) == (0, "true\n")
    assert WIN in err


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        ("5C\n2S 1S\n3C", [], "Words not used: 1S"),
        ("5C 2S 5S TS 3C JD", [], f"need a / between them.\nBest reading: {WIN}"),
        ("2S 5S TS / 3C JD / 5C", [], f"It seems to be 5C.\nBest reading: {WIN}"),
        (WIN + " " * 6000, [], "6,000"),
        (f"{WIN}\n{DRAW}\n", [], "--batch"),
        ("", [], "no cards"),
        ("\n", ["--batch"], "no positions"),
        ("", ["no-such-file.txt"], "Cannot read no-such-file.txt"),
        ("", [WIN], "pipe it in"),
        (b"\xff\xfe5\x00C", [], "not valid"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(run, data, options, message):
    status, out, err = run(data, *options)
    assert (status, out) == (2, "")
    assert message in err


def test_left_over_words_get_no_verdict_but_a_reading_to_paste_back(run):
    status, out, err = run("8S hearts\n2h 5h\n3C JD, Gegner \x07beginnt")
    assert (status, out) == (2, "")
    assert err.splitlines() == [
        "crazy8 solve: Words not used: Gegner, ?beginnt",
        "Best reading: 8S>H / 2H 5H / 3C JD",
    ]
    assert run(err.splitlines()[-1])[:2] == (0, "true\n")


def test_an_answer_to_more_than_bare_cards_says_who_moves_first(run):
    assert run("Who wins? P2: 3C JD, P1: 2S 5S TS, top: 5C") == (
        0,
        "true\n",
        f"crazy8 solve: Read as {WIN}. Player 1 moves first, with 2S 5S TS.\n",
    )


def test_a_batch_goes_on_after_left_over_words(run):
    batch = f"{WIN} кто выиграет\n{WIN}"
    refusal = f"error: Line 1: Words not used: кто, выиграет | Best reading: {WIN}"
    assert run(batch, "--batch") == (2, f"{refusal}\ntrue\n", "")
    refused, solved = map(json.loads, run(batch, "--batch", "--json")[1].splitlines())
    assert (refused["unused_words"], refused["best_reading"]) == (["кто", "выиграет"], WIN)
    assert "outcome" not in refused
    assert (solved["unused_words"], solved["outcome"]) == ([], "win")


def test_explain_gives_every_move_and_the_line(run):
    assert run("2C / 3C 4C / 3S KS", "--explain")[1].splitlines() == [
        "true",
        "Position: 2C / 3C 4C / 3S KS",
        "Outcome for player 1: win",
        "The idea, with you as player 1: They have no clubs, so you can make them pass with 4♣. "
        "You win the race by at least 1 turn: whatever they play, you can be out within 2 turns.",
        "First moves:",
        "  4C    win",
        "  3C    loss  After 3♣ they play 3♠. You have neither spades nor a 3, so you pass while "
        "they play K♠. That empties their hand.",
        "Best play:",
        "  Player 1 plays 4♣.",
        "  Player 2 passes.",
        "  Player 1 plays 3♣.",
        "  Player 1 has no cards left and wins.",
    ]


def test_json_is_one_object_in_the_notation(run):
    report = json.loads(run("2C / 8H 2S / 2D", "--json")[1])
    assert report["outcome"] == "win"
    assert report["winning_moves"] == ["8H>S"]
    assert report["line"] == ["8H>S", "pass", "2S"]


def test_json_explains_too(run):
    report = json.loads(run("2C / 3C 4C / 3S KS", "--json", "--explain")[1])
    assert report["idea"][0].startswith("They have no clubs")
    assert report["refutations"]["3C"][0] == "After 3♣ they play 3♠."


def test_running_out_of_time_is_undecided_with_status_3(run):
    assert run(HUGE, "--time-limit", "0.001")[:2] == (3, "undecided\n")
    status, out, _ = run(HUGE, "--time-limit", "0.001", "--json")
    assert (status, json.loads(out)["outcome"], json.loads(out)["line"]) == (3, "undecided", [])


@pytest.mark.parametrize("limit", ["0", "-1", "nan", "soon"])
def test_a_time_limit_must_be_positive(run, limit):
    with pytest.raises(SystemExit, match="2"):
        run(WIN, "--time-limit", limit)


def test_a_bad_line_of_a_batch_yields_an_error_in_its_place(run):
    batch = f"{WIN}\n5C / 1S / 3C\n\n{'2S ' * 9000}\n{DRAW}"
    status, out, _ = run(batch, "--batch")
    assert status == 2
    assert [line[:22] for line in out.splitlines()] == [
        "true",
        "error: Line 2: One of ",
        "error: Line 4: That is",
        "false",
    ]
    reports = map(json.loads, run(batch, "--batch", "--json")[1].splitlines())
    assert [report.get("outcome") for report in reports] == ["win", None, None, "draw"]
    assert len(run(batch, "--batch", "--explain")[1].splitlines()) == 4


def test_an_over_long_line_of_a_batch_is_answered_however_it_starts(run):
    status, out, _ = run(f"{' ' * 7000}{WIN}\n{WIN.ljust(6000)}\n{DRAW}\n", "--batch")
    assert status == 2
    assert [line[:22] for line in out.splitlines()] == ["error: Line 1: That is", "true", "false"]


@pytest.mark.parametrize("text", ["", "5C / 1S / 3C", "5C / / 3C", "5C 2S 5S TS 3C JD"])
def test_an_error_shows_one_example(run, text):
    assert run(text)[2].count(WIN) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.parametrize(
    ("text", "redirection", "status", "message"),
    [
        (WIN, ">&-", 1, "standard output is closed"),
        (WIN, ">/dev/full", 1, "No space left on device"),
        (WIN, ">/dev/full 2>&1", 1, None),
        ("banana", "2>&-", 2, None),
    ],
)
def test_a_closed_or_full_stream_gives_no_traceback(text, redirection, status, message):
    done = subprocess.run(
        ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, *COMMAND],
        input=text,
        capture_output=True,
        text=True,
        env=os.environ | {"LC_ALL": "C"},
    )
    told = f"crazy8 solve: Cannot write the answer: {message}.\n" if message else ""
    assert (done.returncode, done.stdout, done.stderr) == (status, "", told)


def test_the_real_command_stays_light_and_suits_a_legacy_console():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND, "--explain"],
        input=WIN.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        check=True,
    )
    assert b"Player 1 plays 5S." in done.stdout
    imported = {line.split()[-1] for line in done.stderr.decode().splitlines()}
    assert "engine.solver" in imported
    assert not imported & {"discord", "numpy"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_ends_it_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, *COMMAND, "--batch"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(f"{WIN}\n".encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)
