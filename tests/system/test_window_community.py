"""A public server from the desktop: reports, votes, moderation, refusals and cups."""

import shlex
import sys

from harness.case import FAILURE
from harness.game import Game
from harness.sandbox import ROOT
from harness.window_case import SMALL_WINDOW, WindowTest

SCRIPTED_BOT = ROOT / "tests/system/harness/scripted_bot.py"


def own_identity(desktop):
    """As a player finds it, to send to a host."""
    game = Game(desktop, *SMALL_WINDOW, "--name", "Mira")
    game.wait_for(screen="title")
    game.choose("Settings")
    identity = game.wait_until("the identity", lambda state: state.get("identity"))["identity"]
    game.close()
    return identity


def answered(game, words):
    return game.wait_until(words, lambda state: any(words in line for line in state.get("answer", {}).get("lines", [])))


class Moderating(WindowTest):
    def test_a_player_is_reported_voted_against_banned_and_looked_up(self):
        server = self.box.server("--moderator", own_identity(self.desktop), "--min-players", 3, "--motd", "Be kind")
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--connect", server.address)
        game.wait_for(screen="lobby", moderator=True, motd="Be kind")
        pest = self.box.bots(server.address, "--name", "Pest")
        game.wait_for(players=["Mira", "Pest"])

        def choose_about_pest(choice, screen):
            game.choose("Player Pest")
            game.wait_for(screen="player")
            game.choose(choice)
            game.wait_for(screen=screen)

        choose_about_pest("Report", "report")
        self.desktop.type("spam")
        self.desktop.press("Return")
        game.wait_for(screen="lobby")
        server.process.logged('reported "Pest"')
        choose_about_pest("Vote to remove", "lobby")
        game.wait_until("the vote", lambda state: "1 more needed" in state["chat"][-1])

        choose_about_pest("Moderate", "moderation")
        game.choose("Reports")
        answered(game, "spam")
        game.focus("Reason")
        self.desktop.type("rude")
        self.desktop.press("Return")
        game.wait_for(focus="Who is")
        game.choose("Ban")
        game.wait_for(screen="ban", focus="Back")
        game.choose("Ban")
        answered(game, "Banned")
        self.assert_complains(pest, FAILURE, "banned from this server until", "rude")
        game.choose("Who is")
        answered(game, "last seen")


class RacingACup(WindowTest):
    def test_an_entrant_is_moved_to_a_heat_and_then_to_watch_the_final(self):
        server = self.box.server("--floors", 1, "--maze-size", 5, "--time-limit", 600, "--speed", 4)
        self.box.admin("cup", "open", "Friday", "--heat-size", 2, "--advance", 1).succeed()
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--connect", server.address)
        game.wait_until("the cup", lambda state: "cup" in state)
        game.choose("Cup")
        game.wait_for(screen="cup", focus="Sign up")
        self.desktop.press("Return")
        game.wait_for(focus="Withdraw")

        def enter(count, *flags):
            wanted = game.state["cup"]["entrants"] + count
            bots = self.box.bots(server.address, "--cup", "--count", count, *flags)
            game.wait_until("the sign-ups", lambda state: state["cup"]["entrants"] == wanted)
            return bots

        # The third and the fourth seed share a heat, which lasts until they leave.
        enter(1, "--skill", "expert", "--name", "Ace")
        stuck = enter(2, "--exec", shlex.join([sys.executable, str(SCRIPTED_BOT), "/dev/null"]))
        enter(2, "--skill", "expert", "--name", "Pro")
        self.box.admin("cup", "start").succeed()

        game.wait_for(screen="lobby", room="Cup round 1 heat 1", fixed=True, focus="Ready")
        self.desktop.press("Return")
        game.wait_for(screen="heat-wait")
        mark = game.mark()
        stuck.stop()
        game.wait_for(screen="podium", room="Cup final", spectating=True)
        podiums = [state["room"] for state in game.since(mark) if state["screen"] == "podium"]
        self.assertIn("Cup round 1 heat 1", podiums)
        cup = game.wait_until("the end", lambda state: state["cup"]["stage"] == "ended")["cup"]
        self.assertEqual((cup["outcome"], cup["rank"]), ("finished", 4))
