// Events on their way to players, spectators and replays.
#include "client/core/match/EventQueue.hpp"
#include "client/core/watch/ReplayPlayer.hpp"
#include "common/features/items/Components.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Games.hpp"
#include "tests/support/LockstepMatch.hpp"
#include "tests/support/NetworkSimulation.hpp"

#include <fstream>

namespace mazerace::test {
namespace {

using Tally = std::map<std::pair<EventKind, Seat>, int>;

replay::Replay storedReplay(const std::string& name) {
    std::ifstream file(MAZERACE_SAMPLES "/" + name, std::ios::binary);
    return replay::Replay::read(Bytes(std::istreambuf_iterator<char>(file), {})).value();
}

std::set<EventKind> eventsShownBy(const std::shared_ptr<const replay::Replay>& stored) {
    client::ReplayPlayer player(stored);
    std::set<EventKind> shown;
    for (; !player.playback().paused; player.advance(500ms)) {
        const client::ClientFrame frame = player.takeFrame();
        for (const client::SceneEvent& each : frame.spectatorScene.value().events) {
            shown.insert(each.event.kind);
        }
    }
    return shown;
}

} // namespace

TEST_CASE(
    "Over a lossy link a racer is shown each of its own events and each rival's finish once, and no rival's coin") {
    CAPTURE(seed());
    server::ServerConfig config = quickMatch(seed(), 2);
    config.room.match.items = false; // With them, a contested coin waits for the server.
    NetworkSimulation sim(seed(), config);
    Player& ada = sim.join("Ada", link(150ms, 30ms, 0.2, 0.1));
    sim.join("Bo", link(40ms));
    Tally shown;
    int coinsShownLate = 0;
    sim.afterServerTick = [&] {
        for (const client::SceneEvent& each : ada.client->takeFrame().events) {
            ++shown[{each.event.kind, each.event.seat}];
            coinsShownLate += each.event.kind == event::coinTaken && each.event.tick <= sim.world().tick ? 1 : 0;
        }
    };
    REQUIRE(sim.runMatch());

    const Seat own = ada.matchResults()->yourSeat.value();
    Tally expected;
    const replay::FloorTimeline timeline = replay::Replay::fromEntries(sim.replayEntries.at(1)).value().timeline(0);
    for (const Event& each : timeline.events()) {
        if (each.seat == own || each.kind != event::coinTaken) {
            ++expected[{each.kind, each.seat}];
        }
    }
    REQUIRE(expected.at({event::coinTaken, own}) >= 4);
    REQUIRE(expected.at({event::finished, 1 - own}) == 1);
    CHECK(shown == expected);
    CHECK(coinsShownLate <= 1); // Only a correction can make one late.
}

TEST_CASE("An event that prediction missed is shown when it arrives, and a witnessed one when the picture gets there") {
    const View view{.tick = 103, .seat = 1, .things = {{70, kind::spider, {pixelUnits * 8, 0}}}};
    client::EventQueue queue;
    queue.predicted({.kind = event::coinTaken, .seat = 1, .entity = 64, .tick = 100}, view);
    CHECK(queue.take(90, {}).size() == 1);

    queue.received({.kind = event::coinTaken, .seat = 1, .entity = 64, .tick = 103}, view);
    queue.received({.kind = event::coinTaken, .seat = 1, .entity = 65, .tick = 103}, view);
    queue.received({.kind = event::enemyDied, .entity = 70, .tick = 103}, view);
    queue.received({.kind = 199, .seat = 1, .tick = 103}, view); // From a later release.
    const std::vector<client::SceneEvent> atOnce = queue.take(102, {});
    REQUIRE(atOnce.size() == 1);
    CHECK(atOnce[0].event.entity == 65);
    const std::vector<client::SceneEvent> later = queue.take(103, {});
    REQUIRE(later.size() == 1);
    CHECK((later[0].subject.value().kind == kind::spider && later[0].where.value().x == 8));
}

TEST_CASE("Any events come out of a frame as they went in, and a list that is cut short or out of range is refused") {
    CAPTURE(seed());
    Random random(seed(), "events");
    const protocol::FloorStart floor{.mode = "race", .floor = 1, .mazes = {{{9, 9}}, {{9, 9}}}};
    const SpectatorView watched{.tick = 1000, .stage = {.floor = 1}, .runners = {{0}, {1}}};
    const auto frameWith = [&](const Events& events) {
        return protocol::FrameWriter().write(watched, {}, events, true);
    };
    protocol::FrameReader reader;
    Events events;
    while (events.size() < protocol::maxFrameEvents) {
        const Transform place{random.below(2), {random.below(9 * tileUnits), random.below(9 * tileUnits)}};
        events.push_back({random.below(256), random.between(Event::nobody, 1), random.below(1 << random.below(28)),
                          random.percent(50) ? random.below(1 << 20) : 0,
                          random.percent(50) ? std::optional(place) : std::nullopt, random.between(0, 1000)});
    }
    REQUIRE(reader.read(frameWith(events), floor));
    CHECK(reader.events() == events);

    events.emplace_back();
    CHECK_FALSE(reader.read(frameWith(events), floor));
    for (const Event& wrong : Events{{.kind = 256}, {.seat = maxSeats}, {.amount = 1 << 28}, {.tick = -1}}) {
        CHECK_FALSE(reader.read(frameWith({wrong}), floor));
    }
    Bytes cut = frameWith({{.tick = 1000}});
    REQUIRE((cut.back() == 0 && reader.read(cut, floor)));
    cut.back() = 1; // It promises an entity.
    CHECK_FALSE(reader.read(cut, floor));
}

TEST_CASE("The kept replay of a race with items still tells of them") {
    const auto stored = std::make_shared<const replay::Replay>(storedReplay("replay-1-items.mzr"));
    REQUIRE(stored->hasEvents());
    CHECK(
        std::ranges::includes(eventsShownBy(stored), std::array{event::finished, event::chestOpened, event::itemUsed}));
}

TEST_CASE("A replay that was stored without events is played with those that its inputs lead to") {
    const auto [name, wanted] =
        GENERATE(std::pair("replay-1.mzr", event::finished), std::pair("replay-1-expedition.mzr", event::enemyHurt),
                 std::pair("replay-1-spelunk.mzr", event::bounced), std::pair("replay-1-haunt.mzr", event::orbEaten));
    CAPTURE(name);
    const auto stored = std::make_shared<const replay::Replay>(storedReplay(name));
    REQUIRE_FALSE(stored->hasEvents());
    CHECK(eventsShownBy(stored).contains(wanted));
}

TEST_CASE("A replay under other rules still plays, with no events") {
    std::ifstream file(MAZERACE_SAMPLES "/replay-1.mzr", std::ios::binary);
    const Bytes changed = rewritten(Bytes(std::istreambuf_iterator<char>(file), {}), [](replay::ReplayEntry& entry) {
        if (auto* setup = std::get_if<replay::Setup>(&entry)) {
            setup->rulesVersion = 0;
        }
    });
    client::ReplayPlayer player(std::make_shared<const replay::Replay>(replay::Replay::read(changed).value()));
    for (; !player.playback().paused; player.advance(500ms)) {
        REQUIRE(player.takeFrame().spectatorScene.value().events.empty());
    }
    CHECK(player.takeFrame().matchResults);
}

TEST_CASE("A replay with an event that did not happen does not verify") {
    server::Match match = botMatch({.seed = seed(), .floors = 1}, {bots::Skill::Expert});
    const Bytes honest = record(match);
    protocol::FloorStart start;
    protocol::FrameReader reader;
    protocol::FrameWriter writer;
    const Bytes forged = rewritten(honest, [&](replay::ReplayEntry& entry) {
        auto* kept = std::get_if<replay::RecordedStreamEntry>(&entry);
        const protocol::StreamEntry decoded =
            kept != nullptr ? protocol::decodeStreamEntry(kept->bytes).value() : protocol::StreamEntry{};
        start = std::holds_alternative<protocol::FloorStart>(decoded) ? std::get<protocol::FloorStart>(decoded) : start;
        if (const auto* frame = std::get_if<protocol::FrameEntry>(&decoded);
            frame != nullptr && reader.read(kept->bytes, start)) {
            const Events lie{{.kind = event::finished, .seat = 0, .tick = 8}};
            kept->bytes = writer.write(reader.spectatorView(), reader.spectatorView().props,
                                       reader.spectatorView().tick == 9 ? lie : reader.events(), frame->key);
        }
    });
    CHECK(replay::verify(replay::Replay::read(honest).value()).kind == replay::Verdict::Kind::Verified);
    const replay::Verdict verdict = replay::verify(replay::Replay::read(forged).value());
    CHECK((verdict.kind == replay::Verdict::Kind::Differs && verdict.tick == 8));
}

} // namespace mazerace::test
