"""Invites in the desktop client: copied, pasted and clicked, and from behind each kind of router."""

from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH
from harness.game import Game
from harness.internet import Internet, Router
from harness.web import Web
from harness.window_case import SMALL_WINDOW, UNHURRIED, WindowTest

OPEN = "Anyone with the link can get in"
SHUT = "Only this network can get in"


def host(test, machine):
    game = Game(test.desktop, *SMALL_WINDOW, "--name", "Mira", within=machine.within)
    game.wait_for(screen="title")
    game.choose("Host for friends")
    game.wait_for(screen="lobby")
    return game


def bot(test, machine, address, name="Bot"):
    return test.box.start("mazerace-bot", "--connect", address, "--name", name, within=machine.within)


class Pasting(WindowTest):
    def test_a_copied_invite_leads_back_into_a_private_room_past_the_password(self):
        server = self.box.server("--password", "swordfish", "--min-players", 3)
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira")
        game.wait_for(screen="title")
        game.choose("Join")
        game.wait_for(screen="join", focus="Address")
        for part in server.invite[:-1], server.invite[-1]:  # Without its last digit, it stays on the page.
            self.desktop.type(part)
            self.desktop.press("Return")
        game.wait_for(screen="password")
        self.desktop.type("swordfish")
        self.desktop.press("Return")
        game.wait_for(screen="rooms")
        game.choose("Create private")
        state = game.wait_for(screen="lobby")
        self.assertNotIn("swordfish", state["invite"])
        self.box.bots(state["invite"])
        game.wait_for(players=["Mira", "Bot"], events=["Bot joined"])

        game.choose("Copy invite")
        for screen in "title", "join":
            game.choose("Leave")
            game.wait_for(screen="rooms")
            self.desktop.press("Escape")
            game.wait_for(screen="title")
            if screen == "join":
                game.choose("Join")
                game.wait_for(screen="join")
                game.focus("Back")
            self.desktop.press("ctrl+v")
            game.wait_for(screen="lobby", room=state["room"], players=["Bot", "Mira"])


class BrowserLinks(WindowTest):
    def copied(self, game, label):
        game.choose(label)
        said = len(game.state["chat"])
        self.desktop.press("t")
        game.wait_for(typing=True)
        self.desktop.press("ctrl+v", "Return")
        return game.wait_until("the link in the chat", lambda state: len(state["chat"]) > said)["chat"][-1]

    def test_the_lobby_and_the_podium_copy_links_that_open_a_private_room_past_the_password(self):
        site = "https://example.org/maze/"
        server = self.box.server("--password", "swordfish", "--public-url", site, "--bots", 2, "--time-limit", 10,
                                 *SHORT_MATCH, *FAST)
        web = Web(server.http_port)
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--connect", server.address, "--password",
                    "swordfish")
        game.wait_for(screen="lobby")
        game.choose("Leave")
        game.wait_for(screen="rooms")
        game.choose("Create private")
        code = game.wait_for(screen="lobby")["room"]
        link = self.copied(game, "Copy watch link")
        self.assertRegex(link, rf"^{site}watch/{code}\?secret=\w+$")
        web.get(link.replace(site, "/"))

        game.choose("Ready")
        game.wait_for(screen="podium")
        self.assertIn(b"Mira", web.get(self.copied(game, "Copy replay link").replace(site, "/")).body)


class Clicking(WindowTest):
    def test_a_link_goes_to_the_running_game_which_asks_before_leaving_a_match(self):
        server = self.box.server("--min-players", 2)
        link = server.invite.replace("?", "?room=friday&")
        known = self.box.data / "known-servers.txt"
        known.write_text(f"mazerace-known-servers 1\n{server.address} {'0' * 32}\n")
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--play", *UNHURRIED)
        game.wait_for(screen="race")

        self.box.start("mazerace", "--", link[:-1]).succeed()
        game.process.logged("its end is missing")
        self.box.start("mazerace", "--", link).succeed()
        game.wait_for(screen="invite", focus="Stay")
        self.desktop.press("Escape")
        game.wait_for(screen="race")
        self.assertNotIn("Mira", "\n".join(server.process.err))

        self.box.start("mazerace", link).succeed()
        game.wait_for(screen="invite")
        game.choose("Join")
        game.wait_for(screen="lobby", room="friday")
        game.close()
        self.assertNotIn(server.fingerprint, known.read_text())

    def test_a_link_cannot_bring_flags_with_it(self):
        link = f"mazerace://127.0.0.1:{self.box.silent_port()}/?key={'0' * 32}"
        self.assert_complains(self.box.start("mazerace", "--", link, "--replay", "x"), BAD_INPUT)
        self.assert_complains(self.box.start("mazerace", link[:-1], "--mute"), BAD_INPUT, "its end is missing")


