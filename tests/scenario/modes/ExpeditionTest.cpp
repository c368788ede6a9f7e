#include "client/core/watch/RacerViewpoint.hpp"
#include "client/features/combat/CombatScene.hpp"
#include "common/bots/ObservationWriter.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/modes/expedition/ExpeditionMode.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/ExpeditionArena.hpp"
#include "tests/support/Games.hpp"
#include "tests/support/NetworkSimulation.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::test {
namespace {

struct Mark {
    EntityId id = 0;
    Vec spot;
};

/// The trailing edge of the enemy that crosses the line of fire the fastest: the hardest fair shot on the screen.
std::optional<Mark> hardestShot(const client::Scene& scene, const View& view) {
    const auto units = [](client::Spot spot) {
        return Vec{static_cast<int>(spot.x * pixelUnits), static_cast<int>(spot.y * pixelUnits)};
    };
    std::optional<Mark> hardest;
    std::int64_t fastest = -1;
    for (const client::SceneEnemy& enemy : client::combatSceneOf(scene.things).enemies) {
        const Vec line = units(enemy.feet) - view.position;
        const Vec aside = withLength({-line.y, line.x}, (speciesOf(enemy.kind).radiusPixels - 2) * pixelUnits);
        const std::int64_t crossing = dot(aside, units(enemy.velocity));
        const Vec spot = units(enemy.feet) + aside * (crossing > 0 ? -1 : 1);
        if (enemy.pose != Pose::Dying && within(line, {}, 6 * tileUnits) && std::abs(crossing) > fastest &&
            rayArrives(scene.maze->mask(), pixelOf(view.position), pixelOf(spot))) {
            hardest = {enemy.id, spot};
            fastest = std::abs(crossing);
        }
    }
    return hardest;
}

/// Walks like a bot, and aims like a person: by the screen, and never leading.
class Marksman {
public:
    struct Outcome {
        EntityId target = 0;
        bool shownEarly = false; ///< Before the server had got to its tick.
        bool hitOnScreen = false;
        std::optional<bool> hitOnServer; ///< Empty if the shot before had killed the target, unknown to the screen.
    };

    /// A `lag` of 0 leaves it to the client.
    explicit Marksman(std::uint8_t lag) : m_lag(lag) {
        m_player.inputSource = [this](const View& view, const auto& maze) { return steer(view, maze); };
        m_sim.afterServerTick = [this] { watch(); };
        m_sim.runUntil([&] { return m_shots.size() >= 200; }, 5min);
    }

    const std::map<Tick, Outcome>& shots() const { return m_shots; }

private:
    Input steer(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
        Input input = m_brain->decide(view, maze);
        input.hands = {};
        const std::optional<Mark> target = hardestShot(m_player.client->match()->scene({}), view);
        if (target && view.tick + 1 >= view.own.get<Fighter>()->readyAt) {

            input.hands = {true, static_cast<std::uint8_t>(angleOf(target->spot - view.position)), m_lag};
            m_shots[view.tick + 1].target = target->id;
        }
        return input;
    }

    void watch() {
        if (m_sim.match() == nullptr || !m_player.racing()) {
            return;
        }
        const World& world = m_sim.world();
        for (const auto& [id, shot] : world.table<Shot>()) {
            Outcome& outcome = m_shots[shot.firedAt];
            const Enemy* enemy = world.table<Enemy>().find(outcome.target);
            if (shot.firedAt == world.tick && enemy != nullptr &&
                (enemy->pose != Pose::Dying || enemy->posedAt == world.tick)) {
                outcome.hitOnServer = shot.hit || outcome.hitOnServer.value_or(false);
            }
        }
        client::ClientFrame frame = m_player.client->takeFrame();
        m_ownShots.addTo(*frame.scene, frame.events);
        for (const client::SceneShot& shot : client::combatSceneOf(frame.scene->things).shots) {
            if (const auto tick = static_cast<Tick>(std::lround(frame.scene->tick - shot.age * ticksPerSecond));
                shot.age > 0) {
                m_shots[tick].shownEarly |= tick > world.tick;
                m_shots[tick].hitOnScreen |= shot.hit;
            }
        }
    }

