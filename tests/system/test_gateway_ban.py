"""A gateway's address stands for everyone who is relayed through it, and cannot be banned."""

import shutil

from harness.admin import answer
from harness.case import FAILURE, SystemTest
from harness.lan import CLIENT_IP, SERVER_IP, Lan, NoNamespaces


class Gateways(SystemTest):
    def test_by_address_by_network_and_by_player(self):
        try:
            lan = Lan(self.box)
        except NoNamespaces as reason:
            self.skipTest(f"cannot make network namespaces: {reason}")
        ip = [*lan.server_side, shutil.which("ip") or shutil.which("ip", path="/usr/sbin:/sbin")]
        self.box.run(*ip, "route", "add", "default", "via", CLIENT_IP)
        self.box.run(*ip, "route", "add", "10.78.0.0/24", "via", "10.77.0.3")
        targets = [CLIENT_IP, f"::ffff:{CLIENT_IP}", "Ada"]
        if self.box.spawn(*ip, "address", "add", "fd00:77::2/64", "dev", "lan", "nodad").finish() == 0:
            self.box.run(*ip, "-6", "route", "add", "default", "via", "fd00:77::1")
            targets += ["fd00:77::1", "fd00:77::/64"]
        server = self.box.server("--min-players", 2, bind=SERVER_IP, within=lan.server_side)
        self.box.start("mazerace-bot", "--connect", f"{SERVER_IP}:{server.port}", "--name", "Ada",
                       within=lan.client_side)
        server.process.logged('"Ada" joined')

        for target in targets:
            with self.subTest(target):
                self.assert_complains(self.box.admin("ban", "--address", target), FAILURE, "gateway", "ban PLAYER")
        self.assertEqual(answer(self.box, "bans"), {"bans": []})
        for target in "10.77.0.3", "fd00:78::1":
            self.box.admin("ban", "--address", target).succeed()
        self.assertEqual(answer(self.box, "ban", "Ada")["disconnected"], 1)
