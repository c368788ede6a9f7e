"""`mazerace --benchmark`, too briefly for its figures to mean anything."""

import json

from harness.case import BAD_INPUT
from harness.sandbox import ROOT
from harness.window_case import SMALL_WINDOW, WindowTest

SAMPLE = ROOT / "tests/samples/replay-1.mzr"


class FrameTimes(WindowTest):
    def test_it_prints_its_figures(self):
        [line] = self.box.start("mazerace", "--benchmark", 1, "--json", *SMALL_WINDOW).succeed()
        figures = json.loads(line)
        self.assertGreater(figures["frames"], 0)
        self.assertTrue(0 < figures["p50_ms"] <= figures["p99_ms"] <= figures["max_ms"], figures)

    def test_it_measures_a_replay(self):
        [line] = self.box.start("mazerace", "--benchmark", 1, "--json", "--replay", SAMPLE, *SMALL_WINDOW).succeed()
        self.assertEqual(json.loads(line)["camera"], "floor")

    def test_it_measures_only_what_it_was_to_be_near(self):
        match = ["--benchmark", 1, "--json", "--mode", "spelunk", "--seed", "demo", *SMALL_WINDOW]
        [line] = self.box.start("mazerace", *match, "--benchmark-near", "scarab").succeed()
        self.assertGreater(json.loads(line)["frames"], 0)
        too_short = self.box.start("mazerace", *match, "--benchmark-near", "scarab", "--time-limit", 5)
        self.assert_complains(too_short, 1, "no scarab seen")
        self.assert_complains(self.box.start("mazerace", "--benchmark-near", "scarab"), BAD_INPUT, "needs")

    def test_in_a_replay_it_measures_what_the_leader_is_near(self):
        replay = ["--benchmark", 1, "--json", "--replay", SAMPLE, *SMALL_WINDOW]
        found, missed = (self.box.start("mazerace", *replay, "--benchmark-near", kind) for kind in ("coin", "scarab"))
        self.assertGreater(json.loads(found.succeed()[0])["frames"], 0)
        self.assert_complains(missed, 1, "no scarab seen")

    def test_it_does_not_measure_a_menu(self):
        run = self.box.start("mazerace", "--benchmark", 600, "--mode", "spelunk", *SMALL_WINDOW)
        self.desktop.activate(self.desktop.window())
        self.desktop.press("Escape")
        self.assertEqual(run.finish(), 1)
        self.assertEqual(run.out, [])
        self.assertIn("the menu was opened", run.err[-1])
