#include "common/replay/Verify.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/SampleMatch.hpp"

namespace mazerace::replay {
namespace {

using test::SampleMatch;

template <typename Kind, typename Edit>
Verdict verdictAfter(const Edit& edit) {
    const Bytes file = test::rewritten(SampleMatch::get().file, [&](ReplayEntry& entry) {
        if (auto* found = std::get_if<Kind>(&entry)) {
            edit(*found);
        }
    });
    return verify(Replay::read(file).value());
}

template <typename Kind, typename Edit>
Verdict verdictAfterEntry(const Edit& edit) {
    return verdictAfter<RecordedStreamEntry>([&](RecordedStreamEntry& entry) {
        protocol::StreamEntry decoded = protocol::decodeStreamEntry(entry.bytes).value();
        if (auto* found = std::get_if<Kind>(&decoded)) {
            edit(*found);
            entry.bytes = protocol::encodeStreamEntry(*found);
        }
    });
}

void checkDiffers(const Verdict& verdict, Tick tick, std::string_view cause) {
    INFO(verdict.reason);
    CHECK(verdict.kind == Verdict::Kind::Differs);
    CHECK(verdict.tick == tick);
    CHECK(test::contains(verdict.reason, cause));
}

} // namespace

TEST_CASE("A replay verifies to its last tick, also when it has been packed afresh") {
    CAPTURE(test::seed());
    const Verdict verdict = verdictAfter<End>([](End&) {});
    CHECK(verdict.reason.empty());
    CHECK(verdict.tick == SampleMatch::get().truth.rbegin()->first);
    CHECK(verify(Replay::read(SampleMatch::get().file).value()).kind == Verdict::Kind::Verified);
}

TEST_CASE("One changed input is caught at its very tick, even one that moves nobody") {
    CAPTURE(test::seed());
    Random random(test::seed(), "tampering");
    for (int round = 0; round < 12; ++round) {
        // The first is in the countdown.
        const Tick tick = round == 0 ? 50 : random.between(1, SampleMatch::get().truth.rbegin()->first);
        const auto seat = static_cast<std::uint8_t>(random.below(2));
        CAPTURE(tick, seat);
        Tick first = 1;
        Input held;
        checkDiffers(
            verdictAfter<Steps>([&](Steps& steps) {
                const Tick offset = tick - std::exchange(first, first + static_cast<Tick>(steps.checks.size()));
                const auto after = std::ranges::upper_bound(steps.changes, offset, {}, &Steps::Change::offset);
                std::for_each(steps.changes.begin(), after,
                              [&](const Steps::Change& change) { held = change.seat == seat ? change.input : held; });
                if (offset >= 0 && tick < first) {
                    steps.changes.insert(after,
                                         {offset, seat, Input::clamped(held.x > 0 ? held.x - 1 : held.x + 1, held.y)});
                }
            }),
            tick, "inputs");
    }
}

TEST_CASE("Each thing that a replay says is checked") {
    CAPTURE(test::seed());
    const Replay honest = Replay::read(SampleMatch::get().file).value();
    const Replay::Floor& first = honest.floors()[0];

    SECTION("the seed, against the hash announced before") {
        checkDiffers(verdictAfter<Setup>([](Setup& setup) { setup.options.seed += "x"; }), 0, "announced");
    }
    SECTION("the options") {
        checkDiffers(verdictAfter<Setup>([](Setup& setup) { setup.options.mazeCells = 8; }), 0, "hash");
    }
    SECTION("a periodic hash") {
        checkDiffers(verdictAfter<Checkpoint>(
                         [](Checkpoint& point) { point.hash[0] = point.tick == 600 ? 'x' : point.hash[0]; }),
                     600, "hash");
    }
    SECTION("a wall") {
        checkDiffers(
            verdictAfterEntry<protocol::WallStrip>([](protocol::WallStrip& strip) { strip.shapes[20][8] ^= 1U; }), 0,
            "mazes");
    }
    SECTION("a frame of the stream") {
        protocol::FrameReader reader;
        protocol::FrameWriter writer;
        protocol::FloorStart start;
        const Verdict verdict = verdictAfter<RecordedStreamEntry>([&](RecordedStreamEntry& entry) {
            const protocol::StreamEntry decoded = protocol::decodeStreamEntry(entry.bytes).value();
            start =
                std::holds_alternative<protocol::FloorStart>(decoded) ? std::get<protocol::FloorStart>(decoded) : start;
            if (const auto* frame = std::get_if<protocol::FrameEntry>(&decoded);
                frame != nullptr && reader.read(entry.bytes, start)) {
                SpectatorView spectatorView = reader.spectatorView();
                spectatorView.runners[0].score.coins += spectatorView.tick == 303 ? 1 : 0;
                entry.bytes = writer.write(spectatorView, spectatorView.props, reader.events(), frame->key);
            }
        });
        checkDiffers(verdict, 303, "stream");
    }
    SECTION("a floor's results") {
        checkDiffers(
            verdictAfterEntry<protocol::Results>([](protocol::Results& results) { ++results.rows[0].standing.points; }),
            first.stage.endsAt, "floor's results");
    }
    SECTION("the winner's name") {
        checkDiffers(verdictAfterEntry<protocol::Results>([](protocol::Results& results) {
                         results.rows[0].racer.name += results.matchOver ? "!" : "";
                     }),
                     honest.lastTick(), "match's results");
    }
    SECTION("when someone left") {
        checkDiffers(verdictAfter<Seating>([](Seating& seating) { seating.tick += seating.leaves ? 1 : 0; }), 401,
                     "inputs");
    }
    SECTION("a seat that nobody had") {
        checkDiffers(verdictAfter<Seating>([](Seating& seating) { seating.seat += seating.leaves ? 9 : 0; }), 400,
                     "seat 11");
    }
    SECTION("the ending") {
        checkDiffers(verdictAfter<End>([](End& end) { end.ending = Ending::Abandoned; }), honest.lastTick(),
                     "did not end");
    }
}

TEST_CASE("Other rules are not taken for tampering") {
    const Verdict older = verdictAfter<Setup>([](Setup& setup) { --setup.rulesVersion; });
    CHECK(older.kind == Verdict::Kind::OtherRules);
    CHECK(older.reason.starts_with("older rules"));
    CHECK(verdictAfter<Setup>([](Setup& setup) { ++setup.rulesVersion; }).reason.starts_with("newer rules"));
    CHECK(
        verdictAfter<Setup>([](Setup& setup) { setup.options.generator = "later"; }).reason.starts_with("newer rules"));
    CHECK(verdictAfter<Setup>([](Setup& setup) {
              setup.options.generatorSettings["later"] = 1;
          }).reason.starts_with("newer rules"));
    CHECK(verdictAfter<Setup>([](Setup& setup) { setup.options.mazeCells = 100'000; }).kind ==
          Verdict::Kind::OtherRules);
}

} // namespace mazerace::replay
