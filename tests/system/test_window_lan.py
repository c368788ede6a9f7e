"""Finding a server on the LAN, and hosting one there. The LAN is the test's own."""

from harness.case import FAILURE
from harness.game import Game
from harness.lan import CLIENT_IP, SERVER_IP, Ear, Lan, NoNamespaces
from harness.window_case import SMALL_WINDOW, WindowTest

SEARCHED_PORTS = range(7460, 7464)


def make_lan(test):
    try:
        return Lan(test.box)
    except NoNamespaces as reason:
        test.skipTest(f"cannot make network namespaces: {reason}")


class Discovery(WindowTest):
    def assert_quiet(self, game, ear):
        heard = ear.count()
        game.changes_within(2.5, game.mark())  # Time for two broadcasts.
        self.assertEqual(ear.count(), heard)

    def test_a_server_is_listed_and_joined_and_only_the_list_broadcasts(self):
        lan = make_lan(self)
        ear = Ear(lan, SEARCHED_PORTS[-1])
        server = self.box.server(bind="::", port=SEARCHED_PORTS[1], within=lan.server_side)
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", within=lan.client_side)
        game.wait_for(screen="title")
        self.assert_quiet(game, ear)
        self.assertEqual(ear.count(), 0)

        game.choose("Join")
        ear.wait_for(2)
        self.desktop.press("Escape")
        game.wait_for(screen="title")
        self.assert_quiet(game, ear)

        game.choose("Join")
        game.wait_for(screen="join")
        passing = self.box.server("--data-dir", self.box.folder / "passing", bind="::", port=SEARCHED_PORTS[2],
                                  within=lan.server_side)
        row = f"{SERVER_IP}:{passing.port}"
        game.focus(row)
        passing.process.stop()
        game.wait_until("its row to go", lambda state: state["focus"] != row)
        game.choose(f"{SERVER_IP}:{server.port}")
        game.wait_for(screen="rooms")
        game.choose("Quick join")
        server.process.logged('"Mira" joined')
        game.wait_for(screen="lobby", players=["Mira"])
        self.assert_quiet(game, ear)
        game.close()
        self.assertIn(f"{SERVER_IP}:{server.port}", (self.box.config / "settings.toml").read_text())


class Hosting(WindowTest):
    def test_the_host_is_asked_before_leaving_a_friend_who_is_then_told(self):
        lan = make_lan(self)
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", within=lan.client_side)
        game.wait_for(screen="title")
        game.choose("Host for friends")
        game.wait_for(screen="lobby", players=["Mira"])
        friend = self.box.start("mazerace-bot", "--connect", CLIENT_IP, within=lan.server_side)
        game.wait_for(players=["Mira", "Bot"])
        game.choose("Leave")
        game.wait_for(screen="end-game", focus="Stay")
        self.desktop.press("Escape")
        game.wait_for(screen="lobby", players=["Mira", "Bot"])
        game.choose("Ready")
        game.wait_for(screen="race")
        self.desktop.press("Escape")
        game.wait_for(screen="pause")
        game.choose("Leave")
        game.wait_for(screen="end-game")
        game.choose("End the game")
        game.wait_for(screen="title")
        self.assert_complains(friend, FAILURE, "shutting down")

    def test_a_game_is_hosted_where_nothing_can_be_written(self):
        lan = make_lan(self)
        self.box.data.parent.write_text("A file, where the folder should be.")
        game = Game(self.desktop, *SMALL_WINDOW, "--floors", 1, "--time-limit", 1, within=lan.client_side)
        game.wait_for(screen="title")
        game.choose("Host for friends")
        game.wait_for(screen="lobby")
        game.choose("Ready")
        game.wait_for(screen="podium", saved=False)
        game.close()
        [message] = game.process.err
        self.assertIn("results will not be saved", message)
