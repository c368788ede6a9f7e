"""mazerace-tool sim, with the built-in skills."""

import json
import os
import pty
import signal
import subprocess

from harness.case import BAD_INPUT, FAILURE, SHORT_MATCH, SystemTest
from harness.process import PATIENCE
from harness.sandbox import BIN


class Sim(SystemTest):
    def sim(self, *flags):
        return self.box.start("mazerace-tool", "sim", *flags)

    def matches(self, *flags):
        return [json.loads(line) for line in self.sim(*flags, "--json").succeed()]

    def test_each_match_is_a_line_that_the_same_flags_repeat(self):
        flags = ["--players", "Expert, EASY", "--players", "wander", "--matches", 3, "--seed", "s", *SHORT_MATCH]
        matches = self.matches(*flags)
        self.assertEqual([match["seed"] for match in matches], ["s", "s-2", "s-3"])
        self.assertEqual(len({match["hash"] for match in matches}), 3)
        for match in matches:
            self.assertEqual(list(match), ["seed", "mode", "ticks", "hash", "players", "floors"])
            self.assertEqual([(player["seat"], player["skill"]) for player in match["players"]],
                             [(0, "expert"), (1, "easy"), (2, "wander")])
            self.assertEqual(list(match["players"][0]),
                             ["seat", "skill", "place", "points", "floors_finished", "won_game", "won"])
        self.assertEqual(self.matches(*flags), matches)
        self.assertEqual(self.matches(*flags, "--record", self.box.folder / "replays"), matches)

    def test_a_secret_seed_is_new_each_time_and_plays_again(self):
        flags = ["--players", "normal,easy", *SHORT_MATCH]
        first, second = self.matches(*flags, "--matches", 2)
        self.assertNotEqual(first["seed"], self.matches(*flags)[0]["seed"])
        self.assertEqual(self.matches(*flags, "--seed", second["seed"]), [second])

    def test_the_game_is_won_by_finishing_the_last_floor_and_never_when_endless(self):
        def outcome(*flags):
            player = self.matches("--players", "expert", "--maze-size", 5, "--seed", "won", *flags)[0]["players"][0]
            return player["floors_finished"] > 0, player["won_game"]

        self.assertEqual(outcome("--floors", 2, "--time-limit", 600), (True, True))
        self.assertEqual(outcome("--floors", 2, "--time-limit", 1), (False, False))
        self.assertEqual(outcome("--floors", 0, "--time-limit", 40), (True, False))

    def test_a_lone_bot_wins_only_if_it_scores(self):
        for seconds, won in (600, True), (1, False):
            flags = ["--players", "expert", "--seed", "lone", "--time-limit", seconds, *SHORT_MATCH]
            [player] = self.matches(*flags)[0]["players"]
            self.assertEqual((player["place"], player["points"] > 0, player["won"]), (1, won, won))
            self.assertEqual(self.sim(*flags).succeed()[1].split()[1], str(int(won)))

    def test_the_floors_add_up_to_the_match(self):
        for mode, size in ("race", 5), ("haunt", 7):
            [match] = self.matches("--mode", mode, "--players", "wander,expert", "--seed", "floors", "--floors", 2,
                                   "--maze-size", size)
            self.assertEqual([floor["floor"] for floor in match["floors"]], [1, 2])
            for seat, player in enumerate(match["players"]):
                rows = [floor["players"][seat] for floor in match["floors"]]
                self.assertEqual(sum(row["points"] for row in rows), player["points"])
                self.assertEqual(sum(row["finish_ticks"] is not None for row in rows), player["floors_finished"])
            first = match["floors"][0]
            self.assertEqual([(row["seat"], row["place"]) for row in first["players"]], [(0, 2), (1, 1)])
            self.assertTrue(0 < first["players"][1]["finish_ticks"] <= first["ticks"])

    def test_the_summary_adds_up_the_lines(self):
        flags = ["--players", "normal,blind", "--matches", 4, "--seed", "sum", "--floors", 2, "--maze-size", 5]
        matches = self.matches(*flags)
        run = self.sim(*flags)
        table = run.succeed()
        for seat, skill in enumerate(["normal", "blind"]):
            rows = [match["players"][seat] for match in matches]
            self.assertEqual(table[1 + seat].split(), [
                str(seat), str(sum(row["won"] for row in rows)), f"{sum(row['place'] for row in rows) / 4:.2f}",
                f"{sum(row['points'] for row in rows) / 4:.1f}",
                f"{sum(row['floors_finished'] for row in rows) * 100 / 8:.1f}%", skill])
        self.assertRegex(table[-1], r"^4 matches in .* times as fast as real time")
        self.assertEqual(run.err, [])

    def test_replays_verify_stay_in_their_folder_and_replace_nothing(self):
        folder = self.box.folder / "new/replays"
        flags = ["--players", ",".join(["wander"] * 64), "--seed", "../é/x", "--time-limit", 2, *SHORT_MATCH]
        match = self.matches(*flags, "--record", folder)[0]
        self.assertEqual(len(match["players"]), 64)
        first = (folder / "race-_x.mzr").read_bytes()
        again = self.sim(*flags, "--record", folder)
        self.assert_complains(again, 0, "race-_x.2.mzr")
        self.assertEqual((folder / "race-_x.mzr").read_bytes(), first)
        self.assertEqual(sorted(os.listdir(folder)), ["race-_x.2.mzr", "race-_x.mzr"])
        for replay in folder.iterdir():
            verdict = json.loads(self.box.run(BIN / "mazerace-tool", "replay", "verify", replay, "--json")[0])
            self.assertEqual((verdict["verdict"], verdict["tick"], verdict["cut_short"]),
                             ("verified", match["ticks"], False))

    def test_bad_flags_are_named(self):
        for players, cause in [("expret", '"expret"'), ("easy,,easy", '""'), ("exec: ", "empty"),
                               ("exec:echo 'a", "never closed"), ("exec:echo a,b", r"\,"),
                               (",".join(["easy"] * 65), "64"), ("exec:" + "x" * 20000, "longer")]:
            self.assert_complains(self.sim("--players", players), BAD_INPUT, "--players", cause)
        self.assert_complains(self.sim(), BAD_INPUT, "--players")
        self.assert_complains(self.sim("--players", "easy", "--matches", 0), BAD_INPUT, "--matches")
        (self.box.folder / "file").touch()
        self.assert_complains(self.sim("--players", "easy", "--record", self.box.folder / "file"), FAILURE, "file")

    def test_an_interrupt_keeps_the_matches_that_had_ended(self):
        run = self.sim("--players", "easy", "--matches", 1000000, "--json", *SHORT_MATCH)
        run.first_line()
        run.stop(signal.SIGINT)
        self.assert_complains(run, FAILURE, f"interrupted after {len(run.out)} of 1000000")

    def test_a_terminal_gets_a_bar_that_is_wiped_at_the_end(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        run = subprocess.run([BIN / "mazerace-tool", "sim", "--players", "easy", "--json", *SHORT_MATCH], check=True,
                             env=self.box.environment, stdout=subprocess.PIPE, stderr=terminal, timeout=PATIENCE)
        os.write(terminal, b"END")
        shown = b""
        while not shown.endswith(b"END"):
            shown += os.read(screen, 4096)
        self.assertIn(b"] match 1 of 1", shown)
        self.assertTrue(shown.endswith(b"\r\x1b[KEND"))
        self.assertEqual(json.loads(run.stdout)["mode"], "race")
