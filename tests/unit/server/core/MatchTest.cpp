#include "common/modes/race/RaceMode.hpp"
#include "common/modes/race/Tutorial.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/LockstepMatch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"

#include <numeric>

namespace mazerace::server {
namespace {

using bots::Skill;

int tilesOf(const Trail& trail) {
    int tiles = 0;
    for (std::size_t step = 1; step < trail.size(); ++step) {
        const Tile move = trail[step].tile - trail[step - 1].tile;
        tiles += trail[step].maze == trail[step - 1].maze ? std::abs(move.x) + std::abs(move.y) : 0;
    }
    return tiles;
}

View endView(const Match& match, Seat seat) {
    Visibility vision;
    vision.update(match.world());
    return mazerace::viewOf(vision, match.world(), seat);
}

/// Tries every order of every choice of coins in the first maze.
int shortestByForce(const MazeLayout& layout, int quota) {
    const Tile start = tileOf(layout.start);
    std::map<Tile, Grid<int>> steps{{start, test::stepsFrom(*layout.mask, start)}};
    std::vector<Tile> coins;
    for (const Pixel coin : layout.coins) {
        coins.push_back(tileOf(coin));
        steps[coins.back()] = test::stepsFrom(*layout.mask, coins.back());
    }
    std::ranges::sort(coins);
    int best = 1'000'000;
    do {
        int total = 0;
        Tile at = start;
        for (const Tile coin : std::span(coins).first(static_cast<std::size_t>(quota))) {
            total += steps[std::exchange(at, coin)][coin];
        }
        best = std::min(best, total + steps[at][tileOf(layout.exit)]);
        std::reverse(coins.begin() + quota, coins.end());
    } while (std::ranges::next_permutation(coins).found);
    return best;
}

} // namespace

TEST_CASE("The shortest route is as short as any and can be walked") {
    int teleporting = 0;
    for (int round = 0; round < 30; ++round) {
        const MatchOptions options{.seed = test::seed(round), .floors = 1};
        CAPTURE(options.seed);
        Match match = test::botMatch(options, {Skill::Expert});
        test::playUntil(match, event::floorEnded);
        const FloorRecord record = match.reveal().record;
        const Trail shortest = race::mode().review(record, endView(match, 0)).shortest;

        const MazeLayout first = race::buildLayout(options, 1, 0);
        REQUIRE(shortest.front().tile == tileOf(first.start));
        REQUIRE(centreOf(shortest.back().tile) == exitOf(match.world(), shortest.back().maze));
        REQUIRE(std::ranges::count_if(shortest, &RouteStep::goal) == match.world().stage.quota + 1);
        REQUIRE(std::ranges::all_of(
            shortest, [&](const RouteStep& step) { return test::isFloor(match.world().mask(step.maze), step.tile); }));
        if (shortest.back().maze == 0) {
            REQUIRE(tilesOf(shortest) == shortestByForce(first, match.world().stage.quota));
        } else {
            REQUIRE(tilesOf(shortest) < shortestByForce(first, match.world().stage.quota));
            ++teleporting;
        }
    }
    CHECK((teleporting > 0 && teleporting < 30));
}

TEST_CASE("The worst wrong turn is the longest walk that gained no ground") {
    Match match = test::botMatch({.mode = std::string(race::tutorialName), .timeLimitSeconds = 1}, {Skill::Wander});
    FloorRecord record = match.reveal().record;
    Trail& trail = record.trails[0];
    const auto walkTo = [&](int x) {
        while (trail.back().tile.x != x) {
            trail.push_back({trail.back().tick + 12, 0, trail.back().tile + Tile{sign(x - trail.back().tile.x), 0}});
        }
    };
    const auto worstTurn = [&] {
        trail.back().goal = true;
        return race::mode().review(record, endView(match, 0)).worstTurn;
    };

    trail = {{0, 0, {1, 2}}};
    walkTo(9);
    CHECK_FALSE(worstTurn());

    trail = {{0, 0, {1, 2}}};
    for (const int x : {3, 2, 7, 3, 9}) {
        walkTo(x);
    }
    const auto turn = worstTurn();
    REQUIRE(turn);
    CHECK(trail[turn->firstStep].tile == Tile{7, 2});
    CHECK(trail[turn->lastStep].tile == Tile{7, 2});
    CHECK(turn->cost == 7 * 12);
}

TEST_CASE("The tutorial needs its teleporter") {
    const Match match = test::botMatch({.mode = std::string(race::tutorialName), .seed = "lesson"}, {Skill::Easy});
    CHECK(race::tutorial().review(match.reveal().record, endView(match, 0)).shortest.back().maze == 1);
}

TEST_CASE("A chosen seed is numbered for later matches and otherwise each has a secret of 128 bits") {
    MatchSeeder office{Random(test::seed(), "tickets")};
    CHECK(office.issue("demo").seed == "demo");
    CHECK(office.issue("demo").seed == "demo-2");
    const MatchSeed secret = office.issue("");
    CHECK(fromHex(secret.seed)->size() == 16);
    CHECK(office.issue("").seed != secret.seed);
    CHECK(office.issue("").salt != secret.salt);
}

TEST_CASE("The input queue gives each tick one input and repeats the last for a while") {
    const Input right = Input::keys(1, 0);
    const Input down = Input::keys(0, 1);
    InputQueue queue;
    queue.receive({.lastTick = 11, .inputs = {right, right}}, 8);
    queue.receive({.lastTick = 12, .inputs = {down, down, down}}, 10); // What was said cannot be unsaid.
    CHECK(queue.takeReport() == protocol::InputReport{12, 2});
    CHECK(queue.takeReport() == protocol::InputReport{12, std::nullopt});
    CHECK(queue.take(10) == right);
    CHECK(queue.take(11) == right);
    for (Tick tick = 12; tick <= 12 + InputQueue::repeatTicks; ++tick) {
        REQUIRE(queue.take(tick) == down);
    }
    CHECK(queue.take(43).neutral());

    queue.receive({.lastTick = 44 + protocol::maxInputLead, .inputs = {down}}, 44);
    CHECK(queue.takeReport().heardTick == 12);
    queue.receive({.lastTick = 40, .inputs = {right}}, 44);
    CHECK(queue.takeReport() == protocol::InputReport{40, -4});
    CHECK(queue.take(44) == right);
}

} // namespace mazerace::server
