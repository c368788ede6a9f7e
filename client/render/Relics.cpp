#include "client/render/Relics.hpp"

namespace mazerace::client {
namespace {

// A ship at top speed crosses this distance in twice this time, so it never seems to pass through bars.
constexpr float gateOpensWithin = 76;
constexpr float gateSeconds = 0.22F;

constexpr float awardSeconds = 0.9F;

} // namespace

Float2 Relics::Award::place() const {
    const float share = progress * progress * progress;
    return mix(from, to, share) + Float2(0, -20 * std::sin(std::sqrt(progress) * fullTurn / 2));
}

void Relics::advance(std::span<const SceneObject> objects, std::span<const Visitor> visitors, Effects& effects,
                     float elapsed) {
    for (const SceneObject& object : objects) {
        if (object.kind == SceneObject::Kind::Door) {
            const bool wanted = std::ranges::any_of(visitors, [&](const Visitor& visitor) {
                return Door{object.rank}.opensWith(visitor.prizes) &&
                       magnitude(visitor.centre - real(object.centre)) < gateOpensWithin;
            });
            float& slid = m_slid.try_emplace(object.id, wanted ? 1 : 0).first->second;
            slid = wanted ? approach(slid, 1, elapsed / gateSeconds) : approach(slid, 0, elapsed / (3 * gateSeconds));
        } else if (object.kind == SceneObject::Kind::Keycard || object.kind == SceneObject::Kind::Artifact) {
            m_prizes[object.rank] = object;
        }
    }
    for (const Visitor& visitor : visitors) {
        int& held = m_held.try_emplace(visitor.livery, visitor.prizes).first->second;
        if (std::exchange(held, visitor.prizes) < visitor.prizes) {
            award(visitor, effects);
        }
        for (Award& flying : m_awards) {
            flying.to = flying.livery == visitor.livery ? visitor.centre : flying.to;
        }
    }
    for (Award& flying : m_awards) {
        const Float2 before = flying.place();
        flying.progress = approach(flying.progress, 1, elapsed / awardSeconds);
        effects.wake(before, flying.place(), cardColour(flying.rank));
        if (flying.progress >= 1) {
            effects.celebrate(flying.to, cardColour(flying.rank));
        }
    }
    std::erase_if(m_awards, [](const Award& flying) { return flying.progress >= 1; });
}

void Relics::award(const Visitor& visitor, Effects& effects) {
    const auto found = m_prizes.find(visitor.prizes - 1);
    if (found == m_prizes.end()) {
        return;
    }
    const SceneObject& prize = found->second;
    effects.celebrate(real(prize.centre), radiance(prize).value_or(artifactColour));
    if (prize.kind == SceneObject::Kind::Keycard) {
        m_awards.push_back({visitor.livery, prize.rank, real(prize.centre), visitor.centre});
    }
}

float Relics::slid(const SceneObject& door) const {
    const auto found = m_slid.find(door.id);
    return found != m_slid.end() ? smoothStep(0, 1, found->second) : 0;
}

void Relics::addSprites(Sprites& sprites) const {
    for (const Award& flying : m_awards) {
        const float size = 1 + 0.6F * std::sin(flying.progress * fullTurn / 2);
        sprites.add({overheadDepth, flying.place(), keycardFrame(flying.rank), sf::Color::White,
                     Float2(std::cos(smoothStep(0, 0.6F, flying.progress) * fullTurn), 1) * size});
        sprites.addHalo(flying.place(), 20, faded(cardColour(flying.rank), 0.5F));
    }
}

} // namespace mazerace::client
