#include "client/render/Fleet.hpp"

namespace mazerace::client {
namespace {

constexpr std::size_t mostFlames = 4;
constexpr float nozzlePixels = 5.5F;
constexpr float tetherPixels = 28; ///< Clear of the flame.

// A destroyed ship takes shape again between these times, by when it has been taken back to its checkpoint.
constexpr float reformsFrom = 1.5F;
constexpr float reformedBy = 2.4F;

void addTow(Sprites& sprites, Float2 ship, Float2 tow, float opacity, float seconds) {
    for (int bead = 0; bead < 6; ++bead) {
        const float share = (real(bead) + std::fmod(seconds * 3, 1.0F)) / 6;
        sprites.addHalo(mix(tow, ship, share), 2.5F, faded(artifactColour, opacity));
    }
    sprites.addShadow(tow + hoverShadow, 0.8F, 0.6F * opacity);
    sprites.add({tow.y, tow, smallArtifactFrame(), faded(sf::Color::White, opacity)});
    sprites.addHalo(tow, 17, faded(artifactColour, 0.2F * opacity));
}

} // namespace

void Fleet::Craft::steer(const SceneRacer& racer, const SceneShip& ship, float elapsed) {
    const bool burns = ship.thrusting && !racer.stunned;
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

void Fleet::advance(std::span<const SceneRacer> racers, Effects& effects, const Viewing& viewing, float elapsed) {
    std::map<int, Craft> crafts;
    m_order.clear();
    for (const SceneRacer& racer : racers) {
        if (!racer.ship) {
            continue;
        }
        const Craft fresh{.centre = real(racer.feet),
                          .facing = racer.ship->heading,
                          .down = racer.stunned ? std::optional(0.0F) : std::nullopt};
        const Craft before = m_crafts.try_emplace(racer.livery, fresh).first->second;
        Craft now = before;
        now.steer(racer, *racer.ship, elapsed);
        crafts.emplace(racer.livery, now);
        m_order.push_back(racer.livery);

        const float shown = viewing.lit(now.centre) * (racer.ghost ? ghostOpacity : 1);
        if (shown > 0.2F && now.down && !before.down) {
            effects.wreck(now.centre, racer.livery, now.facing);
        } else if (shown > 0.2F && !now.down) {
            const Float2 nozzle = heading(now.facing) * -nozzlePixels;
            effects.exhaust(now.centre + nozzle, now.facing + fullTurn / 2, shown * now.throttle * (1 + now.kick),
                            elapsed);
            const float haste = smoothStep(50, 140, magnitude(real(racer.velocity)));
            const sf::Color colour = faded(liveryColour(racer.livery), 0.7F * haste * shown);
            for (const float side : {-2.2F, 2.2F}) {
                effects.wake(before.centre + heading(before.facing + side) * 6.0F,
                             now.centre + heading(now.facing + side) * 6.0F, colour);
            }
            if (now.tow) {
                effects.shimmer(*now.tow, artifactColour, 2 * shown, elapsed);
            }
        }
    }
    m_crafts = std::move(crafts);
}

void Fleet::addSprites(Sprites& sprites, const SceneRacer& racer, float opacity, const Viewing& viewing,
                       sf::Color wash) const {
    const Craft& craft = m_crafts.at(racer.livery);
    opacity *= racer.ghost ? ghostOpacity : 1;
    if (craft.down) {
        const float formed = smoothStep(reformsFrom, reformedBy, *craft.down);
        opacity *= saturate(2 * formed);
        wash = faded(shieldColour, 1 - 0.6F * formed);
    }
    if (opacity <= 0) {
        return;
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
                 .source = flameFrame(viewing.steady ? 0 : viewing.seconds + real(racer.livery) * 0.1F),
                 .tint = faded(sf::Color::White, opacity),
                 .scale = {length, mix(0.5F, 1.25F, craft.throttle)},
                 .angle = craft.facing + fullTurn / 2});
    sprites.addHalo(nozzle + astern * (7 * length), 5 + 11 * length, faded(flameColour, opacity * 0.25F));
    sprites.addShip(racer.livery, craft.centre, craft.facing, opacity, wash);
}

std::vector<Flare> Fleet::flares(const PixelMask& mask, const Viewing& viewing) const {
    std::vector<Flare> flares;
    for (const int livery : m_order) {
        const Craft& craft = m_crafts.at(livery);
        const Float2 astern = -heading(craft.facing);
        const Float2 centre = craft.centre + astern * std::max(0.0F, clearRun(mask, craft.centre, astern, 32) - 3);
        const float waver = viewing.steady ? 1 : 0.88F + 0.12F * pulse(viewing.seconds, 11) + 0.2F * craft.kick;
        float strength = craft.throttle * waver * viewing.lit(craft.centre);
        for (const Flare& other : flares) { // Or ships that fly together would burn the stone white.
            strength *= smoothStep(10, 50, magnitude(other.centre - centre));
        }
        if (strength > 0.02F && flares.size() < mostFlames) {
            flares.push_back({centre, 60, Rgb(1.25F, 0.68F, 0.2F) * strength});
        }
    }
    return flares;
}

} // namespace mazerace::client
