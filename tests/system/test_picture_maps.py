"""Pictures that the tool draws, read back as maps."""

from harness.case import SystemTest


class RoundTrip(SystemTest):
    def test_every_generator_gives_the_same_mask_and_objects_again(self):
        drawn, shown = self.box.folder / "drawn.png", self.box.folder / "shown.png"
        for generator in "backtracker", "spelunker", "arcade", "cavern":
            for size in 5, 12, 30:
                with self.subTest(generator=generator, size=size):
                    for words in (["maze", "--seed", size, "--generator", generator, "--maze-size", size,
                                   "--format", "png", "--out", drawn],
                                  ["map", "show", drawn, "--format", "png", "--out", shown],
                                  ["map", "check", drawn]):
                        self.box.start("mazerace-tool", *words).succeed()
                    self.assertEqual(shown.read_bytes(), drawn.read_bytes())
