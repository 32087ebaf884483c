"""What Windows, macOS and odd file systems do, by injection."""

import errno
import os
import stat
from types import SimpleNamespace

import pytest

from storage import files


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    (tmp_path / "a.json").write_bytes(b"old")
    return tmp_path / "a.json"


def held(monkeypatch, call, winerror, times):
    real, tries = getattr(os, call), []

    def scanned(*paths):
        if paths[-1].endswith(".json"):
            tries.append(paths)
            if len(tries) <= times:
                error = PermissionError(errno.EACCES, "in use")
                error.winerror = winerror
                raise error
        real(*paths)

    monkeypatch.setattr(os, call, scanned)
    return tries


@pytest.mark.parametrize("winerror", [5, 32])
def test_a_file_that_a_scanner_holds_for_a_moment_is_replaced_and_removed(
    path, monkeypatch, winerror
):
    held(monkeypatch, "replace", winerror, times=3)
    held(monkeypatch, "unlink", winerror, times=3)
    files.replace(str(path), b"new")
    assert path.read_bytes() == b"new"
    files.remove(str(path))
    assert not path.exists()


@pytest.mark.parametrize(("winerror", "retried"), [(32, True), (None, False)])
def test_a_lasting_refusal_leaves_the_file_as_it_was(path, monkeypatch, winerror, retried):
    tries = held(monkeypatch, "replace", winerror, times=100)
    with pytest.raises(PermissionError):
        files.replace(str(path), b"new")
    assert (len(tries) > 1) == retried
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name == "nt", reason="Windows flushes no directory")
def test_a_directory_that_cannot_be_flushed_is_no_error_but_a_failing_one_is(path, monkeypatch):
    def fsync(descriptor):
        assert stat.S_ISDIR(os.fstat(descriptor).st_mode)
        raise OSError(codes.pop(), "")

    codes = [errno.EIO, errno.EINVAL]
    monkeypatch.setattr(files, "fcntl", None)
    monkeypatch.setattr(os, "fsync", fsync)
    files.flush_directory(str(path.parent))
    with pytest.raises(OSError, match=path.parent.name):
        files.flush_directory(str(path.parent))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no fcntl")
@pytest.mark.parametrize(("supported", "wanted"), [(True, [51]), (False, [51, "fsync"])])
def test_macos_flushes_the_drive_too_where_it_can(path, monkeypatch, supported, wanted):
    def fcntl(descriptor, command):
        calls.append(command)
        if not supported:
            raise OSError(errno.ENOTSUP, "")

    calls = []
    monkeypatch.setattr(files, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=fcntl))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("fsync"))
    files.append(str(path), b"more")
    assert calls == wanted
