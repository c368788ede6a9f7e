// Races. A ClueTracker keeps the clues, chooseGoal picks the next goal, a RoutePlanner finds the way and the
// RouteFollower walk it. This decides when to think again, and adds what is human: pauses, wrong turns and a slower
// pace.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/bots/RouteFollower.hpp"
#include "common/modes/race/LeaderFollower.hpp"

namespace mazerace::bots {

class RaceBrain final : public Brain {
public:
    RaceBrain(const SkillProfile& profile, const Random& random)
        : m_profile(profile), m_random(random), m_follower(profile.lookAheadPixels) {}

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override;

private:
    MazeMemory& memoryOf(const View& view, const std::shared_ptr<const KnownMaze>& maze);
    bool shouldThinkAgain(const View& view, MazeMemory& memory);
    void think(const View& view, MazeMemory& memory);
    void dither(const View& view, NavGraph& ways);
    Input walk(const View& view, MazeMemory& memory);

    SkillProfile m_profile;
    Random m_random;
    RouteFollower m_follower;
    int m_floor = 0;
    int m_maze = 0;
    std::map<int, MazeMemory> m_memories;
    std::optional<BotPersonality> m_character;
    LeaderFollower m_tailing;

    Goal::Kind m_goalKind = Goal::Kind::FindAnything;
    std::optional<Pixel> m_goal; ///< Empty when it has no goal.
    bool m_straying = false;
    Tick m_pausedUntil = 0;
    Tile m_lastJunction;

    std::optional<Vec> m_steppedFrom; ///< On this route.
    Vec m_thoughtAt;
};

} // namespace mazerace::bots
