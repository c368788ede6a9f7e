// A bot's mind: a View and the known maze in, an Input out. It gets nothing that a person's client does not.
#pragma once

#include "common/base/Random.hpp"
#include "common/game/View.hpp"

namespace mazerace::bots {

enum class Skill { Easy, Normal, Expert, Blind, Wander };

struct SkillName {
    std::string_view name;
    Skill skill;
};

constexpr std::array<SkillName, 5> skillNames{{{"easy", Skill::Easy},
                                               {"normal", Skill::Normal},
                                               {"expert", Skill::Expert},
                                               {"blind", Skill::Blind},
                                               {"wander", Skill::Wander}}};

class Brain {
public:
    virtual ~Brain() = default;

    /// The input for the tick after the view's. A brain serves one racer in one match.
    virtual Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) = 0;
};

std::unique_ptr<Brain> makeBrain(Skill skill, const Random& random);

} // namespace mazerace::bots
