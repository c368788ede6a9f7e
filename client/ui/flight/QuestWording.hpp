// A ship's prizes, goals and bosses, and the words for them. These need nothing of SFML, so the program may use them
// too.
#pragma once

#include "client/core/Scene.hpp"

namespace mazerace::client {

/// The prizes are this many keycards, and then the artifact.
constexpr int keycardCount = 3;

/// "red card"
std::string cardName(int rank);

/// "red door"
std::string doorName(int rank);

/// "no cards", "2 cards", "the artifact"
std::string prizesText(int prizes);

/// "red card", "artifact", "exit"
std::string goalName(QuestGoal goal);

/// What a ship's player is to do next. Until the card is among the scene's objects, `enemies` says if it is guarded.
std::string errandOf(const Scene& scene, bool enemies);

bool isGoal(QuestGoal goal, const SceneObject& object);
bool isAwakeBoss(const SceneEnemy& enemy);

} // namespace mazerace::client
