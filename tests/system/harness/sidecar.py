"""A stand-in for the Agones SDK server. It takes only what Agones's swagger files describe, and notes all else."""

import json
import re
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from .process import PATIENCE

COUNTER = "/v1beta1/counters/players"


class Handler(BaseHTTPRequestHandler):
    server: "Sidecar"

    def serve(self) -> None:
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            return  # A server that is stopping hangs up.
        status, answer = self.server.take(self.command, self.path, self.headers.get("Content-Type"), body)
        self.server.answering.wait()
        text = json.dumps(answer).encode()
        try:
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(text)))
            self.end_headers()
            self.wfile.write(text)
        except ConnectionError:
            pass

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = serve

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Sidecar(ThreadingHTTPServer):
    """It has its port from the start, but refuses connections until start()."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.socket.bind(self.server_address)
        self.variables = {"AGONES_SDK_HTTP_PORT": str(self.socket.getsockname()[1])}
        self.state = "Scheduled"
        self.allocations = 0
        self.has_counter = True
        self.counter: tuple[int, int] | None = None
        self.calls: list[str] = []
        self.wrong: list[str] = []
        self.answering = threading.Event()
        self.answering.set()
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True)

    def start(self) -> None:
        self.server_activate()
        self._thread.start()

    def close(self) -> None:
        self.answering.set()
        if self._thread.is_alive():
            self.shutdown()
        self.server_close()
        assert not self.wrong, f"Agones would have refused: {self.wrong}"

    def allocate(self) -> None:
        with self._changed:
            self.state = "Allocated"
            self.allocations += 1

    def requests(self) -> list[str]:
        """The calls that asked for another state."""
        return [path for path in self.calls if path in ("/ready", "/allocate", "/shutdown")]

    def wait_for(self, what: str, condition: Callable[[], bool]) -> None:
        with self._changed:
            assert self._changed.wait_for(condition, PATIENCE), f"waited in vain for {what}: {self.calls[-20:]}"

    def wait_for_state(self, state: str) -> None:
        self.wait_for(state, lambda: self.state == state)

    def wait_for_pings(self, count: int) -> None:
        goal = self.calls.count("/health") + count
        self.wait_for(f"{count} more pings", lambda: self.calls.count("/health") >= goal)

    def take(self, method: str, path: str, kind: str | None, body: bytes) -> tuple[int, object]:
        with self._changed:
            self.calls.append(path)
            self._changed.notify_all()
            if (method, path, body) == ("GET", "/gameserver", b""):
                return 200, self._game_server()
            if (method, path, kind) == ("PATCH", COUNTER, "application/json") and (counter := counter_in(body)):
                if not self.has_counter:
                    return 500, {"code": 2, "message": "counter not found: players"}
                self.counter = counter
                return 200, {"name": "players"} | json.loads(body)
            if (method, kind, body) == ("POST", "application/json", b"{}") and self._obey(path):
                return 200, {}
            self.wrong.append(f"{method} {path} {kind} {body!r}")
            return 400, {"code": 3, "message": "invalid argument"}

    def _obey(self, path: str) -> bool:
        if path == "/allocate":
            self.allocate()
        self.state = {"/ready": "Ready", "/shutdown": "Shutdown"}.get(path, self.state)
        return path in ("/ready", "/allocate", "/shutdown", "/health")

    def _game_server(self) -> object:
        stamp = {"agones.dev/last-allocated": f"2026-01-01T00:00:00.{self.allocations:09}Z"} if self.allocations else {}
        return {"object_meta": {"name": "mazerace-x", "annotations": stamp}, "status": {"state": self.state}}


def counter_in(body: bytes) -> tuple[int, int] | None:
    fields = json.loads(body)
    if set(fields) != {"count", "capacity"} or not all(re.fullmatch(r'"\d+"', json.dumps(n)) for n in fields.values()):
        return None
    count, capacity = int(fields["count"]), int(fields["capacity"])
    return (count, capacity) if count <= capacity else None
