#include "common/replay/Verify.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/DrawnMaps.hpp"
#include "tests/support/NetworkSimulation.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

server::ServerConfig matchOn(Map map, int players) {
    server::ServerConfig config = quickMatch(seed(), players);
    config.room.match = {.seed = seed(), .floors = 1, .map = chosen(std::move(map))};
    config.room.maps = {config.room.match.map->content};
    return config;
}

replay::Replay replayOf(const NetworkSimulation& sim) {
    Bytes file;
    appendChunk(file, sim.replayEntries.begin()->second);
    return replay::Replay::read(file).value();
}

PaintedBoard paintHeardBy(const Player& player) {
    PaintedBoard board;
    for (const protocol::Notice& notice : player.notices) {
        if (const auto* paint = std::get_if<protocol::Paint>(&notice)) {
            board = paint->palette ? PaintedBoard{} : board;
            REQUIRE(protocol::addPaint(board, *paint));
        }
    }
    return board;
}

} // namespace

TEST_CASE("A map of thin curved walls is raced with no copy of it and its replay verifies") {
    CAPTURE(seed());
    Map map = ringsMap();
    map.teleporters = {{120, 231}};
    map.lamps = {{{130, 10}, 0x3366ff, 5}};
    server::ServerConfig config = matchOn(map, 2);
    config.room.match.items = false; // So that both finish.
    NetworkSimulation sim(seed(), config);
    Player& near = sim.join("Near");
    Player& far = sim.join("Far", link(150ms, 20ms, 0.05));
    REQUIRE(sim.runUntil([&] { return near.racing(); }));
    const auto lamp = std::ranges::find(near.view().things, kind::lamp, &Thing::kind);
    REQUIRE(lamp != near.view().things.end());
    CHECK((Lamp::from(lamp->detail).colour == 0x3366ff && Lamp::from(lamp->detail).radius == 5));
    REQUIRE(sim.runMatch());

    for (const auto& row : near.matchResults()->rows) {
        CHECK(row.standing.floorsFinished == 1);
    }
    CHECK(near.client->network().corrections == 0);
    CHECK(far.client->network().corrections * 100 < far.client->network().snapshots);
    CHECK(near.matchResults()->options.map.value().name == "rings");

    const replay::Replay replay = replayOf(sim);
    CHECK(replay::verify(replay).kind == replay::Verdict::Kind::Verified);
    CHECK(replay.setup().options.map.value().content->lamps == map.lamps);
}

TEST_CASE("A racer is sent the paint of the tiles that it was shown and of no others") {
    CAPTURE(seed());
    Random random(seed(), "hall");
    Map map = hallMap({40, 30}, random);
    map.board = noisyBoard(map.mask.size(), random);
    NetworkSimulation sim(seed(), matchOn(map, 1));
    Player& racer = sim.join("Ada", link(100ms, 10ms, 0.05));
    racer.inputSource = [](const View& view, const auto& /*maze*/) {
        return Input::keys(tileOf(view.position).x < 4 ? 1 : 0, 0);
    };
    const auto checkPaint = [&] {
        REQUIRE(sim.runUntil([&] { return racer.racing(); }));
        sim.run(4s);
        KnownFloor atlas = racer.client->match()->atlas();
        const std::shared_ptr<KnownMaze> known = atlas.enter(racer.view());
        const PaintedBoard board = paintHeardBy(racer);
        CHECK(board.palette == map.board->palette);
        CHECK((board.tiles.size() == known->tiles().size() && board.tiles.size() < 200));
        CHECK(std::ranges::all_of(board.tiles, [&](const auto& tile) {
            return known->knows(tile.first) && tile.second == map.board->tiles.at(tile.first);
        }));
    };
    checkPaint();
    racer.crash();
    racer.notices.clear();
    racer.restart(sim.now());
    checkPaint();
}

TEST_CASE("A floor too large for a connection's queue still reaches those who watch") {
    CAPTURE(seed());
    Random random(seed(), "hall");
    Map map = hallMap({96, 64}, random);
    map.board = noisyBoard(map.mask.size(), random);
    server::ServerConfig config = matchOn(map, 1);
    config.room.match.timeLimitSeconds = 60;
    config.room.spectating = server::Spectating::Open;
    NetworkSimulation sim(seed(), config);
    Player& early = sim.joinWith({.name = "Early", .room = "hall", .spectate = true}, link(50ms));
    Player& racer = sim.joinWith({.name = "Ada", .room = "hall", .ready = true});
    racer.inputSource = [](const View& /*view*/, const auto& /*maze*/) { return Input::keys(-1, 0); };
    REQUIRE(sim.runUntil([&] { return racer.racing(); }));
    Player& late = sim.joinWith({.name = "Late", .room = "hall", .spectate = true}, link(50ms));
    for (const Player* watcher : {&early, &late}) {
        REQUIRE(sim.runUntil([&] { return watcher->client->timeline() != nullptr; }, 30s));
        CHECK(watcher->client->timeline()->board()->tiles == map.board->tiles);
    }
    CHECK(sim.log.find("left") == std::string::npos);
}

TEST_CASE("A leader can pick a map only from the server's list") {
    server::ServerConfig config = matchOn(ringsMap(), 1);
    config.room.match.map.reset();
    NetworkSimulation sim(seed(), config);
    Player& leader = sim.joinWith({.name = "Ada"});
    REQUIRE(sim.runUntil([&] { return leader.status() == client::ConnectionStatus::Lobby; }));
    CHECK(leader.last<protocol::Welcome>()->maps == std::vector<std::string>{"rings"});

    protocol::RoomOptions options = leader.client->room().options;
    for (const char* name : {"../rings", "rings.png", "/etc/passwd"}) {
        leader.notices.clear();
        options.map = name;
        leader.client->request(options);
        REQUIRE(sim.runUntil([&] { return leader.last<protocol::Declined>() != nullptr; }));
        CHECK(leader.last<protocol::Declined>()->text == "this server does not have that map");
    }
    for (const char* name : {"rings", "", "rings"}) {
        options.map = name;
        leader.client->request(options);
        REQUIRE(sim.runUntil([&] { return leader.client->room().options.map == name; }));
    }
    leader.client->setReady(true);
    REQUIRE(sim.runUntil([&] { return leader.racing(); }));
    CHECK(leader.view().mazeSize == Tile{15, 15});
}

TEST_CASE("A replay whose map has a mark in a wall is damaged") {
    server::Match match =
        botMatch({.seed = seed(), .floors = 1, .timeLimitSeconds = 1, .map = chosen(ringsMap())}, {bots::Skill::Easy});
    const Bytes file = rewritten(record(match), [](replay::ReplayEntry& entry) {
        if (auto* setup = std::get_if<replay::Setup>(&entry)) {
            Map moved = ringsMap();
            moved.start = {0, 0};
            setup->options.map = chosen(moved);
        }
    });
    CHECK(replay::Replay::read(file).error().message == "it is damaged: its map's marks do not fit its walls");
}

} // namespace mazerace::test
