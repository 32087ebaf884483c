"""`crazy8 solve`: the endgame solver on the command line."""

import argparse
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from typing import NamedTuple, TextIO

from cli.textfile import read_lines
from engine.cards import SUITS, Play, format_cards
from engine.endgame import Position, after
from engine.ideas import idea, refutation
from engine.narration import describe_idea, describe_line, describe_verdict
from engine.notation import MAX_LENGTH, PositionError, parse_position, read_position
from engine.search.prover import Stop
from engine.solver import Analysis, analyse, best_line, wins
from engine.wording import ENGLISH, Fact
from services.analysis.searches import deadline

ANSWERED = 0
OUTPUT_FAILED = 1
BAD_INPUT = 2
UNDECIDED = 3

DEFAULT_SECONDS = 5.0
ANSWERS = {True: "true", False: "false", None: "undecided"}
PROMPT = (
    "Type the current card, player 1's hand and player 2's hand, a line each. "
    f"Finish with {'Ctrl-Z, Enter' if sys.platform == 'win32' else 'Ctrl-D'}."
)
# Such a text says by itself who moves first, and scripts expect nothing but its answer.
_ONLY_CARDS = re.compile(r"[\s\d,;/|>TJQKACDHS♣♦♥♠\ufe0f]*", re.IGNORECASE)


class _OutputError(Exception):
    """Standard output takes no more. Not an `OSError`, which here means unreadable input."""


