"""`mazerace-bot --script`: the scenarios that are shipped, how a failure is told, and mistakes in a file."""

import itertools
import json
import re
import select
import signal
import socket
from xml.etree import ElementTree

from harness.case import BAD_INPUT, FAILURE, FAST, SystemTest
from harness.sandbox import ROOT

SHIPPED = ROOT / "examples/scenarios"
SAMPLE = ROOT / "tests/samples/scenario-1.scenario"
TWO_BOTS = "mazerace-scenario 1\nbot Ada\nbot Bo\n"
numbers = itertools.count()


def saved(box, content):
    file = box.folder / f"test-{next(numbers)}.scenario"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


class Shipped(SystemTest):
    def test_they_pass_on_a_server_with_the_usual_settings(self):
        junit = self.box.folder / "bots.xml"
        run = self.box.bots(self.box.server(*FAST).address, "--script", SHIPPED, "--junit", junit)
        names = sorted(file.stem for file in SHIPPED.iterdir())
        self.assertEqual([line.split()[:2] for line in run.succeed()], [["passed", f"{name}:"] for name in names])
        root = ElementTree.parse(junit).getroot()
        self.assertEqual([suite.get("name") for suite in root], names)
        self.assertEqual((root.get("failures"), root.findall(".//testcase/*")), ("0", []))
        self.assertEqual(int(root.get("tests")), len(root.findall(".//testcase")))


class Format(SystemTest):
    def test_the_kept_sample_plays_and_whatever_it_is_told_can_be_expected(self):
        server = self.box.server(*FAST, "--password", "open sesame", "--caster-token", "lantern", "--seed", "demo")
        run = self.box.bots(server.address, "--password", "open sesame", "--script", SAMPLE, "--events")
        events = [json.loads(line) for line in run.succeed()]
        table = (ROOT / "docs/bots/scenarios.md").read_text().split("## Events")[1]
        documented = re.findall(r"^\| `(\w+)` \|", table, re.M)
        self.assertEqual({event["event"] for event in events}, set(documented))

        lines = [" ".join(["expect Ada", event.pop("event"),
                           *(f"{name} {json.dumps(value, ensure_ascii=False)}" for name, value in event.items()
                             if name not in ("bot", "results") and value is not None)]) for event in events]
        everything = saved(self.box, TWO_BOTS + "Ada join\n" + "\n".join(lines))
        run = self.box.bots(f"127.0.0.1:{self.box.silent_port()}", "--script", everything, "--timeout", 0.1)
        self.assertEqual((run.finish(), run.err[1]), (FAILURE, "  timed out after 0.1 s"))

    def test_files_as_people_save_them(self):
        text = TWO_BOTS + 'Ada join  # First.\n\n\tAda say "Zoë says \\"hi\\" #1"\nexpect Ada chat from Ada\n'
        files = [saved(self.box, content) for content in (
            text.replace("\n", " \r\n").encode("utf-8-sig"), text.encode("utf-16"), text.upper(), text.rstrip())]
        run = self.box.bots(self.box.server().address, *(f"--script={file}" for file in files), "--events")
        said = [event["text"] for event in map(json.loads, run.succeed()) if event["event"] == "chat"]
        self.assertEqual([each.lower() for each in said], ['zoë says "hi" #1'] * 4)

    def test_a_mistake_is_named_with_its_line_before_anything_is_sent(self):
        server = self.box.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        server.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{server.getsockname()[1]}"
        good = saved(self.box, TWO_BOTS + "Ada join\nexpect Ada joined")
        for line, cause in [
            ("Adda ready", '"Adda" is not a step, nor a bot that is named above; the nearest is Ada'),
            ("Ada redy", "not an action; the nearest is ready"),
            ("Ada ready now", "nothing may follow"),
            ("Ada, Bo ready", "no blanks"),
            ("Bo ready", "Bo has not joined yet"),
            ("Ada say hello there", "with the quotes"),
            ('Ada say "hello', "not closed"),
            ("Ada say “hello”", "straight"),
            ("Ada say " + "a" * 201, "200 characters"),
            ("Ada set flors 1", "the nearest is floors"),
            ("Ada set floors 100", "floors: "),
            ("Ada set floors 1 floors 2", "given twice"),
            ("Bo join password open sesame", "goes in quotes"),
            ("expect Ada", "write expect BOT EVENT"),
            ("expect Ada finish", "not an event; the nearest is finished"),
            ("expect Ada chat form Bo", "not a field of chat; the nearest is from"),
            ("expect Ada refused code wrong", "wrong_password"),
            ("expect Ada joined resumed yes", "false, true"),
            ("expect Ada match_ended place <=2", "place: "),
            ("expect Ada joined within", "within needs a value"),
            ("wait 5s", '"5s"'),
            ("bot ADA", "already a bot"),
            ("bot all", "none of"),
            ("bot Cy skill good", "expert"),
            ("Ada say Zo\udceb", "UTF-8"),
        ]:
            with self.subTest(line):
                file = saved(self.box, f"{TWO_BOTS}Ada join\n{line}\n".encode(errors="surrogateescape"))
                run = self.box.bots(address, "--script", good, "--script", file)
                self.assert_complains(run, BAD_INPUT, f"{file}, line 5: ", cause)
                self.assertNotIn("sesame", run.err[0])
        for content, cause in [("bot Ada", "line 1: a scenario begins with"), ("mazerace-scenario 2", "newer"),
                               (TWO_BOTS + "Ada join", "expects nothing"), ("#" * 70_000, "65536"),
                               (TWO_BOTS + "Ada join\nAda crash\nAda say hi", "line 6: Ada has crashed"),
                               (TWO_BOTS + "Ada join\nAda cut\nexpect Ada no chat", "line 6: Ada is cut off")]:
            self.assert_complains(self.box.bots(address, "--script", saved(self.box, content)), BAD_INPUT, cause)
        self.assert_complains(self.box.bots(address, "--script", ROOT / "docs"), BAD_INPUT, ".scenario")
        self.assert_complains(self.box.bots(address, "--script", good, "--count", 2), BAD_INPUT, "--count")
        self.assertEqual(select.select([server], [], [], 0)[0], [])