    std::uint8_t m_lag;
    NetworkSimulation m_sim{seed(), {.room = {.match = expeditionOf(seed())}}};
    Player& m_player = m_sim.join("Ada", link(150ms, 10ms, 0.02));
    std::unique_ptr<bots::Brain> m_brain = bots::makeBrain("expedition", bots::Skill::Expert, m_sim.random());

    client::OwnShots m_ownShots;
    std::map<Tick, Outcome> m_shots;
};

struct Tallied {
    int shownLate = 0;
    int claimed = 0;
    int denied = 0;
    int missed = 0;
};

Tallied tallyOf(const Marksman& marksman) {
    Tallied tally;
    for (const auto& [tick, shot] : marksman.shots()) {
        if (shot.hitOnServer) {
            tally.shownLate += shot.shownEarly ? 0 : 1;
            tally.claimed += shot.hitOnScreen ? 1 : 0;
            tally.missed += *shot.hitOnServer ? 0 : 1;
            tally.denied += shot.hitOnScreen && !*shot.hitOnServer ? 1 : 0;
        }
    }
    return tally;
}

} // namespace

TEST_CASE("At 150 ms a shot shows at once, and what it hits on the screen is hit on the server") {
    CAPTURE(seed());
    const Tallied compensated = tallyOf(Marksman(0));
    CHECK(compensated.shownLate == 0);
    CHECK(compensated.claimed >= 100);
    CHECK(compensated.denied == 0);
    CHECK(tallyOf(Marksman(1)).missed > compensated.missed);
}

TEST_CASE("Over a bad link an expedition is predicted, keeps its enemies in the dark, and is watched and recorded") {
    CAPTURE(seed());
    server::ServerConfig config{
        .room = {.match = shortExpedition(seed()), .minPlayers = 2, .spectating = server::Spectating::Open}};
    NetworkSimulation sim(seed(), config);
    const Player& ada = sim.join("Ada", link(150ms, 20ms, 0.05));
    sim.join("Bo", link(40ms));
    Player& fan = sim.joinWith({.name = "Fan", .spectate = true});
    client::RacerViewpoint viewpoint;
    std::set<EventKind> witnessed;
    int enemiesTold = 0;
    int beyondLight = 0;
    sim.afterServerTick = [&] {
        if (ada.racing()) {
            const View& view = ada.view();
            for (const Thing& thing : view.things) {
                enemiesTold += isEnemy(thing.kind) ? 1 : 0;
                beyondLight +=
                    isEnemy(thing.kind) && !within(thing.position, view.exit.from, 8 * tileUnits + 3 * pixelUnits) ? 1
                                                                                                                   : 0;
            }
        }
        const client::ClientFrame frame =
            ada.racing() && ada.view().tick % 6 == 0 ? fan.client->takeFrame() : client::ClientFrame{};
        if (const auto scene = frame.spectatorScene ? viewpoint.sceneOf(*frame.spectatorScene, 0) : std::nullopt) {
            for (const client::SceneEvent& shown : client::eventsFor(*frame.spectatorScene, *scene)) {
                witnessed.insert(shown.event.kind);
            }
        }
    };
    REQUIRE(sim.runMatch());
    for (const protocol::Results::Row& row : ada.matchResults()->rows) {
        CHECK_FALSE(row.standing.ending.empty());
    }
    CHECK(enemiesTold > 1000);
    CHECK(beyondLight == 0);
    const client::NetworkView network = ada.client->network();
    CAPTURE(network.corrections, network.snapshots, network.bytesIn / (sim.reports.at(0).ticks / ticksPerSecond));
    CHECK(network.corrections * 50 < network.snapshots);

    for (const auto kind : {event::fired, event::enemyWarned, event::enemyHurt, event::enemyDied, event::itemTaken,
                            event::guardianFell}) {
        CAPTURE(kind);
        CHECK(witnessed.contains(kind));
    }
    CHECK(verdictOn(sim.replayEntries.at(1)).reason.empty());
}

