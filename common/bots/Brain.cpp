#include "common/bots/Brain.hpp"

#include "common/bots/SkillProfile.hpp"
#include "common/bots/TorchlightFilter.hpp"
#include "common/sim/mode/Mode.hpp"

namespace mazerace::bots {
namespace {

/// Turns at random whenever it is stopped, and now and then when it is not. It plans nothing, for load tests.
class Wanderer final : public Brain {
public:
    explicit Wanderer(const Random& random) : m_random(random) {}

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& /*maze*/) override {
        if (std::exchange(m_lastPosition, view.position) == view.position || view.tick >= m_turnAt) {
            const Vec direction = alongBearing(m_random.below(8) * bearingSteps / 8, Input::fullTilt);
            m_input = Input::keys(direction.x, direction.y);
            m_turnAt = view.tick + m_random.between(30, 120);
        }
        return view.stage.racingAt(view.tick + 1) ? m_input : Input{};
    }

private:
    Random m_random;
    Input m_input;
    Vec m_lastPosition;
    Tick m_turnAt = 0;
};

/// Keeps from another brain all that the picture would not show to a person.
class TorchlitBrain final : public Brain {
public:
    explicit TorchlitBrain(std::unique_ptr<Brain> mind) : m_mind(std::move(mind)) {}

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override {
        m_torch.shine(view, maze);
        m_seen = view;
        std::erase_if(m_seen.things,
                      [&](const Thing& thing) { return !view.glints(thing) && !m_torch.lights(thing, view); });
        return m_mind->decide(m_seen, m_torch.maze());
    }

private:
    std::unique_ptr<Brain> m_mind;
    TorchlightFilter m_torch;
    View m_seen; ///< Only its memory lasts.
};

} // namespace

std::unique_ptr<Brain> makeBrain(std::string_view mode, Skill skill, const Random& random) {
    if (skill == Skill::Wander) {
        return std::make_unique<Wanderer>(random);
    }
    constexpr std::array bySkill{easyProfile, normalProfile, expertProfile, blindProfile, tailProfile};
    return makeBrain(mode, bySkill.at(static_cast<std::size_t>(skill)), random);
}

std::unique_ptr<Brain> makeBrain(std::string_view mode, const SkillProfile& profile, const Random& random) {
    std::unique_ptr<Brain> mind = traitsOf(mode).makeBrain(profile, random);
    return profile.seesOnlyLit ? std::make_unique<TorchlitBrain>(std::move(mind)) : std::move(mind);
}

} // namespace mazerace::bots
