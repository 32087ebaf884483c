"""A database as providers sell it: passwords, TLS, and PgBouncer in transaction mode before it."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from rig.postgres import Cluster, execute, free_port

PASSWORD = "p@ss word/100%"

_ACCESS = """\
host all crazy8 127.0.0.1/32 trust
hostssl all app 127.0.0.1/32 scram-sha-256
local all app scram-sha-256
host all lax 127.0.0.1/32 password
"""
# Each transaction gets the other server connection, so nothing survives from one to the next.
_POOLER = """\
[databases]
* = host=127.0.0.1 port={server}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
server_reset_query_always = 1
server_tls_sslmode = require
client_tls_sslmode = require
client_tls_cert_file = {home}/server.crt
client_tls_key_file = {home}/server.key
auth_type = scram-sha-256
auth_file = {home}/users
"""


class Provider(NamedTuple):
    cluster: Cluster
    home: Path  # with server.crt, for 127.0.0.1, and stranger.crt, which signed nothing
    pooler_port: int

    def address(self, database, *, pooled=False):
        port = self.pooler_port if pooled else self.cluster.port
        return f"postgresql://app:{quote(PASSWORD, safe='')}@127.0.0.1:{port}/{database}"

    def admin(self, statement, database="postgres"):
        return execute(f"{self.cluster.url}/{database}", statement)


def find_pooler():
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


@contextmanager
def open_provider():
    with tempfile.TemporaryDirectory(prefix="crazy8-provider-") as folder:
        home = Path(folder)
        cluster = Cluster(home)
        provider = Provider(cluster, home, free_port())
        cluster.create(
            *("ssl = on", f"ssl_cert_file = '{home}/server.crt'"),
            *(f"ssl_key_file = '{home}/server.key'", f"unix_socket_directories = '{home}'"),
            "fsync = off",
        )
        (home / "data/pg_hba.conf").write_text(_ACCESS)
        for name in "server", "stranger":
            _make_certificate(provider, name)
        try:
            cluster.start()
            provider.admin(f"CREATE ROLE app LOGIN PASSWORD '{PASSWORD}'")
            provider.admin("CREATE ROLE lax LOGIN PASSWORD '100%@x' IN ROLE app")
            with _pooler(provider):
                yield provider
        finally:
            cluster.stop()


def _make_certificate(provider, name):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        f"-subj /CN={name} -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
    )
    owner = provider.cluster.owner
    subprocess.run(command.split(), cwd=provider.home, user=owner, check=True, capture_output=True)


@contextmanager
def _pooler(provider):
    cluster, home, port = provider
    (home / "users").write_text(f'"app" "{PASSWORD}"\n')
    (home / "pooler.ini").write_text(_POOLER.format(server=cluster.port, port=port, home=home))
    command = [find_pooler(), "--quiet", home / "pooler.ini"]
    with subprocess.Popen(command, user=cluster.owner, cwd=home) as process:
        try:
            while not _listens(port):
                assert process.poll() is None, "PgBouncer did not start"
                time.sleep(0.01)
            yield
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
