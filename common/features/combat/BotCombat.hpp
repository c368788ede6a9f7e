// A bot's reflexes in a fight: whom to shoot, and where to step. It goes by the same warnings as a person.
#pragma once

#include "common/base/Random.hpp"
#include "common/bots/SkillProfile.hpp"
#include "common/features/combat/DetailBits.hpp"
#include "common/sim/view/View.hpp"

#include <functional>

namespace mazerace::bots {

class BotCombat {
public:
    /// For a player who has momentum: how far each of the ticks to come takes them, with one direction held.
    using Coasting = std::function<Vec()> (*)(const View& view, Input held);

    BotCombat(const SkillProfile& profile, const Random& random, Coasting coasting = nullptr)
        : m_profile(profile), m_random(random), m_coasting(coasting) {}

    /// Call first in each tick.
    void observe(const View& view, const PixelMask& mask);

    /// The enemy most worth shooting, of those that it has a line to. Null if there is none.
    const Thing* target() const { return m_target ? &*m_target : nullptr; }

    /// How many it has a line to.
    int opposition() const { return m_opposition; }

    /// It has had a target for a while without hurting it, so standing its ground will not do.
    bool stalled(const View& view) const { return view.tick - m_progressAt > secondsToTicks(3); }

    /// For this tick, it steps round a place as it would round a danger.
    void shun(Vec place, int radius) { m_perils.push_back({place, {}, radius, 0, 8, 30}); }

    Hands shoot(const View& view);

    /// Where to step, if `wish` would be a mistake or there is an enemy to keep at the right distance.
    std::optional<Input> footwork(const View& view, const PixelMask& mask, Input wish, bool pressOn);

private:
    /// A circle that hurts from one tick to another, counted from now, and that may be moving.
    struct Peril {
        Vec centre;
        Vec velocity; ///< From its first tick.
        int radius = 0;
        Tick first = 0;
        Tick last = 0;
        int weight = 0;
    };

    void noteEnemy(const View& view, const Thing& enemy);
    bool heeds(const Thing& thing) const;
    int costOf(const View& view, const PixelMask& mask, Input step) const;

    SkillProfile m_profile;
    Random m_random;
    Coasting m_coasting;
    std::vector<Peril> m_perils;
    std::optional<Thing> m_target;
    int m_opposition = 0;
    Tick m_targetAt = 0; ///< When it last had a target.
    Tick m_calmAt = 0;   ///< When it last had none.
    Tick m_progressAt = 0;
    int m_healthFaced = 0;
    Input m_step;
    Tick m_stepUntil = 0;
};

} // namespace mazerace::bots
