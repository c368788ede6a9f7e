"""Servers that share a PostgreSQL database."""

import json
import select
import shutil
import signal
import sqlite3
from contextlib import closing

from harness.admin import answer
from harness.case import BAD_INPUT, FAILURE, FAST, SHORT_MATCH, SystemTest
from harness.postgres import PASSWORD, Postgres, Relay
from harness.sandbox import BIN, ROOT
from harness.storage import ENDLESS, ON_LOOPBACK, play, start_match
from harness.web import Page, Web, answer_on, eventually
from harness.webhook import stand_in


def join(box, url, name, *flags):
    """One server of the fleet."""
    return box.server("--database", url, "--data-dir", box.folder / name, *flags)


def racers(postgres):
    return postgres.ask("SELECT name FROM results ORDER BY match_id, seat")


def chat(box, server, text):
    script = box.folder / "chat.scenario"
    script.write_text(f"mazerace-scenario 1\nbot Mal\nMal join\nMal say {text}\nexpect Mal chat\n")
    box.bots(server.address, "--script", script).succeed()


class Stores(SystemTest):
    def test_the_tests_of_the_stores_pass_on_postgresql(self):
        postgres = Postgres(self.box)
        tests = self.box.spawn(BIN.parent / "tests/test-server-storage",
                               variables={"MAZERACE_TEST_POSTGRESQL": postgres.url})
        self.assertEqual(tests.finish(), 0, "\n".join(tests.out))
        self.assertGreater(int(postgres.ask("SELECT count(*) FROM pg_tables WHERE tablename = 'matches'")[0]), 40)


class Sharing(SystemTest):
    def test_what_one_server_stores_another_serves_after_the_first_has_gone(self):
        postgres = Postgres(self.box)
        starting = [self.box.start("mazerace-server", *ON_LOOPBACK, "--database", postgres.url, "--data-dir",
                                   self.box.folder / name, *SHORT_MATCH, *FAST) for name in ("one", "two")]
        one, two = (json.loads(server.first_line()) for server in starting)
        report = json.loads(self.box.bots(f"127.0.0.1:{one['port']}", "--name", "Zoë", "--json").succeed()[0])
        answer(self.box, "season", "Spring", "--data-dir", self.box.folder / "one")
        self.assertEqual(starting[0].stop(), 0)
        self.assertEqual([path.name for pattern in ("mazerace.db*", "replays/*")
                          for path in (self.box.folder / "one").glob(pattern)], [])

        web = Web(two["http_port"])
        [match] = web.get("/api/v1/matches").json["matches"]
        self.assertEqual((match["id"], match["players"][0]["name"]), (report["match_id"], "Zoë"))
        self.assertEqual(web.get("/api/v1/seasons").json["seasons"][0]["name"], "Spring")
        self.assertIn("Zoë".encode(), web.get("/").body)
        self.assertEqual(web.get("/api/v1/matches/1/floors/1/routes.png").body[:4], b"\x89PNG")

        forgotten = answer(self.box, "forget", "Zoë", "--data-dir", self.box.folder / "two")
        self.assertEqual(forgotten["replays_rewritten"], 1)
        replay = self.box.folder / "match.mzr"
        replay.write_bytes(web.get(f"/api/v1/{match['replay']}").body)
        self.box.start("mazerace-tool", "replay", "verify", replay).succeed()
        self.assertEqual(racers(postgres), ["Forgotten racer"])

    def test_two_servers_forget_two_players_of_one_replay_at_once(self):
        postgres = Postgres(self.box)
        relay = Relay(self.box, postgres)
        one, _ = (join(self.box, relay.url, name, *SHORT_MATCH, *FAST, "--min-players", 2) for name in ("one", "two"))
        self.box.bots(one.address, "--name", "Zed", "--count", 2).succeed()
        relay.delay = 0.02
        for forgetting in [self.box.admin("forget", name, "--data-dir", self.box.folder / server)
                           for name, server in (("Zed 1", "one"), ("Zed 2", "two"))]:
            forgetting.succeed()
        replay = self.box.folder / "match.mzr"
        replay.write_bytes(Web(one.http_port).get("/api/v1/matches/1/replay").body)
        info = "".join(self.box.start("mazerace-tool", "replay", "info", replay).succeed())
        self.assertIn("Forgotten racer", info)
        self.assertNotIn("Zed", info)

    def test_a_ban_and_its_end_reach_the_other_server(self):
        postgres = Postgres(self.box)
        join(self.box, postgres.url, "one")
        two = join(self.box, postgres.url, "two", *ENDLESS)
        as_mal = ["--name", "Mal", "--identity", self.box.folder / "key", "--events", "--duration", 600]
        bot = self.box.bots(two.address, *as_mal)
        eventually("the visit", lambda: postgres.ask("SELECT 1 FROM visits"))
        answer(self.box, "ban", "Mal", "--reason", "rude", "--data-dir", self.box.folder / "one")
        self.assertEqual(bot.finish(), FAILURE)
        self.assertIn("rude", "\n".join(bot.err))

        answer(self.box, "unban", "Mal", "--data-dir", self.box.folder / "one")

        def is_let_in():
            with closing(self.box.bots(two.address, *as_mal)) as again:
                return json.loads(again.first_line())["event"] == "joined"
        eventually("the ban's end", is_let_in)

    def test_the_oldest_replays_make_room_in_the_database(self):
        postgres = Postgres(self.box)
        server = join(self.box, postgres.url, "one", "--replay-space", 1, *ENDLESS)
        postgres.ask("INSERT INTO replays VALUES ('2020', repeat('x', 600000)::bytea), "
                     "('2021', repeat('x', 600000)::bytea)")
        play(self.box, server, "Ada")
        self.assertEqual(postgres.ask("SELECT name FROM replays ORDER BY name"),
                         ["2021", *postgres.ask("SELECT replay FROM matches")])


