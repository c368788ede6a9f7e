"""scripts/benchmark, too briefly for its figures to mean anything, so that it keeps working in every mode."""

import json
import re
import shlex

from harness.case import SystemTest
from harness.sandbox import BIN, ROOT

BRIEF = ["--racers", 16, "--seconds", 1]


def tables_of(lines):
    header = next(index for index, line in enumerate(lines) if "cpu_us" in line)
    return [dict(zip(lines[header].split(), line.split())) for line in lines[header + 1:] if "mazerace" in line]


class Benchmark(SystemTest):
    def start(self, *flags, programs=BIN):
        return self.box.spawn(ROOT / "scripts/benchmark", *flags, variables={"MAZERACE_BIN": str(programs)})

    def test_every_mode_is_measured(self):
        refusal = self.box.start("mazerace-server", "--mode", "none")
        refusal.finish()
        modes = re.findall(r"race|expedition|spelunk|haunt", refusal.err[0].partition("none")[2])
        self.assertIn("race", modes)
        for run in [self.start("scale", "--mode", mode, *BRIEF) for mode in modes]:
            [row] = tables_of(run.succeed())
            self.assertEqual(row["racers"], "16")
            for column in "cpu_us", "bytes_down", "bytes_up", "peak_mib", "ticks", "tick_p99_ms":
                self.assertGreater(float(row[column]), 0, column)

    def test_a_cheaper_peer_is_a_missed_target(self):
        peer = json.dumps({"players": 64, "cpu_us_per_player_second": 1, "bytes_down_per_player_second": 1,
                           "rss_kib": 1})
        run = self.start("scale", "--racers", 64, "--seconds", 0.5, "--peer", f"echo {shlex.quote(peer)}")
        self.assertEqual(run.finish(), 1, run.err)
        self.assertRegex(run.out[-1], r"^MISSED: at 64, .* \(8 needed\)")

    def test_a_size_that_fails_costs_none_of_the_others(self):
        programs = self.box.folder / "bin"
        programs.mkdir()
        (programs / "mazerace-server").symlink_to(BIN / "mazerace-server")
        real = shlex.quote(str(BIN / "mazerace-bot"))
        (programs / "mazerace-bot").write_text(f'#!/bin/sh\n[ "$4 $8" != "8 --load" ] && exec {real} "$@"\n')
        (programs / "mazerace-bot").chmod(0o755)
        run = self.start("scale", "--racers", "8,16,24", "--seconds", 0.5, programs=programs)
        self.assertEqual(run.finish(), 1, run.err)
        verdict = next(index for index, line in enumerate(run.out) if line.startswith("MISSED: 16 racers could not"))
        self.assertEqual([row["racers"] for row in tables_of(run.out[:verdict])], ["8", "24"])

    def test_bad_flags_are_named(self):
        for flags, cause in (["sprint"], "no trial called sprint"), (["--racers", 9], "multiples of 8"):
            run = self.start(*flags)
            self.assertEqual(run.finish(), 2)
            self.assertIn(cause, run.err[-1])
