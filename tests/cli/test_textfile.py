import os
import sys

import pytest

from cli.textfile import read_lines

LINES = ["Problème\n", "5♣ / 2♠ / 3♣\n"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_text_is_read_as_editors_save_it(tmp_path, mark, encoding, ending):
    (tmp_path / "text").write_bytes((mark + "".join(LINES).replace("\n", ending)).encode(encoding))
    assert list(read_lines(str(tmp_path / "text"))) == LINES


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("before", [0, 9000])
def test_any_other_encoding_is_named_as_the_cause(tmp_path, encoding, before):
    (tmp_path / "text").write_bytes(("5C / 2S / 3C\n" * before + "Problème").encode(encoding))
    with pytest.raises(OSError, match="Save it as UTF-8"):
        list(read_lines(str(tmp_path / "text"), 99))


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
