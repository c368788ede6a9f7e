"""What commonly goes wrong with a game's window: focus, typing, fullscreen and resizing."""

from harness.desktop import SCREEN
from harness.window_case import WindowTest


class Focus(WindowTest):
    def test_losing_focus_releases_the_keys(self):
        self.box.spawn("xmessage", "-title", "Other", "-geometry", "-0-0", "Another window")
        other = self.desktop.window("Other")
        game = self.start_racing()
        self.desktop.hold("Right")
        game.wait_for(coins=1)
        x, _ = game.come_to_rest()

        self.desktop.activate(other)
        self.desktop.hold()
        self.desktop.activate(self.desktop.window())
        self.desktop.hold("Left")  # A stuck Right would cancel this out.
        game.wait_until("a move to the left", lambda state: state["x"] < x - 16)


class Chat(WindowTest):
    def test_typing_arrives_and_never_moves_the_racer(self):
        self.desktop.use_layouts("us,gr,ru,fr")
        game = self.start_racing()
        mark = game.mark()
        self.desktop.press("t")
        game.wait_for(typing=True)
        self.desktop.hold("Right")
        game.let_clock_run(2)
        self.desktop.hold()
        self.desktop.type("dads saw Привет café Γει")
        # No keyboard has a key for ά or ê: the accent is typed first.
        self.desktop.press("dead_acute", "Greek_alpha", "space", "dead_circumflex", "e")
        self.desktop.press("Return")
        heard = game.wait_until("the message", lambda state: state["chat"])
        self.assertEqual(heard["chat"], ["dads saw Привет café Γειά ê"])
        game.let_clock_run(1)
        self.assertEqual(len({(state["x"], state["y"]) for state in game.since(mark)}), 1)

        self.desktop.hold("d")
        game.wait_for(coins=1, typing=False)


class Reshaping(WindowTest):
    def test_fullscreen_and_resizing_keep_the_picture_and_the_connection(self):
        game = self.start_racing()
        mark = game.mark()
        for size in SCREEN, (800, 600):
            self.desktop.press("F11")
            self.assert_torchlit(game, size)
        self.desktop.xdotool("windowsize", self.desktop.window(), 1300, 560, "windowmove", self.desktop.window(), 0, 0)
        self.assert_torchlit(game, (1300, 560))

        self.desktop.hold("Right")
        game.wait_for(coins=1)
        self.assertEqual({state["screen"] for state in game.since(mark)}, {"race"})
        self.assertNotRegex("\n".join(self.server.process.err), "lost|left|rejoined")
