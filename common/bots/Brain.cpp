#include "common/bots/Brain.hpp"

#include "common/bots/RaceBrain.hpp"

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

} // namespace

std::unique_ptr<Brain> makeBrain(Skill skill, const Random& random) {
    switch (skill) {
    case Skill::Easy:
        return std::make_unique<RaceBrain>(easyHabits, random);
    case Skill::Normal:
        return std::make_unique<RaceBrain>(normalHabits, random);
    case Skill::Expert:
        return std::make_unique<RaceBrain>(expertHabits, random);
    case Skill::Blind:
        return std::make_unique<RaceBrain>(blindHabits, random);
    case Skill::Wander:
        break;
    }
    return std::make_unique<Wanderer>(random);
}

} // namespace mazerace::bots
