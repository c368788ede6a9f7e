"""`mazerace --benchmark`, too briefly for its figures to mean anything."""

import json

from harness.window_case import SMALL_WINDOW, WindowTest


class FrameTimes(WindowTest):
    def test_it_prints_its_figures(self):
        [line] = self.box.start("mazerace", "--benchmark", 1, "--json", *SMALL_WINDOW).succeed()
        figures = json.loads(line)
        self.assertGreater(figures["frames"], 0)
        self.assertTrue(0 < figures["p50_ms"] <= figures["p99_ms"] <= figures["max_ms"], figures)

    def test_it_does_not_measure_a_menu(self):
        run = self.box.start("mazerace", "--benchmark", 600, "--mode", "spelunk", *SMALL_WINDOW)
        self.desktop.activate(self.desktop.window())
        self.desktop.press("Escape")
        self.assertEqual(run.finish(), 1)
        self.assertEqual(run.out, [])
        self.assertIn("the menu was opened", run.err[-1])