class Outages(SystemTest):
    def test_play_goes_on_and_results_and_a_drain_wait(self):
        postgres = Postgres(self.box)
        server = join(self.box, postgres.url, "one", *ENDLESS)
        web = Web(server.http_port)
        play(self.box, server, "Ada")
        postgres.stop()
        for name in "Ben", "Cy":
            play(self.box, server, name, "is not saved yet")
        self.assertEqual([web.ask(path).status for path in ("/healthz", "/api/v1/status", "/api/v1/matches")],
                         [200, 200, 503])
        postgres.start()
        self.assertEqual([match["players"][0]["name"] for match in web.matches(3)], ["Cy", "Ben", "Ada"])
        self.assertEqual(postgres.ask("SELECT count(*) FROM matches JOIN replays ON replay = name"), ["3"])
        eventually("the copies to go", lambda: not list((self.box.folder / "one").glob("unsaved-*")))

        postgres.stop()
        play(self.box, server, "Di", "is not saved yet")
        drain = self.box.admin("drain", "--wait", "--data-dir", self.box.folder / "one")
        server.process.logged("draining")
        errors = web.metrics()["mazerace_storage_errors_total"]
        eventually("another try", lambda: web.metrics()["mazerace_storage_errors_total"] > errors)
        postgres.start()
        drain.succeed()
        self.assertEqual(racers(postgres), ["Ada", "Ben", "Cy", "Di"])
        self.assertNotIn(PASSWORD, "\n".join(server.process.err))

    def test_a_match_is_stored_once_though_the_answer_to_its_commit_is_lost(self):
        postgres = Postgres(self.box)
        relay = Relay(self.box, postgres)
        server = join(self.box, relay.url, "one", *ENDLESS)
        relay.lose_answer = "matches"
        play(self.box, server, "Ada", "is not saved yet")
        self.assertEqual(racers(postgres), ["Ada"])
        server.process.logged("match 1 saved with id 1")
        self.assertEqual(racers(postgres), ["Ada"])

    def test_chat_and_acts_are_stored_once_though_the_answers_to_their_commits_are_lost(self):
        postgres = Postgres(self.box)
        relay = Relay(self.box, postgres)
        server = join(self.box, relay.url, "one")
        relay.lose_answer = "chat"
        chat(self.box, server, "hello")
        server.process.logged("wait to be saved")
        relay.lose_answer = "acts"
        answer(self.box, "cup", "open", "Friday", "--data-dir", self.box.folder / "one")
        self.assertEqual(server.process.stop(), 0)
        self.assertEqual(relay.lose_answer, "")
        self.assertEqual(postgres.ask("SELECT text FROM chat UNION ALL SELECT kind FROM acts"), ["hello", "cup-open"])


