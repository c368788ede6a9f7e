// Flares, gates and snuffers. Those that can hurt show through the walls, so that nobody is hit unwarned.
#include "client/features/items/ItemsLook.hpp"
#include "client/features/items/ThrownItems.hpp"
#include "common/features/items/Gates.hpp"

#include <set>

namespace mazerace::client {
namespace {

constexpr float barPitch = 4;
constexpr float smokeRadius = real(items::snufferRadius) / pixelUnits;

Float2 centreOfThrow(const Throw& known) {
    return real(spotOf(known.position));
}

/// From its middle to one end.
Float2 armOf(const Throw& gate) {
    return (gate.thrown.upright ? Float2(0, 1) : Float2(1, 0)) * real(gate.thrown.halfLength);
}

/// The points show through the warning, and the rest springs up as it ends.
float heightOf(const Throw& gate) {
    const float warned = gate.age / items::warningTicks;
    return (0.45F * saturate(warned) + 0.55F * smoothStep(0.85F, 1, warned)) * smoothStep(12, 0, gate.ticksOver());
}

void addGate(SpriteBatch& sprites, const Throw& gate, Rgba colour, const ViewContext& viewing, bool bars) {
    const Float2 arm = armOf(gate);
    const float height = heightOf(gate);
    const float presence = smoothStep(0, 5, gate.age) * smoothStep(24, 10, gate.ticksOver());
    const int gaps = std::max(2, rounded(2 * magnitude(arm) / barPitch));
    for (int index = 0; index <= gaps; ++index) {
        const bool post = index == 0 || index == gaps;
        // Seen from its end, a straight row would be one bar, so it zigzags.
        const Float2 stagger(gate.thrown.upright ? real(std::abs(index % 8 - 4) * 3 - 6) : 0, 0);
        const Float2 foot = centreOfThrow(gate) + arm * (2 * real(index) / real(gaps) - 1) + stagger;
        const Rgba tint =
            toColour(mix(Rgb(0.4F, 0.42F, 0.6F), Rgb(1, 1, 1), viewing.lit(foot)), presence * (bars ? 1 : 0.8F));
        const auto addRisen = [&](int column, Rgba dye) {
            const Pixel size{tilePixels, rounded(15 * height)};
            const Rect part = itemSheet.part({column * tilePixels, 64}, size);
            sprites.add({foot.y, foot + Float2(0, 1 - real(size.y) / 2), part, dye});
        };
        sprites.add({floorDepth, foot, itemSheet.cell(3, 64), tint});
        addRisen(post ? 1 : 0, post ? tint * paler(colour, 0.35F) : tint);
        if (!post) {
            addRisen(2, tint);
        }
    }
    const float alarm = gate.age < items::warningTicks && !viewing.steady ? pulse(gate.age / ticksPerSecond, 3) : 0;
    sprites.addBeam(centreOfThrow(gate), {magnitude(arm) + 14, 14}, radiansAlong(arm),
                    faded(colour, (0.2F + 0.6F * alarm) * presence));
}

/// It winds in from the edge of its reach to a knot, and bursts back out.
void addSmoke(SpriteBatch& sprites, const Throw& smoke, EntityId id) {
    constexpr int puffs = 42;
    const Float2 centre = centreOfThrow(smoke);
    const float gathered = saturate(smoke.age / real(smoke.thrown.lifeTicks()));
    const float cleared = saturate(smoke.ticksOver() / ThrownItems::lingerTicks);
    const float flung = 1 - std::pow(1 - cleared, 4.0F);
    for (int index = 0; index < puffs; ++index) {
        const float far = std::sqrt(0.05F + 0.95F * chanceOf(id, index));
        const float out =
            smokeRadius * far * (cleared > 0 ? mix(0.12F, 1.0F, flung) : mix(1.0F, 0.12F, gathered * gathered));
        const float size = cleared > 0 ? 1 + 0.8F * flung : 0.5F + 0.5F * gathered;
        sprites.add({overheadDepth,
                     centre + Float2(0, -5) + heading(real(index) * fullTurn / puffs + 1.6F * gathered) * out,
                     itemSheet.cell(index % 4, 80),
                     faded(white, smoothStep(0, 0.3F, gathered) * mix(0.7F, 0.4F, flung) * (1 - cleared)),
                     {size, size}});
    }
    sprites.add({overheadDepth + 1, centre + Float2(0, mix(-30.0F, -12.0F, gathered * gathered)),
                 itemIcon(items::Kind::Snuffer),
                 faded(white, smoothStep(0, 0.15F, gathered) * smoothStep(0.3F, 0, cleared))});
}

void addFlare(SpriteBatch& sprites, const Throw& flare, const ViewContext& viewing) {
    const Float2 at = centreOfThrow(flare);
    const float burning = smoothStep(20, 0, flare.ticksOver());
    const int frame = viewing.steady ? 0 : floored(viewing.seconds * 14) % 4;
    sprites.add({at.y, at + Float2(0, -6), itemSheet.cell(4 + frame, 32), faded(white, burning)});
    sprites.addHalo(at + Float2(0, -9), 26, faded(flareColour, 0.55F * burning));
    sprites.addRays(at + Float2(0, -9), 8, 44, faded(flareColour, 0.4F * burning), viewing.seconds);
}

class ThrownLayer final : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        m_throws.follow(input.things, input.elapsed);
        m_harmless.clear();
        const View& view = input.view;
        for (const auto& [id, known] : m_throws) {
            const bool harms = known.thrown.kind == kind::gate
                                   ? items::bars(known.thrown, known.position, view.seat, view.position)
                                   : known.thrown.thrower != view.seat;
            if (input.ownView && !harms) {
                m_harmless.insert(id);
            }
            if (known.thrown.kind == kind::flare && known.ticksOver() < 0) {
                burn(id, known, input.elapsed, output);
            } else if (known.thrown.kind == kind::gate && known.reached(items::warningTicks)) {
                for (const float along : {-0.7F, 0.0F, 0.7F}) {
                    output.effects.dust.burst(centreOfThrow(known) + armOf(known) * along,
                                              {{255, 236, 208, 130}, 2, 44, 10, 0.5F, 2}, 7);
                }
            }
        }
    }

