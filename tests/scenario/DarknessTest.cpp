#include "tests/scenario/DarknessAuditor.hpp"
#include "tests/scenario/SimulatedBrowser.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

struct AuditedMatch {
    explicit AuditedMatch(const server::RoomSettings& room)
        : sim(seed(), {.casterToken = "lantern", .room = room}), margins(marginsOf(room.match.mode)) {
        sim.afterServerTick = [this] {
            if (const server::Match* match = sim.match()) {
                worlds[match->world().tick] = match->world();
                worlds.erase(worlds.begin(), worlds.lower_bound(match->world().tick - 120));
                std::ranges::for_each(auditors, [&](auto& entry) { entry.second.observe(*match); });
                if (browser && match->world().tick % 6 == 0) {
                    browser->poll();
                }
            }
        };
    }

    Player& join(const protocol::Hello& hello) {
        Player& player = sim.joinWith(hello, link(80ms, 10ms, 0.03));
        Auditor& auditor = auditors.try_emplace(hello.name, hello.name, worlds, margins).first->second;
        player.client->watch([&auditor](const net::Message& message) { auditor.hear(message); });
        return player;
    }

    void openBrowser(bool caster = false) {
        Auditor& auditor = auditors.try_emplace("Browser", "Browser", worlds, margins).first->second;
        browser.emplace(sim, "room-1", caster);
        browser->onNotice = [&auditor](const Bytes& notice) { auditor.hear({net::Delivery::Reliable, notice}); };
        browser->onMessage = [&auditor](const viewer::Json& message) { auditor.hearForBrowser(message); };
    }

    NetworkSimulation sim;
    std::optional<SimulatedBrowser> browser;
    Margins margins;
    Worlds worlds;
    std::map<std::string, Auditor> auditors;
};

} // namespace

TEST_CASE("The dark holds in all that racers, players who are out, latecomers, spectators and browsers receive") {
    using server::Spectating;
    const std::array<server::RoomSettings, 7> rooms{{
        {.match = {.floors = 3}, .fillTo = 5},
        {.match = {.mode = "sprint", .floors = 3}, .fillTo = 5},
        {.match = {.mode = "expedition", .floors = 2, .mazeCells = 12}, .fillTo = 3},
        {.match = {.mode = "spelunk", .mazeCells = 10, .timeLimitSeconds = 60}, .fillTo = 3},
        {.match = {.mode = "haunt", .floors = 3}},
        {.match = {.mode = "haunt", .floors = 3}, .spectating = Spectating::Casters},
        {.match = {.mode = "spelunk", .mazeCells = 10, .timeLimitSeconds = 40}, .seats = 32, .fillTo = 30}, // A crowd.
    }};
    const server::RoomSettings& room = rooms.at(static_cast<std::size_t>(GENERATE(range(0, casesOf(7)))));
    const bool delayed = room.spectating == Spectating::Delayed;
    CAPTURE(seed(), room.match.mode, delayed);
    AuditedMatch match(room);
    const Player& racer = match.join({.name = "Racer", .ready = true});
    Player& loser = match.join({.name = "Loser", .ready = true});
    loser.inputSource = [](const View& view, const auto&) { return Input::keys(view.tick / 60 % 2 * 2 - 1, 0); };
    REQUIRE(match.sim.runUntil([&] { return racer.racing(); }));
    match.join({.name = "Latecomer", .room = "room-1"}).inputSource = loser.inputSource;
    if (delayed) {
        match.join({.name = "Spectator", .spectate = true});
    }
    match.openBrowser();
    REQUIRE(match.sim.runMatch());

    for (const auto& [name, auditor] : match.auditors) {
        CAPTURE(name, auditor.leaks);
        CHECK(auditor.leaks.empty());
    }
    const auto floors = static_cast<std::size_t>(racer.matchResults()->floor);
    CHECK(match.auditors.at("Racer").tilesChecked > 300);
    CHECK(match.auditors.at("Racer").rivalsChecked > 200);
    CHECK(match.auditors.at("Latecomer").floorsRaced.size() + 1 >= std::min<std::size_t>(floors, 2));
    CHECK((!delayed || match.auditors.at("Spectator").floorsStreamed.size() == floors));
    CHECK((match.auditors.at("Browser").clipsChecked > 0) == delayed);
    if (room.match.mode == "haunt") {
        CHECK(match.auditors.at("Loser").floorsRaced.size() < floors);
        CHECK(loser.last<protocol::Scoreboard>() != nullptr);
        CHECK(loser.matchResults()->yourSeat.has_value());
    }
}

