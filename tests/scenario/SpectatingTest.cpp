#include "client/core/watch/RacerViewpoint.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using client::ConnectionStatus;
using server::Spectating;

/// With a slow bot to keep each floor going.
server::ServerConfig watchable(Spectating policy, int floors = 2) {
    return {.casterToken = "lantern",
            .room = {.match = {.floors = floors, .mazeCells = 7},
                     .fillTo = 3,
                     .botSkill = bots::Skill::Easy,
                     .spectating = policy}};
}

Player& spectate(NetworkSimulation& sim, const char* token = "", net::Faults faults = {}) {
    return sim.joinWith({.name = "Fan", .spectate = true, .casterToken = token}, faults);
}

Player& startRace(NetworkSimulation& sim) {
    Player& ada = sim.join("Ada");
    REQUIRE(sim.runUntil([&] { return ada.racing(); }));
    return ada;
}

std::vector<std::string> chatOf(Player& player) {
    std::vector<std::string> lines;
    for (const client::ChatEntry& entry : player.client->takeFrame().chat) {
        if (entry.kind != client::ChatEntry::Kind::Event) {
            lines.push_back(entry.text);
        }
    }
    return lines;
}

/// Looks at every message to one client, for anything about a floor that is still running in which it has no seat.
class PeekDetector {
public:
    PeekDetector(NetworkSimulation& sim, Player& player) : m_sim(&sim) {
        player.client->watch([this](const net::Message& message) { hear(message); });
    }

    std::set<int> floorsShown;
    int peeks = 0;

private:
    void hear(const net::Message& message) {
        if (message.delivery == net::Delivery::Unreliable) {
            m_racingFloor = m_reader.read(message.bytes).value().view.stage.floor;
            return;
        }
        const protocol::Notice notice = protocol::decodeNotice(message.bytes).value();
        if (const auto* reveal = std::get_if<protocol::Reveal>(&notice)) {
            note(reveal->record.floor);
        }
        const auto* packet = std::get_if<protocol::StreamPacket>(&notice);
        for (const Bytes& bytes : packet != nullptr ? packet->entries : std::vector<Bytes>{}) {
            const protocol::StreamEntry entry = protocol::decodeStreamEntry(bytes).value();
            m_streamedFloor = std::holds_alternative<protocol::FloorStart>(entry)
                                  ? std::get<protocol::FloorStart>(entry).floor
                                  : m_streamedFloor;
            floorsShown.insert(m_streamedFloor);
            note(m_streamedFloor);
        }
        peeks += m_sim->match() != nullptr && contains(asText(message.bytes), m_sim->world().options.seed) ? 1 : 0;
    }

    void note(int floor) {
        const server::Match* match = m_sim->match();
        if (match == nullptr || floor < match->world().stage.floor || !match->floorRunning()) {
            return;
        }
        const auto finished = [](const auto& row) { return row.component.finishedAt.has_value(); };
        peeks += floor == m_racingFloor && std::ranges::any_of(match->world().scores, finished) ? 0 : 1;
    }

    NetworkSimulation* m_sim;
    protocol::SnapshotReader m_reader;
    int m_racingFloor = 0;
    int m_streamedFloor = 0;
};

} // namespace

TEST_CASE("A spectator who joins late, on a bad link, agrees with one who was there from the start") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), watchable(Spectating::Open));
    std::map<Tick, SpectatorView> truth;
    sim.afterServerTick = [&] {
        if (sim.match() != nullptr) {
            truth[sim.world().tick] = spectatorViewOf(sim.world());
        }
    };
    const Player& early = spectate(sim);
    sim.run(1s);
    startRace(sim);
    REQUIRE(sim.runUntil(
        [&] { return sim.world().stage.floor == 2 && sim.world().tick > sim.world().stage.startsAt + 480; }, 5min));
    const Player& late = spectate(sim, "", link(150ms, 20ms, 0.1));
    REQUIRE(sim.runUntil([&] { return sim.world().tick == sim.world().stage.endsAt + 400; }, 5min));

    const replay::FloorTimeline& first = *early.client->timeline();
    const replay::FloorTimeline& second = *late.client->timeline();
    CHECK(second.firstTick() == first.firstTick());
    CHECK(second.trails() == first.trails());
    CHECK(second.events() == first.events());
    CHECK(second.floorResults().value() == first.floorResults().value());
    std::array<replay::Playhead, 2> playheads;
    for (Tick tick = first.firstTick(); tick <= second.lastTick(); ++tick) {
        playheads[0].moveTo(first, tick);
        playheads[1].moveTo(second, tick);
        REQUIRE(playheads[1].before() == playheads[0].before());
        REQUIRE(playheads[1].before() == truth.at(playheads[1].before().tick));
    }
    REQUIRE(sim.runMatch());
    sim.run(1s);
    CHECK(late.client->seedCheck(1) == client::SeedCheck::Passed);
    CHECK(late.status() == ConnectionStatus::Lobby);
}

