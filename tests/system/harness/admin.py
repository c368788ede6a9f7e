"""The server's admin socket: through the program, and by hand."""

import json
import socket
from typing import Any

from .sandbox import Sandbox


def answer(box: Sandbox, *words: object) -> Any:
    [line] = box.admin("--json", *words).succeed()
    return json.loads(line)


def connect(box: Sandbox) -> socket.socket:
    caller = socket.socket(socket.AF_UNIX)
    caller.connect(str(box.data / "server/admin.sock"))
    return caller


def send(box: Sandbox, request: bytes) -> Any:
    with connect(box) as caller, caller.makefile() as lines:
        caller.sendall(request)
        return json.loads(lines.readline())
