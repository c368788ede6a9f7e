#include "client/audio/Footsteps.hpp"

#include <map>
#include <random>
#include <utility>

namespace mazerace::client {
namespace {

constexpr float stridePixels = 14; // As the racers are drawn.
constexpr float firstStridePixels = 3;
constexpr float longestMovePixels = 3 * tilePixels; // More in one frame is a jump, and no walk.
constexpr std::size_t mostRivalsHeard = 3;          // A crowd's steps would be one rumble.
constexpr float rivalStepGain = 0.8F;
constexpr auto steps = std::to_array<Sound>({{"step-1"}, {"step-2"}, {"step-3"}, {"step-4"}});

class Footsteps {
public:
    void operator()(AudioListener& listener) {
        const std::map<int, Walk> before = std::exchange(m_walks, {});
        const Scene* scene = listener.scene;
        if (scene == nullptr || scene->travel || scene->finished || scene->phase != Scene::Phase::Racing) {
            return;
        }
        if (treads(scene->self, before)) {
            listener.direct.push_back(varied({}));
        }
        std::vector<std::pair<Sound, bool>> rivals;
        for (const SceneRacer& rival : scene->rivals) {
            const bool stepped = !rival.flying && treads(rival, before);
            if (const std::optional<Sound> step = listener.inLight({.gain = rivalStepGain}, rival.feet)) {
                rivals.emplace_back(*step, stepped);
            }
        }
        std::ranges::sort(rivals, std::greater(), [](const auto& rival) { return rival.first.gain; });
        rivals.resize(std::min(rivals.size(), mostRivalsHeard));
        for (const auto& [step, stepped] : rivals) {
            if (stepped) {
                listener.direct.push_back(varied(step));
            }
        }
    }

private:
    struct Walk {
        Spot feet;
        float toNextStep = 0; ///< Pixels.
    };

    /// Strides are counted in ground covered, so a paused scene is silent whatever its velocities say.
    bool treads(const SceneRacer& racer, const std::map<int, Walk>& before) {
        Walk& walk = m_walks[racer.livery] = {racer.feet, firstStridePixels};
        const auto old = before.find(racer.livery);
        if (old == before.end() || pixelsApart(racer.velocity, {}) == 0) {
            return false;
        }
        const float moved = pixelsApart(racer.feet, old->second.feet);
        walk.toNextStep = old->second.toNextStep - (moved < longestMovePixels ? moved : 0);
        if (walk.toNextStep > 0) {
            return false;
        }
        walk.toNextStep = stridePixels + std::fmod(walk.toNextStep, stridePixels);
        return true;
    }

    /// Never the same recording twice running, nor quite the same pitch.
    Sound varied(Sound step) {
        m_lastStep = (m_lastStep + 1 + m_variety() % (steps.size() - 1)) % steps.size();
        step.file = steps.at(m_lastStep).file;
        step.pitch = 0.92F + static_cast<float>(m_variety() % 17) / 100;
        return step;
    }

    std::map<int, Walk> m_walks; ///< By livery.
    std::size_t m_lastStep = 0;
    std::minstd_rand m_variety;
};

} // namespace

SoundSource footsteps() {
    return {Footsteps(), {steps.begin(), steps.end()}};
}

} // namespace mazerace::client
