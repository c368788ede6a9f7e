// Racers who dash, are snuffed, or are wisps.
#include "client/features/items/ItemsLook.hpp"

namespace mazerace::client {
namespace {

constexpr int mostWispLights = 6; ///< A crowd adds cost, but no more light.
constexpr float snuffedShare = 0.5F;

bool dashes(const Actor& actor) {
    return actor.inMaze && (actor.racer.detail & items::Pocket::dashingBit) != 0;
}

/// Each drifts round its place out of step with the others, so that those who escort one racer can be told apart.
Float2 middleOfWisp(const SceneRacer& racer, float seconds) {
    const Float2 drift = heading(seconds * 1.4F + real(racer.seat) * 2.4F);
    return real(racer.feet) + Float2(5 * drift.x, 3 * drift.y - 9);
}

void addWisp(SpriteBatch& sprites, const Actor& actor, float seconds) {
    const SceneRacer& racer = actor.racer;
    const Float2 body = middleOfWisp(racer, seconds);
    const Rgba colour = faded(liveryColour(racer.livery), actor.opacity);
    const float lean = std::clamp(-racer.velocity.x / 300, -0.45F, 0.45F);
    const Float2 gaze(std::clamp(racer.velocity.x / 90, -1.0F, 1.0F), std::clamp(racer.velocity.y / 90, -1.0F, 1.0F));
    sprites.add({overheadDepth, body, wispFrame(seconds + real(racer.seat)), colour, {1, 1}, lean});
    sprites.add({overheadDepth, body + gaze + Float2(-2 * lean, 0), wispFace(seconds + real(racer.seat)),
                 faded(white, actor.opacity)});
    sprites.addHalo(body, 22, faded(colour, 0.2F));
}

void addWings(SpriteBatch& sprites, const Actor& actor, float seconds) {
    const Float2 feet = real(actor.racer.feet);
    for (const float side : {-1.0F, 1.0F}) {
        sprites.add({feet.y - 0.01F,
                     feet + Float2(-7 * side, -2),
                     itemSheet.cell(4 + floored(seconds * 12) % 2, 64),
                     faded(white, actor.opacity),
                     {side, 1}});
    }
    sprites.addBeam(feet + Float2(0, -4) - real(actor.racer.velocity) * 0.1F,
                    {8 + 0.16F * magnitude(real(actor.racer.velocity)), 9}, radiansAlong(real(actor.racer.velocity)),
                    faded(liveryColour(actor.racer.livery), 0.6F * actor.opacity));
}

class StatusEffectLayer final : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        const std::map<Seat, Charm> before = std::exchange(m_charms, {});
        m_shown.clear();
        int lights = 0;
        for (Actor& actor : output.actors) {
            const SceneRacer& racer = actor.racer;
            const bool snuffed = (racer.detail & items::Pocket::snuffedBit) != 0;
            const auto old = before.find(racer.seat);
            const float torch = snuffed ? snuffedShare : 1;
            Charm& charm = m_charms[racer.seat] = old != before.end() ? old->second : Charm{torch};
            charm.wisp = charm.wisp || racer.flying;
            charm.torch = approach(charm.torch, torch, input.elapsed / (snuffed ? 0.7F : 1.2F));
            charm.kindled = approach(charm.kindled, charm.wisp ? 1 : 0, input.elapsed / 0.3F);

            actor.torch = charm.wisp ? 0 : mix(snuffedShare, 1.0F, smoothStep(snuffedShare, 1, charm.torch));
            actor.walkCycle.stub = snuffed ? std::optional(itemSheet.cell(7, 16)) : std::nullopt;
            if (charm.wisp) {
                actor.onFoot = false;
                actor.opacity *= charm.kindled;
            }
            if (racer.flying && ++lights <= mostWispLights) {
                output.flood(racer.seat, real(racer.feet), real(items::wispRadius) / pixelUnits,
                             mix(deepened(liveryColour(racer.livery)), Rgb(1, 1, 1), 0.45F) * 1.2F);
            }
            if (charm.wisp || dashes(actor)) {
                m_shown.push_back(actor);
            }
            addTrickles(actor, input.elapsed * actor.opacity, output.effects);
        }
    }

    void addSprites(SpriteBatch& sprites, const ViewContext& viewing) const override {
        for (const Actor& actor : m_shown) {
            sprites.setVelocity(actor.racer.velocity);
            (actor.onFoot ? addWings : addWisp)(sprites, actor, viewing.seconds);
        }
    }

private:
    struct Charm {
        float torch = 1;
        bool wisp = false; ///< It stays one while it fades at the floor's end.
        float kindled = 0;
    };

    static void addTrickles(const Actor& actor, float seconds, Effects& effects) {
        const Float2 feet = real(actor.racer.feet);
        const Rgba colour = liveryColour(actor.racer.livery);
        if (actor.racer.flying) {
            effects.sparks.trickle(feet + Float2(0, -8), {colour, 4, 6, 24, 0.9F}, 36 * seconds);
        } else if (actor.walkCycle.stub) {
            effects.debris.trickle(feet + Float2(0, -17), {faded(snufferColour, 0.55F), 5, 5, 34, 1, 2.5F},
                                   26 * seconds);
        }
        if (dashes(actor) && real(actor.racer.velocity) != Float2()) {
            effects.sparks.trickle(feet + Float2(0, -4),
                                   {.colour = paler(colour, 0.6F),
                                    .spread = 4,
                                    .speed = 70,
                                    .seconds = 0.35F,
                                    .size = 0.6F,
                                    .bearing = radiansAlong(-real(actor.racer.velocity)),
                                    .arc = 1.2F,
                                    .streak = 0.14F},
                                   60 * seconds);
        }
    }

    std::map<Seat, Charm> m_charms;
    std::vector<Actor> m_shown; ///< Those who have something for this layer to draw.
};

} // namespace

std::unique_ptr<Layer> makeCharmLayer() {
    return makeLayer<StatusEffectLayer>();
}

} // namespace mazerace::client
