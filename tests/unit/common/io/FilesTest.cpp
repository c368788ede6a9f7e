#include "common/io/files/Files.hpp"

#include "common/io/files/FileLock.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

#include <fstream>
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

TEST_CASE("File errors name the path and the cause") {
    const test::ScratchFolder scratch;
    const std::string folder = scratch.path().string();
    const fs::path missing = scratch / "missing";
    CHECK(errorOf(readFile(missing, limit)) == "cannot read " + missing.string() + ": No such file or directory");
    CHECK(errorOf(readFile(folder, limit)) == "cannot read " + folder + ": Is a directory");
    CHECK(errorOf(writeFile(folder, "")) == "cannot write " + folder + ": Is a directory");
    CHECK_FALSE(readFileIfPresent(missing, limit).value().has_value());
    CHECK_FALSE(readFileIfPresent(missing / "below", limit).value().has_value());
}

TEST_CASE("A path may be in any script") {
    const test::ScratchFolder scratch;
    const std::string path = scratch.path().string() + "/迷路/Лабиринт/🔥.txt";
    REQUIRE(writeFile(path, "one"));
    REQUIRE(appendToFile(path, " two"));
    CHECK(fs::directory_iterator(scratch.path())->path().filename().u8string() == u8"迷路");
    std::string read; // As a library would open it.
    std::getline(std::ifstream(path), read);
    CHECK(read == "one two");
}

TEST_CASE("A finished file or folder is moved into place") {
    const test::ScratchFolder scratch;
    REQUIRE(writeFile(scratch / "work/partial", "whole"));
    REQUIRE(moveIntoPlace(scratch / "work/partial", scratch / "work/file"));
    REQUIRE(moveIntoPlace(scratch / "work", scratch / "done"));
    CHECK(readFile(scratch / "done/file", limit).value() == "whole");
}

TEST_CASE("A lock has one holder until its handle goes") {
    const test::ScratchFolder scratch;
    std::optional<FileHandle> first = tryLock(scratch / "lock").value();
    REQUIRE(first);
    CHECK_FALSE(tryLock(scratch / "lock").value());
    first.reset();
    CHECK(tryLock(scratch / "lock").value());
}

TEST_CASE("Those who race to create a file agree on its content") {
    const test::ScratchFolder scratch;
    const fs::path path = scratch / "new/key";
    const auto seen =
        race([&](int racer) { return readOrCreateFile(path, limit, std::to_string(racer), Access::OwnerOnly); });
    CHECK(std::set(seen.begin(), seen.end()) == std::set{readFile(path, limit).value()});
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
