"""The command lines of the programs that need no window."""

import json
import struct

from harness.case import BAD_INPUT, FAILURE, SystemTest

PROGRAMS = ["mazerace-server", "mazerace-bot", "mazerace-tool"]
ON_LOOPBACK = ["--bind", "127.0.0.1", "--port", "0", "--http-port", "0"]


class Flags(SystemTest):
    def test_help_and_version(self):
        for program in PROGRAMS:
            self.assert_introduces_itself(program)

    def test_bad_flags(self):
        address = f"127.0.0.1:{self.box.silent_port()}"
        for command, named in [
            (["mazerace-server", *ON_LOOPBACK, "--colour"], "--colour"),
            (["mazerace-server", "--bind", "127.0.0.1", "--port", "70000"], "--port"),
            (["mazerace-server", *ON_LOOPBACK, "--generator", "spiral"], "backtracker"),
            (["mazerace-server", *ON_LOOPBACK, "--seats", "2", "--min-players", "3"], "--seats"),
            (["mazerace-bot"], "--connect"),
            (["mazerace-bot", "--connect", "127.0.0.1:port"], "65535"),
            (["mazerace-bot", "--connect", address, "--skill", "godlike"], "expert"),
            (["mazerace-bot", "--connect", address, "--loss", "101"], "--loss"),
            (["mazerace-bot", "--connect", address, "--fingerprint", "abc"], "--fingerprint"),
            (["mazerace-tool", "maze", "--seed", "a", "--maze-size", "4"], "--maze-size"),
            (["mazerace-tool", "maze", "--seed", "a", "--format", "gif"], "png"),
            (["mazerace-tool", "maze", "--seed", "a", "--branching", "0.5"], "needs --generator spelunker"),
            (["mazerace-tool", "maze", "--seed", "a", "--generator", "arcade", "--loops", "0"], "no dead ends"),
            (["mazerace-tool", "maze", "--seed", "a", "--generator", "spelunker", "--point", "left"], "up, down"),
            (["mazerace-tool", "maze", "--seed", "a", "--generator", "cavern", "--chambers", "2"], "0 to 1"),
            (["mazerace-tool", "sim", "--players", "easy", "--generator", "arcade", "--roughness", "1"], "cavern"),
            (["mazerace-server", *ON_LOOPBACK, "--generator", "cavern", "--point", "up"], "not an option of cavern"),
            (["mazerace-tool", "replay"], "command"),
            (["mazerace-tool", "replay", "verify"], "FILE"),
            (["mazerace-tool", "replay", "render", "a.mzr"], "--out"),
            (["mazerace-tool", "replay", "render", "a.mzr", "--out", "a.png", "--floor", "0"], "--floor"),
        ]:
            with self.subTest(command):
                process = self.box.start(*command)
                self.assert_complains(process, BAD_INPUT, named)
                self.assertEqual(process.out, [])

    def test_a_bad_variable(self):
        server = self.box.start("mazerace-server", *ON_LOOPBACK, variables={"MAZERACE_MAX_ROOMS": "many"})
        self.assert_complains(server, BAD_INPUT, "MAZERACE_MAX_ROOMS", "many")


class MazeTool(SystemTest):
    def maze(self, *flags, seed="demo"):
        return self.box.start("mazerace-tool", "maze", "--seed", seed, "--maze-size", 7, *flags)

    def test_text(self):
        rows = self.maze().succeed()
        self.assertEqual([len(row) for row in rows], [15] * 15)
        self.assertEqual({rows[0], rows[-1]}, {"#" * 15})
        text = "".join(rows)
        self.assertEqual(set(text), set("# SECT"))
        self.assertEqual((text.count("S"), text.count("E")), (1, 1))
        self.assertIn(text.count("C"), range(8, 13))
        self.assertEqual(self.maze().succeed(), rows)
        self.assertNotEqual(self.maze(seed="another").succeed(), rows)

    def test_json_agrees_with_text(self):
        [line] = self.maze("--format", "json").succeed()
        maze = json.loads(line)
        self.assertEqual((maze["version"], maze["seed"], maze["width"], maze["height"]), (1, "demo", 15, 15))
        self.assertEqual(maze["rows"], self.maze().succeed())
        marked = {"S": [maze["start"]], "E": [maze["exit"]], "C": maze["coins"], "T": maze["teleporters"]}
        for symbol, tiles in marked.items():
            self.assertEqual([maze["rows"][tile["y"]][tile["x"]] for tile in tiles],
                             [symbol] * "".join(maze["rows"]).count(symbol))

    def test_png(self):
        file = self.box.folder / "maze.png"
        self.assertEqual(self.maze("--format", "png", "--out", file).succeed(), [])
        picture = file.read_bytes()
        self.assertEqual(struct.unpack_from(">8s4x4sII", picture), (b"\x89PNG\r\n\x1a\n", b"IHDR", 15 * 16, 15 * 16))
        self.assertEqual(picture[-8:-4], b"IEND")

    def test_a_file_that_cannot_be_written(self):
        self.assert_complains(self.maze("--out", self.box.folder), FAILURE, str(self.box.folder))