TEST_CASE("Following a racer shows what that racer's own client was told") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), watchable(Spectating::Open, 1));
    Player& fan = spectate(sim);
    Player& ada = sim.join("Ada");
    protocol::SnapshotReader reader;
    std::map<Tick, View> told;
    ada.client->watch([&](const net::Message& message) {
        if (message.delivery == net::Delivery::Unreliable) {
            const View view = reader.read(message.bytes).value().view;
            told[view.tick] = view;
        }
    });
    ada.skill = bots::Skill::Easy;
    int compared = 0;
    int rivals = 0;
    sim.afterServerTick = [&] {
        const std::optional<client::SpectatorScene> spectatorScene = fan.client->takeFrame().spectatorScene;
        if (!spectatorScene || !told.contains(spectatorScene->spectatorView->tick)) {
            return;
        }
        const View own = told.extract(spectatorScene->spectatorView->tick).mapped();
        const View followed = client::viewOf(*spectatorScene, own.seat);
        const auto isRival = [](const Thing& thing) { return thing.kind == kind::rival; };
        REQUIRE(followed.position == Thing::rounded(own.position));
        REQUIRE(std::tie(followed.maze, followed.walker, followed.scores) ==
                std::tie(own.maze, own.walker, own.scores));
        REQUIRE(std::ranges::includes(followed.things, own.things, {}, &Thing::id, &Thing::id));
        REQUIRE(std::ranges::count_if(followed.things, isRival) == std::ranges::count_if(own.things, isRival));
        rivals += static_cast<int>(std::ranges::count_if(own.things, isRival));
        ++compared;
    };
    REQUIRE(sim.runMatch());
    CHECK(compared > 100);
    CHECK(rivals > 20);
}

TEST_CASE("On a bad link the picture still moves on steadily") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), watchable(Spectating::Open, 1));
    Player& fan = spectate(sim, "", link(150ms, 20ms, 0.05));
    startRace(sim);
    int frozen = 0;
    double tick = fan.client->takeFrame().spectatorScene.value().tick;
    for (int frame = 0; frame < 600; ++frame) {
        sim.run(fan.frameTime * 2);
        const double now = fan.client->takeFrame().spectatorScene.value().tick;
        REQUIRE(now >= tick);
        REQUIRE(sim.world().tick - now < 120);
        frozen += now == std::exchange(tick, now) ? 1 : 0;
    }
    CHECK(frozen < 30);
}

TEST_CASE("Under a delay, or without the token, nothing of a running floor reaches anyone who is not in it") {
    CAPTURE(seed());
    const Spectating policy = GENERATE(Spectating::Delayed, Spectating::Casters, Spectating::Open);
    NetworkSimulation sim(seed(), watchable(policy, 3));
    Player& caster = spectate(sim, "lantern");
    PeekDetector casters(sim, caster);
    startRace(sim);
    Player& fan = spectate(sim);
    PeekDetector fans(sim, fan);
    Player& latecomer = sim.joinWith({.name = "Ben", .room = "room-1"});
    PeekDetector latecomers(sim, latecomer);
    sim.run(1s);
    if (policy == Spectating::Casters) {
        CHECK(fan.client->link().refusal() == protocol::Refusal::Reason::CastersOnly);
        fan.crash();
    }
    REQUIRE(sim.runMatch());

    const bool open = policy == Spectating::Open;
    CHECK(casters.peeks > 100);
    CHECK((fans.peeks > 0) == open);
    CHECK((latecomers.peeks > 0) == open);
    CHECK(fans.floorsShown == (policy == Spectating::Casters ? std::set<int>{} : std::set{1, 2, 3}));
    CHECK(latecomer.matchResults()->yourSeat.has_value());
}

TEST_CASE("A delayed floor is shown whole, at its own speed, even if the racers have all gone") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), watchable(Spectating::Delayed, 1));
    Player& fan = spectate(sim);
    Player& ada = startRace(sim);
    REQUIRE(sim.runUntil([&] { return !sim.match()->floorRunning(); }, 5min));
    const Tick length = sim.world().tick;
    CHECK(fan.status() == ConnectionStatus::Lobby);
    CHECK(fan.client->takeFrame().lobby.delayed);
    ada.client->leave();

    sim.run(5s);
    CHECK(std::abs(fan.client->takeFrame().spectatorScene.value().tick - 300) < 60);
    REQUIRE(sim.runUntil([&] { return fan.matchResults() != nullptr; }, ticksToDuration(length) + 12s));
    fan.client->leave();
    sim.run(1s);
    CHECK(sim.server().directory().rooms().empty());
}

