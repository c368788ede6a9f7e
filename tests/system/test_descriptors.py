"""A server that may open only 64 files and sockets."""

import json

from harness.case import SHORT_MATCH, SystemTest
from harness.web import Web, eventually

LIMIT = 64
LIMITED = ["sh", "-c", f'ulimit -n {LIMIT} && exec "$@"', "-"]


class FewDescriptors(SystemTest):
    def replays(self):
        return list(self.box.data.glob("server/replays/*.mzr"))

    def test_idle_http_connections_cost_neither_a_replay_nor_the_health_check(self):
        server = self.box.server(*SHORT_MATCH, within=LIMITED)
        web = Web(server.http_port)
        idle = []
        self.addCleanup(lambda: [each.close() for each in idle])

        def crowd() -> bool:
            """Renews the idle ones, which the server would close after 5 s."""
            idle.extend(web.connect() for _ in range(LIMIT))
            while len(idle) > LIMIT:
                idle.pop(0).close()
            return web.ask("/healthz").status == 200  # Answered only once all of those have been accepted.

        eventually("health", crowd)
        self.box.bots(server.address, "--skill", "wander", "--duration", 600)
        eventually("the recording to begin", lambda: crowd() and self.replays())
        for flags in [], ["--http-port", server.http_port]:
            crowd()
            self.box.start("mazerace-server", "healthcheck", *flags).succeed()
        crowd()
        self.assertEqual(server.process.stop(), 0)
        [replay] = self.replays()
        [info] = self.box.start("mazerace-tool", "replay", "info", replay, "--json").succeed()
        self.assertFalse(json.loads(info)["cut_short"])
        self.assertEqual([line for line in server.process.err if "Too many open files" in line], [])

    def test_more_matches_than_descriptors_are_all_recorded(self):
        server = self.box.server(*SHORT_MATCH, "--seats", 1, within=LIMITED)
        self.box.bots(server.address, "--count", LIMIT, "--skill", "wander", "--duration", 600)
        eventually("every recording", lambda: len(self.replays()) >= LIMIT)
        self.assertEqual(server.process.stop(), 0)
        self.assertEqual([line for line in server.process.err if "Too many open files" in line], [])
