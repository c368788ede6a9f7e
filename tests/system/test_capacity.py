"""A real server heeds its container's limits. How it shares them out is in tests/scenario."""

from harness.case import FAILURE, SystemTest

LIMIT_MEMORY = 'mount -t tmpfs tmpfs /sys/fs/cgroup && echo 50331648 >/sys/fs/cgroup/memory.max && exec "$@"'
CONTAINER = ["unshare", "-rm", "sh", "-c", LIMIT_MEMORY, "sh"]


class SmallContainer(SystemTest):
    def test_a_match_that_would_not_fit_does_not_start_and_says_why(self):
        if self.box.spawn(*CONTAINER, "grep", "-q", "^0::", "/proc/self/cgroup").finish() != 0:
            self.skipTest("this user may not stand in for a control group")
        server = self.box.server("--mode", "spelunk", "--maze-size", 31, "--bots", 8, within=CONTAINER)
        bot = self.box.bots(server.address, "--timeout", 600)
        server.process.logged("a match is waiting: the server has too little memory")
        server.process.stop()
        self.assertEqual(bot.finish(), FAILURE)
        self.assertNotIn("started", "".join(server.process.err))
