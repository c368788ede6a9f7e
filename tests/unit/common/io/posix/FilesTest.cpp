#include "common/io/files/Files.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <future>

namespace mazerace::io {
namespace {

namespace fs = std::filesystem;

bool isPrivate(const fs::path& path) {
    return (fs::status(path).permissions() & (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none;
}

/// Root may open anything, so it becomes "nobody" until the end of the scope.
class OrdinaryUser {
public:
    OrdinaryUser() : m_changed(::geteuid() == 0 && ::seteuid(65534) == 0) {}
    ~OrdinaryUser() {
        if (m_changed && ::seteuid(0) != 0) {
            std::abort();
        }
    }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;

private:
    bool m_changed;
};

} // namespace

TEST_CASE("A file error stays on one line, and tells a file from a folder") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "file", ""));
    const std::string folder = scratch.path().string();
    CHECK(readFile(scratch / "a\nb", 100).error().message ==
          "cannot read " + folder + "/a?b: No such file or directory");
    CHECK(writeFile(scratch / "file/x", "").error().message == "cannot write " + folder + "/file/x: Not a directory");
}

TEST_CASE("A refusal names the user id") {
    const test::ScratchFolder scratch;
    fs::permissions(scratch.path(), fs::perms::owner_read | fs::perms::owner_exec);
    const OrdinaryUser user;
    CHECK(test::contains(writeFile(scratch / "file", "").error().message,
                         "/file: permission denied for user id " + std::to_string(::geteuid())));
}

TEST_CASE("A private file is private and stays so") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "keys/secret", "one", Access::OwnerOnly));
    CHECK(isPrivate(scratch / "keys"));
    CHECK(isPrivate(scratch / "keys/secret"));
    REQUIRE(writeFile(scratch / "keys/secret", "two"));
    CHECK(isPrivate(scratch / "keys/secret"));
    REQUIRE(readOrCreateFile(scratch / "key", 100, "new", Access::OwnerOnly));
    CHECK(isPrivate(scratch / "key"));
}

TEST_CASE("Writing follows a symbolic link and keeps it") {
    const test::ScratchFolder scratch;
    fs::create_symlink("target", scratch / "link");
    for (const std::string content : {"made", "replaced"}) {
        REQUIRE(writeFile(scratch / "link", content));
        CHECK(fs::is_symlink(scratch / "link"));
        CHECK(readFile(scratch / "target", 100).value() == content);
    }
}

TEST_CASE("A pipe is written to directly") {
    const test::ScratchFolder scratch;
    const fs::path pipe = scratch / "pipe";
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    auto reader = std::async(std::launch::async, [&] { return readFile(pipe, 100); });
    CHECK(writeFile(pipe, "through"));
    CHECK(reader.get().value() == "through");
}

TEST_CASE("Output that the shell has sent to a file is added to that file") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "log", "before "));
    const int output = ::open((scratch / "log").c_str(), O_WRONLY | O_APPEND);
    CHECK(writeFile("/dev/fd/" + std::to_string(output), "after"));
    ::close(output);
    CHECK(readFile(scratch / "log", 100).value() == "before after");
}

} // namespace mazerace::io
