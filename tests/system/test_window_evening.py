"""Running an evening from the desktop: the leader's menus, emotes, restarts and what is remembered."""

from harness.case import FAILURE
from harness.game import Game
from harness.window_case import CORNER_MAZE, SMALL_WINDOW, UNHURRIED, WindowTest


class Leading(WindowTest):
    def test_the_leader_seeds_ends_locks_removes_and_hands_over(self):
        server = self.box.server(*UNHURRIED)
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--connect", server.address, "--room", "ours")
        game.wait_for(screen="lobby", leader="Mira")
        pest = self.box.bots(server.address, "--room", "ours", "--name", "Pest", "--skill", "wander", "--matches", 9)
        self.box.bots(server.address, "--room", "ours", "--name", "Pal", "--skill", "wander", "--matches", 9)
        game.wait_until("both bots", lambda state: len(state["players"]) == 3)
        game.focus("Seed")
        self.desktop.type("ember")
        self.desktop.press("Return")
        game.wait_for(focus="Ready")
        self.desktop.press("Return")
        game.wait_for(screen="race")
        self.desktop.press("Escape")
        game.wait_for(screen="pause")
        game.choose("End match")
        game.wait_for(screen="end-match", focus="Stay")
        game.choose("End the match")
        game.wait_until("the lobby", lambda state: state["screen"] == "lobby" and "results" not in state)
        self.assertEqual(game.state["events"][-1], "Mira ended the match")

        game.choose("Lock")
        game.wait_for(locked=True)
        self.assert_complains(self.box.bots(server.address, "--room", "ours"), FAILURE, "locked")
        for name, choice in ("Pest", "Remove"), ("Pal", "Make leader"):
            game.choose(f"Player {name}")
            game.wait_for(screen="player")
            game.choose(choice)
            game.wait_for(screen="lobby")
        self.assert_complains(pest, FAILURE, "leader removed you")
        game.wait_for(leader="Pal", players=["Pal", "Mira"])


class Remembering(WindowTest):
    def test_options_come_back_in_the_next_room_that_the_player_makes_and_after_a_restart(self):
        server = self.box.server("--min-players", 2, port=self.box.reusable_port())

        def make_room():
            game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--connect", server.address)
            game.wait_for(screen="lobby", mode="race")
            game.choose("Leave")
            game.wait_for(screen="rooms")
            game.choose("Create private")
            game.wait_for(screen="lobby")
            return game

        game = make_room()
        game.focus("Mode")
        self.desktop.press("Right")
        mode = game.wait_until("another mode", lambda state: state["mode"] != "race")["mode"]
        game.close()

        game = make_room()
        room = game.wait_for(mode=mode)["room"]
        server.process.stop()
        game.wait_for(screen="restarting")
        server = self.box.server("--min-players", 2, port=server.port)
        server.process.logged(r'\[private room 1] "Mira" joined')
        game.wait_for(screen="lobby", room=room, mode=mode)


class Emoting(WindowTest):
    def test_an_emote_is_said_without_stopping(self):
        game = self.start_racing()
        start = game.state["x"]
        self.desktop.hold("Right")
        self.desktop.press("g", "g")
        state = game.wait_for(chat=["Ha ha!"])
        self.assertGreater(state["x"], start)
        self.assertFalse(any(state["typing"] for state in game.since(0)))


class RestartingSolo(WindowTest):
    def test_restart_begins_the_same_match_again(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--play", *CORNER_MAZE, *UNHURRIED, "--items", "off")
        start = game.wait_for(screen="race", phase="racing")
        self.desktop.hold("Right")
        game.wait_for(coins=1)
        self.desktop.hold()
        self.desktop.press("Escape")
        game.wait_for(screen="pause")
        game.choose("Restart")
        game.wait_for(screen="race", phase="countdown", coins=0, x=start["x"], y=start["y"], players=start["players"])

    def test_a_restarted_run_leaves_no_save_behind(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--play", "--mode", "expedition")
        for choice in "Restart", "Leave":
            game.wait_for(screen="race", phase="racing")
            game.let_clock_run(1)
            self.desktop.press("Escape")
            game.wait_for(screen="pause")
            game.choose(choice)
            if choice == "Restart":
                game.wait_for(screen="restart", focus="Stay")
                game.choose("Restart")
        game.wait_for(screen="title")
        self.assertEqual(len(list(self.box.data.glob("saves/*.save"))), 1)