class StopsInOutages(SystemTest):
    def setUp(self):
        super().setUp()
        self.postgres = Postgres(self.box)
        self.folder = self.box.folder / "one"
        self.hook, self.posts = stand_in(self.box)
        self.server = self.start()
        self.postgres.stop()

    def start(self):
        return join(self.box, self.postgres.url, "one", *SHORT_MATCH, *FAST, "--webhook", self.hook)

    def admin(self, *words):
        return answer(self.box, *words, "--data-dir", self.folder)

    def enter_cup(self):
        self.admin("cup", "open", "Friday")
        bots = self.box.bots(self.server.address, "--cup", "--count", 2, "--skill", "expert")
        eventually("the sign-ups", lambda: len(self.admin("cup")["table"]) == 2)
        return bots

    def start_and_store(self):
        self.server = self.start()
        eventually("the files to go", lambda: not list(self.folder.glob("unsaved-*")))

    def test_a_cup_goes_on_and_chat_and_the_history_are_kept_once(self):
        self.enter_cup()
        chat(self.box, self.server, "hello")
        cup = self.admin("cup")
        self.assertEqual(self.server.process.stop(), 0)
        [file] = self.folder.glob("unsaved-*.notes")
        content = file.read_bytes()
        self.postgres.start()
        self.start_and_store()
        self.assertEqual(self.admin("cup"), cup)
        self.assertEqual(self.postgres.ask("SELECT count(*) FROM cup_entrants"), ["2"])
        self.assertEqual(self.admin("whois", "Mal")["addresses"], ["127.0.0.1"])

        self.admin("cup", "cancel")
        self.admin("cup", "open", "Sunday")
        self.server.process.stop()
        file.write_bytes(content)  # As if it had never been removed.
        self.start_and_store()
        self.assertEqual(self.admin("cup")["name"], "Sunday")
        self.assertEqual(self.postgres.ask("SELECT stage FROM cups WHERE name = 'Friday'"), ["cancelled"])
        self.assertEqual(self.postgres.ask("SELECT text FROM chat"), ["hello"])
        self.assertEqual([act["act"] for act in self.admin("history")["acts"]], ["cup-open", "cup-cancel", "cup-open"])

    def test_a_cup_outlasts_a_crash(self):
        self.admin("cup", "open", "Friday")
        eventually("a copy", lambda: list(self.folder.glob("unsaved-*.notes")))
        self.server.process.stop(signal.SIGKILL)
        self.postgres.start()
        self.start_and_store()
        self.assertEqual(self.postgres.ask("SELECT name FROM cups"), ["Friday"])

    def test_a_drain_waits_for_the_history(self):
        self.box.bots(self.server.address, "--name", "Mal", "--skill", "wander", "--duration", 600)
        self.server.process.logged('"Mal" joined')
        self.admin("kick", "Mal")
        drain = self.box.admin("drain", "--wait", "--data-dir", self.folder)
        self.server.process.logged("draining")
        self.postgres.start()
        drain.succeed()
        self.assertEqual(self.postgres.ask("SELECT kind, name FROM acts"), ["kick|Mal"])

    def test_what_ended_meanwhile_is_posted_once(self):
        bots = self.enter_cup()
        self.admin("cup", "start")
        bots.succeed()
        self.server.process.stop()
        shutil.copy(min(self.folder.glob("unsaved-*.results")), self.folder / "unsaved-999999-again.results")
        self.postgres.start()
        self.start_and_store()
        match, cup = (self.posts.get(timeout=90) for _ in range(2))
        self.assertEqual([match["event"], cup["event"]], ["match_ended", "cup_ended"])
        self.assertEqual(cup["cup"]["rounds"][0]["heats"][0]["match"], match["match"]["id"])

        self.server.process.stop()
        self.box.bots(self.start().address, "--matches", 1).succeed()
        self.assertEqual(self.posts.get(timeout=90)["match"]["id"], 2)


