"""Racing in the real client, with real key presses."""

import sys

from harness.game import Game
from harness.maze import TILE_PIXELS, centre_of, tile_at
from harness.sandbox import ROOT
from harness.steering import finish_floor
from harness.window_case import CORNER_MAZE, SMALL_WINDOW, STEERING_FRAME_LIMIT, UNHURRIED, WindowTest

sys.path.append(str(ROOT / "tests/unit/client/audio"))
import recording  # noqa: E402

BODY_RADIUS = 4.5  # Four pixels on either side of the one that it stands on.


class MovesAndStops(WindowTest):
    def test_a_wall_stops_the_racer_in_the_torchlight(self):
        game = self.start_racing()
        self.assertEqual(tile_at(game.state["x"], game.state["y"]), self.maze.start)
        self.assert_torchlit(game, (800, 600))

        last = self.maze.straight_run(self.maze.start, "Right")[-1]
        self.desktop.hold("d")
        game.wait_for(coins=1)
        x, y = game.come_to_rest()
        self.assertAlmostEqual(x + BODY_RADIUS, (last[0] + 1) * TILE_PIXELS, delta=0.5)
        self.assertAlmostEqual(y, centre_of(last)[1], delta=BODY_RADIUS)
        self.assert_torchlit(game, (800, 600))


class TitleToFinish(WindowTest):
    frame_limit = STEERING_FRAME_LIMIT

    def test_a_floor_from_the_title_screen_with_sound(self):
        variables, wav = recording.wave_environment(self.box.folder / "sound")
        game = Game(self.desktop, *SMALL_WINDOW, "--name", "Mira", "--time-limit", 600, variables=variables)
        game.wait_for(screen="title")
        game.choose("Play solo")
        game.wait_for(screen="solo")
        game.focus("Bots")
        self.desktop.press("Left", "Left", "Left")
        game.focus("Seed")
        self.desktop.type("demo")
        game.choose("Start")
        game.wait_for(screen="race", phase="racing", floor=1, players=["Mira"])
        finish_floor(game, self.box.maze("--seed", "demo"))
        game.wait_for(screen="floor-results")
        mark = game.mark()
        while game.state.get("going_on") == 0:  # The first moments of the results take no Enter.
            self.desktop.press("Return")
            game.changes_within(0.3, game.mark())
        game.wait_for(floor=2)
        self.assertIn(1, [state.get("going_on") for state in game.since(mark)])
        game.close()

        sound = recording.measure(wav)
        self.assertGreater(sound.seconds, 10, sound)
        self.assertGreater(sound.rms, 0.005, sound)
        self.assertLess(sound.longest_silence, sound.seconds / 4, sound)
        self.assertEqual(sound.clipped_samples, 0, sound)


class Pause(WindowTest):
    def test_pausing_solo_play_stops_the_clock(self):
        game = Game(self.desktop, *SMALL_WINDOW, "--play", *CORNER_MAZE, *UNHURRIED)
        game.wait_for(screen="race", phase="racing")
        self.desktop.press("Escape")
        paused = game.wait_for(screen="pause")
        # That nothing happens is the one thing that cannot be waited for.
        self.assertFalse(game.changes_within(4, game.mark()), game.state)
        self.desktop.press("Escape")
        game.wait_for(screen="race")
        resumed = game.wait_until("the clock to run", lambda state: state["seconds_left"] < paused["seconds_left"])
        self.assertLessEqual(paused["seconds_left"] - resumed["seconds_left"], 2)


class SpedUp(WindowTest):
    def test_the_window_follows_a_server_that_is_sped_up(self):
        game = self.join(self.box.server(*CORNER_MAZE, *UNHURRIED, "--speed", 10).address)
        game.wait_for(screen="race", phase="racing")
        self.desktop.hold("Right")
        game.wait_for(coins=1)
        game.let_clock_run(5)
        self.assertEqual(game.state["corrections"], 0)