TEST_CASE("Racers see how many are watching") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), watchable(Spectating::Open, 1));
    const Player& ada = startRace(sim);
    const Player& liar = spectate(sim, "candle");
    spectate(sim, "lantern");
    sim.run(1s);
    CHECK(contains(liar.client->link().problem(), "wrong caster token"));
    CHECK(ada.client->room().spectators == 1);

    Player& latecomer = sim.joinWith({.name = "Ben", .room = "room-1"});
    sim.run(1s);
    CHECK(latecomer.status() == ConnectionStatus::Watching);
    CHECK(ada.client->room().spectators == 2);
    latecomer.client->leave();
    sim.run(1s);
    CHECK(ada.client->room().spectators == 1);
}

TEST_CASE("A spectator who must wait is shown the clock, the coins and the standings meanwhile") {
    CAPTURE(seed());
    NetworkSimulation sim(seed(), watchable(Spectating::Delayed, 1));
    const Player& ada = startRace(sim);
    Player& fan = spectate(sim, "", link(100ms, 10ms, 0.05));
    REQUIRE(sim.runUntil([&] { return ada.view().score().coins > 0; }));
    sim.run(1500ms);

    const client::ClientFrame frame = fan.client->takeFrame();
    CHECK_FALSE(frame.spectatorScene);
    const protocol::Scoreboard& board = frame.scoreboard.value();
    CHECK(board.stage.endsAt == sim.world().stage.endsAt);
    CHECK(std::abs(board.tick - sim.world().tick) < 30);
    CHECK(board.rows.size() == 3);
    CHECK(board.rows.at(0).racer.name == "Ada");
    CHECK(board.rows.at(0).score.coins > 0);
    REQUIRE(sim.runMatch());
    CHECK_FALSE(fan.client->takeFrame().scoreboard);
}

TEST_CASE("A leader's choice of live spectators holds for the next match, and only where the host allows it") {
    CAPTURE(seed());
    const Spectating policy = GENERATE(Spectating::Delayed, Spectating::Casters, Spectating::Open);
    NetworkSimulation sim(seed(), watchable(policy, 1));
    Player& ada = sim.joinWith({.name = "Ada"});
    sim.run(1s);
    Player& fan = spectate(sim);
    CHECK(ada.client->room().liveSpectatorsFixed == (policy != Spectating::Delayed));
    for (const bool wanted : {false, true, false}) {
        protocol::RoomOptions options = ada.client->room().options;
        options.liveSpectators = wanted;
        ada.client->request(options);
        ada.client->setReady(true);
        REQUIRE(sim.runUntil([&] { return ada.racing(); }));
        sim.run(1s);

        const bool live = policy == Spectating::Open || (wanted && policy == Spectating::Delayed);
        const replay::FloorTimeline* timeline = fan.client->timeline();
        CHECK(ada.client->room().options.liveSpectators == live);
        CHECK((timeline != nullptr && timeline->start().match == sim.match()->id()) == live);
        REQUIRE(sim.runUntil([&] { return ada.status() == ConnectionStatus::Lobby; }, 5min));
        CHECK(contains(sim.reports.back().unratedBecause, "live") == live);
    }
}

TEST_CASE("A full room takes spectators up to its own limit, and a racer's second window does not unseat them") {
    server::ServerConfig config = watchable(Spectating::Open);
    config.room.seats = 1;
    config.room.spectators = 2;
    NetworkSimulation sim(seed(), config);
    const Player& ada = startRace(sim);
    Player& twin = sim.joinWith({.name = "Ada", .spectate = true});
    twin.identity = ada.identity;
    twin.restart(sim.now());
    Player& browser = sim.joinWith({.name = "Ben", .browse = true});
    sim.run(1s);
    browser.client->request(protocol::JoinRoom{"ROOM-1", true});
    sim.run(1s);
    const Player& third = spectate(sim);
    sim.run(1s);

    CHECK(ada.status() == ConnectionStatus::Playing);
    CHECK(twin.status() == ConnectionStatus::Watching);
    CHECK(browser.status() == ConnectionStatus::Watching);
    CHECK(third.client->link().refusal() == protocol::Refusal::Reason::Full);
    CHECK(sim.server().status().players == 1);
    CHECK(sim.server().status().spectators == 2);

    browser.client->request(protocol::LeaveRoom{});
    sim.run(1s);
    CHECK(browser.status() == ConnectionStatus::Browsing);
    CHECK(browser.client->timeline() == nullptr);
}