class SlowNetwork(SystemTest):
    def setUp(self):
        super().setUp()
        self.postgres = Postgres(self.box)
        self.relay = Relay(self.box, self.postgres)
        self.server = join(self.box, self.relay.url + "?connect_timeout=600", "one", *ENDLESS)

    def assert_stored_by_the_next_start(self, names):
        join(self.box, self.postgres.url, "one")
        eventually("the waiting results", lambda: not list((self.box.folder / "one").glob("unsaved-*")))
        self.assertCountEqual(racers(self.postgres), names)
        self.assertEqual(self.postgres.ask("SELECT count(*) FROM matches JOIN replays ON replay = name"),
                         [str(len(names))])

    def test_results_outlast_a_crash_while_the_database_is_silent(self):
        self.relay.flowing.clear()
        play(self.box, self.server, "Ada", "is not saved yet.*has not answered")
        eventually("a copy", lambda: list((self.box.folder / "one").glob("unsaved-*.results")))
        web = Web(self.server.http_port)
        self.assertEqual([web.ask(path).status for path in ("/", "/", "/healthz")], [503, 503, 200])
        self.server.process.stop(signal.SIGKILL)
        self.assert_stored_by_the_next_start(["Ada"])

    def test_a_stop_sets_aside_what_a_distant_database_has_no_time_for(self):
        names = ["Ada", "Ben", "Cy"]
        for name in names:
            start_match(self.box, self.server, name)
        self.relay.delay = 0.5
        self.assertEqual(self.server.process.stop(), 0)
        self.server.process.logged("results set aside")
        self.assert_stored_by_the_next_start(names)

    def test_a_stop_sets_aside_a_cup_while_the_database_is_silent(self):
        self.relay.flowing.clear()
        answer(self.box, "cup", "open", "Friday", "--data-dir", self.box.folder / "one")
        self.assertEqual(self.server.process.stop(), 0)
        self.assert_stored_by_the_next_start([])
        self.assertEqual(self.postgres.ask("SELECT name FROM cups"), ["Friday"])

    def test_routes_that_need_no_database_do_not_wait_for_a_silent_one(self):
        web = Web(self.server.http_port)
        style = next(link for link in Page(web.get("/").body).values("href") if link.endswith(".css"))
        self.relay.flowing.clear()
        with web.connect(b"GET /api/v1/matches HTTP/1.1\r\n\r\n") as waiting:
            for path in "/healthz", "/metrics", "/api/v1/status", f"/{style}":
                web.get(path)
            self.assertEqual(select.select([waiting], [], [], 0)[0], [], "they were answered only after it")
            self.assertEqual(answer_on(waiting).status, 503)


class Failover(SystemTest):
    def test_results_go_to_the_second_host_once_the_first_is_read_only(self):
        first, second = Postgres(self.box), Postgres(self.box)
        join(self.box, second.url, "other").process.stop()
        server = join(self.box, f"{first.url},{second.folder}", "one", *ENDLESS)
        play(self.box, server, "Ada")
        first.ask("ALTER SYSTEM SET default_transaction_read_only = on")
        first.ask("SELECT pg_reload_conf()")
        eventually("the change", lambda: first.ask("SHOW transaction_read_only") == ["on"])
        play(self.box, server, "Ben")
        self.assertEqual((racers(first), racers(second)), (["Ada"], ["Ben"]))


