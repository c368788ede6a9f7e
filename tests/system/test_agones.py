"""The server beside a stand-in for the Agones sidecar, with the manifests in docker/kubernetes."""

import subprocess

from harness.case import FAILURE, SystemTest
from harness.sandbox import Server
from harness.sidecar import Sidecar, spec_of
from harness.storage import ENDLESS, locked, start_match

STAY = ["--skill", "wander", "--duration", 600]
POD = spec_of("fleet.yaml")["template"]["spec"]["template"]["spec"]
[CONTAINER] = POD["containers"]
SETTINGS = {variable["name"]: variable["value"] for variable in CONTAINER["env"] if "value" in variable}


def sidecar_for(test: SystemTest) -> Sidecar:
    sidecar = Sidecar()
    test.box.callback(sidecar.close)
    return sidecar


def fleet_server(test: SystemTest, sidecar: Sidecar, *flags: object) -> Server:
    """It has all of the fleet's settings but the database."""
    return test.box.server("--data-dir", test.box.data, "--http-bind", "127.0.0.1", *flags,
                           variables=SETTINGS | sidecar.variables)


class Lifecycle(SystemTest):
    def test_a_whole_life_with_the_fleets_settings_and_a_sidecar_that_starts_late(self):
        sidecar = sidecar_for(self)
        declared = dict(sidecar.counters)
        server = fleet_server(self, sidecar)
        server.process.logged("cannot report health: the sidecar does not answer")
        sidecar.start()
        sidecar.wait_for_state("Ready")
        self.assertEqual(sidecar.counters, declared)

        bots = self.box.bots(server.address, "--count", 2, "--room", "friday", *STAY)
        sidecar.wait_for_state("Allocated")
        sidecar.wait_for("a party", lambda: sidecar.counters == {"rooms": (1, 16), "players": (2, 128)})
        bots.stop()
        sidecar.wait_for_state("Ready")
        self.assertEqual(sidecar.counters, declared)

        self.assertEqual(server.process.stop(), 0)
        sidecar.wait_for_state("Shutdown")
        self.assertEqual(sidecar.requests(), ["/ready", "/allocate", "/ready", "/shutdown"])


class Allocation(SystemTest):
    def test_small_parties_fill_a_server_even_before_they_arrive_and_free_it_as_they_leave(self):
        sidecar = sidecar_for(self)
        sidecar.start()
        server = fleet_server(self, sidecar, "--min-players", 3)  # No match starts, which is cheaper.
        sidecar.wait_for_state("Ready")
        self.assertEqual(sum(sidecar.allocate() for _ in range(16)), 14)
        sidecar.wait_for_pings(2)
        self.assertFalse(sidecar.allocate())

        parties = [self.box.bots(server.address, "--count", 2, "--room", f"party{n}", *STAY) for n in range(16)]
        sidecar.wait_for("everyone", lambda: sidecar.counters == {"rooms": (16, 16), "players": (32, 128)})
        self.assertFalse(sidecar.allocate())

        for party in parties[:3]:
            party.stop()
        sidecar.wait_for_counter("rooms", 13, 16)
        self.assertTrue(sidecar.allocate())

    def test_the_hosts_own_room_takes_none_and_a_draining_server_has_none_free(self):
        config = self.box.folder / "rooms.toml"
        config.write_text('[[room]]\nname = "hall"\n')
        sidecar = sidecar_for(self)
        sidecar.start()
        server = fleet_server(self, sidecar, "--config", config, "--max-rooms", 5)
        sidecar.wait_for_state("Ready")
        self.assertEqual(sidecar.counters["rooms"], (0, 5))
        sidecar.allocate()
        sidecar.wait_for_pings(2)  # A whole round, in which it sees itself allocated and empty.
        self.box.bots(server.address, "--room", "friday", *STAY)
        server.process.logged("match 1 started")
        self.box.admin("--data-dir", self.box.data, "drain")
        sidecar.wait_for("no room", lambda: sidecar.counters == {"rooms": (1, 1), "players": (1, 1)})
        self.assertFalse(sidecar.allocate())
        self.assertEqual(sidecar.requests(), ["/ready"])


class Results(SystemTest):
    def test_an_empty_server_stays_allocated_until_its_results_are_stored(self):
        sidecar = sidecar_for(self)
        sidecar.start()
        server = self.box.server("--data-dir", self.box.data, *ENDLESS, variables=sidecar.variables)
        sidecar.wait_for_state("Ready")
        with locked(self.box.data / "mazerace.db"):
            racer = start_match(self.box, server, "Ada")
            sidecar.wait_for("a player", lambda: sidecar.counters["players"][0] == 1 and sidecar.state == "Allocated")
            racer.stop()
            sidecar.wait_for("an empty server", lambda: sidecar.counters["players"][0] == 0)
            sidecar.wait_for_pings(5)  # It would have gone back by now.
            self.assertEqual(sidecar.requests(), ["/ready", "/allocate"])
        server.process.logged("match 1 saved")
        sidecar.wait_for_state("Ready")


class Volumes(SystemTest):
    def test_the_data_volume_holds_the_replay_space_and_the_longest_replay_of_every_room(self):
        def mebibytes(quantity: str) -> int:
            return int(quantity[:-2]) * {"Mi": 1, "Gi": 1024}[quantity[-2:]]

        [limit] = [mebibytes(volume["emptyDir"]["sizeLimit"]) for volume in POD["volumes"] if volume["name"] == "data"]
        replays = int(SETTINGS["MAZERACE_REPLAY_SPACE"]) + 32 * int(SETTINGS["MAZERACE_MAX_ROOMS"])
        self.assertGreaterEqual(limit, replays * 1.25)
        self.assertGreaterEqual(mebibytes(CONTAINER["resources"]["requests"]["ephemeral-storage"]), limit)

    def test_a_server_takes_a_key_that_is_mounted_read_only(self):
        [made] = self.box.start("mazerace-server", "new-key", "--data-dir", self.box.folder).succeed()
        self.box.data.mkdir(parents=True)
        (self.box.data / "server.key").touch()
        mounted = ["unshare", "-rm", "sh", "-c", 'mount --bind -o ro "$0" "$1" && shift && exec "$@"',
                   str(self.box.folder / "server.key"), str(self.box.data / "server.key")]
        if subprocess.run([*mounted, "true"], capture_output=True).returncode != 0:
            self.skipTest("this user may not mount a file")
        server = self.box.server("--data-dir", self.box.data, within=mounted)
        self.assertIn(server.fingerprint, made)
        self.assertEqual(server.process.stop(), 0)


class Trouble(SystemTest):
    def test_undeclared_counters_stop_nothing_and_only_that_of_players_is_missed_once(self):
        sidecar = sidecar_for(self)
        sidecar.counters.clear()
        sidecar.start()
        server = self.box.server(variables=sidecar.variables)
        sidecar.wait_for_state("Ready")
        sidecar.wait_for_pings(2)
        self.assertEqual(server.process.stop(), 0)
        self.assertEqual(sum("counter not found: players" in line for line in server.process.err), 1)
        self.assertNotIn("/v1beta1/counters/rooms", sidecar.calls)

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
