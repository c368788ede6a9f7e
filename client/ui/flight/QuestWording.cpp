#include "client/ui/flight/QuestWording.hpp"

#include "client/ui/Wording.hpp"
#include "common/modes/spelunk/SpelunkRules.hpp"

namespace mazerace::client {
namespace {

static_assert(spelunk::bosses.size() == keycardCount);

/// A server may send any rank.
std::size_t rankIndex(int rank) {
    return static_cast<std::size_t>(rank) % keycardCount;
}

const char* hueOfRank(int rank) {
    return std::array{"red", "green", "blue"}.at(rankIndex(rank));
}

} // namespace

std::string cardName(int rank) {
    return fmt::format("{} card", hueOfRank(rank));
}

std::string doorName(int rank) {
    return fmt::format("{} door", hueOfRank(rank));
}

std::string prizesText(int prizes) {
    if (prizes > keycardCount) {
        return "the artifact";
    }
    return prizes > 0 ? countText(prizes, "card") : "no cards";
}

std::string goalName(QuestGoal goal) {
    switch (goal.kind) {
    case kind::keycard:
        return cardName(goal.rank);
    case kind::door:
        return doorName(goal.rank);
    case kind::artifact:
        return "artifact";
    default:
        return "exit";
    }
}

std::string errandOf(const Scene& scene, bool enemies) {
    const QuestGoal goal = scene.quest->goal;
    if (scene.finished) {
        return "Out, with the artifact";
    }
    if (goal.kind == kind::exit) {
        return "Fly the artifact to the exit";
    }
    if (goal.kind == kind::door) {
        return "Fly through the " + goalName(goal);
    }
    const auto prize = std::ranges::find_if(scene.objects, [&](const SceneObject& each) { return isGoal(goal, each); });
    if (goal.kind == kind::keycard && (prize != scene.objects.end() ? prize->guarded : enemies)) {
        const std::string_view title = speciesOf(spelunk::bosses.at(rankIndex(goal.rank))).title;
        return fmt::format("Beat the {} for the {}", title.substr(title.find(' ') + 1), goalName(goal));
    }
    return "Find the " + goalName(goal);
}

bool isGoal(QuestGoal goal, const SceneObject& object) {
    switch (object.kind) {
    case SceneObject::Kind::Keycard:
        return goal == QuestGoal{kind::keycard, object.rank};
    case SceneObject::Kind::Door:
        return goal == QuestGoal{kind::door, object.rank};
    case SceneObject::Kind::Artifact:
        return goal.kind == kind::artifact;
    case SceneObject::Kind::Mouth:
        return goal.kind == kind::exit;
    default:
        return false;
    }
}

bool isAwakeBoss(const SceneEnemy& enemy) {
    return isBoss(enemy.kind) && enemy.phase > 0;
}

} // namespace mazerace::client
