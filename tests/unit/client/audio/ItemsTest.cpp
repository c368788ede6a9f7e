#include "common/features/items/Components.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/client/audio/Players.hpp"

namespace mazerace::client {
namespace {

/// What is heard over the whole life of something that lies two tiles to the right of (200, 200).
std::vector<Sound> hearThrow(Hearer& hearer, std::vector<SceneThing>& things, const items::Thrown& thrown,
                             Tick from = 0) {
    std::vector<Sound> heard;
    for (Tick age = from; age < thrown.lifeTicks() + 90; ++age) {
        things = {thingAt(70, thrown.kind, {232, 200}, thrown.asThing(0).detail)};
        things[0].sightedAt = age;
        things.resize(age <= thrown.lifeTicks() ? 1 : 0);
        hearer.next();
        heard.insert(heard.end(), hearer.last.plays.begin(), hearer.last.plays.end());
    }
    return heard;
}

} // namespace

TEST_CASE("a rival's item is heard from its place before it bites") {
    Player player("race");
    const std::vector<Sound> gate = hearThrow(player, player.scene().things, {kind::gate, 1});
    REQUIRE(filesOf(gate) == Heard{"gate-warning", "gate", "gate-sinks"});
    CHECK(gate[0].pan > 0.5F);
    CHECK(filesOf(hearThrow(player, player.scene().things, {kind::snuffer, 1})) == Heard{"snuffer-warning", "snuffer"});
    CHECK(filesOf(hearThrow(player, player.scene().things, {kind::flare, 1})) == Heard{"flare"});

    Audience audience;
    CHECK(filesOf(hearThrow(audience, audience.spectatorScene().mazes[0].things, {kind::gate, 1})) == filesOf(gate));
}

TEST_CASE("an own item sounds once, at the press, and a gate that is come upon gives no warning") {
    Player player("race");
    CHECK(player.next({ownEvent(event::itemUsed, static_cast<int>(items::Kind::Gate))}) == Heard{"gate-warning"});
    CHECK(filesOf(hearThrow(player, player.scene().things, {kind::gate, 0})) == Heard{"gate", "gate-sinks"});
    CHECK(filesOf(hearThrow(player, player.scene().things, {kind::gate, 1}, 100)) == Heard{"gate-sinks"});
}

TEST_CASE("only its victim and its thrower hear a hit") {
    Player player("race");
    const auto by = [](Seat thrower) { return items::Hit{items::Kind::Gate, thrower}.amount(); };
    CHECK(player.next({ownEvent(event::itemHit, by(1))}) == Heard{"barred"});
    CHECK(player.next({rivalEvent(event::itemHit, by(0))}) == Heard{"barred"});
    CHECK(player.next({rivalEvent(event::itemHit, by(2))}).empty());

    player.scene().self.detail = items::Pocket::snuffedBit;
    CHECK(player.next() == Heard{"snuffed"});
    player.scene().self.detail = 0;
    CHECK(player.next() == Heard{"relit"});
}

TEST_CASE("a dark coin refuses a racer once, and is heard to come back") {
    Player player("race");
    player.scene().things = {thingAt(70, kind::coin, {204, 200}, 100)};
    player.view().things = {player.scene().things[0].thing};
    CHECK(filesOf(player.wait(1)) == Heard{"coin-dark"});
    player.view().tick = 100;
    CHECK(filesOf(player.wait(2)) == Heard{"coin-back"});
}

TEST_CASE("a wisp hums and has no footsteps") {
    Player player("race");
    player.scene().rivals = {{.livery = 1, .feet = {170, 200}, .velocity = {0, 60}, .flying = true}};
    Heard heard;
    for (int frame = 0; frame < 40; ++frame) {
        player.scene().rivals[0].feet.y += 1;
        std::ranges::copy(player.next(), std::back_inserter(heard));
    }
    CHECK(heard == Heard{"wisp-hum"});
}

} // namespace mazerace::client