TEST_CASE("The audit of the dark catches each kind of leak") {
    CAPTURE(seed());
    AuditedMatch match({.fillTo = 6});
    Player& racer = match.join({.name = "Racer", .ready = true});
    const auto rivalOutOfSight = [&] {
        return racer.racing() && !within(match.sim.world().transforms.at(1).position,
                                         match.sim.world().transforms.at(0).position, 7 * tileUnits);
    };
    racer.inputSource = [](const View&, const auto&) { return Input{}; };
    REQUIRE(match.sim.runUntil(rivalOutOfSight));
    REQUIRE(match.auditors.at("Racer").leaks.empty());

    const World& world = match.sim.world();
    Visibility vision;
    vision.update(world);
    const View honest = mazerace::viewOf(vision, world, 0);
    const auto leaksOf = [&](const net::Message& message) {
        Auditor auditor = match.auditors.at("Racer");
        auditor.hear(message);
        return auditor.leaks;
    };
    const auto snapshot = [&](const View& view, const std::vector<Tile>& tiles) {
        return net::Message{net::Delivery::Unreliable,
                            protocol::SnapshotWriter(99, "race").write(view, tiles, world.mask(0), {})};
    };
    const auto spectatorScene = [&](const Thing& thing) {
        View view = honest;
        view.things = {thing};
        return snapshot(view, {});
    };
    const auto telling = [&](Event event) {
        protocol::SnapshotWriter writer(99, "race");
        event.tick = honest.tick;
        writer.add(event);
        return net::Message{net::Delivery::Unreliable, writer.write(honest, {}, world.mask(0), {})};
    };
    const auto notice = [](const protocol::Notice& said) {
        return net::Message{net::Delivery::Reliable, protocol::encode(said)};
    };
    using Leaks = std::set<std::string>;

    const Tile farCorner{tileOf(honest.position).x > 9 ? 0 : 18, tileOf(honest.position).y > 9 ? 0 : 18};
    CHECK(leaksOf(snapshot(honest, vision.revealed(0, 0))).empty());
    CHECK(leaksOf(snapshot(honest, {farCorner})) == Leaks{"a tile"});
    CHECK(leaksOf(spectatorScene({1, kind::rival, world.transforms.at(1).position})).contains("a rival or an enemy"));
    CHECK(leaksOf(spectatorScene({world.table<Exit>().begin()->id, kind::exit, exitOf(world, 0)})) ==
          Leaks{"an object"});
    CHECK(leaksOf(telling({event::teleported, 1})).empty());
    CHECK(leaksOf(telling({.kind = event::teleported, .seat = 1, .place = world.start})) == Leaks{"an event"});
    CHECK(leaksOf(telling({event::coinTaken, 1})) == Leaks{"an event"});
    CHECK(leaksOf(notice(protocol::Declined{world.options.seed})) == Leaks{"the seed"});
    CHECK(leaksOf(notice(match.sim.match()->reveal())) == Leaks{"the whole floor"});
    CHECK(leaksOf(notice(protocol::StreamPacket{{replay::sceneryOf(world, 1).at(0).bytes}})) ==
          Leaks{"the spectator stream"});

    Auditor onlooker("Onlooker", match.worlds, match.margins);
    onlooker.observe(*match.sim.match());
    onlooker.hear(snapshot(honest, {}));
    CHECK(onlooker.leaks == Leaks{"a view of a floor that it does not race"});

    match.openBrowser(true);
    match.sim.run(2s);
    CHECK(match.auditors.at("Browser").leaks == Leaks{"a clip", "the spectator stream"});
}

} // namespace mazerace::test
