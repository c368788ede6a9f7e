#include "client/features/flight/FlightLook.hpp"

#include "client/features/combat/ExplosionLook.hpp"
#include "client/features/flight/ShipScene.hpp"
#include "client/look/lighting/ShadowCaster.hpp"
#include "common/features/combat/Health.hpp"

#include <ranges>

namespace mazerace::client {
namespace {

const Sheet shipSheet = declareSheet("ships.png", {20 * 32, 20 * racerShapes * 2});
const Float2 hoverShadow(2, 8);
constexpr float shipLift = 2 * tilePixels; ///< Added to its depth, so that no enemy hides it.
constexpr std::size_t mostFlames = 4;
constexpr float nozzlePixels = 5.5F;
constexpr float tetherPixels = 28; ///< Clear of the flame.

// A destroyed ship takes shape again between these times, by when it has been taken back to its checkpoint.
constexpr float reformsFrom = 1.5F;
constexpr float reformedBy = 2.4F;

struct Craft {
    Float2 centre;
    float facing = 0;
    float throttle = 0;
    float kick = 0;            ///< Falls from 1 after the thruster lights.
    std::optional<float> down; ///< Seconds since it was destroyed.
    std::optional<Float2> tow; ///< Where the artifact is.

    void steer(const Actor& actor, const SceneShip& ship, float elapsed) {
        const SceneRacer& racer = actor.racer;
        const bool burns = ship.thrusting && actor.inMaze && !racer.stunned;
        centre = real(racer.feet);
        facing += std::remainder(ship.heading - facing, fullTurn) * easing(20, elapsed);
        kick = burns && throttle < 0.2F ? 1 : approach(kick, 0, elapsed / 0.22F);
        throttle = burns ? approach(throttle, 1, elapsed / 0.04F) : approach(throttle, 0, elapsed / 0.16F);
        down = racer.stunned ? std::optional(down.value_or(0) + elapsed) : std::nullopt;
        if (!ship.laden || racer.stunned) {
            tow.reset();
            return;
        }
        const Float2 slack = tow.value_or(centre) - centre;
        const Float2 wanted = mix(slack, heading(facing) * -tetherPixels, easing(2, elapsed));
        tow = centre + wanted * std::min(1.0F, tetherPixels / std::max(magnitude(wanted), 1.0F));
    }
};

void addTow(SpriteBatch& sprites, Float2 ship, Float2 tow, float opacity, float seconds) {
    for (int bead = 0; bead < 6; ++bead) {
        const float share = (real(bead) + std::fmod(seconds * 3, 1.0F)) / 6;
        sprites.addHalo(mix(tow, ship, share), 2.5F, faded(artifactColour, opacity));
    }
    sprites.addShadow(tow + hoverShadow, 0.8F, 0.6F * opacity);
    sprites.add({tow.y, tow, smallArtifactFrame(), faded(white, opacity)});
    sprites.addHalo(tow, 17, faded(artifactColour, 0.2F * opacity));
}

void addShip(SpriteBatch& sprites, const Actor& actor, const Craft& craft, const ViewContext& viewing) {
    const SceneRacer& racer = actor.racer;
    float opacity = actor.opacity * (racer.ghost ? ghostOpacity : 1);
    Rgba wash = actor.wash;
    if (craft.down) {
        const float formed = smoothStep(reformsFrom, reformedBy, *craft.down);
        opacity *= saturate(2 * formed);
        wash = faded(shieldColour, 1 - 0.6F * formed);
    }
    if (craft.tow) {
        addTow(sprites, craft.centre, *craft.tow, opacity, viewing.steady ? 0 : viewing.seconds);
    }

    // A pilot light shows which end is the tail while it coasts.
    const Float2 astern = -heading(craft.facing);
    const Float2 nozzle = craft.centre + astern * nozzlePixels;
    const float length = 0.25F + craft.throttle * (0.95F + 0.4F * craft.kick);
    sprites.add({.depth = craft.centre.y + shipLift,
                 .centre = nozzle + astern * (8 * length),
                 .source = fireSheet.cell(
                     8 + (viewing.steady ? 0 : floored(30 * viewing.seconds + 3 * real(racer.livery)) & 7), 64),
                 .tint = faded(white, opacity),
                 .scale = {length, mix(0.5F, 1.25F, craft.throttle)},
                 .angle = craft.facing + fullTurn / 2});
    sprites.addHalo(nozzle + astern * (7 * length), 5 + 11 * length, faded(flameColour, opacity * 0.25F));
    sprites.addShadow(craft.centre + hoverShadow, 1, 0.7F * opacity);
    for (const bool cloth : {false, true}) {
        sprites.addWashed({craft.centre.y + shipLift, craft.centre, shipFrame(racer.livery, craft.facing, cloth),
                           faded(cloth ? liveryColour(racer.livery) : white, opacity)},
                          faded(wash, opacity));
    }
}

void addBounce(Effects& effects, const SceneEvent& bounce) {
    const Float2 contact = real(contactOf(bounce));
    const SceneShip ship = sceneShipOf(ShipLook::ofBounce(bounce.event.amount));
    const float force = ship.bumpForce;
    Particles::Spray spray{whiteHot, 0, 70 + 190 * force, 0, 0.3F + 0.3F * force, 1, 0, 0.7F, 0.035F, redHot};
    for (const float side : {-1.0F, 1.0F}) { // Along the wall both ways, and a little off it.
        spray.bearing = ship.toWall + side * (fullTurn / 4 + spray.arc / 2);
        effects.sparks.burst(contact, spray, 2 + rounded(10 * force));
    }
    effects.dust.burst(contact, {{255, 226, 180, 90}, 0, 40, 0, 0.7F, 2.5F, ship.toWall + fullTurn / 2, 3},
                       rounded(10 * force));
    effects.ripples.push_back({contact, whiteHot, 3 + 7 * force, 0.1F + 0.12F * force});
    effects.jolt(bounce.self && force > 0.6F ? 0.14F * force : 0);
}

void addWreck(Effects& effects, Float2 centre, int livery, float facing) {
    for (const bool cloth : {false, true}) {
        effects.fireballs.breakUp({0, centre, shipFrame(livery, facing, cloth), cloth ? liveryColour(livery) : white},
                                  {4, 4}, 70);
    }
    explode(effects, centre, 40, liveryColour(livery));
    effects.fireballs.ring({centre, 16, 0.12F}, 5, 15, 0.05F);
}

void addTrails(Effects& effects, const Actor& actor, const Craft& before, const Craft& now, float shown,
               float elapsed) {
    exhaust(effects, now.centre - heading(now.facing) * nozzlePixels, now.facing + fullTurn / 2,
            shown * now.throttle * (1 + now.kick), elapsed);
    const float haste = actor.inMaze ? smoothStep(50, 140, magnitude(real(actor.racer.velocity))) : 0;
    for (const float side : {-2.2F, 2.2F}) {
        addWake(effects, before.centre + heading(before.facing + side) * 6.0F,
                now.centre + heading(now.facing + side) * 6.0F,
                faded(liveryColour(actor.racer.livery), 0.7F * haste * shown));
    }
    if (now.tow) {
        effects.shimmer(*now.tow, artifactColour, 2 * shown, elapsed);
    }
}

class ShipLayer : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        std::map<Seat, Craft> last = std::exchange(m_crafts, {});
        for (Actor& actor : output.actors) {
            actor.onFoot = false;
            const SceneRacer& racer = actor.racer;
            const SceneShip ship = sceneShipOf(ShipLook::ofRival(racer.detail));
            const Craft& before = last.try_emplace(racer.seat, Craft{real(racer.feet), ship.heading}).first->second;
            Craft& now = m_crafts[racer.seat] = before;
            now.steer(actor, ship, input.elapsed);
            const float shown = input.viewing.lit(now.centre) * (racer.ghost ? ghostOpacity : 1);
            if (shown > 0.2F && !now.down) {
                addTrails(output.effects, actor, before, now, shown, input.elapsed);
            }
        }
        m_actors = output.actors;
        for (const SceneEvent& shown : input.events) {
            const auto craft = m_crafts.find(shown.event.seat);
            if (craft == m_crafts.end() || !shown.where || input.viewing.lit(craft->second.centre) <= 0.2F) {
                continue;
            }
            if (shown.event.kind == event::bounced) {
                addBounce(output.effects, shown);
            } else if (shown.event.kind == (shown.self ? event::stunned : event::fell)) { // The stun is told sooner.
                addWreck(output.effects, craft->second.centre, shown.livery, craft->second.facing);
            }
        }
    }

