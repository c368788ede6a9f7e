#include "common/io/process/System.hpp"

#include "common/io/files/Files.hpp"
#include "common/io/process/ChildProcess.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScopedVariable.hpp"
#include "tests/support/ScratchFolder.hpp"

#include <atomic>
#include <thread>

namespace mazerace::io {
namespace {

/// All that it printed by the time that it ended.
std::string outputOf(ChildProcess& child) {
    for (const Time giveUp = now() + 20s; !(child.ending() && child.outputClosed()) && now() < giveUp;) {
        child.pump(giveUp);
    }
    return child.output();
}

} // namespace

TEST_CASE("Files are kept under APPDATA, in any script") {
    const test::ScopedVariable set("APPDATA", R"(C:\Users\Пётр 王\AppData\Roaming)");
    CHECK(dataHome().value().native() == LR"(C:\Users\Пётр 王\AppData\Roaming\Mazerace)");
    CHECK(configHome().value() == dataHome().value());
    const test::ScopedVariable relative("APPDATA", "Roaming");
    CHECK(test::contains(dataHome().error().message, "APPDATA"));
}

TEST_CASE("A device is written to rather than replaced") {
    CHECK_FALSE(isReplaceable("NUL"));
    CHECK(writeFile("NUL", "nothing"));
}

TEST_CASE("A command line reaches cmd.exe whole, and its streams and status come back") {
    const auto child = ChildProcess::start(R"(echo "a b"& echo trouble 1>&2& exit 3)").value();
    CHECK(outputOf(*child) == "\"a b\"\r\n");
    CHECK(child->ending().value().status == 3);
    child->kill();
    CHECK(child->errorTail().starts_with("trouble"));
}

TEST_CASE("A child that does not read holds up nobody, and all that it started ends with it") {
    const auto child = ChildProcess::start("cmd /c \"echo begun& for /l %n in (1,1,100000000) do @rem\"").value();
    child->write(std::string(1'000'000, 'x'));
    for (const Time giveUp = now() + 20s; child->output().empty() && now() < giveUp;) {
        child->pump(giveUp);
    }
    CHECK_FALSE(child->allWritten());
    CHECK_FALSE(child->ending());
    child->kill();
    outputOf(*child);
    CHECK(child->outputClosed());
}

TEST_CASE("A thread's own objects are still whole when they are destroyed") {
    static std::atomic<int> whole = 0;
    struct Witness {
        Witness() { marks.fill(0x5a5a5a5a); }
        ~Witness() {
            std::vector<std::vector<int>> reuse(100, std::vector<int>(marks.size() + 2)); // Of whatever was freed.
            whole += std::ranges::count(marks, 0x5a5a5a5a) == std::ssize(marks) ? 1 : 0;
        }
        Witness(const Witness&) = delete;
        Witness& operator=(const Witness&) = delete;

        std::array<int, 16> marks{};
    };
    for (int threads = 0; threads < 20; ++threads) {
        std::thread([] { thread_local const Witness witness; }).join();
    }
    CHECK(whole == 20);
}

} // namespace mazerace::io
