// How a flight is drawn, as far as that needs no window.
#include "client/core/SceneBuilder.hpp"
#include "client/render/Enemies.hpp"
#include "client/render/Fleet.hpp"
#include "client/render/Limelight.hpp"
#include "client/render/Relics.hpp"
#include "client/render/Warnings.hpp"
#include "common/features/combat/Guns.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"

namespace mazerace::client {
namespace {

constexpr float frameSeconds = 1.0F / 60;

Viewing litEverywhere() {
    return {[](Float2 /*point*/) { return 1.0F; }};
}

/// With a wall one pixel thick at x = 200.
PixelMask partedHall() {
    return test::paintMask({24, 24}, [](Pixel at) { return at.x == 200; });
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
    SceneRacer racer{.feet = {900, 900}, .ship = SceneShip{}};
    camera.jumpTo(real(racer.feet));
    float nearest = window.y;
    for (int frame = 0; frame < 3000; ++frame) {
        const Float2 velocity = heading(chanceOf(frame / 70, 0) * fullTurn) * 160.0F;
        racer.velocity = {velocity.x, velocity.y};
        racer.feet = {racer.feet.x + velocity.x * elapsed, racer.feet.y + velocity.y * elapsed};
        if (flips) {
            camera.flipTo(real(racer.feet), elapsed);
        } else {
            camera.follow(racer, elapsed, {40, 40});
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
    const SceneObject door{.id = 70, .kind = SceneObject::Kind::Door, .centre = {200, 0}, .rank = 1};
    Relics relics;
    Effects effects;
    for (int frame = 0; frame < 70; ++frame) {
        const Relics::Visitor ship{0, {160 * real(frame) * frameSeconds, 0}, prizes};
        relics.advance({&door, 1}, {&ship, 1}, effects, frameSeconds);
        if (ship.centre.x < 100) {
            REQUIRE(relics.slid(door) == 0);
        }
    }
    CHECK(relics.slid(door) == (prizes == 2 ? 1 : 0));
}

TEST_CASE("a flame lights the tunnel behind its ship, on the ship's side of a wall, for as long as it burns") {
    const PixelMask mask = partedHall();
    const float x = GENERATE(207.0F, 300.0F);
    SceneRacer racer{.feet = {x, 100}, .ship = SceneShip{.thrusting = true}};
    Fleet fleet;
    Effects effects;
    const auto flares = [&] {
        fleet.advance({&racer, 1}, effects, litEverywhere(), 0.3F);
        return fleet.flares(mask, litEverywhere());
    };

    const Flare flare = flares().at(0);
    CHECK(flare.centre.x < x);
    CHECK(flare.centre.x >= 201);
    CHECK(fleet.flares(mask, {[](Float2 /*point*/) { return 0.0F; }}).empty()); // It must not give a rival away.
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
    Fray fray{.enemies = {{.id = 80, .kind = kind::scarab, .pose = Pose::Hunting, .phase = 3}}};
    Enemies enemies;
    Effects effects;
    enemies.advance(fray, effects, litEverywhere(), frameSeconds);
    fray.enemies[0].pose = Pose::Dying;
    const Tick ticks = speciesOf(kind::scarab).dyingTicks;
    for (Tick tick = 1; tick < ticks; ++tick) {
        fray.enemies[0].progress = (std::floor(8 * real(tick) / real(ticks)) + 0.5F) / 8;
        enemies.advance(fray, effects, litEverywhere(), frameSeconds);
        REQUIRE(std::abs(enemies.fray().enemies[0].progress - real(tick) / real(ticks)) < 0.01F);
    }
}

TEST_CASE("a boss that is awake shows itself beyond the torch, but not through a wall") {
    Scene scene;
    scene.maze = knownAllOver(partedHall());
    const auto shown = [&](float playerX, int phase) {
        scene.self.feet = {playerX, 100};
        scene.fray.enemies = {{.kind = kind::watcher, .feet = {150, 100}, .phase = phase}};
        Limelight limelight;
        limelight.advance(scene, 1);
        return limelight.lit({150, 100});
    };
    CHECK(shown(30, 1) == 1);
    CHECK(shown(30, 0) == 0);
    CHECK(shown(220, 1) == 0);
}

} // namespace mazerace::client
