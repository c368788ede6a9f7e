"""The limits that `mazerace-bot` holds a run to: its exit status, its JSON and its JUnit XML."""

import itertools
import json
import os
import signal
import time
from xml.etree import ElementTree

from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest
from harness.process import PATIENCE
from harness.sandbox import ROOT

GENEROUS = ["--must-finish", "--max-corrections", "100%", "--max-ping", 60000]
CHECKS = ["must-finish", "max-corrections", "max-ping"]
MARKUP = "<a b='c'>&\"]]>é\uffff"


class Run:
    """Bots that write both kinds of report."""

    numbers = itertools.count()

    def __init__(self, test, address, *flags, name="Bot"):
        self.test = test
        self.file = test.box.folder / "reports" / f"{next(self.numbers)}.xml"
        self.process = test.box.bots(address, "--name", name, "--json", "--junit", self.file, *flags)

    def ends(self, status):
        if self.process.finish() != status:
            raise self.process.failure(f"expected status {status}")
        return [json.loads(line) for line in self.process.out]

    def cases(self):
        """What each test case holds, by its name. The totals must agree."""
        root = ElementTree.parse(self.file).getroot()
        [suite] = root
        for total, path in ("tests", "testcase"), ("failures", "testcase/failure"), ("errors", "testcase/error"):
            self.test.assertEqual({root.get(total), suite.get(total)}, {str(len(suite.findall(path)))})
        return {case.get("name"): next(iter(case), None) for case in suite.iter("testcase")}

    def faults(self):
        return {name: held.tag for name, held in self.cases().items() if held is not None and held.tag != "system-out"}


def outcomes(report):
    return [report["checks"][check]["outcome"] for check in CHECKS]


def vocabulary(file):
    """Its attributes, with their elements. An error has the same as a failure."""
    return {(element.tag.replace("error", "failure"), attribute)
            for element in ElementTree.parse(file).iter() for attribute in element.attrib}


class Passing(SystemTest):
    def test_a_run_within_its_limits(self):
        server = self.box.server(*SHORT_MATCH, *FAST, "--seed", "demo", "--min-players", 2, "--time-limit", 150)
        run = Run(self, server.address, "--count", 2, "--skill", "expert", "--timeout", 170, *GENEROUS)
        for report in run.ends(0):
            self.assertEqual(outcomes(report), ["passed"] * 3)
            self.assertEqual((report["floors_raced"], report["floors_finished"]), (1, 1))
            self.assertEqual(report["checks"]["max-ping"]["measured"], report["rtt_p95_ms"])
        self.assertEqual(run.process.err, [])
        self.assertEqual(list(run.cases()), [f"Bot {bot}: {case}" for bot in (1, 2) for case in ["run", *CHECKS]])
        self.assertEqual(run.faults(), {})


class Failing(SystemTest):
    def test_each_limit_is_named_with_what_was_measured(self):
        # Nobody can finish in six seconds: the coins and the exit are further than that.
        server = self.box.server("--floors", 1, "--maze-size", 30, "--time-limit", 6, "--seed", "demo")
        strict = ["--skill", "expert", "--must-finish", "--max-ping", 100, "--latency", 200]
        counted = Run(self, server.address, "--room", "a", *strict, "--max-corrections", 0, name=MARKUP)
        shared = Run(self, server.address, "--room", "b", *strict, "--max-corrections", "0.01 %")
        # No client's inputs reach as far ahead as these stops last, so each one in the race ends in a correction.
        runs = [counted, shared]
        for room in "ab":
            server.process.logged(rf"\[{room}\] match \d+ started")
        deadline = time.monotonic() + PATIENCE
        while sum(" ended on floor " in line for line in server.process.err) < len(runs):
            self.assertLess(time.monotonic(), deadline)
            for how, seconds in (signal.SIGCONT, 0.7), (signal.SIGSTOP, 1.8), (signal.SIGCONT, 0):
                for run in runs:
                    os.kill(run.process.pid, how)
                time.sleep(seconds)

        for run, limit in (counted, "0"), (shared, "0.01%"):
            [report] = run.ends(FAILURE)
            self.assertNotIn("error", report)
            self.assertEqual(outcomes(report), ["failed"] * 3)
            self.assertGreaterEqual(report["rtt_p95_ms"], 190)
            corrections, snapshots = report["corrections"], report["snapshots"]
            share = 100 * corrections / snapshots
            self.assertEqual([report["checks"][check]["measured"] for check in CHECKS],
                             [1, share if run is shared else corrections, report["rtt_p95_ms"]])
            messages = ["--must-finish: it finished 0 of 1 floors",
                        f"--max-corrections {limit}: {corrections} of {snapshots} snapshots corrected it "
                        f"({share:.2f}%)",
                        f"--max-ping 100: its ping was {report['rtt_p95_ms']} ms at the 95th percentile"]
            self.assertEqual(run.process.err, [f'mazerace-bot: "{report["name"]}" failed {each}' for each in messages])
            self.assertEqual([fault.text for fault in run.cases().values() if fault is not None], messages)
        self.assertEqual(counted.faults(), {f"{MARKUP[:-1]}: {check}": "failure" for check in CHECKS})
        self.assertLessEqual(vocabulary(ROOT / "tests/samples/junit-1.xml"), vocabulary(counted.file))


