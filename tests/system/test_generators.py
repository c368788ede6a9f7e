"""Each kind of maze, through the tool."""

import json
import shlex
import sys

from harness.case import SystemTest
from harness.sandbox import ROOT

EXAMPLE = shlex.join([sys.executable, str(ROOT / "examples/bot.py")])


class Generators(SystemTest):
    def tool(self, *words):
        return self.box.start("mazerace-tool", *words).succeed()

    def test_the_example_finishes_each_kind_and_its_text_is_a_playable_map(self):
        for generator in "spelunker", "arcade", "cavern":
            with self.subTest(generator):
                maze = ["--generator", generator, "--seed", "kinds", "--maze-size", 7]
                match = self.tool("sim", "--players", f"exec:{EXAMPLE}", *maze, "--floors", 2, "--time-limit", 600,
                                  "--json")
                self.assertEqual(json.loads(match[0])["players"][0]["floors_finished"], 2)
                file = self.box.folder / f"{generator}.txt"
                self.tool("maze", *maze, "--out", file)
                self.assertEqual(json.loads(self.tool("map", "check", file, "--json")[0])["height"], 15)

    def test_an_arcade_maze_tells_of_its_den_and_tunnels(self):
        flags = ["maze", "--seed", "den", "--format", "json", "--maze-size", 12]
        maze = json.loads(self.tool(*flags, "--generator", "arcade", "--side-tunnels", 3)[0])
        den = maze["den"]
        room = {(den["x"] + x, den["y"] + y) for x in range(den["width"]) for y in range(den["height"])}
        self.assertEqual({(x, y) for y, row in enumerate(maze["rows"]) for x, mark in enumerate(row) if mark == "G"},
                         room | {(den["door"]["x"], den["door"]["y"])})
        self.assertEqual([y for y, row in enumerate(maze["rows"]) if row[0] != "#"], maze["tunnel_rows"])
        self.assertEqual(len(maze["tunnel_rows"]), 3)
        plain = json.loads(self.tool(*flags, "--generator", "backtracker")[0])
        self.assertEqual((plain["den"], plain["tunnel_rows"]), (None, []))

    def test_a_replay_keeps_the_generators_options(self):
        self.tool("sim", "--players", "expert", "--seed", "kept", "--floors", 1, "--maze-size", 5, "--record",
                  self.box.folder, "--generator", "spelunker", "--point", "Down", "--horizontal-bias", "0.05",
                  "--tunnel-width", 2)
        file = self.box.folder / "race-kept.mzr"
        self.assertEqual(json.loads(self.tool("replay", "verify", file, "--json")[0])["verdict"], "verified")
        self.assertEqual(json.loads(self.tool("replay", "info", file, "--json")[0])["options"]["generator_options"],
                         {"horizontal_bias": 0.05, "point": "down", "tunnel_width": 2})
        self.assertIn("--horizontal-bias 0.05 --point down --tunnel-width 2",
                      "\n".join(self.tool("replay", "info", file)))
