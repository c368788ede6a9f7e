#include "client/render/Sprites.hpp"

namespace mazerace::client {

void Sprites::addShip(int livery, Float2 centre, float facing, float opacity, sf::Color wash) {
    addShadow(centre + hoverShadow, 1, 0.7F * opacity);
    for (const bool cloth : {false, true}) {
        addWashed({centre.y + shipLift, centre, shipFrame(livery, facing, cloth),
                   faded(cloth ? liveryColour(livery) : sf::Color::White, opacity)},
                  faded(wash, opacity));
    }
}

void Sprites::addDoor(const SceneObject& door, Look look, sf::Color tint, float seconds) {
    const Float2 centre = real(door.centre);
    const float angle = door.upright ? fullTurn / 4 : 0;
    const sf::Color colour = faded(cardColour(door.rank), look.opacity);

    // A dashed sill marks the place while the gate is open, and runs like a landing strip's lights at the checkpoint.
    for (int dash = -2; dash <= 2; ++dash) {
        const Float2 at = centre + heading(angle) * (real(dash) * door.radius / 3);
        const float wave = m_steady ? 0.7F : pulse(seconds + 0.12F * real(std::abs(dash)), 1.2F);
        add({floorDepth, at, starFrame(door.checkpoint),
             faded(paler(colour, 0.6F), look.opacity * (door.checkpoint ? 1 : 0.5F * look.slid))});
        addHalo(at, 9, faded(paler(colour, 0.55F), door.checkpoint ? look.opacity * (0.2F + 0.5F * wave) : 0));
    }

    // Red stone gives back little of a blue light, so the colour is in the air too.
    addBeam(centre, {1.5F * door.radius, 20}, angle,
            faded(toColour(deepened(colour), look.opacity), 0.55F - 0.3F * look.slid));
    for (const float side : {-1.0F, 1.0F}) {
        const Float2 out = heading(angle) * side;
        sf::FloatRect leaf = gateFrame(door.rank);
        const float stretch = door.radius / leaf.width;
        const float hidden = leaf.width * look.slid;
        leaf.left += hidden;
        leaf.width -= hidden;
        const Float2 middle = centre + out * (door.radius - stretch * leaf.width / 2);
        add({floorDepth, middle + Float2(2, 3), leaf, faded({0, 0, 0, 70}, look.opacity), {-side * stretch, 1}, angle});
        add({floorDepth, middle, leaf, tint, {-side * stretch, 1}, angle});
        add({floorDepth, centre + out * (door.radius + 5), lockFrame(door.rank), tint});
        addHalo(centre + out * (door.radius + 5), 13, faded(colour, 0.2F));
    }
    if (!door.checkpoint) {
        add({floorDepth, centre, lockFrame(door.rank), faded(tint, smoothStep(0.25F, 0, look.slid))});
    }
}

void Sprites::addPrize(const SceneObject& prize, Look look, sf::Color tint, float seconds) {
    const Float2 centre = real(prize.centre);
    const Float2 body = centre + Float2(0, prize.guarded ? 0 : -1.5F * std::sin(seconds * 2.6F));
    const sf::Color colour = faded(radiance(prize).value_or(artifactColour), look.opacity);
    if (prize.kind == SceneObject::Kind::Artifact) {
        addRays(body, 12, 44, faded(colour, 0.6F), seconds);
        addShadow(centre + Float2(0, 12), 1.6F, 0.6F * look.opacity);
        add({centre.y, body, artifactFrame(seconds), tint});
    } else if (prize.guarded) { // It lies flat, or it would stand in front of the boss that sits on it.
        add({floorDepth, body, keycardFrame(prize.rank), tint});
        add({floorDepth, body, cageFrame(), tint});
    } else {
        addRays(body, 6, 22, faded(colour, 0.6F), seconds);
        addShadow(centre + Float2(0, 10), 0.9F, 0.6F * look.opacity);
        add({centre.y, body, keycardFrame(prize.rank), tint});
    }
}

void Sprites::addMouth(Float2 centre, Look look, sf::Color tint, float seconds) {
    add({floorDepth, centre, mouthFrame(look.opened), tint});
    addHalo(centre, mix(14.0F, 40.0F, look.opened), faded(daylightColour, 0.3F * look.opacity));
    addRays(centre, 14, 72, faded(daylightColour, 0.45F * look.opacity * look.opened), seconds);
}

void Sprites::addRays(Float2 centre, int count, float length, sf::Color colour, float seconds) {
    for (int ray = 0; ray < count; ++ray) {
        const float angle = real(ray) * fullTurn / real(count) + 0.3F * seconds;
        const float reach = length * (ray % 2 == 0 ? 1 : 0.75F);
        addBeam(centre + heading(angle) * (0.6F * reach), {0.5F * reach, 0.09F * reach}, angle, colour);
    }
}

} // namespace mazerace::client
