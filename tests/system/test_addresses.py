"""A server with several addresses, on a LAN of its own."""

import json
import sys
from pathlib import Path

from harness.case import SystemTest
from harness.lan import CLIENT_IP, SERVER_IP, Lan, NoNamespaces

FIREWALL = Path(__file__).parent / "harness/firewall.py"
SERVER_V4 = [SERVER_IP, "10.77.0.3"]
SERVER_V6 = ["fd77::1", "fd77::3"]
SERVER_LINK_LOCAL = ["fe80::1", "fe80::3"]
CLIENT_V6, CLIENT_LINK_LOCAL = "fd77::2", "fe80::2"

# Takes a port and addresses. It sends each a padded Query, and prints where the answer came from.
ASK = """
import socket, sys
for target in sys.argv[2:]:
    family, _, _, _, address = socket.getaddrinfo(target, sys.argv[1])[0]
    asker = socket.socket(family, socket.SOCK_DGRAM)
    asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
    asker.settimeout(60)
    asker.sendto(bytes.fromhex("10 12 8002") + bytes(256), address)
    print(asker.recvfrom(2000)[1][0])
"""


class SeveralAddresses(SystemTest):
    def setUp(self):
        super().setUp()
        try:
            self.lan = Lan(self.box)
        except NoNamespaces as reason:
            self.skipTest(f"cannot make network namespaces: {reason}")
        self.change_address("add", f"{SERVER_V4[1]}/24")

    def change_address(self, verb, address, *flags, side=None):
        self.box.run(*(side or self.lan.server_side), self.lan.ip, "address", verb, address, "dev", "lan", *flags)

    def add_ipv6(self):
        if not Path("/proc/net/if_inet6").exists():
            self.skipTest("this machine has no IPv6")
        for ip in SERVER_V6 + SERVER_LINK_LOCAL:
            self.change_address("add", f"{ip}/64", "nodad")
        for ip in CLIENT_V6, CLIENT_LINK_LOCAL:
            self.change_address("add", f"{ip}/64", "nodad", side=self.lan.client_side)

    def serve(self, *flags):
        self.server = self.box.start("mazerace-server", "--http-port", 0, *flags, within=self.lan.server_side)
        self.port = json.loads(self.server.first_line())["port"]

    def answerers(self, *targets):
        return self.box.run(*self.lan.client_side, sys.executable, "-c", ASK, self.port, *targets)

    def play_through_firewall(self, own_ip, server_ip):
        firewall = self.box.spawn(*self.lan.client_side, sys.executable, FIREWALL, own_ip, server_ip, self.port)
        name = f"At {server_ip}"
        self.box.start("mazerace-bot", "--connect", f"127.0.0.1:{firewall.first_line()}", "--name", name,
                       "--duration", 600, within=self.lan.client_side)
        self.server.logged(f"{name}.* joined")

    def test_the_default_bind_answers_from_the_address_that_was_asked(self):
        self.add_ipv6()
        self.serve()
        self.assertEqual(self.answerers(*SERVER_V4, *SERVER_V6, *(f"{ip}%lan" for ip in SERVER_LINK_LOCAL)),
                         SERVER_V4 + SERVER_V6 + SERVER_LINK_LOCAL)
        for own_ip, server_ips in (CLIENT_IP, SERVER_V4), (CLIENT_V6, SERVER_V6):
            for ip in server_ips:
                self.play_through_firewall(own_ip, ip)

        *broadcast, multicast = self.answerers("10.77.0.255", "ff02::1%lan")
        self.assertEqual(broadcast, [SERVER_IP])
        self.assertRegex(multicast, "^fe80::")

        self.change_address("delete", f"{SERVER_V4[1]}/24")
        self.change_address("delete", f"{SERVER_V6[1]}/64")
        self.assertEqual(self.answerers(SERVER_V4[0], SERVER_V6[0]), [SERVER_V4[0], SERVER_V6[0]])
        self.assertEqual(self.server.stop(), 0)

    def test_so_does_a_server_with_only_ipv4(self):
        self.serve("--bind", "0.0.0.0")
        self.assertEqual(self.answerers(*SERVER_V4, "10.77.0.255"), [*SERVER_V4, SERVER_IP])
        self.play_through_firewall(CLIENT_IP, SERVER_V4[1])
