#include "common/maze/generators/Generators.hpp"
#include "common/modes/race/RaceMode.hpp"
#include "common/modes/race/RaceRules.hpp"
#include "common/sim/Walking.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Seeds.hpp"

#include <numeric>

namespace mazerace::race {
namespace {

/// A race whose racers the test carries from place to place.
struct Race {
    explicit Race(int racers, const MatchOptions& options = {.seed = "rules", .items = false})
        : world(mode().create(options)) {
        for (Seat seat = 0; seat < racers; ++seat) {
            mode().join(world, seat);
        }
    }

    Events run(Tick ticks, Input input = {}) {
        Inputs inputs;
        inputs[0] = input;
        Events all;
        while (ticks-- > 0) {
            std::ranges::copy(mode().step(world, inputs), std::back_inserter(all));
        }
        return all;
    }

    Events runTo(Tick tick) { return run(tick - world.tick); }
    void start() { runTo(world.stage.startsAt); }
    Events endFloor() { return runTo(world.stage.endsAt + tuning.intermissionTicks); }

    template <typename Component>
    EntityId putOn(Seat seat, const Table<Component>& table) {
        const auto here = std::ranges::find_if(
            table, [&](const auto& row) { return world.transforms.at(row.id).maze == place(seat).maze; });
        place(seat) = world.transforms.at(here->id);
        return here->id;
    }

    void finish(Seat seat, int spareCoins = 0) {
        score(seat).coins = world.stage.quota + spareCoins;
        putOn(seat, world.table<Exit>());
    }

    Transform& place(Seat seat) { return world.transforms.at(seat); }
    Score& score(Seat seat) { return world.scores.at(seat); }

    World world;
};

std::vector<int> column(const std::vector<Standing>& standings, int Standing::* field) {
    std::vector<int> values;
    std::ranges::transform(standings, std::back_inserter(values), field);
    return values;
}

struct Mashed {
    World world;
    std::string history; ///< A hash of the hashes along the way, since each floor starts afresh.
};

/// Player number `player` sits in `seats[player]`, and mashes the keys in a way of its own.
Mashed mash(const std::string& seed, const std::vector<Seat>& seats, const std::vector<Seat>& joinOrder) {
    World world = mode().create({.seed = seed, .floors = 3, .mazeCells = 5, .timeLimitSeconds = 20});
    for (const Seat seat : joinOrder) {
        mode().join(world, seat);
    }
    Random random(seed, "keys");
    Hasher history("history");
    for (Inputs inputs; !world.over;) {
        for (const Seat seat : seats) {
            if (random.percent(5)) {
                const int y = random.between(-1, 1);
                inputs[seat] = Input::keys(random.between(-1, 1), y);
                inputs[seat].hands.order.verb = y == 0 ? verb::use : 0;
            }
        }
        mode().step(world, inputs);
        if (world.tick % 100 == 0) {
            history.add(hashOf(world));
        }
    }
    return {world, history.add(hashOf(world)).shortHex()};
}

bool isOnly(const Events& events, EventKind kind, Seat seat) {
    return events.size() == 1 && events[0].kind == kind && events[0].seat == seat;
}

} // namespace

TEST_CASE("Nobody moves in the three seconds of countdown and then at five tiles a second") {
    Race race(2);
    const Transform start = race.place(0);
    CHECK(race.place(1) == start);
    race.run(secondsToTicks(3), Input::keys(1, 1));
    CHECK(race.place(0) == start);
    race.run(1, Input::keys(1, 0));
    CHECK(race.place(0).position - start.position == Vec{5 * tileUnits / ticksPerSecond, 0});
}

TEST_CASE("No direction is faster than full tilt") {
    int fastest = 0;
    for (int x = -128; x < 128; ++x) {
        for (int y = -128; y < 128; ++y) {
            fastest = std::max(
                fastest, length(velocityOf({static_cast<std::int8_t>(x), static_cast<std::int8_t>(y)}, tuning.speed)));
        }
    }
    CHECK(fastest == tuning.speed);
    CHECK(velocityOf({64, 0}, 254) == Vec{128, 0});
}

TEST_CASE("With items off each racer has a copy of every coin and takes it once") {
    Race race(2);
    race.start();
    race.putOn(0, race.world.table<Coin>());
    CHECK(isOnly(race.run(5), event::coinTaken, 0));
    race.putOn(1, race.world.table<Coin>());
    CHECK(isOnly(race.run(5), event::coinTaken, 1));
    CHECK(race.score(0).coins == 1);
}

TEST_CASE("The exit stays shut until the quota is met") {
    Race race(2);
    race.start();
    race.finish(0, -1);
    CHECK(race.run(5).empty());
    race.putOn(0, race.world.table<Coin>());
    CHECK(happened(race.run(1), event::quotaMet));
    race.putOn(0, race.world.table<Exit>());
    CHECK(isOnly(race.run(5), event::finished, 0));
}

TEST_CASE("Teleporters lead round the three mazes and coins stay taken") {
    Race race(1);
    race.start();
    const Transform start = race.place(0);
    race.putOn(0, race.world.table<Coin>());
    race.run(1);
    for (const int next : {1, 2, 0}) {
        race.putOn(0, race.world.table<Teleporter>());
        CHECK_FALSE(happened(race.run(tuning.chargeTicks - 1), event::teleported));
        CHECK(happened(race.run(1), event::teleported));
        const Transform arrival = race.place(0);
        CHECK(arrival.maze == next);
        race.run(ticksPerSecond / 2, Input::keys(1, 0));
        CHECK(race.place(0) == arrival);
    }
    CHECK(race.place(0) == start);
    race.putOn(0, race.world.table<Coin>());
    race.run(1);
    CHECK(race.score(0).coins == 1);
}

TEST_CASE("Even the slowest walk across a teleporter does nothing") {
    Race race(1);
    race.start();
    race.putOn(0, race.world.table<Teleporter>());
    CHECK(race.run(200, {1, 0}).empty());
}

TEST_CASE("Spikes stun for a second when they rise and then give time to step off") {
    Race race(1);
    for (int floor = 1; floor < 3; ++floor) {
        race.finish(0);
        race.runTo(race.world.stage.startsAt + 1);
        race.endFloor();
    }
    race.start();
    const Spikes spikes = race.world.table<Spikes>().at(race.putOn(0, race.world.table<Spikes>()));
    const Transform onSpikes = std::exchange(race.place(0), race.world.start);
    while (spikeCycle(spikes, {tuning}, race.world.tick) != tuning.spikeRaisedTicks - 1) {
        race.run(1);
    }
    race.place(0) = onSpikes;
    CHECK(race.run(tuning.spikePeriodTicks - tuning.spikeRaisedTicks).empty());
    CHECK(isOnly(race.run(1), event::stunned, 0));
    CHECK(race.run(ticksPerSecond, Input::keys(1, 0)).empty());
    CHECK(race.place(0) == onSpikes);
    race.run(1, Input::keys(1, 0));
    CHECK(race.place(0) != onSpikes);
}

TEST_CASE("Finishers score by place with ties and spare coins and the rest rank by coins and distance") {
    Race race(12);
    race.start();
    race.finish(0, 5);
    race.run(1);
    race.finish(1, 1);
    race.finish(2);
    for (Seat seat = 3; seat <= 8; ++seat) {
        race.run(1);
        race.finish(seat);
    }
    race.score(11).coins = race.world.stage.quota;
    race.putOn(10, race.world.table<Exit>());
    race.run(1);
    CHECK(happened(race.runTo(race.world.stage.endsAt), event::floorEnded));

    const std::vector<Standing> standings = mode().floorStandings(race.world);
    CHECK(column(standings, &Standing::seat) == std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 10, 9});
    CHECK(column(standings, &Standing::place) == std::vector{1, 2, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12});
    CHECK(column(standings, &Standing::gained) == std::vector{13, 9, 8, 5, 4, 3, 2, 2, 2, 1, 0, 0});
}

