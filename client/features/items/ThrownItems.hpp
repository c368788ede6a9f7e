// Follows the flares, gates and snuffers of one maze from frame to frame, for the eye and the ear alike. Each is kept
// for a moment after the rules have done with it, in which a gate sinks and smoke clears.
#pragma once

#include "client/core/scene/SceneThing.hpp"
#include "common/features/items/Components.hpp"

#include <map>

namespace mazerace::client {

struct Throw {
    items::Thrown thrown;
    Vec position;
    float age = 0;        ///< In ticks.
    float ageBefore = -1; ///< In the frame before. It is negative in the first.

    /// Negative until the rules have done with it.
    float ticksOver() const { return age - static_cast<float>(thrown.lifeTicks()); }
    bool isNew() const { return ageBefore < 0 && age < items::warningTicks; }
    /// Not for one that was already older when it came into sight.
    bool reached(Tick ticks) const {
        return ageBefore >= 0 && ageBefore < static_cast<float>(ticks) && age >= static_cast<float>(ticks);
    }
};

class ThrownItems {
public:
    static constexpr float lingerTicks = 45;

    void follow(const std::vector<SceneThing>& things, float elapsed) {
        constexpr float earliestEndTicks = -12; // One that goes sooner has only gone out of sight.
        for (auto& [id, known] : m_throws) {
            known.ageBefore = known.age;
            known.age += findById(things, id) == nullptr ? elapsed * ticksPerSecond : 0;
        }
        std::erase_if(m_throws, [&](const auto& entry) {
            const float over = entry.second.ticksOver();
            return findById(things, entry.first) == nullptr && (over < earliestEndTicks || over > lingerTicks);
        });
        for (const SceneThing& shown : things) {
            if (typeOf(shown.thing.kind).predictedAs == &items::Thrown::declaration) {
                Throw& known = m_throws[shown.id()];
                known.thrown = items::Thrown::from(shown.thing);
                known.position = shown.thing.position;
                // A correction may set the clock back, and nothing must happen twice.
                known.age =
                    std::max(known.age, static_cast<float>(known.thrown.ageAt(shown.sightedAt)) + shown.ticksSince);
            }
        }
    }

    auto begin() const { return m_throws.begin(); }
    auto end() const { return m_throws.end(); }

private:
    std::map<EntityId, Throw> m_throws;
};

} // namespace mazerace::client