class _Why(NamedTuple):
    idea: Sequence[Fact]
    refutations: dict[Play, Sequence[Fact]]  # of each first move that throws the win away


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="a file holding a position, such as '5C / 2S 5S TS / 3C JD' (default: standard input)",
    )
    parser.add_argument(
        "--explain", action="store_true", help="add the idea, every first move and the best line"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a position")
    parser.add_argument(
        "--batch", action="store_true", help="read one position a line, print one answer a line"
    )
    parser.add_argument(
        "--time-limit",
        type=_seconds,
        default=DEFAULT_SECONDS,
        metavar="S",
        help="seconds for each position before answering 'undecided' (default: %(default)g)",
    )


def run(args: argparse.Namespace) -> int:
    """Prints the answers and returns the exit status."""
    if args.file == "-" and not args.batch and sys.stdin and sys.stdin.isatty():
        _tell(PROMPT)
    try:
        with closing(read_lines(args.file, MAX_LENGTH)) as lines:
            return _solve_batch(lines, args) if args.batch else _solve_one(lines, args)
    except _OutputError as error:
        if not isinstance(error.__cause__, BrokenPipeError):  # `head` has simply seen enough
            _tell(f"crazy8 solve: Cannot write the answer: {error}.")
        return OUTPUT_FAILED
    except OSError as error:
        if _is_position(args.file):
            return _refuse(f'To solve a position, pipe it in: echo "{args.file}" | crazy8 solve')
        name = "standard input" if args.file == "-" else args.file
        return _refuse(f"Cannot read {name}: {error.strerror}.")


def _solve_one(lines: Iterator[str], args: argparse.Namespace) -> int:
    text = ""
    for line in lines:
        text += line
        if len(text) > MAX_LENGTH:
            break
    try:
        position = parse_position(text)
    except PositionError as error:
        if sum(_is_position(line) for line in text.splitlines()) > 1:
            return _refuse("There are several positions. For one position a line, add --batch.")
        help_line = [] if error.guesses else [ENGLISH.say("position-form")]
        return _refuse("\n".join(_reasons(error) + help_line))
    status = _answer(position, text, args)
    if status == UNDECIDED and not (args.json or args.explain):
        _tell(
            f"Neither a win nor its absence was proved in {args.time_limit:g} s. "
            "Raise --time-limit, or add --explain to see what was proved."
        )
    return status


def _solve_batch(lines: Iterator[str], args: argparse.Namespace) -> int:
    statuses = set()
    for number, line in enumerate(lines, 1):
        line = line.rstrip("\n")
        # An over-long line has been cut, so a blank start says nothing of the rest.
        if not line.strip() and len(line) <= MAX_LENGTH:
            continue
        try:
            statuses.add(_answer(parse_position(line), line, args, f"Line {number}: "))
        except PositionError as error:
            message = f"Line {number}: {' | '.join(_reasons(error))}"
            guess = str(error.guesses[0]) if error.guesses else None
            report = {"error": message, "unused_words": error.unused, "best_reading": guess}
            _print(json.dumps(report) if args.json else f"error: {message}")
            statuses.add(BAD_INPUT)
    if not statuses:
        return _refuse("There are no positions to read.")
    return BAD_INPUT if BAD_INPUT in statuses else max(statuses)


def _reasons(error: PositionError) -> list[str]:
    return error.reasons() + [f"Best reading: {guess}" for guess in error.guesses[:1]]


def _answer(position: Position, text: str, args: argparse.Namespace, place: str = "") -> int:
    if not _ONLY_CARDS.fullmatch(text):
        first = format_cards(position.hands[0])
        _tell(f"crazy8 solve: {place}Read as {position}. Player 1 moves first, with {first}.")
    if not (args.json or args.explain):
        won = wins(position, deadline(args.time_limit))
        _print(ANSWERS[won])
        return UNDECIDED if won is None else ANSWERED
    out_of_time = deadline(args.time_limit)
    analysis = analyse(position, out_of_time)
    why = _why(position, analysis, out_of_time) if args.explain else None
    if args.json or why is None:
        _print(json.dumps(_as_json(position, analysis, why)))
    else:
        lines = _explanation(position, analysis, why)
        _print(" | ".join(map(str.strip, lines)) if args.batch else "\n".join(lines))
    return UNDECIDED if analysis.verdict.outcome is None else ANSWERED


def _why(position: Position, analysis: Analysis, out_of_time: Stop) -> _Why:
    found = idea(position, analysis.line, out_of_time)
    refutations: dict[Play, Sequence[Fact]] = {
        play: refutation(
            position, (play, *best_line(after(position, play), out_of_time)), out_of_time
        )
        for play, value in analysis.moves
        if analysis.verdict.wins and value.wins is False
    }
    return _Why(found, refutations)


def _as_json(position: Position, analysis: Analysis, why: _Why | None) -> dict[str, object]:
    verdict = analysis.verdict
    report: dict[str, object] = {
        "position": str(position),
        "unused_words": [],  # or there would be no verdict
        "outcome": verdict.outcome or "undecided",
        "at_least": verdict.at_least,
        "at_most": verdict.at_most,
        "winning_moves": sorted(str(play) for play, value in analysis.moves if value.wins),
        "moves": {str(play): value.outcome or "undecided" for play, value in analysis.moves},
        "line": [str(play or "pass") for play in analysis.line],
    }
    if why:
        report["idea"] = _sentences(why.idea)
        report["refutations"] = {str(play): _sentences(f) for play, f in why.refutations.items()}
        report["explanation"] = describe_line(position, analysis.line)
    return report


def _explanation(position: Position, analysis: Analysis, why: _Why) -> list[str]:
    moves = []
    for play, value in analysis.moves:
        refuted = " ".join(_sentences(why.refutations.get(play, ())))
        moves.append(f"  {play!s:<5} {describe_verdict(value):<5} {refuted}".rstrip())
    return [
        ANSWERS[analysis.verdict.wins],
        f"Position: {position}",
        f"Outcome for player 1: {describe_verdict(analysis.verdict)}",
        *([describe_idea(why.idea)] if why.idea else []),
        "First moves:" if moves else "First moves: none, as no card fits",
        *moves,
        "Best play:",
        *(f"  {sentence}" for sentence in describe_line(position, analysis.line)),
    ]


def _sentences(facts: Sequence[Fact]) -> list[str]:
    return list(map(ENGLISH.tell, facts))


def _print(text: str) -> None:
    if sys.stdout is None:
        raise _OutputError("standard output is closed")
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:  # a legacy code page, with no suit symbols
        text = text.translate({ord(suit.symbol): suit.letter for suit in SUITS})
    try:
        _write(text, sys.stdout)
    except OSError as error:
        raise _OutputError(error.strerror) from error


def _tell(message: str) -> None:
    """With no standard error to write to, the exit status must speak alone."""
    if sys.stderr is not None:
        with suppress(OSError):
            _write(message, sys.stderr)


def _write(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except OSError:
        # Python flushes once more on exit, and would complain about the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def _refuse(message: str) -> int:
    _tell(f"crazy8 solve: {message}")
    return BAD_INPUT


def _is_position(text: str) -> bool:
    try:
        read_position(text)
    except PositionError:
        return False
    return True


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if (seconds := float(text)) > 0:
            return seconds
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above zero")
