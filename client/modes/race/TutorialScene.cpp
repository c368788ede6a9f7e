#include "client/modes/race/TutorialScene.hpp"

#include "common/features/items/Components.hpp"
#include "common/features/pickups/Pickups.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazerace::client {
namespace {

bool isNear(const Scene& scene, ThingKind kind, float tiles, bool (*suits)(const Thing&, Seat) = nullptr) {
    return std::ranges::any_of(scene.things, [&](const SceneThing& shown) {
        const float distance = std::hypot(shown.centre.x - scene.self.feet.x, shown.centre.y - scene.self.feet.y);
        return shown.thing.kind == kind && distance < tiles * tilePixels &&
               (suits == nullptr || suits(shown.thing, scene.view.seat));
    });
}

bool isRivals(const Thing& thrown, Seat own) {
    return items::Thrown::from(thrown).thrower != own;
}

/// What is about to bite, or has.
std::string warningOf(const Scene& scene) {
    if (scene.view.walker.torchRadius || isNear(scene, kind::snuffer, 6, isRivals)) {
        return "A snuffer halves the torches of all who are in its smoke, for 4 seconds.";
    }
    if (isNear(scene, kind::gate, 5, isRivals)) {
        return "A rival's gate bars the way for 3 seconds. Wait, or go round.";
    }
    if (scene.view.own.read<items::Pocket>().item != items::Kind::None) {
        return {}; // The rest are taught before the first chest, and would only hide what the item does.
    }
    if (isNear(scene, kind::coin, 4, [](const Thing& coin, Seat /*own*/) { return coin.detail != 0; })) {
        return "A coin that a rival has just taken is dark. Wait for its ring to close, or find another.";
    }
    return scene.coins < 2 && isNear(scene, kind::spikes, 3)
               ? "Spikes show their tips, and then rise. Cross while they are down."
               : "";
}

std::string itemHintOf(const Scene& scene, const std::string& key) {
    constexpr std::array uses{"",
                              "A flare! Press {} to light the maze through its walls.",
                              "A gate! Press {} to bar the corridor behind you.",
                              "A snuffer! Press {} to dim the torches of rivals near you.",
                              "Boots! Press {} to dash.",
                              "You can hold one item at a time."};
    const items::Kind item = scene.view.own.read<items::Pocket>().item;
    if (item == items::Kind::None && isNear(scene, kind::chest, 3)) {
        return "Walk over the chest for an item. Those who trail get the stronger ones.";
    }
    return fmt::format(fmt::runtime(uses.at(static_cast<std::size_t>(item))), key);
}

} // namespace

std::string tutorialHint(const Scene& scene, const TutorialKeys& keys) {
    const bool coinsLeftHere = scene.view.maze > 0 || scene.coins < scene.view.stage.quota - 1;
    const bool gemIsHere = scene.view.own.read<items::GemClue>().bearing.has_value();
    if (items::isWisp(scene.view.score(), scene.view.stage, scene.view.tick)) {
        return fmt::format(
            "A finisher flies as a wisp, and lights the way for the rest. Fly to your rival, or press {}.", keys.use);
    }
    if (scene.finished || scene.phase == Scene::Phase::FloorOver) {
        return {};
    }
    if (scene.coins == 0 && scene.view.maze == 0 && !isNear(scene, kind::spikes, 3)) {
        return fmt::format("Move with {}. Walk to the coin: four of them open the exit.", keys.move);
    }
    if (scene.view.maze > 0 && scene.view.position.x < 5 * tileUnits && scene.view.position.y > 4 * tileUnits) {
        return "A new maze, with coins, a gem and an exit of its own. You keep your coins."; // Where it arrives.
    }
    if (!coinsLeftHere && scene.coins < scene.view.stage.quota && isNear(scene, kind::teleporter, 3)) {
        return "Stand still on the teleporter to reach another maze. Its sign says what is beyond.";
    }
    if (std::string warning = warningOf(scene); !warning.empty()) {
        return warning;
    }
    if (scene.coins >= scene.view.stage.quota) {
        return gemIsHere ? "The exit is open! Follow the green arrow to it. The other points to a gem, which adds 2 "
                           "points to a finish."
                         : "The exit is open! Follow the green arrow to it.";
    }
    if (isNear(scene, kind::exit, 1.5F)) {
        return "This is the exit. It stays shut until you hold enough coins.";
    }
    if (std::string hint = itemHintOf(scene, keys.use); !hint.empty()) {
        return hint;
    }
    if (gemIsHere && isNear(scene, kind::gem, 3)) {
        return "A gem adds 2 points to the finish of whoever takes it first.";
    }
    if (!coinsLeftHere) {
        return "No coins are left here. Look for a violet teleporter.";
    }
    return scene.coins == 1 ? "Nearby coins glint through the walls. Find a way to one."
                            : "Corridors that you have seen stay on your map.";
}

} // namespace mazerace::client
