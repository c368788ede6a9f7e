"""Two network namespaces joined by a virtual cable: a LAN that nothing else can hear.

They have no names, and last only as long as the processes in them, so not even a killed test leaves one behind.
"""

import shutil
import sys
import unittest

from .sandbox import Sandbox

SERVER_IP, CLIENT_IP = "10.77.0.1", "10.77.0.2"
HOLD = ["sh", "-c", "echo ready; exec cat"]

LISTEN = """
import socket, sys
ear = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
ear.bind(("0.0.0.0", int(sys.argv[1])))
print("ready", flush=True)
while True:
    print("marker" if ear.recv(2000) == b"marker" else "datagram", flush=True)
"""
SEND_MARKER = """
import socket, sys
socket.socket(socket.AF_INET, socket.SOCK_DGRAM).sendto(b"marker", (sys.argv[1], int(sys.argv[2])))
"""


class NoNamespaces(unittest.SkipTest):
    """A test that does not catch it is skipped."""


def entering(pid: int, *kinds: str) -> list[str]:
    return ["nsenter", "--target", str(pid), "--preserve-credentials", "--user", *kinds]


class Lan:
    def __init__(self, box: Sandbox) -> None:
        self.box = box
        self.ip = ip = shutil.which("ip") or shutil.which("ip", path="/usr/sbin:/sbin")
        if not (ip and shutil.which("unshare") and shutil.which("nsenter")):
            raise NoNamespaces("it needs ip, unshare and nsenter")
        try:
            # Owning a user namespace is what lets an ordinary user make the others.
            first = box.spawn("unshare", "--user", "--map-root-user", "--net", *HOLD)
            first.first_line()
            second = box.spawn(*entering(first.pid), "unshare", "--net", *HOLD)
            second.first_line()
            self.server_side, self.client_side = entering(first.pid, "--net"), entering(second.pid, "--net")
            box.run(*self.server_side, ip, "link", "add", "lan", "type", "veth", "peer", "lan", "netns", second.pid)
        except AssertionError as refusal:
            raise NoNamespaces(str(refusal).splitlines()[-1].strip()) from refusal
        for side, address in (self.server_side, SERVER_IP), (self.client_side, CLIENT_IP):
            box.run(*side, ip, "address", "add", f"{address}/24", "dev", "lan")
            for link in "lo", "lan":
                box.run(*side, ip, "link", "set", link, "up")


class Ear:
    """Counts what comes to one port on the server's side."""

    def __init__(self, lan: Lan, port: int) -> None:
        self._lan, self._port = lan, port
        self._process = lan.box.spawn(*lan.server_side, sys.executable, "-c", LISTEN, port)
        self._process.first_line()

    def count(self) -> int:
        """A marker is sent after whatever the client has sent, so that none of that is still on its way."""
        lines = self._process.out
        markers = lines.count("marker")
        self._lan.box.run(*self._lan.client_side, sys.executable, "-c", SEND_MARKER, SERVER_IP, self._port)
        self._process.wait_for("the marker", lambda: lines.count("marker") > markers or None)
        return lines.count("datagram")

    def wait_for(self, count: int) -> None:
        self._process.wait_for(f"{count} datagrams", lambda: self._process.out.count("datagram") >= count or None)
