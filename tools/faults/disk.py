"""A file layer that knows what has been flushed, and so what a power cut could leave.

It takes the place of `os` in `storage.files`, and passes every change on to the real files. It
promises only what POSIX does: each change since the last flush may be kept or lost, whatever
became of the others; a write may be torn; and flushing a file does not flush its name.
"""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, TypeAlias
from unittest.mock import patch

from storage import files

Image: TypeAlias = dict[str, bytes | None]  # by relative path, parents first; None: a directory


@dataclass
class _File:
    flushed: bytes = b""
    current: bytes = b""
    changes: list[tuple[int, bytes | None]] = field(default_factory=list)  # None: cut off there

    def change(self, offset: int, data: bytes | None) -> None:
        self.changes.append((offset, data))
        self.current = _changed(self.current, offset, data)

    def flush(self) -> None:
        self.flushed, self.changes = self.current, []

    def after_cut(self, rng: Random) -> bytes:
        content, in_order = self.flushed, rng.randint(0, len(self.changes))
        for number, (offset, data) in enumerate(self.changes):
            if number < in_order:
                content = _changed(content, offset, data)
            elif rng.random() < 0.4:
                content = _changed(content, offset, data and _perhaps_torn(data, rng))
        return content


_Names: TypeAlias = "dict[str, _File | _Directory | None]"  # None: removed


@dataclass
class _Directory:
    flushed: _Names = field(default_factory=dict)
    current: _Names = field(default_factory=dict)
    changes: list[_Names] = field(default_factory=list)

    def change(self, names: _Names) -> None:
        self.changes.append(names)
        self.current |= names

    def flush(self) -> None:
        self.current = {name: node for name, node in self.current.items() if node}
        self.flushed, self.changes = self.current.copy(), []

    def after_cut(self, rng: Random, prefix: str = "") -> Image:
        names = self.flushed.copy()
        for change in self.changes:
            if rng.random() < 0.5:
                names |= change
        image: Image = {}
        for name, node in names.items():
            if isinstance(node, _File):
                image[prefix + name] = node.after_cut(rng)
            elif node:
                image |= {prefix + name: None, **node.after_cut(rng, f"{prefix}{name}/")}
        return image


class Disk:
    """`home` is made, holding `image`, all of it flushed."""

    def __init__(self, home: Path, image: Image) -> None:
        self.before_change: Callable[[str], None] = lambda call: None  # it may raise `OSError`
        self.flushes: set[str] = set()  # the lines of the source that have asked for one
        self.ignored_flush: str | None = None
        self._home = home
        self._open: dict[int, _File | _Directory] = {}
        self._flags: dict[int, int] = {}
        self._nodes: dict[Path, _File | _Directory] = {home: _Directory()}
        home.mkdir()
        for name, content in image.items():
            if content is None:
                (home / name).mkdir()
            else:
                (home / name).write_bytes(content)
            self._link(home / name, _Directory() if content is None else _File(current=content))
        for path, node in self._nodes.items():
            node.flush()
            os.utime(path, (0, 0))  # or the store might take it all for a change made by hand

    @contextmanager
    def mounted(self) -> Iterator[None]:
        # Without `fcntl`, every system flushes through `os.fsync`.
        with patch.object(files, "os", self), patch.object(files, "fcntl", None):
            yield

    def after_cut(self, rng: Random) -> Image:
        return self._directory(self._home).after_cut(rng)

    def __getattr__(self, name: str) -> Any:
        if callable(found := getattr(os, name)) and name not in ("read", "fstat", "close"):
            raise AttributeError(f"the recording layer does not know os.{name}")
        return found

    def open(self, path: str, flags: int, mode: int) -> int:
        if flags & os.O_CREAT:
            self.before_change("open")
        descriptor = os.open(path, flags, mode)
        if Path(path) not in self._nodes:
            self._link(Path(path), _File())
        self._open[descriptor], self._flags[descriptor] = self._nodes[Path(path)], flags
        if flags & os.O_TRUNC:
            self._file(descriptor).change(0, None)
        return descriptor

    def write(self, descriptor: int, data: bytes) -> int:
        """Always at the end, and a long text in halves, so that a fault can fall between them."""
        self.before_change("append" if self._flags[descriptor] & os.O_APPEND else "write")
        file = self._file(descriptor)
        count = os.write(descriptor, data[: max(200, len(data) // 2)])
        file.change(len(file.current), data[:count])
        return count

    def ftruncate(self, descriptor: int, size: int) -> None:
        self.before_change("ftruncate")
        os.ftruncate(descriptor, size)
        self._file(descriptor).change(size, None)

    def fsync(self, descriptor: int) -> None:
        self.before_change("fsync")
        self.flushes.add(line := _asking_line())
        if line != self.ignored_flush:
            self._open[descriptor].flush()

    def replace(self, old: str, new: str) -> None:
        self.before_change("replace")
        source, target = Path(old), Path(new)
        source.replace(target)
        node = self._nodes[target] = self._nodes.pop(source)
        self._directory(source.parent).change({source.name: None, target.name: node})

    def unlink(self, name: str) -> None:
        if (path := Path(name)) not in self._nodes:
            raise FileNotFoundError(errno.ENOENT, "No such file", name)
        self.before_change("unlink")
        path.unlink()
        del self._nodes[path]
        self._directory(path.parent).change({path.name: None})

    def makedirs(self, name: str, mode: int, exist_ok: bool) -> None:
        if (path := Path(name)) not in self._nodes:
            self.before_change("makedirs")
            path.mkdir(mode, exist_ok=exist_ok)
            self._link(path, _Directory())

    def _link(self, path: Path, node: _File | _Directory) -> None:
        self._nodes[path] = node
        self._directory(path.parent).change({path.name: node})

    def _directory(self, path: Path) -> _Directory:
        node = self._nodes[path]
        assert isinstance(node, _Directory)
        return node

    def _file(self, descriptor: int) -> _File:
        node = self._open[descriptor]
        assert isinstance(node, _File)
        return node


def _changed(content: bytes, offset: int, data: bytes | None) -> bytes:
    start = content[:offset].ljust(offset, b"\0")
    return start if data is None else start + data + content[offset + len(data) :]


def _perhaps_torn(data: bytes, rng: Random) -> bytes:
    start, end = sorted(rng.randrange(len(data) + 1) for _ in range(2))
    fillings = bytes(end - start), rng.randbytes(end - start)
    return rng.choice(
        [data, data, data, data[:end], *(data[:start] + f + data[end:] for f in fillings)]
    )


def _asking_line() -> str:
    frame = sys._getframe(2)
    while frame.f_back and frame.f_code.co_name in ("flush", "flush_directory"):
        frame = frame.f_back
    return f"{Path(frame.f_code.co_filename).name}:{frame.f_lineno}"