TEST_CASE("A spectator can go from one running room to another, and back after losing the link") {
    NetworkSimulation sim(seed(), watchable(Spectating::Open, 5));
    sim.joinWith({.name = "Ada", .room = "one", .ready = true});
    sim.joinWith({.name = "Ben", .room = "two", .ready = true});
    sim.run(3s);
    Player& fan = spectate(sim);
    for (const auto& [room, racer] : {std::pair("two", "Ben"), {"one", "Ada"}, {"two", "Ben"}}) {
        sim.run(1s);
        fan.client->request(protocol::JoinRoom{room, true});
        sim.run(1s);
        REQUIRE(fan.status() == ConnectionStatus::Watching);
        CHECK(fan.client->timeline()->roster().racers.at(0).name == racer);
    }
    fan.setFaults(cutLink);
    sim.run(15s);
    fan.setFaults({});
    REQUIRE(sim.runUntil([&] { return fan.status() == ConnectionStatus::Watching && fan.client->room().spectating; }));
    CHECK(fan.client->room().room == "two");
    CHECK(sim.server().status().spectators == 1);
}

TEST_CASE("What the audience says during a floor does not reach those who are still racing") {
    CAPTURE(seed());
    server::ServerConfig config = watchable(Spectating::Open);
    config.room.minPlayers = 2;
    NetworkSimulation sim(seed(), config);
    Player& fan = spectate(sim);
    Player& slow = sim.join("Slow");
    slow.inputSource = [](const View&, const auto&) { return Input::keys(-1, 0); };
    Player& ada = startRace(sim);
    Player& latecomer = sim.joinWith({.name = "Ben", .room = "room-1"});
    const auto say = [&](Player& speaker, const std::string& text) {
        sim.run(300ms);
        speaker.client->request(protocol::Say{text});
        sim.run(300ms);
    };
    say(fan, "go left");
    say(latecomer, "go right");
    say(ada, "hello");
    REQUIRE(sim.runUntil([&] { return ada.view().score().finishedAt.has_value(); }));
    say(ada, "it is north");
    using Lines = std::vector<std::string>;
    CHECK(chatOf(slow) == Lines{"hello"});
    CHECK(chatOf(ada) == Lines{"hello", "it is north"});
    REQUIRE(sim.runUntil([&] { return !sim.match()->floorRunning(); }));
    say(fan, "well run");

    CHECK(chatOf(slow) == Lines{"hello", "go left", "go right", "it is north", "well run"});
    CHECK(chatOf(ada) == Lines{"hello", "it is north", "go left", "go right", "well run"});
    CHECK(chatOf(fan) == Lines{"go left", "go right", "hello", "it is north", "well run"});
    CHECK(slow.last<protocol::ChatLine>()->fromAudience);
}

TEST_CASE("A racer who has finished watches the others until the floor ends") {
    CAPTURE(seed());
    server::ServerConfig config = watchable(Spectating::Delayed);
    config.room.botSkill = bots::Skill::Wander;
    NetworkSimulation sim(seed(), config);
    Player& ada = startRace(sim);
    CHECK_FALSE(ada.client->takeFrame().spectatorScene);
    REQUIRE(sim.runUntil([&] { return ada.view().score().finishedAt.has_value(); }));
    sim.run(1s);
    const client::ClientFrame frame = ada.client->takeFrame();
    CHECK(frame.scene);
    CHECK(frame.spectatorScene.value().racers.at(0).racer.name == "Ada");
    CHECK(frame.spectatorScene->racers.at(1).tilesLeft > 0);

    REQUIRE(sim.runUntil([&] { return sim.world().stage.floor == 2; }));
    CHECK(ada.client->timeline() == nullptr);
}

TEST_CASE("Spectators are all sent the same bytes, and one who stops acknowledging costs the racers nothing") {
    CAPTURE(seed());
    server::ServerConfig config = watchable(Spectating::Open, 3);
    NetworkSimulation sim(seed(), config);
    std::array<Bytes, 2> packets;
    for (Bytes& heard : packets) {
        spectate(sim).client->watch([&heard](const net::Message& message) {
            if (std::holds_alternative<protocol::StreamPacket>(protocol::decodeNotice(message.bytes).value())) {
                heard.insert(heard.end(), message.bytes.begin(), message.bytes.end());
            }
        });
    }
    Player& deaf = spectate(sim);
    sim.run(1s);
    deaf.down.setFaults(cutLink);
    deaf.clockStoppedAt = sim.now() + 1s;
    const Player& ada = startRace(sim);
    std::size_t mostQueued = 0;
    sim.afterServerTick = [&] { mostQueued = std::max(mostQueued, sim.server().listener().queuedBytes()); };
    REQUIRE(sim.runUntil([&] { return ada.matchResults() != nullptr; }, 10min));
    sim.run(1s);

    CHECK(ada.client->network().corrections == 0);
    CHECK(sim.server().status().spectators == 2);
    CHECK(mostQueued < 100'000);
    CHECK(packets[0].size() > 5000);
    CHECK(packets[0] == packets[1]);
}

} // namespace mazerace::test
