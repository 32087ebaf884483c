"""A throwaway PostgreSQL cluster on loopback.

`python -m rig.postgres COMMAND...` runs COMMAND with TEST_POSTGRES_URL and REQUIRE_POSTGRES set,
removes the cluster, and exits with COMMAND's status.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import psycopg
from psycopg.rows import TupleRow

from cli.errors import CommandError

_ROLE = "crazy8"
_SECONDS = 120  # for any one of PostgreSQL's programs


class ClusterError(CommandError):
    """PostgreSQL is not installed, or one of its programs failed."""


class Cluster:
    """Every call blocks until PostgreSQL has done it."""

    def __init__(self, home: Path) -> None:
        self._programs = find_programs()
        self._home = home
        self._log = home / "log"
        # PostgreSQL refuses to run as root.
        self.owner = "postgres" if os.geteuid() == 0 else None
        self.port = free_port()

    @property
    def url(self) -> str:
        """Without a database name."""
        return f"postgresql://{_ROLE}@127.0.0.1:{self.port}"

    def create(self, *settings: str) -> None:
        """`settings` are more lines for postgresql.conf."""
        if self.owner:
            try:
                shutil.chown(self._home, self.owner)
            except LookupError:
                raise ClusterError("Run this as an ordinary user, not as root.") from None
        self._run("initdb", "-U", _ROLE, "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        with (self._home / "data/postgresql.conf").open("a") as file:
            file.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                "unix_socket_directories = ''\nmax_connections = 200\n"
            )
            file.writelines(f"{line}\n" for line in settings)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log", str(self._log))

    def stop(self) -> None:
        """As abruptly as a crash, so that the next start has to recover from the log."""
        if (self._home / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def restart(self) -> None:
        self.stop()
        self.start()

    def _run(self, program: str, *arguments: str) -> None:
        done = subprocess.run(
            [self._programs / program, "-D", self._home / "data", *arguments],
            user=self.owner,
            cwd=self._home,
            env={"PATH": os.defpath},  # no PGHOST or PGPORT of the caller's
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=_SECONDS,
        )
        if done.returncode:
            log = self._log.read_text()[-2000:] if self._log.exists() else ""
            raise ClusterError(f"{program} failed:\n{done.stderr}{log}")


@contextmanager
def throwaway_cluster() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="crazy8-postgres-") as home:
        cluster = Cluster(Path(home))
        try:
            cluster.create()
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


def execute(url: str, statement: str, *values: object) -> list[TupleRow]:
    """Behind the store's back, on a connection of its own."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement.encode(), values or None)
        return cursor.fetchall() if cursor.description else []


def find_programs() -> Path:
    """The directory of `initdb`, `pg_ctl` and `pg_dump`. Debian keeps it off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    if installed := list(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        return max(installed, key=lambda path: float(path.parts[-3])).parent
    raise ClusterError("PostgreSQL is not installed. On Debian: apt-get install postgresql")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def exit_on_sigterm() -> None:
    """A database runs detached, so only an orderly exit stops it."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def main(command: Sequence[str]) -> int:
    if not command or command[0] in ("-h", "--help"):
        print(__doc__)
        return 0 if command else 2
    exit_on_sigterm()
    try:
        with throwaway_cluster() as cluster:
            settings = {"TEST_POSTGRES_URL": cluster.url, "REQUIRE_POSTGRES": "1"}
            status = subprocess.call(command, env=os.environ | settings)
    except (ClusterError, OSError) as error:
        print(f"rig.postgres: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