TEST_CASE("A snapshot of a horde fits its datagram, and the client soon has all that the view holds") {
    ExpeditionArena arena({at(15, 10)});
    Random random(seed(), "horde");
    CAPTURE(seed());
    for (int count = 0; count < 200; ++count) {
        arena.add(count % 4 == 0 ? kind::turret : kind::crawler, at(random.between(9, 21), random.between(4, 16)));
        expedition::spawnItem(arena.world, kind::heart, at(random.between(9, 13), random.between(4, 16)));
    }
    protocol::SnapshotWriter writer(1, "expedition");
    protocol::SnapshotReader reader;
    Visibility vision;
    const auto send = [&] {
        vision.update(arena.world);
        const Bytes bytes =
            writer.write(mazerace::viewOf(vision, arena.world, 0), vision.revealed(0, 0), arena.world.mask(0), {});
        REQUIRE(bytes.size() <= protocol::maxSnapshotBytes);
        View view = reader.read(bytes).value().view;
        REQUIRE(view == *writer.lastWritten());
        return view;
    };
    for (int round = 0; round < 60; ++round) {
        arena.fighter().health = 100;
        arena.run(3);
        despawnIf<Item>(arena.world, [&](EntityId, const Item&) { return round == 40; });
        const Tick tick = send().tick;
        writer.acknowledge(random.percent(70) ? tick : 0);
    }
    for (int round = 0; round < 4; ++round) {
        ++arena.world.tick;
        writer.acknowledge(send().tick);
    }
    CHECK(*writer.lastWritten() == mazerace::viewOf(vision, arena.world, 0));
}

TEST_CASE("Hands travel with their inputs, and what a later release may add to them is passed over") {
    Input input = Input::keys(1, 0);
    input.hands = {true, 255, 30, {verb::drop, 5}};
    const protocol::InputBatch batch{1, 2, 3, {input, Input::keys(1, 0), input}};
    CHECK(protocol::decodeInputBatch(protocol::encode(batch)).value() == batch);
    CHECK(input.hands.code() == 0xa43dff);
    CHECK(Hands::from(0xff1e0001) == Hands{.fire = true});
}

TEST_CASE("A bot in another language is told of the fight, and can fire and give orders") {
    ExpeditionArena arena({at(10, 10)});
    const EntityId spider = arena.add(kind::spider, at(10, 13));
    arena.give(kind::crystal, 2);
    arena.runUntil([&] { return arena.enemy(spider).pose == Pose::Warning; });
    const auto answer = bots::readAnswer(R"({"fire": 90, "order": "upgrade"})").value();
    arena.inputs[0] = bots::applyAnswer(expedition::mode(), answer, arena.world.tick, arena.view()).answer.input;
    arena.run(1);

    bots::ObservationWriter observer;
    observer.beginMatch("expedition");
    const auto seen =
        nlohmann::json::parse(observer.observe(arena.view(), std::make_shared<KnownMaze>(ExpeditionArena::size)));
    const auto& fighter = seen.at("you").at("fighter");
    CHECK(fighter.at("weapon").at("grade") == 1);
    CHECK(fighter.at("slots").dump() == R"([{"count":1,"item":"crystal"},null,null,null,null,null])");
    CHECK(seen.at("things").back().dump() ==
          R"({"armoured":false,"attack":{"beams":0,"bolts":0,"dash":5.0,"degrees":270.0,"gap_degrees":0.0,)"
          R"("name":"lunge","progress":0.0,"reach":0.625},"can_be_hit":true,)"
          R"("health":0.88,"id":)" +
              std::to_string(spider) +
              R"(,"kind":"spider","lit":false,"phase":0,"pose":"warning","radius":0.5,"x":10.5,"y":13.5})");

    CHECK(bots::readAnswer(R"({"fire": -90})").value().input.hands.aim == 192);
    CHECK(bots::readAnswer(R"({"fire": null, "order": null})").value().input == Input{});
    for (const char* beyond : {R"({"fire": 1e300})", R"({"order": "dance"})", R"({"order": "use", "slot": 6})"}) {
        CHECK(bots::readAnswer(beyond).value().rejection == bots::Rejection::OutOfRange);
    }
    CHECK_FALSE(bots::readAnswer(R"({"fire": true})"));
    CHECK_FALSE(bots::readAnswer(R"({"order": 1})"));
}

} // namespace mazerace::test
