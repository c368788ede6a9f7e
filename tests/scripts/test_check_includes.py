"""scripts/check-includes: each rule lets the right thing through, and fails on the wrong one."""

import sys

from sandbox import SandboxTest

ALLOWED = [
    ("common/sim/A.hpp", '#include "common/base/Time.hpp"\n#include <fmt/core.h>'),
    ("common/io/A.cpp", "#include <asio/ip/udp.hpp>\n#include <thread>\nauto t = Clock::now();"),
    ("common/io/posix/A.cpp", "#ifdef __linux__\n#include <unistd.h>\n#endif"),
    ("common/protocol/A.cpp", '#include "proto/wire.pb.h"\n#include "common/protocol/detail/A.hpp"'),
    ("common/protocol/detail/A.hpp", "#include <google/protobuf/arena.h>"),
    ("common/maze/A.cpp", '// Clock::now()\n/*\n#include <thread>\n*/ auto s = "Clock::now()"; f(link.now(), now);'),
    ("client/app/A.cpp", '#include "server/host/A.hpp"\n#include <spdlog/spdlog.h>\n#include <CLI/CLI.hpp>'),
    ("client/bot/A.cpp", '#include "client/link/A.hpp"\n#include "common/cli/A.hpp"\n#include "client/core/A.hpp"'),
    ("server/pictures/A.cpp", "#include <png.h>"),
    ("common/modes/tag/A.cpp", '#include "common/modes/tag/B.hpp"\n#include "common/features/ice/A.hpp"\nf("tag");'),
    ("common/modes/Modes.cpp", '#include "common/modes/tag/B.hpp"'),
    ("client/modes/tag/A.cpp", '#include "common/modes/tag/B.hpp"\n#include "client/features/ice/A.hpp"'),
    ("client/features/ice/A.cpp", '#include "common/features/ice/A.hpp"\n#include <SFML/Graphics.hpp>'),
    ("tests/unit/A.cpp", '#include "common/protocol/detail/A.hpp"\n#include <SFML/Graphics.hpp>'),
    ("build/release/A.cpp", '#include "anything"'),
]

REFUSED = [
    ("common/base/A.hpp", '#include "common/maze/A.hpp"', "may not use common/maze"),
    ("common/base/B.hpp", "  #  include <common/sim/A.hpp>", "may not use common/sim"),
    ("common/net/A.cpp", '#include "tests/support/Catch.hpp"', "may not use tests"),
    ("client/ui/A.cpp", '#include "server/host/A.hpp"', "may not use server/host"),
    ("server/host/A.cpp", '#include "common/cli/A.hpp"', "may not use common/cli"),
    ("server/host/B.cpp", "#include <asio.hpp>", "may use Asio"),
    ("server/host/C.cpp", "#include <sys/socket.h>", "may use the operating system"),
    ("common/io/B.cpp", "#include <unistd.h>", "may use the operating system"),
    ("common/io/C.cpp", "#ifdef _WIN32", "belongs in a posix and a win32 folder"),
    ("server/host/D.cpp", "#include <sqlite3.h>", "may use SQLite"),
    ("server/host/E.cpp", "#include <CLI/App.hpp>", "may use CLI11"),
    ("server/app/A.cpp", "#include <SFML/System.hpp>", "may use SFML"),
    ("server/core/A.cpp", "#include <spdlog/spdlog.h>", "may use spdlog"),
    ("server/core/B.cpp", '#include "proto/wire.pb.h"', "may use protobuf"),
    ("server/core/C.cpp", '#include "common/protocol/detail/A.hpp"', "may use protobuf"),
    ("common/protocol/A.hpp", '#include "proto/wire.pb.h"', "stays out of headers"),
    ("common/protocol/B.hpp", '#include "common/protocol/detail/A.hpp"', "stays out of headers"),
    ("common/sim/A.cpp", "#include <sodium.h>", "may use libsodium"),
    ("common/sim/B.cpp", "#include <random>", "is pure"),
    ("client/core/A.cpp", 'f("//", std::chrono::steady_clock::now());', "reads no clock"),
    *((f"{folder}/M.cpp", '#include "common/modes/tag/A.hpp"', "may not use common/modes")
      for folder in ("common/sim", "common/replay", "common/features/ice", "server/tool", "client/features/ice")),
    *((f"{folder}/F.cpp", '#include "common/features/ice/A.hpp"', "may not use common/features")
      for folder in ("common/protocol", "common/bots", "server/core", "client/core", "client/render", "client/app")),
    ("client/ui/M.cpp", '#include "client/modes/tag/A.hpp"', "may not use client/modes"),
    ("client/audio/F.cpp", '#include "client/features/ice/A.hpp"', "may not use client/features"),
    ("common/modes/tag/A.cpp", '#include "common/modes/golf/A.hpp"', "may not use another"),
    ("client/modes/tag/A.cpp", '#include "common/modes/golf/A.hpp"', "may not use another"),
    ("server/core/N.cpp", 'if (mode.name() == "tag") {}', "may not name a mode"),
    ("common/maze/A.cpp", '#include "A.hpp"', "from the project's root"),
    ("common/maze/B.cpp", '#include "common/maze/../io/Files.hpp"', "from the project's root"),
    ("tests/unit/A.cpp", '#include "../support/Catch.hpp"', "from the project's root"),
]


class CheckIncludesTest(SandboxTest):
    def check(self, *files):
        return self.run_command(sys.executable, self.root / "scripts/check-includes", *files)

    def test_what_the_table_allows_passes(self):
        for name, text in ALLOWED:
            self.write(name, text)
        result = self.check()
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def test_every_breach_is_reported_with_its_line(self):
        for name, text, _ in REFUSED:
            self.write(name, "/* Two\nlines. */\n" + text)
        result = self.check()
        self.assertEqual(result.returncode, 1)
        self.assertEqual(len(result.stdout.splitlines()), len(REFUSED))
        for name, _, why in REFUSED:
            self.assertRegex(result.stdout, f"(?m)^{name}:3: .*{why}")

    def test_a_source_in_an_unknown_folder_fails(self):
        self.write("common/utils/A.hpp", "")
        known = self.write("common/base/A.hpp", "")
        self.assertIn("common/utils/A.hpp: its folder is not in the table", self.check().stdout)
        self.assertEqual(self.check(known).returncode, 0)

    def test_having_nothing_to_check_is_no_pass(self):
        self.assertEqual(self.check().returncode, 2)
        self.assertEqual(self.check("missing.cpp").returncode, 2)
