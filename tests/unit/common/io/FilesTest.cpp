#include "common/io/files/Files.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <future>
#include <set>
#include <vector>

namespace mazerace::io {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t limit = 100'000;

template <typename T>
std::string errorOf(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

bool isPrivate(const fs::path& path) {
    return (fs::status(path).permissions() & (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none;
}

/// Runs `work` on eight threads at once, and gives what each returned.
std::vector<std::string> race(const std::function<Result<std::string>(int)>& work) {
    std::vector<std::future<Result<std::string>>> racers(8);
    for (int index = 0; auto& racer : racers) {
        racer = std::async(std::launch::async, work, index++);
    }
    std::vector<std::string> results;
    results.reserve(racers.size());
    for (auto& racer : racers) {
        results.push_back(racer.get().value());
    }
    return results;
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

TEST_CASE("A file is written with its folders and read back exactly") {
    const test::ScratchFolder scratch;
    const fs::path path = scratch / "a/b/file";
    const std::string content = std::string(50'000, '\0') + "\r\n\xff";
    REQUIRE(writeFile(path, content));
    CHECK(readFile(path, content.size()).value() == content);
    CHECK(errorOf(readFile(path, content.size() - 1)) ==
          "cannot read " + path.string() + ": it is larger than the limit of 50002 bytes");

    REQUIRE(writeFile(path, ""));
    CHECK(readFile(path, 0).value().empty());
    CHECK(std::distance(fs::directory_iterator(scratch / "a/b"), {}) == 1);
}

TEST_CASE("A file is replaced rather than overwritten") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "file", "old"));
    fs::create_hard_link(scratch / "file", scratch / "as-a-reader-holds-it");
    REQUIRE(writeFile(scratch / "file", "new"));
    CHECK(readFile(scratch / "as-a-reader-holds-it", limit).value() == "old");
}

TEST_CASE("File errors name the path and the cause on one line") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "file", ""));
    const std::string folder = scratch.path().string();
    CHECK(errorOf(readFile(scratch / "a\nb", limit)) == "cannot read " + folder + "/a?b: No such file or directory");
    CHECK(errorOf(readFile(folder, limit)) == "cannot read " + folder + ": Is a directory");
    CHECK(errorOf(writeFile(folder, "")) == "cannot write " + folder + ": Is a directory");
    CHECK(errorOf(writeFile(scratch / "file/x", "")) == "cannot write " + folder + "/file/x: Not a directory");
    CHECK_FALSE(readFileIfPresent(scratch / "missing", limit).value().has_value());
}

TEST_CASE("A refusal names the user id") {
    const test::ScratchFolder scratch;
    fs::permissions(scratch.path(), fs::perms::owner_read | fs::perms::owner_exec);
    const OrdinaryUser user;
    CHECK(test::contains(errorOf(writeFile(scratch / "file", "")),
                         "/file: permission denied for user id " + std::to_string(::geteuid())));
}

TEST_CASE("A private file is private and stays so") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "keys/secret", "one", Access::OwnerOnly));
    CHECK(isPrivate(scratch / "keys"));
    CHECK(isPrivate(scratch / "keys/secret"));
    REQUIRE(writeFile(scratch / "keys/secret", "two"));
    CHECK(isPrivate(scratch / "keys/secret"));
}

TEST_CASE("Writing follows a symbolic link and keeps it") {
    const test::ScratchFolder scratch;
    fs::create_symlink("target", scratch / "link");
    for (const std::string content : {"made", "replaced"}) {
        REQUIRE(writeFile(scratch / "link", content));
        CHECK(fs::is_symlink(scratch / "link"));
        CHECK(readFile(scratch / "target", limit).value() == content);
    }
}

TEST_CASE("A pipe is written to directly") {
    const test::ScratchFolder scratch;
    const fs::path pipe = scratch / "pipe";
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    auto reader = std::async(std::launch::async, [&] { return readFile(pipe, limit); });
    CHECK(writeFile(pipe, "through"));
    CHECK(reader.get().value() == "through");
}

TEST_CASE("Output that the shell has sent to a file is added to that file") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "log", "before "));
    const int output = ::open((scratch / "log").c_str(), O_WRONLY | O_APPEND);
    CHECK(writeFile("/dev/fd/" + std::to_string(output), "after"));
    ::close(output);
    CHECK(readFile(scratch / "log", limit).value() == "before after");
}

TEST_CASE("Those who race to create a file agree on its content") {
    const test::ScratchFolder scratch;
    const fs::path path = scratch / "new/key";
    const auto seen =
        race([&](int racer) { return readOrCreateFile(path, limit, std::to_string(racer), Access::OwnerOnly); });
    CHECK(std::set(seen.begin(), seen.end()) == std::set{readFile(path, limit).value()});
    CHECK(isPrivate(path));
}

TEST_CASE("Racing updates lose nothing") {
    const test::ScratchFolder scratch;
    const Edit addOne = [](const std::optional<std::string>& old) { return old.value_or("") + "x"; };
    race([&](int /*racer*/) { return updateFile(scratch / "file", limit, addOne); });
    CHECK(readFile(scratch / "file", limit).value() == "xxxxxxxx");
}

TEST_CASE("An update that fails or outgrows the limit leaves the file alone") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "file", "old"));
    CHECK(errorOf(updateFile(scratch / "file", limit, [](const auto&) { return failure("no"); })) == "no");
    CHECK_FALSE(updateFile(scratch / "file", 3, [](const auto& old) { return *old + "er"; }));
    CHECK(readFile(scratch / "file", limit).value() == "old");
}

} // namespace mazerace::io