class FrozenWriter(SystemTest):
    def test_a_server_that_freezes_in_its_turn_to_write_does_not_hold_up_the_fleet_for_good(self):
        postgres = Postgres(self.box)
        one, two = (join(self.box, postgres.url, name, *ENDLESS) for name in ("one", "two"))
        # The first waits for this lock in the middle of its transaction, where it is frozen.
        self.box.spawn(*postgres.psql(), "-c", "BEGIN", "-c", "LOCK results", "-c", "SELECT pg_sleep(600)")
        eventually("the lock", lambda: postgres.ask("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"))
        start_match(self.box, one, "Ada").stop()
        eventually("its wait", lambda: postgres.ask("SELECT 1 FROM pg_locks WHERE NOT granted"))
        with one.process.frozen():
            postgres.ask("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
            play(self.box, two, "Ben")
        one.process.logged("match 1 saved with id 2")
        self.assertEqual(racers(postgres), ["Ben", "Ada"])


class Copying(SystemTest):
    PATHS = ["matches", "matches?code=K7M2P9QX", "leaderboard", "leaderboard?season=Winter", "seasons", "cups", "daily"]

    def prepare(self, sample):
        folder = self.box.data / "server"
        folder.mkdir(parents=True)
        self.box.start("mazerace-server", "new-key").succeed()
        with closing(sqlite3.connect(folder / "mazerace.db")) as database:
            database.executescript((ROOT / "tests/samples" / sample).read_text())
        return folder

    def copy(self, url):
        return self.box.start("mazerace-server", "copy-database", "--database", url)

    def assert_same_rows(self, folder, postgres):
        with closing(sqlite3.connect(folder / "mazerace.db")) as database:
            for [table] in database.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN "
                                            "('sqlite_sequence', 'replays', 'revisions')").fetchall():
                rows = database.execute(f"SELECT * FROM {table}")
                names = [column[0] for column in rows.description]
                copied = [json.loads(row) | ({"server": ""} if table == "cups" else {})
                          for row in postgres.ask(f"SELECT row_to_json({table}) FROM {table}")]
                self.assertCountEqual(copied, [dict(zip(names, row)) for row in rows], table)

    def test_every_row_and_replay_is_copied_and_the_server_answers_as_before(self):
        postgres = Postgres(self.box)
        folder = self.prepare("database-5.sql")
        server = self.box.server(*ENDLESS)
        play(self.box, server, "Ada")

        def answers(web):
            return [web.get(f"/api/v1/{path}").body for path in [*self.PATHS, "matches/5/replay"]]
        before = answers(Web(server.http_port))
        self.assert_complains(self.copy(postgres.url), FAILURE, "stop it first")
        self.assertEqual(server.process.stop(), 0)
        self.assert_complains(self.box.start("mazerace-server", *ON_LOOPBACK, "--database", postgres.url), FAILURE,
                              "copy-database")

        self.assertIn("5 matches and 1 replay", self.copy(postgres.url).succeed()[0])
        self.assert_same_rows(folder, postgres)
        server = self.box.server("--database", postgres.url, *ENDLESS)
        self.assertEqual(answers(Web(server.http_port)), before)
        self.assertEqual(answer(self.box, "cup", "open", "Next")["id"], 2)
        play(self.box, server, "Ben", "saved with id 6")
        self.assertEqual(server.process.stop(), 0)

        # The file that was left behind must never pass for the results.
        backup = self.box.folder / "backup"
        for words in ON_LOOPBACK, ["backup", backup], ["admin", "backup", backup], ["restore", folder / "mazerace.db"]:
            self.assert_complains(self.box.start("mazerace-server", *words), FAILURE, "are in PostgreSQL", "pg_dump")
        blank = postgres.create("blank")
        self.assert_complains(self.box.start("mazerace-server", *ON_LOOPBACK, "--database", blank), FAILURE,
                              "has no results")

    def test_the_released_database_is_copied_whole_or_not_at_all(self):
        postgres = Postgres(self.box)
        folder = self.prepare("database-2.sql")
        before = (folder / "mazerace.db").read_bytes()
        self.assert_complains(self.copy(postgres.url.replace(PASSWORD, "wrong")), FAILURE, "authentication failed")
        self.assertEqual((folder / "mazerace.db").read_bytes(), before)
        join(self.box, postgres.url, "other").process.stop()
        postgres.ask("ALTER TABLE scores ADD CONSTRAINT fault CHECK (false)")
        self.assert_complains(self.copy(postgres.url), FAILURE, "fault")
        self.assertEqual(racers(postgres), [])
        postgres.ask("ALTER TABLE scores DROP CONSTRAINT fault")
        self.copy(postgres.url).succeed()
        self.assert_same_rows(folder, postgres)
        self.assertEqual(postgres.ask("SELECT * FROM revisions"), ["sanctions|1"])  # For servers that are running.
        (folder / "uses-postgresql").unlink()
        self.assert_complains(self.copy(postgres.url), FAILURE, "in use already")


