"""The downloads carry a libpq and an OpenSSL of their own, which no other test runs."""

import json
import signal
import socket

from harness.case import FAILURE, FAST, SHORT_MATCH
from harness.postgres import PASSWORD, Postgres
from harness.storage import ON_LOOPBACK


class PostgresOnLoopback(Postgres):
    """It offers TLS, and does not insist on it. Its certificate is ours.crt, and it knows nothing of other.crt."""

    def start(self):
        for name in "ours", "other":
            self._box.run(*self._as_owner, "openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes",
                          "-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1",
                          "-keyout", self.folder / f"{name}.key", "-out", self.folder / f"{name}.crt")
        for kind in "key", "crt":
            self._box.run(*self._as_owner, "cp", self.folder / f"ours.{kind}", self.folder / f"data/server.{kind}")
        with open(self.folder / "data/pg_hba.conf", "a") as rules:
            rules.write("host all all 127.0.0.1/32 scram-sha-256\n")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.process = self._box.spawn(*self._as_owner, self._bin / "postgres", "-D", self.folder / "data", "-F", "-l",
                                       "-h", "127.0.0.1", "-p", self.port, "-k", self.folder)
        self.process.logged("ready to accept connections")

    def psql(self, database="mazerace"):
        return [*super().psql(database), "-p", self.port]


class OverTls:
    """For a test with `start(program, *flags)`."""

    def test_a_match_is_stored_over_tls_and_a_wrong_certificate_is_refused(self):
        postgres = PostgresOnLoopback(self.box)

        def serve(query):
            url = f"postgresql://racer:{PASSWORD}@127.0.0.1:{postgres.port}/mazerace?{query}"
            return self.start("mazerace-server", *ON_LOOPBACK, *SHORT_MATCH, *FAST, "--database", url)

        verified = f"sslmode=verify-full&sslrootcert={postgres.folder}"
        self.assert_complains(serve(f"{verified}/other.crt"), FAILURE, "certificate verify failed")
        for query in "", f"{verified}/ours.crt":
            server = serve(query)
            self.box.bots(f"127.0.0.1:{json.loads(server.first_line())['port']}").succeed()
            server.logged("saved with id")
            self.assertEqual(postgres.ask("SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) "
                                          "WHERE usename = 'racer'"), ["t"])
            self.assertEqual(server.stop(signal.SIGINT), 0)
        self.assertEqual(postgres.ask("SELECT count(*) FROM matches JOIN replays ON replay = name"), ["2"])
