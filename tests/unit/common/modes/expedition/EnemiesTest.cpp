#include "common/features/combat/AttackChoice.hpp"
#include "common/features/combat/EnemyPathfinding.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/ExpeditionArena.hpp"

namespace mazerace::test {

TEST_CASE("A crawler rests until it sees a player, and its pack wakes with it") {
    ExpeditionArena arena({at(3, 5)});
    const EntityId near = arena.add(kind::crawler, at(12, 5), 1);
    const EntityId mate = arena.add(kind::crawler, at(20, 5), 1);
    const EntityId stranger = arena.add(kind::crawler, at(20, 7), 2);
    arena.run(60);
    CHECK(arena.place(near) == at(12, 5));

    arena.place(0) = at(7, 5);
    arena.run(5);
    CHECK(arena.enemy(near).pose == Pose::Hunting);
    CHECK(arena.enemy(mate).pose == Pose::Hunting);
    CHECK(arena.enemy(stranger).pose == Pose::Resting);
}

TEST_CASE("A crawler that hears a shot finds its way round a thin wall, and rests again if it finds nobody") {
    ExpeditionArena arena({at(14, 9)}, thinWall);
    const EntityId crawler = arena.add(kind::crawler, at(17, 9));
    const EntityId spider = arena.add(kind::spider, at(17, 7));
    arena.run(60);
    REQUIRE(arena.enemy(crawler).pose == Pose::Resting);

    arena.fireAt(at(1, 9));
    CHECK(arena.enemy(spider).pose == Pose::Resting);
    int lowest = 0;
    CHECK(arena.runUntil(
        [&] {
            lowest = std::max(lowest, tileOf(arena.place(crawler)).y);
            REQUIRE(discFits(arena.world.mask(0), pixelOf(arena.place(crawler)), 4));
            return arena.fighter().health < 100;
        },
        secondsToTicks(6)));
    CHECK(lowest >= 15);

    arena.place(0) = at(28, 2);
    CHECK(arena.runUntil([&] { return arena.enemy(crawler).pose == Pose::Resting; }, memoryTicks + 120));
}

TEST_CASE("Every attack gives its whole warning, hurts one who stands still once, and misses one who steps aside") {
    const auto [kind, attack, tiles] =
        GENERATE(std::tuple(kind::crawler, Attack::Bite, 1), std::tuple(kind::spider, Attack::Lunge, 4),
                 std::tuple(kind::turret, Attack::Bolt, 5), std::tuple(kind::beast, Attack::Charge, 5));
    const bool dodges = GENERATE(false, true);
    CAPTURE(typeOf(kind).name, dodges);
    ExpeditionArena arena({at(10, 10)});
    const EntityId id = arena.add(kind, at(10 + tiles, 10));
    arena.enemy(id).phase = kind == kind::beast ? 1 : 0;
    REQUIRE(arena.runUntil([&] { return arena.enemy(id).pose == Pose::Warning; }));
    CHECK(arena.enemy(id).attack == attack);
    CHECK(arena.enemy(id).facing == bearingSteps / 2);

    const Move& move = moveOf(attack);
    REQUIRE(move.warningTicks >= 24);
    const Vec stood = arena.place(id);
    arena.inputs[0] = Input::keys(0, dodges ? 1 : 0);
    arena.run(move.warningTicks - 1);
    CHECK(arena.place(id) == stood);
    CHECK(arena.fighter().health == 100);
    arena.run(move.strikeTicks + move.recoveryTicks);
    CHECK(arena.fighter().health == (dodges ? 100 : 100 - move.damage));
}

TEST_CASE("A spider lurks until a player is close, and its webs slow them until they fade") {
    ExpeditionArena arena({at(4, 10)});
    const EntityId spider = arena.add(kind::spider, at(10, 10));
    arena.run(60);
    REQUIRE(arena.enemy(spider).pose == Pose::Resting);
    arena.place(0) = at(6, 10);
    REQUIRE(arena.runUntil([&] { return arena.enemy(spider).pose == Pose::Recovering; }));
    CHECK(arena.world.table<Web>().size() == 2);

    arena.enemy(spider).health = 0;
    const auto strideInWeb = [&] {
        arena.place(0) = at(10, 10);
        arena.inputs[0] = Input::keys(1, 0);
        arena.run(1);
        arena.inputs[0] = {};
        return arena.place(0).x - at(10, 10).x;
    };
    CHECK(strideInWeb() == expedition::combatTuning.webSpeed);
    arena.run(webTicks);
    CHECK(arena.world.table<Web>().empty());
    CHECK(strideInWeb() == expedition::tuning.speed);
}

TEST_CASE("A turret has to turn before it glows, never moves, and its bolts stop at the mask") {
    ExpeditionArena arena({at(14, 16)}, thinWall);
    const EntityId turret = arena.add(kind::turret, at(19, 16));
    arena.run(20);
    CHECK(arena.enemy(turret).pose == Pose::Hunting);
    REQUIRE(arena.runUntil([&] { return !arena.world.table<Bolt>().empty(); }));
    CHECK(arena.place(turret) == at(19, 16));

    arena.place(arena.world.table<Bolt>().begin()->id) = at(18, 5);
    arena.place(0) = at(14, 5);
    arena.run(30);
    CHECK(arena.world.table<Bolt>().empty());
    CHECK(arena.fighter().health == 100);
}

TEST_CASE("A turret answers a shot from the very end of its range") {
    ExpeditionArena arena({at(5, 10)});
    const EntityId turret = arena.add(kind::turret, at(12, 10) + Vec{5 * pixelUnits, 0});
    arena.run(60);
    REQUIRE(arena.enemy(turret).pose == Pose::Resting);
    arena.fireAt(arena.place(turret));
    CHECK(arena.runUntil([&] { return arena.fighter().health < 100; }, secondsToTicks(3)));
}

TEST_CASE("A crowd of crawlers surrounds a player without piling up") {
    const int round = GENERATE(0, 1, 2);
    CAPTURE(seed(round));
    Random random(seed(round), "crowd");
    ExpeditionArena arena({at(12, 8)}, thinWall);
    for (int count = 0; count < 16; ++count) {
        const int row = random.between(8, 9);
        arena.add(kind::crawler, at(random.between(17, 18), row), 1); // Several on each spot.
    }
    int closePairs = 0;
    for (Tick tick = 0; tick < secondsToTicks(12); ++tick) {
        arena.fighter().health = 100;
        arena.inputs[0].hands = {.fire = tick < 200, .aim = 192};
        arena.run(1);
        for (const auto& one : arena.world.table<Enemy>()) {
            closePairs += static_cast<int>(std::ranges::count_if(arena.world.table<Enemy>(), [&](const auto& other) {
                return tick > 60 && other.id < one.id && one.component.pose == Pose::Hunting &&
                       other.component.pose == Pose::Hunting &&
                       within(arena.place(one.id), arena.place(other.id), enemySpacing / 2);
            }));
        }
    }
    CHECK(closePairs < secondsToTicks(11) / 10);
    CHECK(std::ranges::all_of(arena.world.table<Enemy>(), [&](const auto& row) {
        return within(arena.place(row.id), arena.place(0), 4 * tileUnits);
    }));
}

TEST_CASE("The Beast sleeps unhurt until enough crystals are taken, and keeps the chest shut until it dies") {
    ExpeditionArena arena({at(24, 18)});
    const EntityId beast = arena.add(kind::beast, at(24, 14));
    arena.world.stage.shared.set(Guardian{2, 1000});
    arena.fireAt(arena.place(beast));
    arena.give(kind::crystal);
    arena.order(verb::drop);
    arena.place(0) = arena.chest;
    arena.run(2);
    arena.place(0) = at(24, 18);
    arena.run(60);
    CHECK(arena.fighter().kit.countOf(kind::crystal) == 1); // Taking the same one again does not count.
    CHECK(arena.enemy(beast).phase == 0);
    CHECK(arena.enemy(beast).health == speciesOf(kind::beast).health);
    CHECK_FALSE(arena.world.scores.at(0).finishedAt);

    arena.give(kind::crystal);
    CHECK(Guardian::of(arena.world.stage).awake());
    arena.enemy(beast).health = 1;
    arena.fireAt(arena.place(beast));
    CHECK_FALSE(Guardian::of(arena.world.stage).lives());
    CHECK(std::cmp_equal(arena.world.table<Item>().size(), expedition::beastCrystals));
    arena.place(0) = arena.chest;
    arena.run(1);
    CHECK(arena.world.scores.at(0).finishedAt);
}

TEST_CASE("Each of the Beast's phases begins with a roar and has attacks of its own") {
    ExpeditionArena arena({at(12, 10)});
    const EntityId beast = arena.add(kind::beast, at(15, 10));
    const auto attacksAt = [&](int healthPercent) {
        arena.enemy(beast).health = arena.enemy(beast).fullHealth * healthPercent / 100;
        REQUIRE(arena.runUntil([&] { return arena.enemy(beast).attack == Attack::Roar; }));
        std::set<Attack> attacks;
        for (Tick tick = 0; tick < secondsToTicks(20); ++tick) {
            arena.fighter().health = 100;
            arena.place(0) = tick % 600 == 0 ? at(12, 10) : arena.place(0);
            arena.run(1);
            attacks.insert(arena.enemy(beast).attack);
        }
        attacks.erase(Attack::Roar);
        attacks.erase(Attack::Slam); // Only for one who is close.
        return attacks;
    };
    using enum Attack;
    CHECK(attacksAt(67) == std::set{Charge});
    CHECK(attacksAt(66) == std::set{Charge, Volley});
    CHECK(arena.world.table<Enemy>().size() == 1);
    CHECK(attacksAt(33) == std::set{Charge, Volley, Ring, Summon});
    CHECK(arena.world.table<Enemy>().size() > 1);

    const Enemy close{.kind = kind::beast, .phase = 1, .attacksMade = 1};
    CHECK(chooseAttack(close, {2 * tileUnits, 0}) == Slam);
}

TEST_CASE("An enemy that is out of sight is not told, but one that is awake and near is heard") {
    ExpeditionArena arena({at(14, 5)}, thinWall);
    const EntityId hidden = arena.add(kind::crawler, at(17, 5));
    const EntityId far = arena.add(kind::turret, at(4, 5));
    const EntityId shown = arena.add(kind::spider, at(14, 11));
    const auto told = [&](EntityId id) { return std::ranges::count(arena.view().things, id, &Thing::id) > 0; };
    CHECK(told(shown));
    CHECK_FALSE(told(hidden));
    CHECK_FALSE(told(far));
    CHECK(arena.view().own.read<Noises>() == Noises{});

    arena.fireAt(at(14, 1));
    CHECK_FALSE(told(hidden));
    Noises expected;
    expected.add(0, Noises::Level::Near);
    CHECK(arena.view().own.read<Noises>() == expected);
}

} // namespace mazerace::test