class Failures(SystemTest):
    def setUp(self):
        super().setUp()
        self.server = self.box.server(*FAST, "--password", "sesame")

    def failure_of(self, steps, *flags):
        """What the terminal was told, which the JUnit file must have too."""
        junit = self.box.folder / "bots.xml"
        file = saved(self.box, TWO_BOTS + steps)
        run = self.box.bots(self.server.address, "--password", "sesame", "--script", file, "--junit", junit, *flags)
        self.assertEqual(run.finish(), FAILURE)
        self.suite = ElementTree.parse(junit).find("testsuite")
        [case] = self.suite.findall("testcase[failure]")
        self.assertEqual(run.err[0], f"mazerace-bot: {file}, {case.get('name')}")
        self.assertEqual([line.strip() for line in run.err[1:]], case.findtext("failure").splitlines())
        self.assertNotRegex(junit.read_text() + "".join(run.out + run.err), "sesame|herring")
        self.out = run.out
        return "\n".join([case.get("name"), case.findtext("failure")])

    def test_the_step_is_named_with_what_was_expected_and_what_came(self):
        told = self.failure_of('all join\nAda say "<b>&"\nexpect Ada chat\nexpect Bo chat text "good day" within 2\n'
                               "Ada leave", "--json")
        self.assertRegex(told, r'^line 7: expect Bo chat text "good day" within 2\n'
                               r'Bo expected chat with text "good day" within 2 s\n(.*\n)*came: .*"text":"<b>&"')
        self.assertEqual([self.suite.get(count) for count in ("tests", "failures", "skipped")], ["6", "1", "2"])
        self.assertEqual([json.loads(line)["outcome"] for line in self.out],
                         ["passed"] * 3 + ["failed"] + ["skipped"] * 2)

    def test_each_way_to_fail(self):
        for steps, pattern in [
            ("Ada join\nAda say hi\nexpect Ada no chat within 60", r"expected no chat .*\ncame: .*hi"),
            ("Ada join\nAda say hi\nexpect Ada chat\nexpect Ada joined within 0", "before what an earlier step"),
            ("Ada join\nexpect Ada joined speed <10 within 0", "speed <10"),
            ("Ada join\nexpect Ada match_began within 0", "Ada was last in the lobby"),
            ("Ada join password herring\nAda ready\nexpect Ada joined", "^line 4: .*\n.*wrong password"),
            ("Ada join password herring\nexpect Ada disconnected", "^line 4: "),
            ("Ada join password herring\nexpect Ada refused code full within 600", r"came: .*wrong_password"),
            ("Ada join password herring\nexpect Ada refused\nexpect Ada no chat", "Ada is not connected"),
            ("Ada join\nAda join\nexpect Ada joined", "connected already"),
        ]:
            with self.subTest(steps):
                self.assertRegex(self.failure_of(steps), pattern)

    def test_the_timeout_ends_a_long_wait(self):
        self.assertRegex(self.failure_of("wait 9999\nAda join\nexpect Ada joined", "--timeout", 0.2), "timed out")


