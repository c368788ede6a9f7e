#include "client/audio/Lurkers.hpp"

#include <cmath>
#include <numbers>

namespace mazerace::client {
namespace {

constexpr float nearGapSeconds = 0.8F;
constexpr float farGapSeconds = 1.8F;
constexpr float rumbleGapSeconds = 3.5F;
constexpr float farSkitterGain = 0.45F;
constexpr float nearUrgency = 3; // So many turns for each of a far direction's.
constexpr std::array skitters{Effect::Skitter1, Effect::Skitter2, Effect::Skitter3};

Play lurkingAt(int direction, Effect effect, float gain) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(direction) / Noises::directions;
    return {.effect = effect, .gain = gain, .pitch = std::exp2(-std::sin(angle) / 3), .pan = 0.9F * std::cos(angle)};
}

} // namespace

void Lurkers::listen(Noises noises, float elapsedSeconds, std::vector<Play>& plays) {
    for (float& waited : m_waited) {
        waited += elapsedSeconds;
    }
    m_sinceSkitter += elapsedSeconds;
    m_untilRumble -= elapsedSeconds;
    skitter(noises, plays);
    rumble(noises, plays);
}

void Lurkers::skitter(Noises noises, std::vector<Play>& plays) {
    int chosen = 0;
    float strongestClaim = 0;
    float gap = farGapSeconds;
    for (int direction = 0; direction < Noises::directions; ++direction) {
        float claim = m_waited.at(static_cast<std::size_t>(direction));
        if (noises.levelAt(direction) == Noises::Level::Near) {
            claim *= nearUrgency;
            gap = nearGapSeconds;
        } else if (noises.levelAt(direction) != Noises::Level::Far) {
            continue;
        }
        if (claim > strongestClaim) {
            strongestClaim = claim;
            chosen = direction;
        }
    }
    if (strongestClaim == 0 || m_sinceSkitter < gap * m_hesitation) {
        return;
    }
    m_lastSkitter = (m_lastSkitter + 1 + m_variety() % (skitters.size() - 1)) % skitters.size();
    const float gain = noises.levelAt(chosen) == Noises::Level::Near ? 1 : farSkitterGain;
    plays.push_back(lurkingAt(chosen, skitters.at(m_lastSkitter), gain));
    m_waited.at(static_cast<std::size_t>(chosen)) = 0;
    m_sinceSkitter = 0;
    m_hesitation = 1 + static_cast<float>(m_variety() % 70) / 100;
}

void Lurkers::rumble(Noises noises, std::vector<Play>& plays) {
    for (int direction = 0; direction < Noises::directions; ++direction) {
        if (m_untilRumble <= 0 && noises.levelAt(direction) == Noises::Level::Huge) {
            plays.push_back(lurkingAt(direction, Effect::Rumble, 1));
            m_untilRumble = rumbleGapSeconds;
        }
    }
}

} // namespace mazerace::client