class FirstLaunch(WindowTest):
    frame_limit = None

    def test_it_asks_for_a_name_and_colour_once_and_then_follows_the_link(self):
        server = self.box.server("--min-players", 2)
        game = Game(self.desktop, server.invite.replace("?", "?room=friday&"), *SMALL_WINDOW)
        game.wait_for(screen="welcome", focus="Name")
        self.desktop.type("Zed")
        game.wait_for(typed="Zed")
        game.focus("Colour")
        self.desktop.press("Right")
        self.assertNotIn("joined", "\n".join(server.process.err))
        game.choose("Join")
        game.wait_for(screen="lobby", room="friday", players=["Zed"])
        game.close()
        self.assertRegex((self.box.config / "settings.toml").read_text(), r"\ncolour = 1 ")
        Game(self.desktop, *SMALL_WINDOW).wait_for(screen="title")


class OpenRouter(WindowTest):
    def test_the_link_lets_a_friend_in_from_another_home_and_nothing_else_does(self):
        internet = Internet(self.box)
        home, away = internet.home(Router.UPNP), internet.home(Router.SILENT)
        game = host(self, home.machine)
        link = game.wait_for(reach=OPEN)["invite"]
        self.assertTrue(link.startswith(f"mazerace://{home.outside_ip}:7460/"), link)
        self.assert_complains(bot(self, away.machine, home.outside_ip), FAILURE, "only invites and its own network")
        bot(self, away.machine, link, "Afar")
        game.wait_for(players=["Mira", "Afar"])
        bot(self, home.add_machine(), home.machine.ip, "Near")
        game.wait_for(players=["Mira", "Afar", "Near"])

        game.choose("Leave")
        game.wait_for(screen="end-game")
        game.choose("End the game")
        game.wait_for(screen="title", focus="Host for friends")
        self.desktop.press("Return")
        newer = game.wait_for(reach=OPEN)["invite"]
        self.assert_complains(bot(self, away.machine, link), FAILURE, "ask for a new link")
        bot(self, away.machine, newer, "Afar")
        game.wait_for(players=["Mira", "Afar"])
        game.close()
        self.assertEqual(home.mappings(), {})

    def test_with_the_setting_off_the_router_is_not_asked(self):
        with open(self.box.config / "settings.toml", "a") as settings:
            settings.write("open_router = false\n")
        home = Internet(self.box).home(Router.UPNP)
        game = host(self, home.machine)
        game.wait_for(reach="Only this network can use the link")
        game.close()
        self.assertEqual(home.discovery_packets(), 0)


class ShutRouter(WindowTest):
    def test_the_lobby_says_so_and_offers_a_private_room_on_a_recent_server(self):
        internet = Internet(self.box)
        machine = internet.machine()
        server = self.box.server("--min-players", 3, bind="::", port=7460, within=machine.within)
        with open(self.box.config / "settings.toml", "a") as settings:
            settings.write(f'recent_servers = ["11.0.0.250", "{machine.ip}"]\n')
        for kind in Router.REFUSING, Router.SILENT, Router.CARRIER_NAT:
            home = internet.home(kind)
            game = host(self, home.machine)
            self.assertNotIn(home.outside_ip, game.wait_for(reach=SHUT)["invite"])
            if kind is not Router.CARRIER_NAT:
                game.close()

        game.choose("Use a server")
        state = game.wait_for(screen="lobby", reach=OPEN)
        self.assertIn(f"code={state['room']}&key={server.fingerprint}", state["invite"])
        bot(self, internet.home(Router.SILENT).machine, state["invite"])
        game.wait_for(players=["Mira", "Bot"])
        self.desktop.press("t")
        game.wait_for(typing=True)
        self.desktop.press("ctrl+v")
        game.wait_for(typed=state["invite"])