class BadUrls(SystemTest):
    def test_a_url_that_would_spill_its_password_is_refused_without_it(self):
        for url in ("mysql://u:SECRET@localhost/db", "host=localhost password=SECRET",
                    "postgresql://u:SECRET%zz@localhost/db", "postgresql://u:a@SECRET@localhost/db",
                    "postgresql://u:SECRET/x@localhost/db", "postgresql://u:1/SECRET@localhost/db",
                    "postgresql://u:SECRET/db", "postgresql://localhost/db&password=SECRET",
                    "postgresql://localhost?password=a&SECRET", "postgresql://localhost?password=a@SECRET",
                    "postgresql://u:SECRET@[::1/db"):
            with self.subTest(url):
                check = self.box.start("mazerace-server", "check-config", variables={"MAZERACE_DATABASE": url})
                self.assert_complains(check, BAD_INPUT, "MAZERACE_DATABASE")
                self.assertNotIn("SECRET", check.err[0])
        config = self.box.folder / "server.toml"
        config.write_text('database_file = "postgresql://u:SECRET@localhost/db"')
        for flags in ["--database-file", "postgresql://u:SECRET@localhost/db"], ["--config", config]:
            check = self.box.start("mazerace-server", "check-config", *flags)
            self.assert_complains(check, BAD_INPUT, "not the URL itself")
            self.assertNotIn("SECRET", check.err[0])
        sound = "postgres://u:SECRET%40%2F@[::1]:5432,localhost/db?sslmode=require"
        self.box.start("mazerace-server", "check-config", "--database", sound).succeed()
        printed = self.box.start("mazerace-server", "--print-config", "--database", sound).succeed()
        self.assertNotIn("SECRET", "".join(printed))

    def test_a_database_that_cannot_be_used_is_named_with_the_cause(self):
        postgres = Postgres(self.box)
        foreign = postgres.create("recipes")
        postgres.ask("CREATE TABLE players (x int)", "recipes")
        latin = postgres.create("latin", "ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
        for url, cause in ((postgres.url.replace(PASSWORD, PASSWORD + "x"), "password authentication failed"),
                           (postgres.url.replace("/mazerace?", "/nowhere?"), '"nowhere" does not exist'),
                           (postgres.url + "/nowhere", "No such file"), (latin, "LATIN1"),
                           (foreign, '"players" already exists')):
            with self.subTest(cause):
                server = self.box.start("mazerace-server", *ON_LOOPBACK, "--database", url)
                self.assert_complains(server, FAILURE, "PostgreSQL", cause)
                self.assertNotIn(PASSWORD, server.err[0])
        self.assertEqual(postgres.ask("SELECT tablename FROM pg_tables WHERE schemaname = 'public'", "recipes"),
                         ["players"])
