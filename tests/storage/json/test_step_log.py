"""What start-up makes of a log that a crash tore, or that was damaged afterwards."""

from random import Random

import pytest

from storage.errors import DamagedLogError
from storage.json.folder import Folder
from storage.json.step_log import StepLog
from storage.json.store import JsonStore
from storage.records import Server
from storage.store import opened
from tests.samples import everything_in


@pytest.fixture
async def lines(data_dir):
    """Of four steps that are in the log alone."""
    async with opened(JsonStore(data_dir)) as store:
        with Folder(data_dir).checkpoint_lock:
            for name in "1234":
                await store.commit([Server(name)])
            await store.close()
    return (data_dir / "steps.wal").read_bytes().splitlines(keepends=True)


@pytest.fixture
def log(data_dir):
    return StepLog(data_dir / "steps.wal")


def spoilt(line, at, byte=b"#"):
    return line[:at] + byte + line[at:][1:]


def names(texts):
    return "".join(sorted(name for _, name in texts))


async def test_damage_to_the_last_three_lines_stops_the_start_and_is_kept(lines, log, data_dir):
    damaged = lines[0] + b"".join(spoilt(line, 30) for line in lines[1:])
    log.path.write_bytes(damaged)
    with pytest.raises(DamagedLogError, match="lines 2, 3, 4 are damaged"):
        await JsonStore(data_dir).open()
    assert log.path.read_bytes() == damaged


async def test_cutting_out_the_line_that_is_named_loses_only_its_step(lines, log, data_dir):
    log.path.write_bytes(b"".join([lines[0], spoilt(lines[1], 30), *lines[2:]]))
    with pytest.raises(DamagedLogError, match="line 2 is damaged"):
        await JsonStore(data_dir).open()
    log.path.write_bytes(b"".join([lines[0], *lines[2:]]))
    assert names(await everything_in(JsonStore(data_dir))) == "134"


@pytest.mark.parametrize("byte", [b"#", b"\n", b"\0", b""])
def test_wherever_two_lines_are_damaged_it_is_reported(lines, log, byte):
    places = [*range(22), 40, -2]
    for third in places:
        for fourth in places:
            ending = spoilt(lines[2], third, byte), spoilt(lines[3], fourth, byte)
            log.path.write_bytes(b"".join([*lines[:2], *ending]))
            with pytest.raises(DamagedLogError):
                log.read()


@pytest.mark.parametrize("line_end", [b"", b"#", b"}", b"\0", b"\r\n", b"\n\n"])
@pytest.mark.parametrize("number", [2, 3])
def test_a_line_whose_checksum_holds_is_kept_whatever_its_end(lines, log, number, line_end):
    lines[number] = spoilt(lines[number], -1, line_end)
    log.path.write_bytes(b"".join(lines))
    assert names(log.recover()) == "1234"
    log.append({(Server, "5"): None})
    assert names(log.read()) == "12345"


def test_one_torn_last_line_is_dropped_whatever_fills_it(lines, log):
    rng, last = Random(0), lines[3]
    for _ in range(300):
        start, end = sorted(rng.sample(range(len(last) - 1), 2))
        filling = bytes(rng.choices(b"\0\n\xff#", k=end - start))
        torn = rng.choice([last[:end], last[:start] + filling + last[end:]])
        log.path.write_bytes(b"".join([*lines[:3], torn]))
        assert names(log.read()) == "123"
    log.recover()
    assert log.path.read_bytes() == b"".join(lines[:3])
