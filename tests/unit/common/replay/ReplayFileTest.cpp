#include "common/maze/generators/Generators.hpp"
#include "common/replay/Verify.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/SampleMatch.hpp"

#include <fstream>

namespace mazerace::replay {
namespace {

using test::SampleMatch;

std::string refusalOf(ByteView file) {
    const Result<Replay> replay = Replay::read(file);
    return replay ? "none" : replay.error().message;
}

/// It shows the truth as far as it goes, and verifies.
Tick checkPlaysUpToCut(ByteView file) {
    const Replay replay = Replay::read(file).value();
    CHECK_FALSE(replay.ending());
    CHECK(replay.timeline(replay.floors().size() - 1).newest() == SampleMatch::get().truth.at(replay.lastTick()));
    CHECK(verify(replay).reason.empty());
    return replay.lastTick();
}

} // namespace

TEST_CASE("A file that is cut anywhere plays up to the cut") {
    CAPTURE(test::seed());
    const ByteView file = SampleMatch::get().file;
    Random random(test::seed(), "cuts");
    Tick reached = -1;
    for (std::size_t size = 2000; size < file.size(); size += static_cast<std::size_t>(random.between(1, 6000))) {
        CAPTURE(size);
        const Tick tick = checkPlaysUpToCut(file.first(size));
        CHECK(tick >= std::exchange(reached, tick));

        // After a power cut, the part that never reached the disk reads as zeros.
        Bytes padded(file.begin(), file.begin() + static_cast<std::ptrdiff_t>(size));
        padded.resize(size + 8192);
        CHECK(checkPlaysUpToCut(padded) >= tick);
    }
    const Tick lastTick = SampleMatch::get().truth.rbegin()->first;
    CHECK(Replay::read(file.first(file.size() - 5)).value().lastTick() >= lastTick - 2 * Recorder::chunkTicks);
}

TEST_CASE("So does one whose entries stop in the middle of one") {
    const Bytes entries = unpack(SampleMatch::get().file).value();
    for (std::size_t size = 9000; size < entries.size(); size += 7919) {
        CAPTURE(test::seed(), size);
        Bytes file;
        test::appendChunk(file, ByteView(entries).first(size));
        checkPlaysUpToCut(file);
    }
}

TEST_CASE("A changed byte is never taken for part of the match") {
    CAPTURE(test::seed());
    Random random(test::seed(), "damage");
    int refused = 0;
    for (int round = 0; round < 60; ++round) {
        Bytes file = SampleMatch::get().file;
        const auto at = static_cast<std::size_t>(random.between(4, static_cast<int>(file.size()) - 1));
        file[at] ^= static_cast<std::uint8_t>(random.between(1, 255));
        CAPTURE(at);
        // A wrong length can only look like a cut.
        if (const Result<Replay> replay = Replay::read(file)) {
            CHECK(verify(*replay).reason.empty());
        } else {
            refused += test::contains(replay.error().message, "damaged after byte") ? 1 : 0;
        }
    }
    CHECK(refused > 45);
}

TEST_CASE("A file that is not a replay of ours is refused with the cause") {
    CHECK(refusalOf({}) == "it is empty");
    CHECK(refusalOf(asBytes("\x89PNG\r\n and so on")) == "it is not a Mazerace replay");
    CHECK(refusalOf(pack(asBytes("some other program's data"))) == "it is not a Mazerace replay");
    CHECK(refusalOf(pack(asBytes("mazerace-replay \n"))) == "it is not a Mazerace replay");
    CHECK(test::contains(refusalOf(pack(asBytes("mazerace-replay 2\n"))), "newer Mazerace"));
    CHECK(refusalOf(packOpening(0)) == "it ends before its match begins");
    CHECK(test::contains(refusalOf(Bytes(maxFileBytes + 1)), "larger than the limit"));

    Bytes file;
    test::appendChunk(file, asBytes("\xff\xff\xff\x7f"));
    CHECK(refusalOf(file) == "it is damaged: an entry is too long");

    Bytes bomb = packOpening(0);
    const Bytes mebibyte = pack(Bytes(1 << 20, 1));
    for (int count = 0; count < 10'000; ++count) {
        bomb.insert(bomb.end(), mebibyte.begin(), mebibyte.end());
    }
    CHECK(test::contains(refusalOf(bomb), "unpacks to more than"));
}

TEST_CASE("Entries and takes from a later release are passed over") {
    Bytes entries = unpack(SampleMatch::get().file).value();
    const Bytes laterEntry{3, 0xa0, 0x06, 1};
    entries.insert(entries.begin(), laterEntry.begin(), laterEntry.end());
    Bytes file;
    test::appendChunk(file, entries);
    CHECK(verify(Replay::read(file).value()).reason.empty());

    const Bytes withLaterEntries = test::rewritten(SampleMatch::get().file, [](ReplayEntry& entry) {
        entry = std::holds_alternative<Checkpoint>(entry) ? ReplayEntry(RecordedStreamEntry{{0xa0, 0x06, 1}}) : entry;
    });
    CHECK(verify(Replay::read(withLaterEntries).value()).reason.empty());
}

TEST_CASE("The kept replay of format 1 still plays, and verifies unless the rules have moved on") {
    std::ifstream stream(MAZERACE_SAMPLES "/replay-1.mzr", std::ios::binary);
    const Bytes file(std::istreambuf_iterator<char>(stream), {});
    const Replay replay = Replay::read(file).value();
    CHECK(replay.setup().options.seed == "sample");
    CHECK(replay.ending() == Ending::Finished);
    REQUIRE(replay.floors().size() == 3);
    CHECK(replay.roster().racers.at(0).name == "Zoë");

    Hasher shown("all that it shows");
    for (std::size_t floor = 0; floor < replay.floors().size(); ++floor) {
        const FloorTimeline timeline = replay.timeline(floor);
        Playhead playhead;
        for (Tick tick = timeline.firstTick(); tick <= timeline.lastTick(); ++tick) {
            playhead.moveTo(timeline, tick);
            for (const RacerState& runner : playhead.before().runners) {
                shown.add(runner.place->maze)
                    .add(runner.place->position.x)
                    .add(runner.place->position.y)
                    .add(runner.score.coins);
            }
        }
        addToHash(shown, *timeline.mazes().at(2));
    }
    CHECK(shown.shortHex() == "909d34a4100e24d8");
    CHECK(verify(replay).kind ==
          (findMode("race")->traits().rulesVersion == 1 ? Verdict::Kind::Verified : Verdict::Kind::OtherRules));
}

TEST_CASE("So do the kept replays of the other modes") {
    const auto [mode, thingsShown] = GENERATE(table<std::string, std::string>(
        {{"expedition", "2966abc022c3b73b"}, {"spelunk", "e233c2512b101e10"}, {"haunt", "5178fcbc1b00bf3c"}}));
    CAPTURE(mode);
    std::ifstream stream(MAZERACE_SAMPLES "/replay-1-" + mode + ".mzr", std::ios::binary);
    const Replay replay = Replay::read(Bytes(std::istreambuf_iterator<char>(stream), {})).value();
    CHECK(replay.ending() == Ending::Finished);

    Hasher shown("the things that it shows");
    const FloorTimeline timeline = replay.timeline(0);
    Playhead playhead;
    for (Tick tick = timeline.firstTick(); tick <= timeline.lastTick(); ++tick) {
        playhead.moveTo(timeline, tick);
        for (const Prop& prop : playhead.before().props) {
            const Thing& thing = prop.thing;
            shown.add(thing.id).add(thing.position.x).add(thing.position.y).add(thing.detail);
        }
    }
    CHECK(shown.shortHex() == thingsShown);
    CHECK(verify(replay).kind ==
          (findMode(mode)->traits().rulesVersion == 1 ? Verdict::Kind::Verified : Verdict::Kind::OtherRules));
}

} // namespace mazerace::replay
