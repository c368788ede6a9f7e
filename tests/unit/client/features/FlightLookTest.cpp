// How a flight is drawn, as far as that needs no window.
#include "client/features/combat/AttackLook.hpp"
#include "client/features/combat/EnemyLayer.hpp"
#include "client/look/LayerStack.hpp"
#include "client/modes/spelunk/SpelunkLook.hpp"
#include "common/features/combat/Guns.hpp"
#include "common/features/flight/Ship.hpp"
#include "common/modes/spelunk/Components.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"

namespace mazerace::client {
namespace {

constexpr float frameSeconds = 1.0F / 60;

/// With a wall one pixel thick at x = 200.
PixelMask partedHall() {
    return test::paintMask({24, 24}, [](Pixel at) { return at.x == 200; });
}

/// Spelunk's layers in that hall, for one ship.
struct Hall {
    PixelMask mask = partedHall();
    View view{.scores = {{}}};
    std::vector<SceneThing> things;
    LayerStack layers{spelunkLook()};

    ViewContext viewing(float lit = 1) const {
        return {.lit = [lit](Float2 /*point*/) { return lit; }, .mask = &mask};
    }

    void advance(const Actor& ship, float elapsed) {
        layers.actors = {ship};
        layers.advance({view, 0, things, {}, viewing(), elapsed, true});
    }
};

SceneThing enemyAt(Spot feet, ThingKind kind, const EnemyLook& look) {
    return {.thing = {80, kind, {}, look.detail()}, .centre = feet};
}

} // namespace

TEST_CASE("every enemy has a look of its own, and bosses have their phases") {
    for (const Species& species : bestiary) {
        CHECK(enemyLookOf(species.kind).kind == species.kind);
        CHECK(enemyLookOf(species.kind).boss() == species.isBoss());
    }
}

TEST_CASE("the camera never loses a ship, whether it follows or flips") {
    const Float2 window = GENERATE(Float2(800, 600), Float2(1280, 720), Float2(2560, 1080));
    const float elapsed = GENERATE(frameSeconds, 0.1F);
    const bool flips = GENERATE(false, true);
    Camera camera;
    camera.fit(window, false, 112);
    SceneRacer racer{.feet = {900, 900}};
    camera.jumpTo(real(racer.feet));
    float nearest = window.y;
    for (int frame = 0; frame < 3000; ++frame) {
        const Float2 velocity = heading(chanceOf(frame / 70, 0) * fullTurn) * 160.0F;
        racer.velocity = {velocity.x, velocity.y};
        racer.feet = {racer.feet.x + velocity.x * elapsed, racer.feet.y + velocity.y * elapsed};
        if (flips) {
            camera.flipTo(real(racer.feet), elapsed);
        } else {
            camera.follow(racer, shipCamera, elapsed, {40, 40});
        }
        const Float2 at = camera.toWindow(real(racer.feet));
        nearest = std::min({nearest, at.x, at.y, window.x - at.x, window.y - at.y});
    }
    CHECK(nearest > 8 * camera.zoom());
}

TEST_CASE("a screen holds still until the ship nears its edge, and does not flip straight back") {
    Camera camera;
    camera.fit({1280, 720}, false, 112);
    const auto settledAt = [&](float x) {
        camera.flipTo({x, 0}, 10);
        return camera.toWindow({}).x;
    };
    const float first = settledAt(0);
    float x = 0;
    while (settledAt(x) == first) {
        ++x;
    }
    CHECK(x > 160);
    const float second = settledAt(x);
    CHECK(first - second > 1000);
    CHECK(settledAt(x - 12) == second);
    CHECK(settledAt(x - 30) == first);
}

TEST_CASE("a gate is open by the time that a ship with its keycard gets there, and only for such a ship") {
    const int prizes = GENERATE(1, 2);
    Hall hall;
    hall.things = {{.thing = {70, kind::door, {}, Door{1}.asThing(0).detail}, .centre = {200, 0}}};
    for (int frame = 0; frame < 70; ++frame) {
        const float x = 160 * real(frame) * frameSeconds;
        hall.advance({.racer = {.feet = {x, 0}}, .coins = prizes}, frameSeconds);
        if (x < 100) {
            REQUIRE(hall.layers.progress.at(70) == 0);
        }
    }
    CHECK(hall.layers.progress.at(70) == (prizes == 2 ? 1 : 0));
}

TEST_CASE("a flame lights the tunnel behind its ship, on the ship's side of a wall, for as long as it burns") {
    Hall hall;
    const float x = GENERATE(207.0F, 300.0F);
    SceneRacer racer{.feet = {x, 100}, .detail = Ship{.look = {.heading = 0, .thrusting = true}}.rivalBits()};
    const auto flares = [&] {
        hall.advance({racer}, 0.3F);
        return hall.layers.flares(hall.viewing());
    };

    const Flare flare = flares().at(0);
    CHECK(flare.centre.x < x);
    CHECK(flare.centre.x >= 201);
    CHECK(hall.layers.flares(hall.viewing(0)).empty()); // It must not give a rival away.
    racer.stunned = true;
    CHECK(flares().empty());
}

TEST_CASE("a beam's lanes cover the places where it hurts") {
    const PixelMask mask = partedHall();
    const Attack attack = GENERATE(Attack::Beam, Attack::Trident, Attack::Star);
    const Move& move = moveOf(attack);
    constexpr Bearing facing = 5;
    const Pixel from{120, 190};
    const std::vector<DangerZone> lanes = dangerZonesOf(
        {.kind = kind::pharaoh, .feet = {120, 190}, .attack = attack, .facing = facing * fullTurn / bearingSteps},
        mask);
    REQUIRE(std::ssize(lanes) == move.beams);

    int hurt = 0;
    int unmarked = 0;
    for (int beam = 0; beam < move.beams; ++beam) {
        const DangerZone& lane = lanes[static_cast<std::size_t>(beam)];
        forEachPixel({{8, 8}, {190, 370}}, [&](Pixel at) {
            if (inBeam(mask, positionOf(from), boltBearing(move, facing, beam), positionOf(at))) {
                const Float2 gap = real(at) - lane.from;
                const float along = std::clamp(gap.x * lane.ahead.x + gap.y * lane.ahead.y, 0.0F, lane.length);
                ++hurt;
                unmarked += magnitude(gap - lane.ahead * along) > lane.radius + 2 ? 1 : 0;
            }
        });
    }
    CHECK(hurt > 500);
    CHECK(unmarked == 0);
}

TEST_CASE("a death that is sent in eighths is drawn without a jump") {
    const Hall hall;
    EnemyLayer enemies;
    LayerOutput output;
    const auto show = [&](Pose pose, int eighths) {
        const std::vector things{enemyAt({}, kind::scarab, {.pose = pose, .progress = eighths, .phase = 3})};
        enemies.advance({hall.view, 0, things, {}, hall.viewing(), frameSeconds}, output);
    };
    show(Pose::Hunting, 0);
    const Tick ticks = speciesOf(kind::scarab).dyingTicks;
    for (Tick tick = 1; tick < ticks; ++tick) {
        show(Pose::Dying, 8 * tick / ticks);
        REQUIRE(std::abs(enemies.fight().enemies.at(0).progress - real(tick) / real(ticks)) < 0.01F);
    }
}

TEST_CASE("a boss that is awake shows itself beyond the torch, but not through a wall") {
    const auto shown = [&](float playerX, int phase) {
        Hall hall;
        hall.things = {enemyAt({150, 100}, kind::watcher, {.phase = phase})};
        hall.advance({.racer = {.feet = {playerX, 100}}}, 1);
        return hall.layers.highlight.lit({150, 100});
    };
    CHECK(shown(30, 1) == 1);
    CHECK(shown(30, 0) == 0);
    CHECK(shown(220, 1) == 0);
}

TEST_CASE("a fight casts only a few lights, and none that would give away an enemy in the dark") {
    Hall hall;
    hall.things.assign(200, {.thing = {90, kind::bolt}});
    hall.things.push_back(enemyAt({}, kind::beast, {.phase = 2}));
    hall.advance({}, frameSeconds);
    CHECK(hall.layers.flares(hall.viewing()).size() == 12);
    CHECK(hall.layers.flares(hall.viewing(0)).empty());
}

} // namespace mazerace::client
