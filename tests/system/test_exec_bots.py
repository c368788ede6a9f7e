"""Bots that are other programs, in lockstep and live."""

import json
import os
import pty
import shlex
import signal
import sys
from xml.etree import ElementTree

from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest
from harness.sandbox import ROOT

EXAMPLE = shlex.join([sys.executable, str(ROOT / "examples/bot.py")])
BRIEF_MATCH = [*SHORT_MATCH, "--time-limit", 1, "--seed", "exec"]


def scripted(box, *script):
    return shlex.join([sys.executable, str(ROOT / "tests/system/harness/scripted_bot.py"), str(box.folder / "log"),
                       *map(str, script)])


def observations(box):
    return [json.loads(line) for line in (box.folder / "log").read_text().splitlines()]


def sim(box, command, *flags):
    return box.start("mazerace-tool", "sim", "--players", f"wander,exec:{command}", *BRIEF_MATCH, *flags)


def complaint(process):
    """The last line that is the program's own, of a run that must fail."""
    if process.finish() != FAILURE:
        raise process.failure("expected status 1")
    return [line for line in process.err if line.startswith("mazerace-")][-1]


class Lockstep(SystemTest):
    def test_the_example_finishes_a_match(self):
        run = self.box.start("mazerace-tool", "sim", "--players", f"exec:{EXAMPLE}", "--seed", "example", "--floors", 3,
                             "--maze-size", 5, "--time-limit", 600, "--json")
        player = json.loads(run.succeed()[0])["players"][0]
        self.assertEqual((player["skill"], player["floors_finished"], player["won_game"]), (f"exec:{EXAMPLE}", 3, True))

    def test_one_process_is_told_every_tick_of_every_match(self):
        lines = sim(self.box, scripted(self.box), "--matches", 2, "--floors", 2, "--json").succeed()
        seen = observations(self.box)
        floor = ["floor_began", "maze_entered", "floor_ended"]
        for number, match in enumerate(map(json.loads, lines), start=1):
            *ticks, last = [each for each in seen if each["match"] == number]
            self.assertEqual([each["tick"] for each in ticks], list(range(match["ticks"])))
            self.assertEqual([event for each in [*ticks, last] for event in each["events"]],
                             ["match_began", *floor, *floor, "match_ended"])
            self.assertEqual({row["seat"]: row["place"] for row in last["results"]},
                             {row["seat"]: row["place"] for row in match["players"]})
            self.assertIsNone(ticks[0]["last_input"])
            for before, after in zip(ticks, ticks[1:]):
                self.assertEqual(after["last_input"]["tick"], after["tick"])
                self.assertEqual(after["last_input"]["rejected"], before["you"]["hindered"])
        self.assertEqual(len(lines), 2)

    def test_tiles_are_those_of_the_maze(self):
        sim(self.box, scripted(self.box)).succeed()
        rows = json.loads(self.box.start("mazerace-tool", "maze", "--seed", "exec", "--maze-size", 5, "--format",
                                         "json").succeed()[0])["rows"]
        first = observations(self.box)[0]
        self.assertEqual(rows[int(first["you"]["y"])][int(first["you"]["x"])], "S")
        self.assertEqual({tile["floor"] for tile in first["tiles"]}, {True, False})
        for tile in first["tiles"]:
            self.assertEqual(tile["floor"], rows[tile["y"]][tile["x"]] != "#")

    def test_an_input_out_of_range_is_rejected_and_the_match_goes_on(self):
        sim(self.box, scripted(self.box, 1, """answer = '{"x": 127, "later": 1}'""")).succeed()
        seen = observations(self.box)
        self.assertEqual({each["last_input"]["rejected"] for each in seen[1:]}, {"out_of_range"})
        self.assertEqual(seen[-1]["you"]["x"], seen[0]["you"]["x"])

    def test_a_comma_after_a_backslash_is_part_of_the_command(self):
        run = sim(self.box, rf"echo a\,b >&2; {scripted(self.box)}")
        run.succeed()
        self.assertIn("a,b", run.err)

    def test_the_game_waits_at_a_breakpoint(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        stop = f"import pdb; pdb.Pdb(stdin=open({os.ttyname(terminal)!r}), stdout=sys.stderr).set_trace(); pass"
        run = sim(self.box, scripted(self.box, 7, stop))
        os.write(screen, b"p 'at', number\n")
        run.logged(r"\('at', 7\)")
        self.assertEqual(len(observations(self.box)), 7)
        os.write(screen, b"continue\n")
        run.succeed()

    def test_a_bot_has_time_to_tidy_up_after_the_last_match(self):
        run = sim(self.box, f"{scripted(self.box)}; echo not heard; echo saved >&2; exit 3")
        run.succeed()
        self.assertEqual(run.err[-1], "saved")

    def test_a_flood_on_stderr_holds_nothing_up(self):
        run = sim(self.box, scripted(self.box, 2, r"sys.stderr.write(('x' * 999 + '\n') * 2000)"))
        run.succeed()
        self.assertEqual("".join(run.err).count("x"), 999 * 2000)


class Faults(SystemTest):
    def test_a_crash_is_named_with_its_line_and_its_stderr(self):
        run = sim(self.box, scripted(self.box, 3, "1 / 0"))
        self.assertRegex(complaint(run), r'seat 1, on floor 1 of seed exec: ".*" exited with status 1 before printing '
                                         r'line 3; line 2 was: \{"x": 1\}$')
        self.assertEqual(run.err[-1], "  | ZeroDivisionError: division by zero")

    def test_each_way_to_break_the_turns_is_named(self):
        for statement, cause in [
            (r"answer = '\x1b[2Jgo left'", "printed line 3, which is not a JSON object: [2Jgo left"),
            ("answer = ''", "printed line 3, which is not a JSON object: (blank)"),
            ("""answer = '{"y": "up"}'""", 'printed line 3, which is an object whose "y" is not a number'),
            ("answer = 'z' * 10**7", "printed line 3, which is longer than 65536 bytes: zzz"),
            (r"os.write(1, b'{}\n{}\n')", "printed line 4, which answers no observation"),
            ("sys.exit()", "exited with status 0 before printing line 3"),
            ("os.kill(os.getpid(), 9)", "(Killed) before printing line 3"),
            ("os.system('sleep 600 &'); os._exit(4)", "exited with status 4 before printing line 3"),
        ]:
            with self.subTest(statement):
                self.assertIn(cause, complaint(sim(self.box, "exec " + scripted(self.box, 3, statement))))

    def test_a_command_that_cannot_be_started_is_named(self):
        run = sim(self.box, "./no-such-bot")
        self.assertIn('"./no-such-bot" could not be started', complaint(run))
        self.assertRegex(run.err[-1], r"^  \| .*no-such-bot")

    def test_a_bot_that_never_reads_is_no_deadlock(self):
        self.assertIn("answers no observation", complaint(sim(self.box, "yes {}")))

    def test_the_think_limit_is_kept(self):
        run = sim(self.box, "read line; echo {}; sleep 600", "--think-limit", 50)
        self.assertIn("passed the think limit of 50 ms before printing line 2", complaint(run))

    def test_an_interrupt_ends_all_that_the_bot_started(self):
        os.mkfifo(fifo := self.box.folder / "held")
        run = sim(self.box, f"trap '' INT TERM; sleep 600 > {fifo} & wait")
        with open(fifo) as held:
            run.stop(signal.SIGINT)
            self.assertEqual(held.read(), "")  # It ends only once the sleeper has.
        self.assertIn("interrupted", complaint(run))


class Live(SystemTest):
    def test_the_example_finishes_over_a_slow_link_and_hears_the_end(self):
        self.check_finishes()

    def test_a_server_that_is_sped_up_waits_for_its_answers(self):
        self.check_finishes(*FAST)

    def check_finishes(self, *flags):
        server = self.box.server(*SHORT_MATCH, "--seed", "example", "--time-limit", 150, *flags)
        command = f"tee {self.box.folder / 'log'} | {EXAMPLE}"
        report = json.loads(self.box.bots(server.address, "--exec", command, "--latency", 80, "--json").succeed()[0])
        self.assertEqual(report["floors_finished"], 1)
        seen = observations(self.box)
        self.assertEqual([event for each in seen for event in each["events"] if event != "maze_entered"],
                         ["match_began", "floor_began", "floor_ended", "match_ended"])
        self.assertEqual(seen[-1]["results"][0]["points"], report["points"])


class LiveFaults(SystemTest):
    def test_a_slow_bot_is_told_so_and_its_crash_is_in_every_report(self):
        server = self.box.server(*SHORT_MATCH)
        slow = "import json\nwhile json.loads(line)['last_input']['rejected'] != 'too_late':\n" \
               "    time.sleep(0.7); print(answer, flush=True); line = input()\nsys.exit('I was <late>')"
        junit = self.box.folder / "bots.xml"
        run = self.box.bots(server.address, "--exec", scripted(self.box, 2, slow), "--json", "--junit", junit)
        self.assertRegex(complaint(run), r'Bot: ".*" exited with status 1 before printing line \d+')
        self.assertEqual(run.err[-1], "  | I was <late>")
        self.assertEqual(json.loads(run.out[0])["stderr"], ["I was <late>"])
        self.assertRegex(ElementTree.parse(junit).findtext(".//error"), r"exited with status 1.*\nI was <late>$")

    def test_each_bot_that_passes_the_think_limit_is_named(self):
        server = self.box.server(*SHORT_MATCH, "--min-players", 2)
        run = self.box.bots(server.address, "--exec", "read line; echo {}; sleep 600", "--think-limit", 50,
                            "--count", 2)
        self.assertEqual(run.finish(), FAILURE)
        for number in 1, 2:
            self.assertRegex(run.err[number - 1], f"Bot {number}: .* think limit of 50 ms before printing line 2")

    def test_flags_that_do_not_go_together_are_refused(self):
        address = f"127.0.0.1:{self.box.silent_port()}"
        for flags in ["--exec", "true", "--spectate"], ["--exec", "true", "--skill", "easy"], ["--exec", " "]:
            self.assert_complains(self.box.bots(address, *flags), BAD_INPUT, "--exec")
        self.assert_complains(self.box.bots(address, "--think-limit", 5), BAD_INPUT, "--exec")
