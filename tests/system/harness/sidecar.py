"""A stand-in for the Agones SDK server. It takes only what Agones's swagger files describe, and notes all else."""

import json
import re
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import yaml

from .process import PATIENCE
from .sandbox import ROOT

COUNTERS = "/v1beta1/counters/"


def spec_of(manifest: str) -> Any:
    return yaml.safe_load((ROOT / "docker/kubernetes" / manifest).read_text())["spec"]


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
    """Of a server of fleet.yaml. It has its port from the start, but refuses connections until start()."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.socket.bind(self.server_address)
        self.variables = {"AGONES_SDK_HTTP_PORT": str(self.socket.getsockname()[1])}
        self.state = "Scheduled"
        self.allocations = 0
        self.counters = {name: (counter["count"], counter["capacity"])
                         for name, counter in spec_of("fleet.yaml")["template"]["spec"]["counters"].items()}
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

    def allocate(self) -> bool:
        """Does what Agones does with allocation.yaml. False if that would pass this server over."""
        allocation = spec_of("allocation.yaml")
        with self._changed:
            if not any(map(self._matches, allocation["selectors"])):
                return False
            self._become_allocated()
            for name in allocation["counters"].keys() & self.counters.keys():
                assert allocation["counters"][name]["action"] == "Increment"
                count, capacity = self.counters[name]
                self.counters[name] = min(count + allocation["counters"][name]["amount"], capacity), capacity
            return True

    def requests(self) -> list[str]:
        """The calls that asked for another state."""
        return [path for path in self.calls if path in ("/ready", "/allocate", "/shutdown")]

    def wait_for(self, what: str, condition: Callable[[], bool]) -> None:
        with self._changed:
            assert self._changed.wait_for(condition, PATIENCE), f"waited in vain for {what}: {self.calls[-20:]}"

    def wait_for_state(self, state: str) -> None:
        self.wait_for(state, lambda: self.state == state)

    def wait_for_counter(self, name: str, count: int, capacity: int) -> None:
        self.wait_for(f"{count} of {capacity} {name}", lambda: self.counters[name] == (count, capacity))

    def wait_for_pings(self, count: int) -> None:
        goal = self.calls.count("/health") + count
        self.wait_for(f"{count} more pings", lambda: self.calls.count("/health") >= goal)

    def take(self, method: str, path: str, kind: str | None, body: bytes) -> tuple[int, object]:
        with self._changed:
            self.calls.append(path)
            self._changed.notify_all()
            if (method, path, body) == ("GET", "/gameserver", b""):
                return 200, self._game_server()
            name = path.removeprefix(COUNTERS)
            if (method, kind) == ("PATCH", "application/json") and name != path and (counter := counter_in(body)):
                if name not in self.counters:
                    return 500, {"code": 2, "message": f"counter not found: {name}"}
                self.counters[name] = counter
                return 200, {"name": name} | json.loads(body)
            if (method, kind, body) == ("POST", "application/json", b"{}") and self._obey(path):
                return 200, {}
            self.wrong.append(f"{method} {path} {kind} {body!r}")
            return 400, {"code": 3, "message": "invalid argument"}

    def _matches(self, selector: Any) -> bool:
        free = {name: capacity - count for name, (count, capacity) in self.counters.items()}
        return selector["gameServerState"] == self.state and all(
            free.get(name, -1) >= wanted["minAvailable"] for name, wanted in selector.get("counters", {}).items())

    def _become_allocated(self) -> None:
        self.state = "Allocated"
        self.allocations += 1

    def _obey(self, path: str) -> bool:
        if path == "/allocate":
            self._become_allocated()
        self.state = {"/ready": "Ready", "/shutdown": "Shutdown"}.get(path, self.state)
        return path in ("/ready", "/allocate", "/shutdown", "/health")

    def _game_server(self) -> object:
        stamp = {"agones.dev/last-allocated": f"2026-01-01T00:00:00.{self.allocations:09}Z"} if self.allocations else {}
        counters = {name: {"count": str(count), "capacity": str(capacity)}
                    for name, (count, capacity) in self.counters.items()}
        return {"object_meta": {"name": "mazerace-x", "annotations": stamp},
                "status": {"state": self.state, "counters": counters}}


def counter_in(body: bytes) -> tuple[int, int] | None:
    fields = json.loads(body)
    if set(fields) != {"count", "capacity"} or not all(re.fullmatch(r'"\d+"', json.dumps(n)) for n in fields.values()):
        return None
    count, capacity = int(fields["count"]), int(fields["capacity"])
    return (count, capacity) if count <= capacity else None
