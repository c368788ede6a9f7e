"""The server's options, by flag, variable and file."""

import re
import tomllib

from harness.case import BAD_INPUT, FAILURE, SystemTest
from harness.sandbox import ROOT

SAMPLE = (ROOT / "tests/samples/server-1.toml").read_text(encoding="utf-8")
GENERATOR_SAMPLES = [ROOT / f"tests/samples/server-1-{name}.toml" for name in ("spelunker", "arcade", "cavern")]


def saved(box, content, name="mazerace.toml"):
    path = box.folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def printing(box, *flags, **variables):
    return box.start("mazerace-server", "--print-config", *flags, variables=variables)


def printed(box, *flags, **variables):
    return "\n".join(printing(box, *flags, **variables).succeed())


def in_force(box, *flags, **variables):
    return tomllib.loads(printed(box, *flags, **variables))


class Sources(SystemTest):
    def test_a_flag_wins_over_a_variable_and_that_over_the_file(self):
        file = saved(self.box, f'seats = 10\nbots = 1\nfloors = 1\nban = ["{"a" * 32}"]\n')
        options = in_force(self.box, "--floors", 3, "--ban", "b" * 32, "--ban", "C" * 32, "--name", "[a,b]",
                           MAZERACE_CONFIG=str(file), MAZERACE_BOTS="2", MAZERACE_FLOORS="2", MAZERACE_SEATS="")
        self.assertEqual([options[key] for key in ("seats", "bots", "floors", "ban", "name", "max_rooms")],
                         [10, 2, 3, ["b" * 32, "c" * 32], "[a,b]", 256])

    def test_the_first_releases_file_is_read_and_printed_back(self):
        expected = tomllib.loads(SAMPLE)
        del expected["password"], expected["caster_token"]
        text = printed(self.box, "--config", saved(self.box, SAMPLE))
        self.assertEqual({key: tomllib.loads(text)[key] for key in expected}, expected)
        self.assertEqual(in_force(self.box, "--config", saved(self.box, text, "elsewhere/again.toml")),
                         tomllib.loads(text))

    def test_every_key_is_also_a_flag_and_a_variable(self):
        texts = {key: ",".join(value) if isinstance(value, list) else str(value)
                 for key, value in tomllib.loads(SAMPLE).items() if key != "version"}
        expected = printed(self.box, "--config", saved(self.box, SAMPLE))
        self.assertEqual(printed(self.box, *(f"--{key.replace('_', '-')}={texts[key]}" for key in texts)), expected)
        self.assertEqual(printed(self.box, **{f"MAZERACE_{key.upper()}": texts[key] for key in texts}), expected)

    def test_a_generators_keys_are_read_and_printed_back(self):
        for sample in GENERATOR_SAMPLES:
            with self.subTest(sample.name):
                keys = tomllib.loads(sample.read_text(encoding="utf-8"))
                options = in_force(self.box, "--config", sample)
                self.assertEqual({key: options[key] for key in keys}, keys)
                del keys["version"]
                self.assertEqual(in_force(self.box, **{f"MAZERACE_{key.upper()}": str(keys[key]) for key in keys}),
                                 options)

    def test_files_as_people_save_them(self):
        expected = printed(self.box, "--config", saved(self.box, SAMPLE))
        for form, content in {
            "mark and CRLF": "\ufeff" + SAMPLE.replace("\n", " \r\n"),
            "CR": SAMPLE.replace("\n", "\r"),
            "capitals": re.sub(r"(?m)^\w+", lambda key: key[0].upper(), SAMPLE).replace("expert", "Expert"),
            "no version": SAMPLE.replace("version = 1", ""),
            "UTF-16": SAMPLE.replace("\n", "\r\n").encode("utf-16"),
            "UTF-16, big-endian": ("\ufeff" + SAMPLE).encode("utf-16-be"),
        }.items():
            with self.subTest(form):
                self.assertEqual(printed(self.box, "--config", saved(self.box, content)), expected)

    def test_a_switch_may_be_true_or_false(self):
        options = in_force(self.box, "--config", saved(self.box, "items = false\nenemies = true"))
        self.assertEqual([options["items"], options["enemies"]], ["off", "on"])

    def test_paths_are_relative_to_the_file(self):
        saved(self.box, "sesame", "etc/secret")
        options = in_force(self.box, "--config",
                           saved(self.box, 'data_dir = "state"\npassword_file = "secret"', "etc/server.toml"))
        self.assertEqual([options["data_dir"], options["password_file"]],
                         [str(self.box.folder / "etc/state"), str(self.box.folder / "etc/secret")])

    def test_the_example_has_every_key_and_its_default(self):
        example = ROOT / "docker/mazerace.toml"
        lines = re.findall(r"(?m)^#?(\w+ = .*)", example.read_text(encoding="utf-8"))
        every_key = re.findall(r"(?m)^(?:# )?(\w+) ", printed(self.box))
        self.assertCountEqual([line.split()[0] for line in lines], every_key)

        defaults = in_force(self.box)
        self.assertEqual(in_force(self.box, "--config", example), defaults)
        del defaults["data_dir"]
        self.assertEqual(tomllib.loads("\n".join(line for line in lines if not line.endswith("# example"))), defaults)

        saved(self.box, "sesame", "password.txt")
        saved(self.box, "lantern", "caster-token.txt")
        saved(self.box, "https://chat.example/hook", "webhook.txt")
        saved(self.box, "postgresql://db.example/mazerace", "database.txt")
        apart = {"password", "caster_token", "webhook", "database"}
        for sample in GENERATOR_SAMPLES:
            keys = tomllib.loads(sample.read_text(encoding="utf-8"))
            own = keys.keys() - {"version", "generator"}
            text = "\n".join(line for line in lines if line.split()[0] in own)
            options = in_force(self.box, "--generator", keys["generator"], "--config", saved(self.box, text))
            self.assertEqual({key: options[key] for key in own}, tomllib.loads(text))
            apart |= own
        all_set = "\n".join(line for line in lines if line.split()[0] not in apart)
        self.assertEqual(in_force(self.box, "--config", saved(self.box, all_set)).keys(), tomllib.loads(all_set).keys())


