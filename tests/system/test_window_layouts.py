"""Keyboards that are not American. Keys are pressed by X's keycodes, which are places."""

import tomllib

from harness.game import Game
from harness.window_case import SMALL_WINDOW, WindowTest

Q, W, A, S, D, C, V, CONTROL = "24", "25", "38", "39", "40", "54", "55", "37"
DIGITS = [str(keycode) for keycode in range(10, 19)]


class Steering(WindowTest):
    def test_the_same_places_steer_in_every_layout_and_the_hint_follows(self):
        self.desktop.use_layouts("fr")
        game = Game(self.desktop, *SMALL_WINDOW)
        game.choose("Tutorial")
        game.wait_for(phase="racing")
        for layout, labels in ("fr", "Z Q S D"), ("ru", "Ц Ф Ы В"):
            self.desktop.use_layouts(layout)
            game.wait_until(labels, lambda state: labels in state["hint"])
            for key, axis, way in (S, "y", 1), (W, "y", -1), (D, "x", 1), (A, "x", -1):
                before = game.state[axis]
                self.desktop.hold(key)
                game.wait_until("a move", lambda state: (state[axis] - before) * way > 0)
                self.desktop.hold()


class Settings(WindowTest):
    def open_settings(self, layout: str) -> Game:
        self.desktop.use_layouts(layout)
        game = Game(self.desktop, *SMALL_WINDOW)
        game.choose("Settings")
        game.wait_for(screen="settings", typing=True)
        return game

    def test_old_bindings_keep_their_keys_and_every_digit_can_be_bound(self):
        file = self.box.config / "settings.toml"
        file.write_text('version = 1\nframe_limit = 60\n[keys]\nup = ["z", "up"]\nleft = ["q", "left"]\n'
                        'weapon = ["a"]\nrespawn = ["m"]\n')
        game = self.open_settings("fr")
        game.choose("Keys")
        game.wait_for(screen="keys", focus="Up 1")
        self.desktop.press("Tab", "Tab", *(key for digit in DIGITS for key in ("Return", digit, "Tab")))
        game.wait_for(focus="Heal 2")
        game.close()

        stored = tomllib.loads(file.read_text())
        self.assertEqual((stored["version"], stored["frame_limit"]), (2, 0))
        keys = stored["keys"]
        self.assertEqual((keys["up"], keys["respawn"]), (["w", "up"], ["semicolon"]))
        self.assertEqual(keys["fire"] + keys["down"] + keys["weapon"] + keys["left"] + keys["heal"], list("123456789"))

    def test_shortcuts_go_by_their_letters_or_with_none_by_their_places(self):
        game = self.open_settings("ru")
        for layout, select_all, letter in ("ru", A, "в"), ("fr", Q, "d"):
            self.desktop.use_layouts(layout)
            self.desktop.press(f"{CONTROL}+{select_all}", D)
            game.wait_for(typed=letter)
            self.desktop.press(f"{CONTROL}+{C}", D)
            game.wait_for(typed=2 * letter)
            self.desktop.press(f"{CONTROL}+{V}")
            game.wait_for(typed=3 * letter)
