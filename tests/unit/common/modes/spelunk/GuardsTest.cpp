#include "common/features/combat/Guns.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/SpelunkFixture.hpp"

#include <set>

namespace mazerace::test {
namespace {

constexpr Vec acrossHall{3 * tileUnits, 0};

void wake(SpelunkFixture& sortie, Seat seat, std::size_t rank) {
    sortie.advance(seat, static_cast<int>(rank));
    sortie.put(seat, sortie.placeOf(kind::keycard, rank) + acrossHall);
    sortie.run(2);
    REQUIRE(sortie.enemy(spelunk::bosses.at(rank))->phase == 1);
}

/// With a ship that holds still and cannot be destroyed.
std::set<Attack> attacksInPhase(SpelunkFixture& sortie, ThingKind boss, int phase) {
    const Vec stand = sortie.enemy(boss)->home + acrossHall;
    sortie.enemy(boss)->health = speciesOf(boss).health * (4 - phase) / 3;
    std::set<Attack> attacks;
    sortie.runUntil([&] {
        sortie.fighter().health = 100;
        sortie.put(0, stand);
        if (const Enemy& enemy = *sortie.enemy(boss); enemy.pose == Pose::Warning && enemy.phase == phase) {
            attacks.insert(enemy.attack);
        }
        return false;
    });
    attacks.erase(Attack::Roar);
    return attacks;
}

} // namespace

TEST_CASE("Each boss has attacks of its own, and more of them as it weakens") {
    CAPTURE(seed());
    using enum Attack;
    const std::array<std::array<std::set<Attack>, 3>, 3> expected{
        {{{{Ram}, {Ram, Burst}, {Ram, Burst}}},
         {{{Fan, Spiral}, {Fan, Spiral, Ring}, {Spiral, Ring, Volley}}},
         {{{Beam, Blink}, {Beam, Blink, Trident}, {Beam, Blink, Trident, Star}}}}};
    for (std::size_t rank = 0; rank < 3; ++rank) {
        SpelunkFixture sortie(1, true);
        wake(sortie, 0, rank);
        for (int phase = 1; const std::set<Attack>& attacks : expected.at(rank)) {
            CAPTURE(rank, phase);
            CHECK(attacksInPhase(sortie, spelunk::bosses.at(rank), phase++) == attacks);
        }
    }
}

TEST_CASE("A ram, a fan and a beam hurt a ship that holds still, and miss one that thrusts aside at the warning") {
    CAPTURE(seed());
    const std::size_t rank = GENERATE(0U, 1U, 2U);
    const bool dodges = GENERATE(false, true);
    CAPTURE(rank, dodges);
    SpelunkFixture sortie(1, true);
    wake(sortie, 0, rank);
    const auto boss = [&]() -> const Enemy& { return *sortie.enemy(spelunk::bosses.at(rank)); };
    REQUIRE(sortie.runUntil([&] { return boss().pose == Pose::Warning && boss().attack != Attack::Roar; }));
    const int damage = moveOf(boss().attack).damage;
    sortie.run(15); // A person's reaction.
    sortie.inputs[0] = Input::keys(0, dodges ? 1 : 0);
    REQUIRE(sortie.runUntil([&] { return boss().pose == Pose::Recovering; }));
    sortie.run(20);
    CHECK(sortie.fighter().health == (dodges ? 100 : 100 - damage));
}

TEST_CASE("The Scarab's armour turns four fifths of a shot, except while it recovers") {
    CAPTURE(seed());
    SpelunkFixture sortie(1, true);
    wake(sortie, 0, 0);
    sortie.fireAt(0, sortie.placeOf(kind::scarab));
    CHECK(sortie.enemy(kind::scarab)->health == 998);
    REQUIRE(sortie.runUntil([&] { return sortie.enemy(kind::scarab)->pose == Pose::Recovering; }));
    sortie.fireAt(0, sortie.placeOf(kind::scarab));
    CHECK(sortie.enemy(kind::scarab)->health == 988);
}

TEST_CASE("A boss's card goes to those who did their share, and the boss returns for the others") {
    CAPTURE(seed());
    SpelunkFixture sortie(4, true);
    const Vec hall = sortie.placeOf(kind::keycard, 1);
    for (const Seat seat : {0, 1, 2, 3}) {
        sortie.advance(seat, 1);
    }
    sortie.put(0, hall);
    sortie.run(2);
    CHECK(sortie.score(0).coins == 1); // A touch does not take it.
    sortie.put(0, sortie.world.start.position);
    const auto hit = [&](Seat seat, int times) {
        for (int shot = 0; shot < times; ++shot) {
            sortie.put(seat, hall + acrossHall);
            sortie.fighter(seat).health = 100;
            sortie.fireAt(seat, hall);
        }
    };
    for (const auto& [seat, times] : {std::pair(1, spelunk::hitsForCard), std::pair(3, spelunk::hitsForCard - 1)}) {
        hit(seat, times);
        sortie.put(seat, sortie.world.start.position);
    }
    CHECK(sortie.enemy(kind::watcher)->fullHealth == 1700 * 3 / 2);

    const auto slay = [&](Seat seat) {
        hit(seat, spelunk::hitsForCard - 1);
        sortie.enemy(kind::watcher)->health = 1;
        hit(seat, 1);
        REQUIRE(sortie.runUntil([&] { return sortie.enemy(kind::watcher) == nullptr; }));
    };
    slay(0);
    for (const Seat seat : {0, 1, 2, 3}) {
        CHECK(sortie.score(seat).coins == (seat < 2 ? 2 : 1));
    }
    sortie.advance(3, 2);
    sortie.run(secondsToTicks(10));
    CHECK(sortie.enemy(kind::watcher) == nullptr); // Not before the eyes of one who has beaten it.

    sortie.put(2, hall - acrossHall);
    sortie.run(3);
    REQUIRE(sortie.enemy(kind::watcher) != nullptr);
    CHECK(sortie.enemy(kind::watcher)->health == 1700);
    slay(2);
    CHECK(sortie.score(2).coins == 2);
    CHECK(sortie.score(0).coins == 2);

    sortie.put(0, sortie.world.start.position);
    sortie.put(2, sortie.world.start.position);
    sortie.run(secondsToTicks(10));
    CHECK(sortie.enemy(kind::watcher) == nullptr); // Nobody needs it any more.
}

TEST_CASE("Drones fly their beats from end to end, clear of the start and the doors") {
    CAPTURE(seed());
    SpelunkFixture sortie(1, true);
    std::map<EntityId, int> turns;
    std::map<EntityId, bool> returning;
    for (Tick tick = 0; tick < secondsToTicks(15); ++tick) {
        sortie.run(1);
        for (const auto& [id, post] : sortie.world.table<GuardPost>()) {
            turns[id] += post.prize != 0 || std::exchange(returning[id], post.returning) != post.returning ? 1 : 0;
        }
    }
    CHECK(thingsOf(sortie.world, kind::drone).size() >= 15);
    CHECK(std::ranges::all_of(turns, [](const auto& each) { return each.second >= 2; }));
    CHECK(sortie.fighter().health == 100);
}

TEST_CASE("A drone fires on a ship, pays when it is shot down, and comes back only out of sight") {
    CAPTURE(seed());
    SpelunkFixture sortie(1, true);
    const auto post =
        std::ranges::find(sortie.world.table<GuardPost>(), 0, [](const auto& row) { return row.component.prize; });
    const EntityId drone = post->component.holder;
    sortie.put(0, sortie.place(post->id) + withLength(post->component.beatEnd - sortie.place(post->id), 3 * tileUnits));
    REQUIRE(sortie.runUntil([&] { return sortie.fighter().health < 100; }));

    for (int shots = 0; shots < 4; ++shots) {
        sortie.fireAt(0, sortie.place(drone));
    }
    CHECK(sortie.score().points == 50);
    const auto returned = [&] {
        sortie.fighter().health = 100;
        return post->component.holder != 0 && post->component.holder != drone;
    };
    CHECK_FALSE(sortie.runUntil(returned, secondsToTicks(50)));
    sortie.put(0, sortie.placeOf(kind::artifact).y > sortie.place(0).y + 11 * tileUnits ? sortie.placeOf(kind::artifact)
                                                                                        : sortie.placeOf(kind::exit));
    CHECK(sortie.runUntil(returned, 2));
}

} // namespace mazerace::test