    /// For the first few racers that show a flame.
    std::vector<Flare> flares(const ViewContext& viewing) const override {
        std::vector<Flare> lights;
        for (const Actor& actor : m_actors) {
            const Craft& craft = m_crafts.at(actor.racer.seat);
            const Float2 astern = -heading(craft.facing);
            const Float2 centre =
                craft.centre + astern * std::max(0.0F, clearRun(*viewing.mask, craft.centre, astern, 32) - 3);
            const float waver = viewing.steady ? 1 : 0.88F + 0.12F * pulse(viewing.seconds, 11) + 0.2F * craft.kick;
            float strength = craft.throttle * waver * viewing.lit(craft.centre);
            for (const Flare& other : lights) { // Or ships that fly together would burn the stone white.
                strength *= smoothStep(10, 50, magnitude(other.centre - centre));
            }
            if (strength > 0.02F && lights.size() < mostFlames) {
                lights.push_back({centre, 60, Rgb(1.25F, 0.68F, 0.2F) * strength});
            }
        }
        return lights;
    }

    void addSprites(SpriteBatch& sprites, const ViewContext& viewing) const override {
        for (const Actor& actor : std::views::reverse(m_actors)) {
            sprites.setVelocity(actor.racer.velocity);
            addShip(sprites, actor, m_crafts.at(actor.racer.seat), viewing);
        }
    }

private:
    std::vector<Actor> m_actors;
    std::map<Seat, Craft> m_crafts;
};

} // namespace

Rect shipFrame(int livery, float facing, bool cloth) {
    return shipSheet.cell(turnOf(facing, 32), 20 * (liveryShape(livery) + (cloth ? racerShapes : 0)), 20);
}

void addWake(Effects& effects, Float2 from, Float2 to, Rgba colour) {
    const float length = magnitude(to - from);
    const int dots = colour.a > 0 && length < 3 * tilePixels ? rounded(length) : 0;
    for (int dot = 0; dot < dots; ++dot) {
        effects.smoke.burst(mix(from, to, real(dot) / real(dots)), {.colour = colour, .seconds = 0.5F}, 1);
    }
}

const FeatureLook flightLook{.layers = {makeLayer<ShipLayer>}};

} // namespace mazerace::client
