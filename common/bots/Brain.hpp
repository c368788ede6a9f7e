// A bot's mind: a View and the known maze in, an Input out. It gets nothing that a person's client does not.
#pragma once

#include "common/base/Random.hpp"
#include "common/sim/view/View.hpp"

namespace mazerace::bots {

enum class Skill { Easy, Normal, Expert, Blind, Tail, Wander };

struct SkillName {
    std::string_view name;
    Skill skill;
    int rating; ///< What the server's own bots count as when players are rated against them. Players start at 1,000.
};

constexpr std::array<SkillName, 6> skillNames{{{"easy", Skill::Easy, 700},
                                               {"normal", Skill::Normal, 1100},
                                               {"expert", Skill::Expert, 1500},
                                               {"blind", Skill::Blind, 1000},
                                               {"tail", Skill::Tail, 1000},
                                               {"wander", Skill::Wander, 0}}};

constexpr const SkillName& describe(Skill skill) {
    return *std::ranges::find(skillNames, skill, &SkillName::skill);
}

class Brain {
public:
    virtual ~Brain() = default;

    /// The input for the tick after the view's. A brain serves one racer in one match.
    virtual Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) = 0;
};

/// For a mode's traits.
template <typename Mind>
std::unique_ptr<Brain> brainOf(const SkillProfile& profile, const Random& random) {
    return std::make_unique<Mind>(profile, random);
}

std::unique_ptr<Brain> makeBrain(std::string_view mode, Skill skill, const Random& random);
std::unique_ptr<Brain> makeBrain(std::string_view mode, const SkillProfile& profile, const Random& random);

} // namespace mazerace::bots
