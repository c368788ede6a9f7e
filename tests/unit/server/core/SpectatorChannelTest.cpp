#include "server/core/spectators/SpectatorChannel.hpp"

#include "common/replay/FloorTimeline.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/LockstepMatch.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::server {

TEST_CASE("A newcomer to a very long and crowded floor is sent a bounded history, from a key frame") {
    CAPTURE(test::seed());
    Match match = test::botMatch({.seed = test::seed(), .mazeCells = 40, .timeLimitSeconds = 3600}, {});
    Random random(test::seed(), "fidgeting");
    auto fidget = std::make_shared<replay::Ghost>(replay::Ghost{.floors = {{}}});
    std::ranges::generate_n(std::back_inserter(fidget->floors[0]), secondsToTicks(3600),
                            [&] { return Input::clamped(random.between(-127, 127), random.between(-127, 127)); });
    while (match.hasSeat()) {
        match.addGhost({"Fidget"}, fidget);
    }
    SpectatorChannel channel;
    Outbox outbox;
    for (std::size_t bytes = 0; bytes < SpectatorChannel::maxHistoryBytes * 5 / 4;) {
        match.step();
        const std::vector<replay::EncodedEntry> entries = match.takeStreamEntries();
        for (const replay::EncodedEntry& entry : entries) {
            bytes += entry.bytes.size();
        }
        channel.tick({}, entries, outbox);
    }
    REQUIRE(outbox.outgoing.empty());
    for (int tick = 0; tick < SpectatorChannel::sendTicks; ++tick) {
        channel.tick({7}, {}, outbox);
    }

    std::optional<replay::FloorTimeline> timeline;
    std::size_t sent = 0;
    for (const Outbox::OutgoingMessage& outgoingMessage : outbox.outgoing) {

        REQUIRE(outgoingMessage.message.bytes.size() <= net::maxReliableBytes);
        const auto packet =
            std::get<protocol::StreamPacket>(protocol::decodeNotice(outgoingMessage.message.bytes).value());
        for (const Bytes& bytes : packet.entries) {
            sent += bytes.size();
            const protocol::StreamEntry entry = protocol::decodeStreamEntry(bytes).value();
            if (!timeline) {
                timeline.emplace(std::get<protocol::FloorStart>(entry));
            }
            REQUIRE(timeline->add(entry, bytes));
        }
    }
    CHECK(sent < SpectatorChannel::maxHistoryBytes + 50'000);
    CHECK(timeline->firstTick() > 0);
    CHECK(timeline->lastTick() >= match.world().tick - 2 * SpectatorChannel::sendTicks);
    CHECK(timeline->mazes().at(2)->shape({79, 79}) == match.world().mask(2).shape({79, 79}));
}

} // namespace mazerace::server
