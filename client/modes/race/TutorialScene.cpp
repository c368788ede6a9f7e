#include "client/modes/race/TutorialScene.hpp"

#include "common/features/pickups/Pickups.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

bool isNear(const Scene& scene, ThingKind kind, float tiles) {
    return std::ranges::any_of(scene.things, [&](const SceneThing& shown) {
        const float distance = std::hypot(shown.centre.x - scene.self.feet.x, shown.centre.y - scene.self.feet.y);
        return shown.thing.kind == kind && distance < tiles * tilePixels;
    });
}

} // namespace

std::string tutorialHint(const Scene& scene) {
    const bool coinsLeftHere = scene.view.maze > 0 || scene.coins < scene.view.stage.quota - 1;
    if (scene.finished || scene.phase == Scene::Phase::FloorOver) {
        return {};
    }
    if (scene.coins >= scene.view.stage.quota) {
        return "The exit is open! Follow the green arrow to it.";
    }
    if (scene.coins == 0 && scene.view.maze == 0) {
        return "Walk to the coin. Four coins open the exit.";
    }
    if (isNear(scene, kind::exit, 1.5F)) {
        return "This is the exit. It stays shut until you hold enough coins.";
    }
    if (!coinsLeftHere && isNear(scene, kind::teleporter, 3)) {
        return "Stand still on the teleporter to reach another maze. You keep your coins.";
    }
    if (!coinsLeftHere) {
        return "No coins are left here. Look for a violet teleporter.";
    }
    if (scene.view.maze > 0) {
        return "A new maze, with coins and an exit of its own.";
    }
    return scene.coins == 1 ? "Nearby coins glint through the walls. Find a way to one."
                            : "Corridors that you have seen stay on your map.";
}

} // namespace mazerace::client
