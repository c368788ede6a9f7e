"""What docker/ expects of the real programs: the metrics of its dashboard and alerts, and its smoke test."""

import json
import re
from urllib.request import ProxyHandler, build_opener

from harness.case import FAILURE, SystemTest
from harness.process import PATIENCE
from harness.sandbox import BIN, ROOT

MONITORING = ROOT / "docker/monitoring"


class Queries(SystemTest):
    def setUp(self):
        super().setUp()
        port = self.box.server().http_port
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics", timeout=PATIENCE) as page:
            samples = re.findall(r"^(\w+)(\S*) ", page.read().decode(), re.MULTILINE)
        self.labels = {name: set(re.findall(r'(\w+)="', labels)) for name, labels in samples}
        self.labels["up"] = set()  # Prometheus's own.

    def assert_answerable(self, queries):
        """From the start: an increase from a counter that was missing before goes unseen."""
        self.assertTrue(queries)
        for query in queries:
            with self.subTest(query):
                metrics = re.findall(r"\bmazerace_\w+|\bup\b", query)
                self.assertTrue(metrics)
                for metric in metrics:
                    self.assertIn(metric, self.labels)
                    self.assertLessEqual(set(re.findall(r"by \((\w+)\)", query)), self.labels[metric])

    def test_the_dashboard(self):
        panels = json.loads((MONITORING / "grafana/dashboards/mazerace.json").read_text())["panels"]
        self.assert_answerable([target["expr"] for panel in panels for target in panel["targets"]])

    def test_the_alerts(self):
        self.assert_answerable(re.findall(r"expr: (.*)", (MONITORING / "prometheus/alerts.yml").read_text()))


class Smoke(SystemTest):
    def smoke(self, *folders, **variables):
        path = ":".join(map(str, [*folders, BIN, self.box.environment["PATH"]]))
        return self.box.spawn(ROOT / "docker/smoke", variables={"PATH": path} | variables)

    def test_it_passes_and_keeps_away_from_the_real_server(self):
        real = self.box.folder / "real"
        smoke = self.smoke(MAZERACE_DATA_DIR=str(real), MAZERACE_PASSWORD="swordfish")
        self.assertEqual(smoke.succeed()[-1], "The smoke test passed.")
        self.assertFalse(real.exists())

    def test_it_fails_if_a_scenario_does_or_nothing_is_stored(self):
        fake_bot = self.box.folder / "mazerace-bot"
        fake_bot.touch(0o755)
        for status, cause in (1, "a scenario failed"), (0, "not stored"):
            fake_bot.write_text(f"#!/bin/sh\nexit {status}\n")
            smoke = self.smoke(self.box.folder)
            self.assertEqual(smoke.finish(), FAILURE)
            self.assertIn(cause, smoke.err[-1])