class NoData(SystemTest):
    def setUp(self):
        super().setUp()
        self.server = self.box.server("--min-players", 3)

    def test_a_room_that_never_starts(self):
        timed = Run(self, self.server.address, "--room", MARKUP, "--timeout", 10, *GENEROUS)
        measured = Run(self, self.server.address, "--room", "b", "--duration", 10, *GENEROUS[:3])
        [report] = timed.ends(FAILURE)
        self.assert_complains(timed.process, FAILURE, "timed out after 10 s", MARKUP, "needs 2 more")
        self.assertEqual(outcomes(report), ["undecided"] * 3)
        self.assertEqual(timed.faults(), {f"Bot: {case}": "error" for case in ["run", *CHECKS]})
        self.assertEqual(timed.cases()["Bot: run"].text, report["error"].replace("\uffff", ""))

        measured.ends(FAILURE)
        self.assertEqual(measured.process.err,
                         ['mazerace-bot: "Bot" failed --must-finish: no floor that it raced has ended',
                          'mazerace-bot: "Bot" failed --max-corrections 100%: it never raced'])
        self.assertEqual(measured.faults(), {"Bot: must-finish": "error", "Bot: max-corrections": "error"})

    def test_a_run_that_a_signal_ends(self):
        for how in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            with self.subTest(how.name):
                run = Run(self, self.server.address, "--room", how.name, "--max-ping", 60000, name=how.name)
                self.server.process.logged(f'"{how.name}" joined')
                self.assertEqual(run.process.stop(how), -how if how == signal.SIGKILL else FAILURE)
                self.assertEqual(run.faults(), {f"{how.name}: run": "error", f"{how.name}: max-ping": "error"})


class NoEntry(SystemTest):
    def test_a_silent_server(self):
        address = f"127.0.0.1:{self.box.silent_port()}"
        run = Run(self, address, "--timeout", 0.5, *GENEROUS)
        self.assert_complains(run.process, FAILURE, f"cannot reach {address}")
        self.assertEqual(run.faults(), {f"Bot: {case}": "error" for case in ["run", *CHECKS]})

    def test_a_refusal(self):
        run = Run(self, self.box.server("--password", "sesame").address, "--password", "herring", name=MARKUP)
        self.assert_complains(run.process, FAILURE, "wrong password")
        self.assertIn("wrong password", run.cases()[MARKUP[:-1] + ": run"].get("message"))
        self.assertNotIn("herring", run.file.read_text())

    def test_bad_flags_are_refused_before_the_run(self):
        server = self.box.server()
        (self.box.folder / "file").touch()
        for flags, named in [
            (["--spectate", "--must-finish"], "--spectate"),
            (["--spectate", "--max-corrections", 0], "--spectate"),
            (["--max-corrections", "0.5"], "0.5%"),
            (["--max-corrections", "101%"], "100"),
            (["--max-corrections", "nan%"], "--max-corrections"),
            (["--max-corrections", "%"], "--max-corrections"),
            (["--max-ping", 0], "--max-ping"),
            (["--duration", 5, "--timeout", 5], "--duration"),
            (["--junit", self.box.folder], str(self.box.folder)),
            (["--junit", self.box.folder / "file/report.xml"], "file/report.xml"),
        ]:
            with self.subTest(flags):
                self.assert_complains(self.box.bots(server.address, *flags), BAD_INPUT, named)
        server.process.stop()
        self.assertNotIn("joined", "\n".join(server.process.err))

    def test_a_pipe_gets_one_report(self):
        bots = self.box.bots(f"127.0.0.1:{self.box.silent_port()}", "--timeout", 0.1, "--junit", "/dev/stdout")
        self.assertEqual(bots.finish(), FAILURE)
        self.assertEqual(ElementTree.fromstring("\n".join(bots.out)).get("errors"), "1")