TEST_CASE("After the first finish the others have twenty seconds") {
    Race race(3);
    const Tick start = race.world.stage.startsAt;
    CHECK(race.world.stage.endsAt == start + secondsToTicks(60));
    race.runTo(start + secondsToTicks(10) - 1);
    race.finish(0);
    race.run(100);
    race.finish(1);
    race.run(100);
    CHECK(race.world.stage.endsAt == start + secondsToTicks(10 + 20));
    race.finish(2);
    CHECK(happened(race.run(1), event::floorEnded));
}

TEST_CASE("A match is five floors of which the last counts double, and an endless one lasts until nobody finishes") {
    const int floors = GENERATE(5, 0);
    Race race(1, {.seed = "rules", .floors = floors, .timeLimitSeconds = 5});
    while (!race.world.over) {
        race.start();
        if (race.world.stage.floor < 8) {
            race.finish(0);
        }
        race.run(1);
        race.endFloor();
    }
    CHECK(race.world.stage.floor == (floors == 0 ? 8 : 5));
    CHECK(mode().matchStandings(race.world).at(0).points == (floors == 0 ? 7 * 11 : 6 * 11));
}

TEST_CASE("An idle racer is not waited for and comes back with one move") {
    Race race(2, {.seed = "rules", .timeLimitSeconds = 600});
    race.start();
    race.run(idleTicks - 1);
    race.run(1, {1, 0});
    CHECK(race.score(1).away);
    CHECK_FALSE(race.score(0).away);

    World revived = race.world;
    Inputs inputs;
    inputs[1] = {1, 0};
    mode().step(revived, inputs);
    CHECK_FALSE(revived.scores.at(1).away);

    race.finish(0);
    CHECK(happened(race.run(1), event::floorEnded));
}

TEST_CASE("A match that everyone has left ends and keeps their points") {
    Race race(1);
    race.start();
    race.finish(0);
    race.run(1);
    mode().leave(race.world, 0);
    CHECK(happened(race.endFloor(), event::matchEnded));
    CHECK(mode().matchStandings(race.world).at(0).points == 11);
}

TEST_CASE("The same seed and inputs give the same world whatever the order of joining") {
    for (int round = 0; round < 10; ++round) {
        const std::string seed = test::seed(round);
        CAPTURE(seed);
        std::vector<Seat> seats(8);
        std::iota(seats.begin(), seats.end(), 0);
        std::vector<Seat> shuffled = seats;
        Random(seed, "order").shuffle(shuffled);

        const auto [world, history] = mash(seed, seats, seats);
        REQUIRE(mash(seed, seats, shuffled).history == history);

        // In other seats it is another world, but each player fares the same.
        const World reseated = mash(seed, shuffled, seats).world;
        REQUIRE((shuffled == seats || hashOf(reseated) != hashOf(world)));
        for (std::size_t player = 0; player < seats.size(); ++player) {
            REQUIRE(reseated.scores.at(shuffled[player]) == world.scores.at(seats[player]));
            REQUIRE(reseated.transforms.at(shuffled[player]) == world.transforms.at(seats[player]));
        }
    }
}

TEST_CASE("A known match has a known hash") {
    // If this changes, so must race::rulesVersion, and race::movementVersion if prediction is touched.
    CHECK(mash("golden", {0, 1, 2, 3}, {0, 1, 2, 3}).history == "55760f85f6e0a6a4");
}

} // namespace mazerace::race
