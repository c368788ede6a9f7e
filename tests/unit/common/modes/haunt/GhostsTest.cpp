#include "common/bots/LocalBot.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/HauntFixture.hpp"

#include <set>

namespace mazerace::test {
namespace {

using enum GhostRole;
using enum GhostState;

/// Follows one ghost from tick to tick, and fails at the first rule that it breaks.
class Shadow {
public:
    void check(const World& world, EntityId id) {
        const MazeGhost& ghost = world.table<MazeGhost>().at(id);
        const Vec place = world.transforms.at(id).position;
        const GhostState state = ghost.look.state;
        const bool waits =
            state == InDen && (world.tick <= ghost.leavesAt || HauntState::of(world.stage).dotsLeft == 0);
        const bool steady = m_tick + 1 == world.tick && state == m_look.state && !waits;
        m_stillTicks = steady && place == m_place ? m_stillTicks + 1 : 0;
        const Vec offCentre = place - centreOf(tileOf(place));
        const Lanes lanes(world.mask(0), world.tuning.bodyRadiusPixels,
                          world.table<GhostDen>().begin()->component.gate);

        const bool onLane = (offCentre.x == 0 || offCentre.y == 0) && lanes.has(tileOf(place));
        const bool turned = steady && ghost.look.heading != m_look.heading;
        const bool roams = isDangerous(state) || state == Frightened;
        const bool turnedFairly = !turned || (within(offCentre, {}, haunt::eatenSpeed) &&
                                              (!roams || ghost.look.heading != opposite(m_look.heading)));
        const bool overdue =
            !roams && !waits && world.tick > std::max(ghost.changedAt, ghost.leavesAt) + secondsToTicks(8);
        if (!onLane || !turnedFairly || overdue || m_stillTicks > 1) {
            FAIL(nameOf(ghost.look.role) << " at tick " << world.tick << ": " << onLane << turnedFairly << overdue
                                         << m_stillTicks);
        }
        m_tick = world.tick;
        m_place = place;
        m_look = ghost.look;
    }

private:
    Tick m_tick = 0;
    Vec m_place;
    GhostLook m_look;
    int m_stillTicks = 0;
};

} // namespace

TEST_CASE("Each ghost has its own target") {
    HauntFixture house;
    house.put(0, {9, 15}, Side::Up);
    house.put(Chaser, {5, 17}, Chase);
    house.put(Ambusher, {1, 1}, Chase);
    house.put(Flanker, {21, 1}, Chase);
    house.put(Drifter, {17, 15}, Chase);
    const auto target = [&](GhostRole role) { return haunt::targetOf(house.world, house.idOf(role)); };

    CHECK(target(Chaser) == Tile{9, 15});
    CHECK(target(Ambusher) == Tile{9, 11});
    CHECK(target(Flanker) == Tile{13, 13});
    CHECK(target(Drifter) == Tile{9, 15});

    house.put(0, {10, 15}, Side::Right);
    CHECK(target(Ambusher) == Tile{14, 15});
    CHECK(target(Drifter) == Tile{0, 22}); // Within seven tiles it retreats.

    for (const auto& [role, corner] :
         {std::pair(Chaser, Tile{22, 0}), {Ambusher, {0, 0}}, {Flanker, {22, 22}}, {Drifter, {0, 22}}}) {
        house.ghost(role).look.state = Scatter;
        CHECK(target(role) == corner);
    }
}

TEST_CASE("Each ghost hunts the nearest player who is on their feet") {
    HauntFixture house(3);
    house.put(0, {1, 1});
    house.put(1, {21, 21});
    house.put(2, {19, 21});
    house.put(Chaser, {5, 5}, Chase);
    house.put(Ambusher, {15, 21}, Chase);
    CHECK(haunt::targetOf(house.world, house.idOf(Chaser)) == Tile{1, 1});
    CHECK(haunt::targetOf(house.world, house.idOf(Ambusher)) == Tile{15, 21});

    house.world.walkers.at(2).stunnedAt = house.world.tick;
    house.score(0).lives = 0;
    CHECK(haunt::targetOf(house.world, house.idOf(Chaser)) == Tile{21, 21});
    CHECK(haunt::targetOf(house.world, house.idOf(Ambusher)) == Tile{17, 21});
}

TEST_CASE("The ghosts leave the den in turn, and then scatter and chase by the clock, turning back each time") {
    CAPTURE(seed());
    HauntFixture house;
    house.hide();
    for (Tick due = house.world.stage.startsAt; const GhostRole role : {Chaser, Ambusher, Flanker, Drifter}) {
        REQUIRE(house.runUntil([&] { return house.state(role) != InDen; }));
        CHECK(house.place(house.idOf(role)) == centreOf(house.porch()));
        CHECK(house.state(role) == (role <= Ambusher ? Scatter : Chase));
        CHECK((house.world.tick > due && house.world.tick < due + 90));
        due += secondsToTicks(3);
    }
    for (const auto& [second, state] : {std::pair(26, Scatter), {32, Chase}}) {
        house.run(house.world.stage.startsAt + secondsToTicks(second) - 1 - house.world.tick);
        const GhostLook before = house.ghost().look;
        const Vec place = house.place(house.idOf(Chaser));
        house.run(1);
        CHECK(before.state != state);
        CHECK(house.state() == state);
        CHECK(dot(house.place(house.idOf(Chaser)) - place, {stepOf(before.heading).x, stepOf(before.heading).y}) <= 0);
    }
}

TEST_CASE("An orb frightens the ghosts for a while, and stops their clock") {
    CAPTURE(seed());
    const GhostState hunt = GENERATE(Scatter, Chase);
    HauntFixture house;
    house.hide();
    REQUIRE(house.runUntil([&] { return house.state() == hunt; }));
    house.eatOrb();
    CHECK(house.state() == Frightened);
    CHECK(house.state(Drifter) == InDen);
    house.run(secondsToTicks(7) - 1);
    CHECK(house.state() == Frightened);
    CHECK(house.state(Flanker) == Frightened); // It has come out meanwhile.
    house.run(1);
    CHECK(house.state() == hunt);
}

TEST_CASE("Each ghost on one orb is worth twice the last, goes home, and comes out dangerous") {
    CAPTURE(seed());
    HauntFixture house;
    house.clearDots();
    house.world.stage.shared.edit<HauntState>().dotsLeft = 9;
    const Tile spot = tileOf(house.place(0));
    const auto eat = [&](GhostRole role) {
        const int before = house.score().points;
        house.put(0, spot);
        house.put(role, spot, Frightened);
        house.run(1);
        house.hide();
        CHECK(house.state(role) == Eaten);
        return house.score().points - before;
    };
    const auto eatAnOrb = [&] {
        spawn(house.world, {0, centreOf(Tile{1, 1})}, MazeDot{true});
        house.eatOrb();
    };
    eatAnOrb();
    CHECK(std::vector{eat(Chaser), eat(Ambusher), eat(Flanker), eat(Drifter)} == std::vector{200, 400, 800, 1600});
    REQUIRE(house.runUntil([&] { return house.state() != Eaten; }));
    CHECK(house.state() == InDen);
    REQUIRE(house.runUntil([&] { return house.state() != InDen; }));
    CHECK(house.state() == Scatter);
    CHECK(house.world.tick < HauntState::of(house.world.stage).frightEndsAt);

    eatAnOrb();
    CHECK(eat(Chaser) == 200);
    CHECK(house.score().lives == 3);
}

TEST_CASE("Once the last dot is gone the ghosts flee to the den, and stay") {
    CAPTURE(seed());
    HauntFixture house;
    house.hide();
    house.run(secondsToTicks(12));
    house.clearDots();
    house.run(1);
    CHECK(house.state() == Eaten);
    house.run(secondsToTicks(20));
    CHECK(std::ranges::all_of(house.world.table<MazeGhost>(),
                              [](const auto& row) { return row.component.look.state == InDen; }));
}

TEST_CASE("No ghost is ever stuck or off the lanes, turns between junctions, or turns back without cause") {
    std::set<std::pair<GhostState, GhostState>> changes;
    for (int index = 0; index < 4 + casesOf(9); ++index) {
        CAPTURE(seed(index));
        MatchOptions options = hauntOf(seed(index), 2);
        options.mazeCells = haunt::fewestCells + index % (haunt::mostCells + 1 - haunt::fewestCells);
        TestMatch game(options, 2);
        std::array drivers{bots::LocalBot(bots::makeBrain("haunt", bots::Skill::Expert, Random(seed(index), "one"))),
                           bots::LocalBot(bots::makeBrain("haunt", bots::Skill::Easy, Random(seed(index), "two")))};
        std::map<std::pair<int, EntityId>, Shadow> shadows;
        for (Visibility vision; !game.world.over; game.run(1)) {
            const World& world = game.world;
            vision.update(world);
            game.inputs[0] = drivers[0].decide(world, vision, 0);
            game.inputs[1] = drivers[1].decide(world, vision, 1);
            for (const auto& [id, ghost] :
                 world.stage.racingAt(world.tick) ? world.table<MazeGhost>() : Table<MazeGhost>{}) {
                shadows[{world.stage.floor, id}].check(world, id);
                changes.emplace(ghost.stateBefore, ghost.look.state);
            }
        }
    }
    CHECK(changes == decltype(changes){{InDen, InDen},
                                       {InDen, Scatter},
                                       {InDen, Chase},
                                       {InDen, Frightened},
                                       {Scatter, Chase},
                                       {Scatter, Frightened},
                                       {Scatter, Eaten},
                                       {Chase, Scatter},
                                       {Chase, Frightened},
                                       {Chase, Eaten},
                                       {Frightened, Scatter},
                                       {Frightened, Chase},
                                       {Frightened, Eaten},
                                       {Eaten, InDen}});
}

} // namespace mazerace::test
