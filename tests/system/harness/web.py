"""Asks a server's HTTP port, politely or in raw bytes, and reads what comes back."""

import http.client
import json
import re
import socket
import time
import zlib
from collections.abc import Callable, Mapping
from contextlib import closing
from html.parser import HTMLParser
from typing import Any, NamedTuple, TypeVar

from .process import PATIENCE

T = TypeVar("T")


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Page(HTMLParser):
    """A page's elements and text, as a browser would tell them apart."""

    def __init__(self, body: bytes) -> None:
        super().__init__()
        self.elements: list[tuple[str, dict[str, str | None]]] = []
        self.texts: list[str] = []
        self.feed(body.decode())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data: str) -> None:
        self.texts.append(data)

    def values(self, *attributes: str) -> list[str]:
        return [value for _, found in self.elements for name in attributes if (value := found.get(name))]


def answer_on(connection: socket.socket) -> Answer:
    with closing(http.client.HTTPResponse(connection)) as response:
        response.begin()
        return Answer(response.status, response.headers, response.read())


def eventually(what: str, look: Callable[[], T]) -> T:
    """For what only asking again can show."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return found


class Stream:
    """What a browser is sent of a live room."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.response = http.client.HTTPResponse(connection)
        self.response.begin()
        self._inflater = zlib.decompressobj(zlib.MAX_WBITS + 16)
        self._text = b""

    def next(self, kind: str, holds: Callable[[Any], object] = bool) -> Any:
        """Passes over messages whose kind does not match that pattern. None once the server has hung up."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            event, ending, self._text = self._text.partition(b"\n\n")
            if not ending:
                try:
                    more = self.response.read1()
                except (http.client.IncompleteRead, ConnectionError):
                    return None
                if not more:
                    return None
                self._text = event + self._inflater.decompress(more)
            elif re.match(f"event: ({kind})\n".encode(), event):
                if holds(message := json.loads(event.partition(b"data: ")[2])):
                    return message
        raise AssertionError(f"waited in vain for such a {kind}")

    def close(self) -> None:
        self.response.close()
        self.connection.close()


class Web:
    def __init__(self, port: int) -> None:
        self.port = port

    def ask(self, path: str, method: str = "GET", headers: Mapping[str, str] | None = None,
            body: bytes | None = None) -> Answer:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, dict(headers or {}))
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def get(self, path: str) -> Answer:
        answer = self.ask(path)
        assert answer.status == 200, (path, answer)
        return answer

    def assert_can_draw(self, clip: Any) -> None:
        """The server has the ground and the sprites that a browser would ask for."""
        sheets = {"art/" + picture["source"]["file"] for picture in clip["pictures"] if "source" in picture}
        assert sheets, clip["pictures"]
        for path in (f"{clip['floor']['ground']}/0/8/0/0.png", *sheets):
            assert self.get("/viewer/" + path).body.startswith(b"\x89PNG"), path

    def connect(self, first_bytes: bytes = b"", source: str = "127.0.0.1") -> socket.socket:
        connection = socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0))
        connection.sendall(first_bytes)
        return connection

    def stream(self, query: str) -> Stream:
        return Stream(self.connect(f"GET /viewer/live?{query} HTTP/1.1\r\n\r\n".encode()))

    def raw(self, request: bytes) -> Answer:
        with self.connect(request) as connection:
            return answer_on(connection)

    def metrics(self) -> dict[str, float]:
        rows = (line.rpartition(" ") for line in self.get("/metrics").body.decode().splitlines() if line[0] != "#")
        return {name: float(value) for name, _, value in rows}

    def matches(self, count: int) -> Any:
        """Waits until that many have been saved."""
        eventually(f"{count} matches", lambda: self.metrics()["mazerace_matches_saved_total"] >= count)
        return self.get("/api/v1/matches?limit=100").json["matches"]
