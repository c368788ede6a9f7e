#include "client/core/match/InputSender.hpp"

#include "common/protocol/Crowd.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {
namespace {

/// Ten seconds against a server that hears each batch at once. Gives the batches a second.
int batchesASecond(const std::function<Input(Tick)>& inputAt, double loss, int rivals) {
    constexpr int seconds = 10;
    const Time start;
    protocol::Snapshot snapshot;
    snapshot.view.things.resize(static_cast<std::size_t>(rivals));
    InputSender sender(snapshot, {}, start, 1);
    std::deque<Input> unconfirmed;
    std::vector<Input> heard{Input{}};
    int batches = 0;
    for (Tick tick = 1; tick <= seconds * ticksPerSecond; ++tick) {
        const Time now = start + ticksToDuration(tick);
        sender.advance(now, loss);
        sender.onInput(tick, unconfirmed.emplace_back(inputAt(tick)));
        if (const auto batch = sender.takeBatch(now, unconfirmed)) {
            ++batches;
            heard.insert(heard.end(), batch->inputs.begin(), batch->inputs.end());
            REQUIRE(std::ssize(heard) == tick + 1);
            snapshot.view.tick = snapshot.report.heardTick = batch->lastTick;
            sender.onSnapshot(snapshot);
            unconfirmed.clear();
        }
        // No change waits for more than the next batch's turn.
        REQUIRE((tick % inputSendTicks != 0 || heard.back() == inputAt(tick)));
    }
    return batches / seconds;
}

} // namespace

TEST_CASE("a held input is sent seldom, unless the link is lossy or there is a crowd, and a change always") {
    const auto held = [](Tick) { return Input::keys(1, 0); };
    CHECK(batchesASecond(held, 0, 0) == 10);
    CHECK(batchesASecond(held, 0.05, 0) == 19);
    CHECK(batchesASecond(held, 0, protocol::crowdRivals) == 19);
    CHECK(batchesASecond([](Tick tick) { return Input::clamped(tick % 100, 0); }, 0, 0) == 30);
    CHECK(batchesASecond([](Tick tick) { return Input::clamped(tick / 37, 0); }, 0, 0) < 13);
}

} // namespace mazerace::client
