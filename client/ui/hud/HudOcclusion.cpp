#include "client/ui/hud/HudOcclusion.hpp"

namespace mazerace::client {

void HudOcclusion::advance(float elapsed) {
    m_things.clear();
    m_panelsBefore = std::exchange(m_panels, {});
    m_elapsed = elapsed;
}

void HudOcclusion::keepInSight(Float2 centre, float radius, float shown) {
    if (shown > 0) {
        m_things.push_back({{centre.x - radius, centre.y - radius, 2 * radius, 2 * radius}, shown});
    }
}

float HudOcclusion::cover(Box panel) {
    float hidden = 0;
    for (const Patch& thing : m_things) {
        const Float2 shared = panel.overlap(thing.box);
        hidden = std::max(hidden, smoothStep(0, 0.4F, thing.opacity) * smoothStep(0, 12, std::min(shared.x, shared.y)));
    }
    float opacity = mix(1.0F, faintest, hidden);

    // A panel is known by its place, so that a caller need keep nothing.
    const auto before = std::ranges::find_if(
        m_panelsBefore, [&](const Patch& old) { return magnitude(old.box.centre() - panel.centre()) < 16; });
    if (before != m_panelsBefore.end()) {
        opacity = approach(before->opacity, opacity, m_elapsed * (opacity < before->opacity ? 6.0F : 1.0F));
    }
    m_panels.push_back({panel, opacity});
    return opacity;
}

Box HudOcclusion::clearestPlace(Box wanted, Box room, const std::function<float(Float2)>& lightAt) const {
    constexpr float step = 24;
    const auto forEachStep = [](Box box, const auto& visit) {
        for (int row = 0; real(row) * step <= box.height; ++row) {
            for (int column = 0; real(column) * step <= box.width; ++column) {
                visit(Float2(box.left, box.top) + Float2(real(column), real(row)) * step);
            }
        }
    };
    // In square units that are hidden.
    const auto costOf = [&](Box box) {
        float cost = 3 * magnitude(box.centre() - wanted.centre());
        forEachStep(box, [&](Float2 point) { cost += lightAt(point) * step * step; });
        for (const auto& [patches, weight] : {std::pair(&m_things, 2.0F), std::pair(&m_panels, 8.0F)}) {
            for (const Patch& patch : *patches) {
                const Float2 shared = box.overlap(patch.box);
                cost += weight * shared.x * shared.y;
            }
        }
        return cost;
    };

    Box best = wanted;
    float least = costOf(wanted);
    forEachStep({room.left, room.top, room.width - wanted.width, room.height - wanted.height}, [&](Float2 corner) {
        const Box box{corner.x, corner.y, wanted.width, wanted.height};
        if (const float cost = costOf(box); cost < least) {
            least = cost;
            best = box;
        }
    });
    return best;
}

} // namespace mazerace::client
