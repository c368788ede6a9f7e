"""The links that a server gives out, and joining by one with no window."""

import json

from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest
from harness.web import Web


class Links(SystemTest):
    def test_a_bot_joins_by_the_link_in_the_ready_line_which_the_api_has_too(self):
        server = self.box.server(*SHORT_MATCH, *FAST)
        self.assertEqual(server.invite, f"mazerace://{server.address}/?key={server.fingerprint}")
        self.assertEqual(Web(server.http_port).get("/api/v1/status").json["invite"], server.invite)

        silent = f"127.0.0.1:{self.box.silent_port()}"
        other = self.box.server("--data-dir", self.box.folder / "other")
        link = f"mazerace://{silent}/?or={other.address}&or={server.address}&room=friday&key={server.fingerprint}"
        [report] = self.box.bots(f"Come! <{link[:40]}\r\n> {link[40:]}>.", "--json").succeed()
        self.assertEqual(json.loads(report)["place"], 1)
        server.process.logged(r'\[friday] "Bot" joined')
        self.assertNotIn("Bot", "\n".join(other.process.err))

    def test_a_link_with_another_key_or_half_of_one_joins_nothing(self):
        server = self.box.server()
        wrong = server.invite.replace(server.fingerprint, "0" * 32)
        self.assert_complains(self.box.bots(wrong), FAILURE, "another key than the one in the invite")
        self.assert_complains(self.box.bots(server.invite[:-9]), BAD_INPUT, "--connect", "its end is missing")
        self.assert_complains(self.box.bots(server.invite, "--fingerprint", "0" * 32), BAD_INPUT, "--fingerprint")
        self.assertNotIn("joined", "\n".join(server.process.err))

    def test_the_servers_own_link_has_its_public_address_and_no_way_past_its_password(self):
        server = self.box.server("--password", "swordfish")
        self.assertEqual(server.invite, f"mazerace://{server.address}/?key={server.fingerprint}")
        self.assert_complains(self.box.bots(server.invite), FAILURE, "needs a password")
        server.process.stop()

        for host, *flags in [("maze.example", "--public-address", "Maze.Example"),
                             ("maze.example", "--public-url", "https://Maze.Example:8443/a/b"),
                             ("[2001:db8::7]", "--public-url", "http://[2001:db8::7]"),
                             ("udp.example", "--public-url", "https://a.example", "--public-address", "udp.example")]:
            server = self.box.server(*flags)
            self.assertEqual(server.invite, f"mazerace://{host}:{server.port}/?key={server.fingerprint}")
            server.process.stop()
        server = self.box.server(variables={"MAZERACE_PUBLIC_ADDRESS": "[2001:db8::7]:7460"})
        self.assertEqual(server.invite, f"mazerace://[2001:db8::7]:7460/?key={server.fingerprint}")
        self.assert_complains(self.box.start("mazerace-server", "check-config", "--public-address", "http://maze"),
                              BAD_INPUT, "--public-address", "not an address")