class Faults(SystemTest):
    def test_a_fault_names_the_file_the_line_and_the_key(self):
        for line, *parts in [
            ("max_room = 4", '"max_room"', "nearest is max_rooms"),
            ("http-port = 4", "nearest is http_port"),
            ("skill = 'easy'", "nearest is bot_skill"),
            ("prot = 4", "nearest is port"),
            ("port = 70000", "port", "65535"),
            ("threads = 0", "threads", "1 to 64"),
            ("floors = 1.5", "floors", "whole number"),
            ('port = "7460"', "port must be a number"),
            ("name = 7", "name must be text"),
            ("ban = [1]", "ban must be a list"),
            ('ban = ["abc"]', "ban", "32 hex digits"),
            ("log_format = 'xml'", "log_format", "text, json"),
            ("bind = 'no such thing'", "bind"),
            ("data_dir = '~/races'", "data_dir", "without ~"),
            ("[rooms]", "table", "nearest is room"),
            ("seats = 4", "twice", "seats"),
            ("seats = [\n4]", "twice"),
            ("SEATS = 4", "seats is also given on line 2"),
            ("bots = 3", "bots 3 is more than", "line 2: seats 2"),
            ("name = Friday", "quotes", "name"),
            ("version = 2\nanything = 1", "newer Mazerace"),
            ("version = 'one'", "version must be 1"),
            ("ban = " + "[" * 5000, "nested too deep"),
            ("name = 'Zoë'".encode("latin-1"), "UTF-8"),
        ]:
            with self.subTest(line[:40]):
                file = saved(self.box, b"# Mine\nseats = 2\n" + (line.encode() if isinstance(line, str) else line))
                process = printing(self.box, "--config", file)
                self.assert_complains(process, BAD_INPUT, f"{file}, line 3", *parts)
                self.assertEqual(process.out, [])

    def test_a_fault_is_found_even_where_a_flag_wins(self):
        process = printing(self.box, "--config", saved(self.box, "seats = 0"), "--seats", 4)
        self.assert_complains(process, BAD_INPUT, "line 1: seats")

    def test_files_that_cannot_be_read(self):
        for file, cause in [
            (self.box.folder / "missing.toml", "No such file"),
            (self.box.folder, "directory"),
            (saved(self.box, "#" * 70_000, "long.toml"), "limit"),
            (saved(self.box, "a." * 30_000 + "a = 1", "deep.toml"), "nested"),
            (saved(self.box, b"\xff\xfe\x00\xd8", "broken.toml"), "UTF-8"),
            (saved(self.box, SAMPLE.encode("utf-16-be"), "unmarked.toml"), "UTF-16 without a byte order mark"),
        ]:
            with self.subTest(file.name):
                self.assert_complains(printing(self.box, "--config", file), BAD_INPUT, str(file), cause)

    def test_a_mistyped_flag_or_command_gets_the_nearest(self):
        self.assert_complains(printing(self.box, "--max-room", 4), BAD_INPUT, "--max-room ", "nearest is --max-rooms")
        self.assert_complains(self.box.admin("kick", "Ada", "--raeson=x"), BAD_INPUT, "nearest is --reason")
        self.assert_complains(self.box.admin("playrs"), BAD_INPUT, "nearest command is players")


