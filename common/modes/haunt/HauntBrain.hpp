// Plays Haunt. Just before each tile's centre it works out where the ghosts that it knows of could be, and when. Of
// the ways that leave it room to flee, it takes the one with the best meal.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/bots/SkillProfile.hpp"
#include "common/modes/haunt/Components.hpp"

namespace mazerace::bots {

class HauntBrain final : public Brain {
public:
    HauntBrain(const SkillProfile& profile, const Random& random) : m_profile(profile), m_random(random) {}

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override;

private:
    struct Sighting {
        Vec position;
        GhostLook look;
        Tick tick = 0;
    };

    void noteGhosts(const View& view, const PixelMask& mask);
    Grid<Tick> ghostArrivals(const View& view, const Lanes& lanes) const;
    Grid<int> meals(const View& view, const KnownMaze& maze, const Lanes& lanes) const;
    Side choose(const View& view, const KnownMaze& maze);

    SkillProfile m_profile;
    Random m_random;
    std::map<EntityId, Sighting> m_ghosts;
    std::optional<Tile> m_choseIn;
    int m_dotsLeft = 0;
    Tick m_lastMealAt = 0;
};

} // namespace mazerace::bots
