#include "common/features/combat/Health.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/ExpeditionArena.hpp"

namespace mazerace::test {

TEST_CASE("A gun fires at its own rate however the trigger is worked, and never hurts a player") {
    const bool taps = GENERATE(false, true);
    ExpeditionArena arena({at(5, 5), at(7, 5)});
    int shots = 0;
    for (Tick tick = 0; tick < 10 * expedition::guns[0].reloadTicks; ++tick) {
        arena.inputs[0].hands.fire = !taps || tick % 2 == 0;
        arena.run(1);
        shots += static_cast<int>(std::ranges::count(arena.events, event::fired, &Event::kind));
    }
    CHECK(shots == 10);
    CHECK(arena.fighter(1).health == 100);
}

TEST_CASE("Shots stop at the mask and at their range, and only the lance goes through an enemy") {
    ExpeditionArena arena({at(11, 5)}, thinWall);
    const std::array ids{arena.add(kind::turret, at(13, 5)), arena.add(kind::turret, at(14, 5)),
                         arena.add(kind::turret, at(15, 5) + Vec{6 * pixelUnits, 0}),
                         arena.add(kind::turret, at(2, 5))};
    const auto harm = [&] {
        std::vector<int> lost;
        lost.reserve(ids.size());
        for (const EntityId id : ids) {
            lost.push_back(arena.enemy(id).fullHealth -
                           std::exchange(arena.enemy(id).health, arena.enemy(id).fullHealth));
        }
        return lost;
    };
    arena.fireAt(at(2, 5));
    arena.fireAt(at(20, 5));
    CHECK(harm() == std::vector{12, 0, 0, 0});
    arena.give(kind::scattergun);
    arena.fireAt(at(20, 5));
    CHECK(harm() == std::vector{60, 0, 0, 0});
    arena.give(kind::lance);
    arena.fireAt(at(20, 5));
    CHECK(harm() == std::vector{60, 60, 0, 0});
    CHECK(arena.fighter().ammo == 2 * expedition::ammoWithWeapon - 2 - 3);
}

TEST_CASE("A shot is judged by where its player saw the enemy, up to half a second ago") {
    const auto [seenAgo, claimed, hits] = GENERATE(std::tuple(20, 20, true), std::tuple(20, 1, false),
                                                   std::tuple(30, 30, true), std::tuple(45, 45, false));
    CAPTURE(seenAgo, claimed);
    ExpeditionArena arena({at(10, 10)});
    const EntityId turret = arena.add(kind::turret, at(15, 10));
    arena.run(1);
    arena.place(turret) = at(15, 7);
    arena.run(seenAgo - 1);
    arena.fireAt(at(15, 10), claimed);
    CHECK((arena.enemy(turret).health < arena.enemy(turret).fullHealth) == hits);
}

TEST_CASE("A crystal becomes ammunition, once for each order however long that is held") {
    ExpeditionArena arena({at(5, 5)});
    arena.give(kind::crystal, 5);
    arena.order(verb::makeAmmo);
    CHECK(arena.fighter().ammo == 40);
    arena.order(verb::use, 0);
    arena.order(verb::makeAmmo);
    CHECK(arena.fighter().ammo == 120);
    arena.order(verb::makeAmmo);
    CHECK(arena.fighter().kit.countOf(kind::crystal) == 2);
    CHECK(arena.fighter().kit.spent == 3);
}

TEST_CASE("Crystals upgrade the weapon in hand, at a rising price, to twice its damage") {
    ExpeditionArena arena({at(5, 5)});
    arena.give(kind::crystal, 2);
    arena.order(verb::upgrade);
    arena.order(verb::upgrade);
    CHECK(arena.fighter().gun.damage == 16);
    arena.give(kind::crystal, 9);
    for (int count = 0; count < 3; ++count) {
        arena.order(verb::upgrade);
    }
    CHECK(arena.fighter().gun.damage == 24);
    CHECK(arena.fighter().kit.spent == 6);
    arena.give(kind::lance);
    CHECK(arena.fighter().gun == expedition::guns[2]);
    arena.order(verb::nextWeapon);
    CHECK(arena.fighter().gun.damage == 24);
}

TEST_CASE("The chest banks every crystal, the first there earns a bonus, and the others have a minute") {
    ExpeditionArena arena({at(5, 5), at(7, 7), at(9, 9)});
    arena.give(kind::crystal, 7);
    arena.place(1) = arena.chest;
    arena.run(1);
    CHECK(arena.world.stage.endsAt == arena.world.tick + secondsToTicks(60));
    arena.place(0) = arena.chest;
    arena.run(secondsToTicks(60));
    CHECK(arena.fighter().kit == Kit{.banked = 7});
    CHECK(arena.world.scores.at(0).points == 7);
    CHECK(arena.world.scores.at(1).points == 3);
    CHECK(arena.world.scores.at(2).points == 0);
}

TEST_CASE("The ending is by whether more was spent or banked, and only for one who reached the last chest") {
    ExpeditionArena arena({at(5, 5), at(7, 7), at(9, 9)});
    arena.world.stage.floor = 3;
    arena.fighter(0).kit = {.banked = 5, .spent = 5};
    arena.fighter(1).kit = {.banked = 5, .spent = 6};
    arena.place(0) = arena.place(1) = arena.chest;
    REQUIRE(arena.runUntil([&] { return arena.world.over; }, secondsToTicks(90)));
    std::vector<std::string> endings(3);
    for (const Standing& row : expedition::mode().matchStandings(arena.world)) {
        endings.at(static_cast<std::size_t>(row.seat)) = row.ending;
        CHECK(row.wonGame == (row.seat != 2));
    }
    CHECK(endings == std::vector<std::string>{"banked", "spent", ""});
}

TEST_CASE("An expedition in which nobody reaches the chest is over") {
    ExpeditionArena arena({at(5, 5)});
    CHECK(arena.runUntil([&] { return arena.world.over; }, idleTicks + expedition::tuning.intermissionTicks));
    CHECK(arena.world.stage.floor == 1);
}

TEST_CASE("With no ammunition and no crystals a player still has the pistol") {
    ExpeditionArena arena({at(5, 5)});
    arena.give(kind::lance);
    arena.fighter().ammo = 4;
    arena.fireAt(at(1, 5));
    CHECK(arena.fighter().gun.weapon == Weapon::Pistol);
    arena.order(verb::use, 0);
    CHECK(arena.fighter().gun.weapon == Weapon::Pistol);
    const EntityId crawler = arena.add(kind::crawler, at(11, 5));
    for (int count = 0; count < 3; ++count) {
        arena.fireAt(arena.place(crawler));
    }
    CHECK(arena.enemy(crawler).pose == Pose::Dying);
    CHECK(arena.fighter().ammo == 1);
}

TEST_CASE("A heart heals at once if none of it is wasted, and otherwise up to three are kept") {
    ExpeditionArena arena({at(5, 5)});
    arena.fighter().health = 50;
    arena.give(kind::heart, 2);
    CHECK(arena.fighter().health == 85);
    arena.order(verb::heal);
    CHECK(arena.fighter().health == 100);
    arena.give(kind::heart);
    arena.order(verb::heal);
    CHECK(arena.fighter().kit.countOf(kind::heart) == 1);
    arena.give(kind::heart, 9);
    CHECK(arena.fighter().kit.countOf(kind::heart) == 3);
}

TEST_CASE("A full inventory leaves an item where it is, until a slot is freed") {
    ExpeditionArena arena({at(5, 5)});
    arena.give(kind::scattergun);
    arena.give(kind::crystal, 26);
    CHECK(arena.fighter().kit.countOf(kind::crystal) == 25);
    arena.give(kind::heart);
    CHECK(arena.fighter().kit.countOf(kind::heart) == 0);
    arena.fighter().health = 99;
    arena.run(1);
    CHECK(arena.fighter().health == 100);

    arena.order(verb::drop, 0);
    CHECK(arena.fighter().kit.countOf(kind::crystal) == 26);
    CHECK(arena.fighter().gun.weapon == Weapon::Pistol);
    CHECK(std::ranges::count(arena.view().things, kind::scattergun, &Thing::kind) == 1);
}

TEST_CASE("Of two who reach for one crystal the nearer has it, equals draw lots, and a weapon is for both") {
    const Vec item = at(10, 10);
    const auto taker = [&](int firstPixels, int secondPixels, const std::string& seedText) {
        ExpeditionArena arena({item - Vec{firstPixels * pixelUnits, 0}, item + Vec{secondPixels * pixelUnits, 0}}, {},
                              seedText);
        expedition::spawnItem(arena.world, kind::crystal, item);
        expedition::spawnItem(arena.world, kind::lance, item);
        arena.run(3);
        REQUIRE(arena.world.scores.at(0).coins + arena.world.scores.at(1).coins == 1);
        REQUIRE(arena.fighter(0).ammo == expedition::ammoWithWeapon);
        REQUIRE(arena.fighter(1).ammo == expedition::ammoWithWeapon);
        return arena.world.scores.at(1).coins;
    };
    CAPTURE(seed());
    CHECK(taker(4, 5, seed()) == 0);
    CHECK(taker(5, 4, seed()) == 1);
    std::set<int> winners;
    for (int index = 0; index < 20 && winners.size() < 2; ++index) {
        winners.insert(taker(5, 5, seed(index)));
    }
    CHECK(winners.size() == 2);
}

TEST_CASE("A weapon that is dropped waits for someone who lacks it") {
    ExpeditionArena arena({at(5, 5), at(5, 5), at(9, 9)});
    arena.give(kind::lance);
    arena.place(0) = arena.place(1) = at(12, 12);
    arena.order(verb::drop);
    arena.place(2) = at(12, 12);
    arena.run(1);
    CHECK_FALSE(expedition::carries(arena.fighter(0).kit, Weapon::Lance));
    CHECK(expedition::carries(arena.fighter(2).kit, Weapon::Lance));
    CHECK(arena.fighter(2).ammo == 0);
}

TEST_CASE("A player who falls restarts at the start with full health, the same inventory and a moment's shield") {
    ExpeditionArena arena({at(10, 10)});
    arena.give(kind::lance);
    arena.give(kind::crystal, 3);
    const Fighter before = arena.fighter();
    hurt(arena.world, 0, 150, arena.events);
    arena.inputs[0] = Input::keys(1, 0);
    arena.inputs[0].hands.fire = true;
    arena.run(expedition::tuning.stunTicks);
    CHECK(arena.place(0) == arena.world.start.position);
    CHECK(arena.fighter() == before);

    arena.run(expedition::tuning.graceTicks);
    hurt(arena.world, 0, 10, arena.events);
    CHECK(arena.fighter().health == 100);
    arena.run(1);
    hurt(arena.world, 0, 10, arena.events);
    CHECK(arena.fighter().health == 90);
}

TEST_CASE("Every angle is the nearest to its own direction") {
    for (Angle angle = 0; angle < angleSteps; ++angle) {
        CHECK(angleOf(alongAngle(angle, 7 * tileUnits)) == angle);
        CHECK(std::abs(length(alongAngle(angle, 7 * tileUnits)) - 7 * tileUnits) <= 2);
    }
}

} // namespace mazerace::test
