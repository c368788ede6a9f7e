#include "client/audio/Surroundings.hpp"

#include "common/maze/Sight.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazerace::client {
namespace {

constexpr float stridePixels = 14; // As the racers are drawn.
constexpr float firstStridePixels = 3;
constexpr float longestMovePixels = 3 * tilePixels; // More in one frame is a jump, and no walk.
constexpr std::size_t mostRivalsHeard = 3;          // A crowd's steps would be one rumble.
constexpr float rivalStepGain = 0.8F;
constexpr float rivalWreckGain = 0.6F;
constexpr float spikesOutAbove = 0.5F;
constexpr std::array steps{Effect::Step1, Effect::Step2, Effect::Step3, Effect::Step4};

Pixel pixelAt(Spot spot) {
    return {static_cast<int>(std::floor(spot.x)), static_cast<int>(std::floor(spot.y))};
}

} // namespace

std::optional<Play> heardFrom(Spot place, Effect effect, const Scene& scene) {
    const Spot ear = scene.self.feet;
    const float distance = apart(place, ear);
    if (distance >= scene.torchRadius ||
        (scene.maze && !rayArrives(scene.maze->mask(), pixelAt(ear), pixelAt(place)))) {
        return std::nullopt;
    }
    const float reach = distance / scene.torchRadius;
    return Play{.effect = effect,
                .gain = 1 - reach * reach,
                .pan = std::clamp(1.5F * (place.x - ear.x) / scene.torchRadius, -0.9F, 0.9F)};
}

void Surroundings::listen(const Scene& scene, std::vector<Play>& plays) {
    const bool moved = std::exchange(m_mazeIndex, scene.mazeIndex) != scene.mazeIndex;
    if (moved || scene.travel || scene.finished || scene.phase != Scene::Phase::Racing) {
        m_walks.clear();
        m_spikes.clear();
        m_flying.clear();
        return;
    }
    hearSteps(scene, plays);
    hearSpikes(scene, plays);
    hearWrecks(scene, plays);
}

void Surroundings::hearSteps(const Scene& scene, std::vector<Play>& plays) {
    const std::map<int, Walk> before = std::exchange(m_walks, {});

    // Strides are counted in ground covered, so a paused scene is silent whatever its velocities say.
    const auto treads = [&](const SceneRacer& racer) {
        Walk& walk = m_walks[racer.livery] = {racer.feet, firstStridePixels};
        const auto old = before.find(racer.livery);
        if (racer.ship || old == before.end() || apart(racer.velocity, {}) == 0) {
            return false;
        }
        const float moved = apart(racer.feet, old->second.feet);
        walk.toNextStep = old->second.toNextStep - (moved < longestMovePixels ? moved : 0);
        if (walk.toNextStep > 0) {
            return false;
        }
        walk.toNextStep = stridePixels + std::fmod(walk.toNextStep, stridePixels);
        return true;
    };

    if (treads(scene.self)) {
        plays.push_back(varied({}));
    }
    std::vector<std::pair<Play, bool>> rivals;
    for (const SceneRacer& rival : scene.rivals) {
        const bool stepped = treads(rival);
        if (const std::optional<Play> play = heardFrom(rival.feet, Effect::Step1, scene)) {
            rivals.emplace_back(*play, stepped);
        }
    }
    std::ranges::sort(rivals, std::greater(), [](const auto& rival) { return rival.first.gain; });
    rivals.resize(std::min(rivals.size(), mostRivalsHeard));
    for (auto [play, stepped] : rivals) {
        if (stepped) {
            play.gain *= rivalStepGain;
            plays.push_back(varied(play));
        }
    }
}

void Surroundings::hearSpikes(const Scene& scene, std::vector<Play>& plays) {
    const std::map<int, float> before = std::exchange(m_spikes, {});
    for (const SceneObject& object : scene.objects) {
        if (object.kind != SceneObject::Kind::Spikes) {
            continue;
        }
        m_spikes[object.id] = object.raised;
        const auto old = before.find(object.id);
        if (old == before.end()) {
            continue;
        }
        const bool sprung = old->second <= spikesOutAbove && object.raised > spikesOutAbove;
        if (sprung || (old->second == 0 && object.raised > 0)) {
            if (const auto play = heardFrom(object.centre, sprung ? Effect::Spikes : Effect::SpikesWarning, scene)) {
                plays.push_back(*play);
            }
        }
    }
}

void Surroundings::hearWrecks(const Scene& scene, std::vector<Play>& plays) {
    const std::set<int> before = std::exchange(m_flying, {});
    for (const SceneRacer& rival : scene.rivals) {
        if (rival.ship && !rival.stunned) {
            m_flying.insert(rival.livery);
        } else if (before.contains(rival.livery)) {
            if (std::optional<Play> play = heardFrom(rival.feet, Effect::ShipWreck, scene)) {
                play->gain *= rivalWreckGain;
                plays.push_back(*play);
            }
        }
    }
}

/// Never the same recording twice running, nor quite the same pitch.
Play Surroundings::varied(Play step) {
    m_lastStep = (m_lastStep + 1 + m_variety() % (steps.size() - 1)) % steps.size();
    step.effect = steps.at(m_lastStep);
    step.pitch = 0.92F + static_cast<float>(m_variety() % 17) / 100;
    return step;
}

} // namespace mazerace::client
