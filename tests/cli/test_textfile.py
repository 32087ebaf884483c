import os
import sys
from random import Random

import pytest

from cli.textfile import encoding_of, read_lines

UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"


def short_position(rng):
    suits = rng.choice(["CDHS", "♣♦♥♠", "♧♢♡♤", ["♣️", "♦️", "♥️", "♠️"]])
    gap, end = rng.choice([" ", ",", "\u00a0", "\u200b", ""]), rng.choice(["/", "\n", "\r\n"])
    hands = (
        gap.join(rng.choice("2589TQA") + rng.choice(suits) for _ in range(size))
        for size in (1, rng.randint(1, 4), rng.randint(1, 4))
    )
    return rng.choice(["", "", "Problème\n", "Задача\n"]) + end.join(hands) + rng.choice(["", end])


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_few_cards_are_enough_to_tell_the_encoding(encoding):
    rng = Random(0)
    for text in (short_position(rng) for _ in range(300)):
        data = text.encode(encoding)
        assert data.decode(encoding_of(data)) == text


@pytest.mark.parametrize("text", ["5C\u00a0/ 2S / 3C", "“5C” / 2S – 5S / 3C…", ""])
def test_windows_own_code_page_is_read(text):
    data = text.encode("cp1252")
    assert data.decode(encoding_of(data)) == text


def test_a_late_accent_in_a_long_file_is_read(tmp_path):
    (tmp_path / "batch").write_bytes(b"5C / 2S / 3C\n" * 9000 + "Problème".encode("cp1252"))
    assert list(read_lines(str(tmp_path / "batch"), 99))[-1] == "Problème"


def test_a_pipe_gives_each_line_as_it_arrives_even_if_a_character_is_split(monkeypatch):
    reading, writing = os.pipe()
    first, rest = "5♣ / 2♠ / 3♣\n2♥\n".encode().rsplit(b"\xa5")
    with os.fdopen(reading) as stdin, os.fdopen(writing, "wb", buffering=0) as pipe:
        monkeypatch.setattr(sys, "stdin", stdin)
        lines = read_lines("-", 99)
        pipe.write(first)
        assert next(lines) == "5♣ / 2♠ / 3♣\n"
        pipe.write(b"\xa5" + rest)
        assert next(lines) == "2♥\n"
        lines.close()
