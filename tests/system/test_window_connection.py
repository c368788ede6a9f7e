"""Staying with a server: through a crash, a changed key and a stalled window."""

import os
import signal

from harness.web import eventually
from harness.window_case import WindowTest


class Rejoining(WindowTest):
    def test_a_killed_client_gets_its_place_and_coins_back(self):
        game = self.start_racing()
        self.desktop.hold("Right")
        game.wait_for(coins=1)
        x, y = game.come_to_rest()
        self.desktop.hold()
        game.process.stop(signal.SIGKILL)

        state = self.join(self.server.address).wait_for(screen="race", phase="racing")
        self.server.process.logged('"Mira" rejoined')
        self.assertEqual((state["x"], state["y"], state["coins"]), (x, y, 1))


class ChangedKey(WindowTest):
    def test_a_changed_key_is_shown_and_accepting_it_is_remembered(self):
        known = self.box.data / "known-servers.txt"
        old = self.box.server("--min-players", 2, port=self.box.reusable_port())
        game = self.join(old.address)
        game.wait_for(screen="lobby")
        game.close()
        old.process.stop()
        self.assertIn(f"{old.address} {old.fingerprint}", known.read_text())

        new = self.box.server("--min-players", 2, "--data-dir", self.box.folder / "new", port=old.port)
        game = self.join(new.address)
        game.wait_for(screen="key-changed")
        self.assertNotIn("Mira", "\n".join(new.process.err))
        self.assertNotIn(new.fingerprint, known.read_text())
        game.choose("Trust the new key")
        game.wait_for(screen="lobby")
        game.close()
        self.assertIn(f"{new.address} {new.fingerprint}", known.read_text())

        game = self.join(new.address)
        game.wait_for(screen="lobby")
        self.assertNotIn("key-changed", [state["screen"] for state in game.since(0)])


class StalledWindow(WindowTest):
    def test_a_window_that_cannot_draw_keeps_its_connection(self):
        game = self.start_racing()
        os.kill(self.desktop.screen.pid, signal.SIGSTOP)  # The client now blocks in its next call to X.
        try:
            eventually("the window to stall", lambda: not game.changes_within(3, game.mark()))
            # In all, longer than the server waits for a silent client.
            self.assertFalse(game.changes_within(10, game.mark()), "the window did not stall")
        finally:
            os.kill(self.desktop.screen.pid, signal.SIGCONT)

        self.desktop.hold("Right")
        game.wait_for(coins=1)
        self.assertNotIn("lost the connection", "\n".join(self.server.process.err))
        self.assertNotIn("reconnecting", [state["screen"] for state in game.since(0)])
