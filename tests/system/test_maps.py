"""Maps through the real programs. The public ones are found through MAZERACE_TEST_DATA."""

import json
import os
from pathlib import Path

from harness.case import BAD_INPUT, FAST, SystemTest
from harness.sandbox import ROOT
from harness.web import Web

SHIPPED = sorted(file for file in (ROOT / "assets/maps").glob("*.*") if not file.name.endswith(".art.png"))
SPRINT = "#######\n#S C E#\n#######\n"


def tool(box, *words):
    return box.start("mazerace-tool", *words)


def saved(box, name, content):
    file = box.folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content)
    return file


class Checking(SystemTest):
    def test_a_generated_maze_reads_back_as_itself(self):
        maze = json.loads(tool(self.box, "maze", "--seed", "demo", "--format", "json").succeed()[0])
        file = saved(self.box, "demo.txt", "\n".join(maze["rows"]))
        self.assertEqual(tool(self.box, "map", "show", file).succeed(), maze["rows"])
        facts = json.loads(tool(self.box, "map", "check", file, "--json").succeed()[0])
        self.assertEqual([facts[key] for key in ("width", "height", "coins", "teleporters")],
                         [19, 19, len(maze["coins"]), len(maze["teleporters"])])

    def test_the_route_is_counted_in_steps_between_the_ends_that_are_given(self):
        file = saved(self.box, "sprint.txt", SPRINT)
        for flags, steps in ([], 4), (["--start", "2,1", "--exit", " 4, 1"], 2):
            facts = json.loads(tool(self.box, "map", "check", file, "--json", *flags).succeed()[0])
            self.assertEqual(facts["route_tiles"], steps)

    def test_a_broken_map_is_explained_and_marked_and_still_shown(self):
        file = saved(self.box, "broken.txt", SPRINT.replace("C", "#"))
        picture = self.box.folder / "marked.png"
        self.assert_complains(tool(self.box, "map", "check", file, "--out", picture), BAD_INPUT,
                              "broken.txt: the exit at 5,1 cannot be reached", "2,1")
        plain = self.box.folder / "plain.png"
        tool(self.box, "map", "show", file, "--format", "png", "--out", plain).succeed()
        self.assertNotEqual(picture.read_bytes(), plain.read_bytes())
        for program, *words in ("mazerace-tool", "sim", "--players", "easy"), ("mazerace-server", "--port", 0):
            self.assert_complains(self.box.start(program, *words, "--map", file), BAD_INPUT, "cannot be reached")

    def test_what_was_read_is_shown_even_with_a_letter_that_was_not(self):
        run = tool(self.box, "map", "show", saved(self.box, "odd.txt", SPRINT.replace("C", "?")))
        self.assertEqual(run.succeed(), ["#######", "#S   E#", "#######"])
        self.assertIn('line 2, column 4: "?"', run.err[0])

    def test_a_picture_with_next_to_no_walls_is_never_simply_playable(self):
        room = self.box.folder / "maps/room.png"
        text = saved(self.box, "maps/.room", "#######\n#S    #\n#     #\n#     #\n#    E#\n#######")
        tool(self.box, "map", "show", text, "--format", "png", "--out", room).succeed()
        self.assertRegex(tool(self.box, "map", "check", room).succeed()[0], "^It may have been misread: .* no walls")
        self.assertEqual(len(json.loads(tool(self.box, "map", "check", room, "--json").succeed()[0])["warnings"]), 1)
        self.assert_complains(self.box.start("mazerace-server", "check-config", "--maps-dir", room.parent), 0,
                              "room may have been misread")

    def test_bad_flags_are_named_and_the_map_is_never_overwritten(self):
        file = saved(self.box, "sprint.txt", SPRINT)
        for words, cause in ((["map", "check", file, "--start", "1"], "is not X,Y"),
                             (["map", "check", self.box.folder / "none.txt"], "none.txt"),
                             (["map", "show", file, "--out", file], "the map itself"),
                             (["sim", "--players", "easy", "--exit", "1,1"], "need --map")):
            self.assert_complains(tool(self.box, *words), BAD_INPUT, cause)
        self.assertEqual(file.read_text(), SPRINT)


class Shipped(SystemTest):
    def test_an_expert_finishes_each_and_the_replay_needs_no_file(self):
        self.assertTrue(SHIPPED)
        for file in SHIPPED:
            with self.subTest(file.name):
                folder = self.box.folder / file.stem
                [line] = tool(self.box, "sim", "--players", "expert", "--map", file, "--floors", 1, "--seed", "maps",
                              "--record", folder, "--json").succeed()
                self.assertTrue(json.loads(line)["players"][0]["won_game"])
                [replay] = folder.iterdir()
                tool(self.box, "replay", "verify", replay).succeed()
                info = json.loads(tool(self.box, "replay", "info", replay, "--json").succeed()[0])
                self.assertEqual(info["options"]["map"], file.stem)


class Serving(SystemTest):
    def test_a_bot_races_a_map_that_only_the_server_has_and_a_broken_one_is_only_a_warning(self):
        saved(self.box, "maps/broken.TXT", "S#E")
        server = self.box.server("--map", saved(self.box, "sprint.txt", SPRINT), "--floors", 1, *FAST,
                                 "--maps-dir", self.box.folder / "maps")
        server.process.logged(r"a map is left out: .*broken.TXT: the exit at 2,0 cannot be reached")
        [line] = self.box.bots(server.address, "--must-finish", "--json").succeed()
        self.assertEqual(json.loads(line)["seed_check"], "hash_only")
        [match] = Web(server.http_port).matches(1)
        self.assertEqual((match["map"], match["rated"]), ("sprint", False))

    def test_a_maps_folder_that_is_not_there_is_an_error(self):
        server = self.box.start("mazerace-server", "--port", 0, "--maps-dir", self.box.folder / "none")
        self.assert_complains(server, BAD_INPUT, "--maps-dir", "not a folder")


class MovingAi(SystemTest):
    def test_paths_have_the_published_lengths(self):
        folder = Path(os.environ.get("MAZERACE_TEST_DATA", "/nonexistent")) / "movingai"
        if not folder.is_dir():
            self.skipTest("MAZERACE_TEST_DATA has no movingai folder")
        files = sorted(folder.glob("*.scen"))
        self.assertTrue(files)
        most = int(os.environ.get("MAZERACE_TEST_SCENARIOS", 60))  # Of each file, from the shortest to the longest.
        for file in files:
            rows = [line for line in file.read_text().splitlines()[1:] if line.strip()]
            rows = rows[::max(1, len(rows) // most)]
            lengths = tool(self.box, "path", folder / Path(rows[0].split()[1]).name,
                           saved(self.box, file.name, "\n".join(["version 1", *rows]))).succeed()
            self.assertEqual(len(lengths), len(rows))
            for row, length in zip(rows, lengths):
                published = float(row.split()[-1])
                self.assertAlmostEqual(float(length), published, delta=1e-5 * published, msg=row)
