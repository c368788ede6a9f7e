#include "client/audio/Showdown.hpp"

#include "client/audio/Surroundings.hpp"
#include "client/audio/Voicing.hpp"

namespace mazerace::client {
namespace {

constexpr float showdownHoldSeconds = 6;
constexpr float showdownPixels = 9 * tilePixels;

} // namespace

void Showdown::follow(std::span<const SceneEnemy> inSight, float elapsedSeconds) {
    const auto dies = [](const SceneEnemy& enemy) { return isMachineBoss(enemy.kind) && enemy.pose == Pose::Dying; };
    const auto fights = [&](const SceneEnemy& enemy) {
        return isMachineBoss(enemy.kind) && enemy.phase > 0 && !dies(enemy);
    };
    if (std::ranges::any_of(inSight, fights)) {
        m_heldSeconds = showdownHoldSeconds;
    } else {
        m_heldSeconds = std::ranges::any_of(inSight, dies) ? 0 : std::max(0.0F, m_heldSeconds - elapsedSeconds);
    }
}

void Showdown::follow(const Showing& showing, float elapsedSeconds) {
    std::vector<SceneEnemy> faced;
    for (int maze = 0; const Showing::Maze& each : showing.mazes) {
        for (const SceneEnemy& enemy : each.fray.enemies) {
            const auto faces = [&](const ShownRacer& shown) {
                return shown.inMaze && shown.maze == maze && apart(shown.racer.feet, enemy.feet) < showdownPixels;
            };
            if (isMachineBoss(enemy.kind) && std::ranges::any_of(showing.racers, faces)) {
                faced.push_back(enemy);
            }
        }
        ++maze;
    }
    follow(faced, elapsedSeconds);
}

} // namespace mazerace::client