class Variables(SystemTest):
    def test_a_line_ending_is_dropped(self):
        options = in_force(self.box, MAZERACE_DATA_DIR="/srv/races\r", MAZERACE_SEATS="3\r\n", MAZERACE_BIND="\r")
        self.assertEqual([options["data_dir"], options["seats"], options.get("bind")], ["/srv/races", 3, None])
        server = self.box.server(variables={"MAZERACE_PASSWORD": "sesame\r"})
        self.box.bots(server.address, "--password", "sesame")
        server.process.logged("joined")

    def test_quotes_and_blanks_are_named_but_not_the_secret(self):
        server = self.box.server(variables={"MAZERACE_PASSWORD": '"sesame"', "MAZERACE_CASTER_TOKEN": "sesame\u00a0"})
        server.process.logged("MAZERACE_PASSWORD: .* quotes")
        log = "\n".join(server.process.out + server.process.err)
        self.assertRegex(log, "MAZERACE_CASTER_TOKEN: .* blanks")
        self.assertNotIn("sesame", log)
        self.assert_complains(self.box.start("mazerace-server", "check-config", variables={"MAZERACE_NAME": "'A'"}),
                              0, "MAZERACE_NAME", "quotes")

    def test_a_path_in_quotes_or_blanks_is_refused(self):
        for value, cause in ('"/srv/races"', "quotes"), ("/srv/races ", "blanks"):
            self.assert_complains(printing(self.box, MAZERACE_DATA_DIR=value), BAD_INPUT, "MAZERACE_DATA_DIR", cause)

    def test_a_near_miss_of_a_name_is_refused(self):
        for name in ("MAZERACE_PASWORD", "MAZERACE_PASSWD", "MAZERACE_PASS", "mazerace_password", "MAZERAZE_PASSWORD",
                     "MAZE_RACE_PASSWORD", "MAZERACE_SERVER_PASSWORD", "MAZERACE_PASSWORD ", "\ufeffMAZERACE_PASSWORD"):
            with self.subTest(name):
                process = printing(self.box, **{name: "sesame"})
                self.assert_complains(process, BAD_INPUT, name.strip("\ufeff "))
                self.assertTrue(process.err[0].endswith("the nearest is MAZERACE_PASSWORD"))
                self.assertNotIn("sesame", process.err[0])

    def test_other_names_stop_nothing(self):
        links = {f"MAZERACE_{name}": "tcp://10.0.0.1:7461" for name in ("PORT", "HTTP_PORT", "HTTPS_PORT")}
        others = {f"MAZERACE_{name}": "7" for name in ("SERVICE_HOST", "SERVICE_PORT", "SERVER_SERVICE_PORT", "HOST",
                                                       "PORT_7460_UDP_PORT", "DB_PASSWORD", "BIN", "ROOT", "TEST_SEED")}
        self.assertEqual(in_force(self.box, **links, **others), in_force(self.box))


class Secrets(SystemTest):
    def test_a_password_from_a_file_as_windows_saves_it(self):
        file = saved(self.box, "\ufeffopen sesame\r\n", "secret")
        server = self.box.server("--config", saved(self.box, 'password = "loser"'),
                                 variables={"MAZERACE_PASSWORD_FILE": str(file)})
        self.assert_complains(self.box.bots(server.address, "--password", "loser"), FAILURE, "wrong password")
        self.box.bots(server.address, "--password", "open sesame")
        server.process.logged("joined")
        self.assertNotRegex("\n".join(server.process.out + server.process.err), "sesame|loser")

    def test_a_bad_file_is_named(self):
        for content, cause in ("", "empty"), ("\ufeff\r\n", "empty"), ("a\nb", "more than one line"):
            file = saved(self.box, content, "secret")
            self.assert_complains(printing(self.box, "--password-file", file), BAD_INPUT, str(file), cause)
        self.assert_complains(printing(self.box, "--password-file", file, "--password", "a"), BAD_INPUT, "only one")
        self.assertNotIn("password_file", in_force(self.box, "--password", "a", MAZERACE_PASSWORD_FILE=str(file)))

    def test_none_is_ever_shown(self):
        secret = "trout7749"
        runs = [["--password", secret], ["--password-file", saved(self.box, secret, "secret")],
                ["--pasword", secret], [f"--pasword={secret}"], ["--password", "brown", secret],
                ["--password", secret * 20], ["--password-file", saved(self.box, secret * 20, "long")]]
        for index, line in enumerate([f'password = "{secret}"', f"password = {secret}", f"pasword = {secret}",
                                      f'password = "{secret}', f'password = ["{secret}"]', f"password {secret}",
                                      "password = 7749", "password = 7749774977497749774977497749"]):
            runs.append(["--config", saved(self.box, line, f"{index}.toml")])
        for flags in runs:
            with self.subTest(flags):
                process = printing(self.box, *flags)
                process.finish()
                said = "\n".join(process.out + process.err).replace(str(self.box.folder), "")
                self.assertTrue(said)
                self.assertNotRegex(said, "tro|7749")
