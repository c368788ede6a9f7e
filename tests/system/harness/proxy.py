"""A reverse proxy that publishes a server under a sub-path."""

import socket
import socketserver
import threading
from contextlib import suppress


def pump(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)


class SubPathProxy(socketserver.ThreadingTCPServer):
    PREFIX = b"/games/maze/"
    daemon_threads = True

    def __init__(self, upstream_port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.upstream_port = upstream_port
        self.url = f"http://127.0.0.1:{self.server_address[1]}{self.PREFIX.decode()}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request: socket.socket, client_address: object) -> None:  # type: ignore[override]
        with suppress(OSError):
            head = request.recv(65536)
            if not head.startswith(b"GET " + self.PREFIX):
                request.sendall(b"HTTP/1.0 404 Not Found\r\n\r\n" if head else b"")
                return
            with socket.create_connection(("127.0.0.1", self.upstream_port)) as upstream:
                upstream.sendall(head.replace(self.PREFIX, b"/", 1))
                pump(upstream, request)

    def close(self) -> None:
        self.shutdown()
        self.server_close()
