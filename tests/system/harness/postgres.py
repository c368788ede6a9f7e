"""A PostgreSQL server of a test's own, and a network to it that can fail."""

import os
import shutil
import signal
import socket
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from unittest import SkipTest

from .sandbox import Sandbox

PASSWORD = "sw0rdfish"


def programs() -> Path:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not found:
        raise SkipTest("PostgreSQL is not installed")
    return Path(found).resolve().parent


class Postgres:
    """It listens only on a socket in its own folder. The user is no superuser, and owns the database."""

    def __init__(self, box: Sandbox, durable: bool = False) -> None:
        self._box, self._bin, self._durable = box, programs(), durable
        self.folder = Path(box.enter_context(tempfile.TemporaryDirectory(prefix="mazerace-pg-")))
        self._as_owner: list[str] = []
        if os.geteuid() == 0:  # It refuses to run as root.
            os.chown(self.folder, 65534, 65534)
            self._as_owner = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
        box.run(*self._as_owner, self._bin / "initdb", "--no-sync", "--username=postgres", "--encoding=UTF8",
                "--locale=C.UTF-8", self.folder / "data")
        (self.folder / "data/pg_hba.conf").write_text("local all postgres trust\nlocal all all scram-sha-256\n")
        self.start()
        box.callback(self.stop)
        self.ask(f"SET password_encryption = 'scram-sha-256'; CREATE USER racer PASSWORD '{PASSWORD}'", "postgres")
        self.url = self.create("mazerace")

    def start(self) -> None:
        self.process = self._box.spawn(*self._as_owner, self._bin / "postgres", "-D", self.folder / "data", "-h", "",
                                       "-k", self.folder, "-c", f"fsync={self._durable}")
        self.process.logged("ready to accept connections")

    def stop(self) -> None:
        self.process.stop(signal.SIGINT)

    def create(self, name: str, options: str = "") -> str:
        """Gives the new database's URL."""
        self.ask(f"CREATE DATABASE {name} OWNER racer {options}", "postgres")
        return f"postgresql://racer:{PASSWORD}@/{name}?host={self.folder}"

    def psql(self, database: str = "mazerace") -> list[object]:
        return [self._bin / "psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-h", self.folder, "-U", "postgres", database]

    def ask(self, query: str, database: str = "mazerace") -> list[str]:
        """A line for each row, with | between the columns."""
        return self._box.run(*self.psql(database), "-c", query)


class Relay:
    """Carries TCP on loopback to the database."""

    def __init__(self, box: Sandbox, postgres: Postgres) -> None:
        self._target = str(postgres.folder / ".s.PGSQL.5432")
        self._listener = box.enter_context(socket.create_server(("127.0.0.1", 0)))
        box.callback(self._listener.shutdown, socket.SHUT_RDWR)
        self.url = f"postgresql://racer:{PASSWORD}@127.0.0.1:{self._listener.getsockname()[1]}/mazerace"
        self.flowing = threading.Event()  # Without it, bytes are taken and not passed on, as by a frozen server.
        self.flowing.set()
        box.callback(self.flowing.set)
        self.delay = 0.0  # In seconds, for each request.
        self.lose_answer = ""  # To the next commit of a row in this table. Its connection then breaks.
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                near.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self._serve, args=(near,), daemon=True).start()

    def _serve(self, near: socket.socket) -> None:
        doomed = threading.Event()
        with near, socket.socket(socket.AF_UNIX) as far, suppress(OSError):
            far.connect(self._target)
            threading.Thread(target=self._carry_requests, args=(near, far, doomed), daemon=True).start()
            while (answer := far.recv(1 << 16)) and not doomed.is_set():
                near.sendall(answer)
            near.shutdown(socket.SHUT_RDWR)

    def _carry_requests(self, near: socket.socket, far: socket.socket, doomed: threading.Event) -> None:
        has_row = False
        with suppress(OSError):
            while request := near.recv(1 << 16):
                has_row |= f"INSERT INTO {self.lose_answer} ".encode() in request
                if has_row and self.lose_answer and b"COMMIT\0" in request:
                    self.lose_answer = ""
                    doomed.set()
                self.flowing.wait()
                time.sleep(self.delay)
                far.sendall(request)
            far.shutdown(socket.SHUT_WR)
