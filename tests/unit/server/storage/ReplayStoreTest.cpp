#include "server/storage/ReplayStore.hpp"

#include "common/base/Random.hpp"
#include "common/io/files/Files.hpp"
#include "server/storage/Database.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/server/storage/Reports.hpp"

namespace mazerace::storage {
namespace {

std::string oldReplay(int day) {
    return "2020010" + std::to_string(day) + "-120000-race-0123abcd.mzr";
}

Bytes incompressible(std::size_t size) {
    Bytes bytes(size);
    Random("shelf", "noise").fill(bytes);
    return bytes;
}

} // namespace

TEST_CASE("The oldest replays make room, but never a running match's, a renamed one or a best") {
    const test::ScratchFolder data;
    const std::filesystem::path folder = replayFolder(data.path());
    for (const std::string& name :
         {oldReplay(1), oldReplay(2), oldReplay(3), oldReplay(4), std::string("0 keep me.mzr")}) {
        REQUIRE(io::writeFile(folder / name, std::string(1000, 'x')));
    }
    ReplayStore store(data.path(), 18'000);
    REQUIRE(store.append(1, "race", incompressible(90'000)));
    REQUIRE(store.append(2, "race", incompressible(5000)));
    CHECK_FALSE(store.overflows());
    const std::string newest = store.close(2);
    REQUIRE(store.overflows());

    store.makeRoom({oldReplay(1)});
    std::set<std::string> left;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        left.insert(entry.path().filename().string());
    }
    CHECK_FALSE(store.overflows());
    CHECK(left == std::set<std::string>{"0 keep me.mzr", oldReplay(1), oldReplay(4), newest, store.close(1)});
}

TEST_CASE("A replay that cannot be written says so once, and gets no more") {
    const test::ScratchFolder data;
    ReplayStore store(data.path(), mebibyte);
    REQUIRE(io::writeFile(replayFolder(data.path()), "a file is in the way"));
    CHECK(test::contains(store.append(1, "race", incompressible(10)).error().message, "replays"));
    std::filesystem::remove(replayFolder(data.path()));
    CHECK(store.append(1, "race", incompressible(10)));
    CHECK(store.close(1).empty());

    REQUIRE(store.append(2, "race", incompressible(10)));
    CHECK(isReplayName(store.close(2)));
}

TEST_CASE("No name that a shelf gives can lead out of its folder") {
    CHECK(isReplayName(oldReplay(1)));
    for (const char* name : {"", "server.key", "20200101-120000-../x-0123abcd.mzr", "../00101-120000-race-0123abcd.mzr",
                             "20200101-120000--0123abcd.mzr"}) {
        CHECK_FALSE(isReplayName(name));
    }
}

TEST_CASE("A personal best leads to its replay and seat") {
    const test::ScratchDatabase scratch;
    Database database = scratch.open();
    replay::MatchReport report = test::reportOf({"Ada", "Ben"});
    for (const int ticks : {900, 800, 850}) {
        report.replayName = std::to_string(ticks);
        report.entrants[1].feats = {{"fastest floor 1", Feat::Unit::Ticks, ticks}};
        REQUIRE(test::save(database, report, 0));
    }
    const BestRun run = database.records().bestRuns(test::identityOf("Ben")).value().at(0);
    CHECK(run.replayName == "800");
    CHECK(run.seat == 1);
    CHECK(database.records().preciousReplays(0).value() == std::set<std::string>{"800"});
    CHECK(database.results().matches({}, 1).value().at(0).replayName == "850");
}

} // namespace mazerace::storage
