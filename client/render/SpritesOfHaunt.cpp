#include "client/render/Sprites.hpp"

namespace mazerace::client {

void Sprites::addDot(Float2 centre, Look look) {
    // Brighter than all else that is remembered, since what is left of them is what a player plans by.
    add({floorDepth, centre, dotFrame(),
         toColour(mix(Rgb(0.56F, 0.66F, 0.95F), Rgb(1, 1, 1), look.lit), look.opacity)});
    addHalo(centre, 6, faded(dotColour, 0.3F * look.opacity * look.lit));
}

void Sprites::addOrb(Float2 centre, Look look, sf::Color tint, float seconds) {
    const float beat = m_steady ? 0.5F : pulse(seconds, 1.4F);
    const Float2 body = centre + Float2(0, -3 - std::sin(seconds * 3));
    addShadow(centre + Float2(0, 4), 0.7F, look.opacity);
    add({centre.y, body, orbFrame(floored(seconds * 7)), tint});
    addHalo(body, 13 + 6 * beat, faded(orbColour, look.opacity * (0.25F + 0.25F * beat)));
    addRays(body, 6, 16 + 5 * beat, faded(orbColour, 0.5F * look.opacity * look.lit), seconds);
}

void Sprites::addPortal(Float2 centre, Look look, sf::Color tint, float seconds) {
    const Float2 hoop = centre + Float2(0, -5);
    const float depth = centre.y - 1; // Behind whoever passes through.
    addShadow(centre + Float2(0, 7), 1, look.opacity);
    add({depth, hoop, portalFrame(seconds), faded(tint, look.opened), Float2(1, 1) * smoothStep(0, 1, look.opened)});
    add({depth, hoop, hoopFrame(false), tint});
    add({depth, hoop, hoopFrame(true), faded(tint, look.opened)});
    const sf::Color shine = faded(exitColour, look.opacity * look.opened);
    addHalo(hoop, 26, faded(shine, 0.2F + 0.12F * pulse(m_steady ? 0 : seconds, 0.9F)));
    addRays(hoop, 8, 36, faded(shine, 0.3F), seconds);
}

void Sprites::addTurn(Float2 feet, Side side, float opacity) {
    const float angle = real(side) * fullTurn / 4;
    const Float2 way = heading(angle);
    add({.depth = overheadDepth,
         .centre = feet + Float2(12 * way.x, 15 * way.y - 6),
         .source = turnFrame(),
         .tint = faded(dotColour, 0.85F * opacity),
         .angle = angle});
}

void Sprites::addNumber(int number, Float2 centre, sf::Color colour) {
    constexpr float pitch = 6;
    const std::string digits = std::to_string(number);
    centre.x -= pitch * real(digits.size() - 1) / 2;
    for (const char digit : digits) {
        add({overheadDepth, centre, digitFrame(digit - '0'), colour});
        centre.x += pitch;
    }
}

} // namespace mazerace::client
