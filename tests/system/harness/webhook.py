"""A stand-in for Discord or Slack, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from queue import Queue
from typing import Any

from .sandbox import Sandbox


def stand_in(box: Sandbox) -> tuple[str, Queue[Any]]:
    """Gives its URL, and the queue of what it is sent."""
    posts: Queue[Any] = Queue()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:  # noqa: N802
            posts.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

        def log_message(self, *_: object) -> None:
            pass

    service = box.enter_context(HTTPServer(("127.0.0.1", 0), Handler))
    threading.Thread(target=service.serve_forever, daemon=True).start()
    box.callback(service.shutdown)
    return f"http://127.0.0.1:{service.server_port}/hook/t0ken", posts
