"""What every test of the desktop client starts with."""

import time

from .case import SystemTest
from .desktop import Desktop, Picture
from .game import Game
from .process import PATIENCE

SMALL_WINDOW = ["--size", "800x600"]  # Quick to draw in software.

# The start is in the top left corner. To its right a corridor runs past one coin to a wall.
CORNER_MAZE = ["--seed", "ember", "--maze-size", "5"]
UNHURRIED = ["--floors", "1", "--time-limit", "600"]
STEERING_FRAME_LIMIT = 25  # The racer is steered by where each frame shows it.


def torchlight_fault(picture: Picture) -> str | None:
    """What keeps this from being a warm light in the dark. The boxes lie beyond the torch, between the HUD's parts."""
    centre = picture.colours(0.42, 0.42, 0.58, 0.58)
    warm = sum(red > 90 and red > blue + 20 for red, _, blue in centre) / len(centre)
    beyond = picture.colours(0, 0.3, 0.06, 0.65) + picture.colours(0.94, 0.3, 1, 0.65)
    black = sum(max(colour) < 12 for colour in beyond) / len(beyond)
    if warm < 0.1 or black < 0.9:
        return f"{warm:.0%} of the centre is warm, and {black:.0%} of the sides is black"
    return None


class WindowTest(SystemTest):
    # Drawing in software is nearly all that these tests cost. None leaves no settings, as on a first run.
    frame_limit: int | None = 10

    def setUp(self) -> None:
        super().setUp()
        if self.frame_limit:
            self.box.config.mkdir(parents=True)
            (self.box.config / "settings.toml").write_text(f"frame_limit = {self.frame_limit}\n")
        self.box.environment["LP_NUM_THREADS"] = "0"  # Mesa then draws on one core, and leaves the rest to other tests.
        self.desktop = Desktop(self.box)

    def join(self, address: str) -> Game:
        return Game(self.desktop, *SMALL_WINDOW, "--connect", address, "--name", "Mira", "--ready")

    def start_racing(self) -> Game:
        """Alone in the corner maze, on a real server."""
        self.server = self.box.server(*CORNER_MAZE, *UNHURRIED)
        self.maze = self.box.maze(*CORNER_MAZE)
        game = self.join(self.server.address)
        game.wait_for(screen="race", phase="racing")
        return game

    def assert_torchlit(self, game: Game, size: tuple[int, int]) -> None:
        """Nothing tells when a frame has reached the screen, so this keeps looking."""
        deadline = time.monotonic() + PATIENCE / 3
        while True:
            picture = game.picture()
            fault = torchlight_fault(picture) if picture[:2] == size else f"the window is {picture[:2]}, not {size}"
            if fault is None:
                return
            if time.monotonic() > deadline:
                raise game.process.failure(fault)
            game.changes_within(0.5, game.mark())