class Steps(SystemTest):
    def events_of(self, steps, *flags):
        file = saved(self.box, "mazerace-scenario 1\n" + steps)
        return list(map(json.loads, self.box.bots(self.address, "--script", file, "--events", *flags).succeed()))

    def setUp(self):
        super().setUp()
        self.address = self.box.server(*FAST, "--time-limit", 3600, "--maze-size", 30).address

    def test_options_that_are_still_on_their_way_are_not_undone(self):
        self.events_of("bot Ada latency 200\nAda join\nAda set floors 3\nexpect Ada joined\n"
                       "Ada set enemies off bots 1\nexpect Ada room_changed floors 3 bots >0 within 60")

    def test_a_wait_goes_by_a_match_that_is_slower_than_the_server(self):
        events = self.events_of("bot Ada latency 100\nAda join\nAda ready\nexpect Ada race_began within 60\nwait 4")
        self.assertGreater(events[-1]["tick"] - events[-2]["tick"], 3 * 60)

    def test_an_identity_goes_with_the_name(self):
        def identities(bots):
            events = self.events_of(bots + "all join\nexpect all joined", "--identity", self.box.folder / "bots.key")
            return {event["bot"]: event["identity"] for event in events if event["event"] == "joined"}

        first = identities("bot Ada\nbot Bo\n")
        self.assertEqual(identities("bot Bo\nbot Ada\n"), first)
        self.assertNotEqual(first["Ada"], first["Bo"])


class DeadLinks(SystemTest):
    def test_a_loss_passes_only_if_a_step_expects_it(self):
        def start(server, steps):
            file = saved(self.box, TWO_BOTS + "all join\n" + steps)
            return self.box.bots(server.address, "--script", file, "--events")

        server, doomed = self.box.server(), self.box.server("--data-dir", self.box.folder / "doomed")
        lost = "all cut\nexpect Ada disconnected reason lost within 60\nwait 1\nall mend\n"
        expected = start(server, lost + "expect Bo disconnected reason lost\nexpect all joined resumed true within 60")
        unexpected = start(server, lost + "expect all joined resumed true within 60")
        for_good = start(server, "Ada cut\nexpect Ada disconnected reason lost within 60")
        unheard = start(doomed, "expect Ada no chat within 600")
        unheard.wait_for("both", lambda: "".join(unheard.out).count('"joined"') == 2 or None)
        doomed.process.stop(signal.SIGKILL)

        expected.succeed()
        for_good.succeed()
        for run, step, cause in (unexpected, "the end", "Bo was disconnected"), (unheard, "within 600", "Ada lost"):
            self.assertEqual(run.finish(), FAILURE)
            self.assertTrue(run.err[0].endswith(step) and cause in run.err[1], run.err)
