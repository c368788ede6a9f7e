// Plays Spelunk. It flies for whatever is next, by the bearing until that comes into view. It shoots drones in passing,
// and stays to fight only the boss whose card it needs.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/features/combat/BotCombat.hpp"
#include "common/features/flight/Autopilot.hpp"
#include "common/features/pickups/ClueTracker.hpp"
#include "common/modes/spelunk/Prizes.hpp"

namespace mazerace::bots {

class SpelunkBrain final : public Brain {
public:
    SpelunkBrain(const SkillProfile& profile, const Random& random);

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override;

private:
    void notice(const View& view, const std::shared_ptr<const KnownMaze>& maze);
    void think(const View& view);
    Input fly(const View& view);

    SkillProfile m_profile;
    Random m_random;
    BotCombat m_combat;
    Autopilot m_autopilot;

    std::optional<RoutePlanner> m_router;
    std::optional<ClueTracker> m_clues; ///< Of the present goal.
    QuestGoal m_goal;
    Tick m_bearingFrom = 0; ///< Until then the bearing may still be that of the goal before.

    Tick m_thinkAt = 0;
    Tick m_thoughtAt = 0;
    Input m_keys;
    Tick m_keysUntil = 0;
};

} // namespace mazerace::bots