    std::vector<Flare> flares(const ViewContext& /*viewing*/) const override {
        std::vector<Flare> lights;
        for (const auto& [id, known] : m_throws) {
            if (known.thrown.kind == kind::gate) {
                lights.push_back({centreOfThrow(known), 28, deepened(colourOf(id)) * (0.8F * heightOf(known))});
            }
        }
        return lights;
    }

    /// A snuffer's reach, which fills as it gathers.
    void addOnGround(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const override {
        for (const auto& [id, known] : m_throws) {
            if (known.thrown.kind == kind::snuffer) {
                const float opacity =
                    viewing.dimming * smoothStep(0, 6, known.age) * smoothStep(20, 0, known.ticksOver());
                const Float2 centre = camera.toWindow(centreOfThrow(known));
                const float rim = smokeRadius * camera.zoom();
                const float filled = rim * saturate(known.age / real(known.thrown.lifeTicks()));
                const Rgba edge = faded(colourOf(id), 0.8F * opacity);
                mesh.addRing(centre, 0.5F * filled, filled, faded(snufferColour, 0),
                             faded(snufferColour, 0.3F * opacity));
                mesh.addRing(centre, 0.92F * rim, rim, faded(edge, 0), faded(edge, 0.35F));
                mesh.addRing(centre, rim, rim + std::max(1.0F, camera.zoom()), edge, edge);
            }
        }
    }

    void addSprites(SpriteBatch& sprites, const ViewContext& viewing) const override {
        for (const auto& [id, known] : m_throws) {
            if (known.thrown.kind == kind::gate) {
                addGate(sprites, known, colourOf(id), viewing, !m_harmless.contains(id));
            } else if (known.thrown.kind == kind::snuffer) {
                addSmoke(sprites, known, id);
            } else {
                addFlare(sprites, known, viewing);
            }
        }
    }

private:
    static void burn(EntityId id, const Throw& flare, float elapsed, LayerOutput& output) {
        const float spread = 1 - std::pow(1 - saturate(flare.age / 24), 3.0F);
        output.flood(id, centreOfThrow(flare), mix(24.0F, real(items::flareRadius) / pixelUnits, spread),
                     {1.35F, 0.98F, 0.9F});
        output.effects.sparks.trickle(
            centreOfThrow(flare) + Float2(0, -9),
            {.colour = {255, 240, 200}, .speed = 80, .lift = -90, .seconds = 0.7F, .cooled = dangerColour},
            70 * elapsed);
    }

    Rgba colourOf(EntityId id) const { return m_harmless.contains(id) ? exitColour : dangerColour; }

    ThrownItems m_throws;
    std::set<EntityId> m_harmless; ///< To the racer whose view this is.
};

} // namespace

std::unique_ptr<Layer> makeThrownLayer() {
    return makeLayer<ThrownLayer>();
}

} // namespace mazerace::client
