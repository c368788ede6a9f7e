"""The server beside a stand-in for the Agones sidecar."""

import re

from harness.case import FAILURE, SystemTest
from harness.sandbox import ROOT
from harness.sidecar import Sidecar

STAY = ["--skill", "wander", "--duration", 600]


def sidecar_for(test: SystemTest) -> Sidecar:
    sidecar = Sidecar()
    test.box.callback(sidecar.close)
    return sidecar


class Lifecycle(SystemTest):
    def test_a_whole_life_with_the_fleets_settings_and_a_sidecar_that_starts_late(self):
        fleet = (ROOT / "docker/kubernetes/fleet.yaml").read_text()
        settings = dict(re.findall(r'name: (MAZERACE_\w+), value: "?([^"}]+)', fleet))
        capacity = int(re.search(r"capacity: (\d+)", fleet)[1])
        sidecar = sidecar_for(self)
        server = self.box.server("--data-dir", self.box.data, "--http-bind", "127.0.0.1",
                                 variables=settings | sidecar.variables)
        server.process.logged("cannot report health: the sidecar does not answer")
        sidecar.start()
        sidecar.wait_for_state("Ready")
        self.assertEqual(sidecar.counter, (0, capacity))

        bots = self.box.bots(server.address, "--count", 2, *STAY)
        sidecar.wait_for_state("Allocated")
        sidecar.wait_for("two players", lambda: sidecar.counter == (2, capacity))
        bots.stop()
        sidecar.wait_for_state("Ready")
        self.assertEqual(sidecar.counter, (0, capacity))

        self.assertEqual(server.process.stop(), 0)
        sidecar.wait_for_state("Shutdown")
        self.assertEqual(sidecar.requests(), ["/ready", "/allocate", "/ready", "/shutdown"])


class Allocation(SystemTest):
    def test_one_from_outside_is_kept_for_its_players_and_a_draining_server_has_no_room(self):
        sidecar = sidecar_for(self)
        sidecar.start()
        server = self.box.server("--data-dir", self.box.data, variables=sidecar.variables)
        sidecar.wait_for_state("Ready")
        sidecar.allocate()
        sidecar.wait_for_pings(2)  # A whole round, in which it sees itself allocated and empty.
        self.box.bots(server.address, *STAY)
        server.process.logged("match 1 started")
        self.box.start("mazerace-server", "admin", "--data-dir", self.box.data, "drain")
        sidecar.wait_for("no room", lambda: sidecar.counter == (1, 1))
        self.assertEqual(sidecar.requests(), ["/ready"])


class Trouble(SystemTest):
    def test_a_missing_counter_is_said_once_and_stops_nothing(self):
        sidecar = sidecar_for(self)
        sidecar.has_counter = False
        sidecar.start()
        server = self.box.server(variables=sidecar.variables)
        sidecar.wait_for_state("Ready")
        sidecar.wait_for_pings(2)
        self.assertEqual(server.process.stop(), 0)
        self.assertEqual(sum("counter not found: players" in line for line in server.process.err), 1)

    def test_a_sidecar_that_hangs_does_not_keep_the_server_from_stopping(self):
        sidecar = sidecar_for(self)
        sidecar.answering.clear()
        sidecar.start()
        server = self.box.server(variables=sidecar.variables)
        sidecar.wait_for("a call", lambda: bool(sidecar.calls))
        self.assertEqual(server.process.stop(), 0)
        sidecar.wait_for_state("Shutdown")

    def test_a_port_that_is_none_is_refused(self):
        for port in "http", "0", "65536", "-1", "93 58":
            process = self.box.start("mazerace-server", "--bind", "127.0.0.1", "--port", 0, "--http-port", 0,
                                     variables={"AGONES_SDK_HTTP_PORT": port})
            self.assert_complains(process, FAILURE, "AGONES_SDK_HTTP_PORT", port)
