// What the modes with weapons share in their ModeUi.
#pragma once

#include "client/features/combat/CombatHud.hpp"
#include "client/features/combat/CombatLook.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::client {

inline std::unique_ptr<PlayerController> makeAimControls(AimControls::Scheme scheme) {
    return std::make_unique<AimControls>(scheme);
}

inline void drawHealthUnderName(Canvas& canvas, const SpectatorScene& spectatorScene, const ShownRacer& racer,
                                Box line) {
    if (racer.inMaze) {
        Gauge{healthShare(racer.components.read<Fighter>(), spectatorScene.view.tuning)}.draw(
            canvas, {line.left + 50, line.bottom() - 4, 80, 3}, heartColour);
    }
}

inline void reportCombat(nlohmann::ordered_json& line, const Scene& scene) {
    const CombatScene combat = combatSceneOf(scene.things, scene.view.seat);
    line["health"] = scene.view.own.read<Fighter>().health;
    line["enemies"] = nlohmann::ordered_json::array();
    for (const SceneEnemy& enemy : combat.enemies) {
        line["enemies"].push_back(
            {{"kind", typeOf(enemy.kind).name}, {"x", toTenths(enemy.feet.x)}, {"y", toTenths(enemy.feet.y)}});
    }
    line["shots"] = nlohmann::ordered_json::array();
    for (const SceneShot& shot : combat.shots) {
        if (shot.self) {
            line["shots"].push_back({{"x", toTenths(shot.to.x)}, {"y", toTenths(shot.to.y)}, {"hit", shot.hit}});
        }
    }
}

} // namespace mazerace::client
