#include "client/render/DenFittings.hpp"

namespace mazerace::client {
namespace {

const sf::Color sigilColour = solidColour(0xc070ff);
const Float2 gateToHearth(0, 2 * tilePixels);

} // namespace

std::optional<Float2> denGateOf(const PixelMask& mask) {
    for (Tile tile{mask.size().x / 2, 0}; tile.y < mask.size().y; ++tile.y) {
        const Pixel middle = pixelOf(centreOf(tile));
        if (mask.solid(middle) && !mask.solid(middle - Pixel{0, 4}) && !mask.solid(middle + Pixel{0, 4})) {
            return real(middle);
        }
    }
    return std::nullopt;
}

void addDenFittings(Sprites& sprites, Float2 gate, const std::function<float(Float2)>& seen, const Viewing& viewing) {
    const auto tintAt = [&](Float2 place) {
        return toColour(mix(Rgb(0.42F, 0.46F, 0.7F), Rgb(1, 1, 1), viewing.lit(place)), seen(place));
    };
    sprites.add({gate.y, gate, denGateFrame(), tintAt(gate + Float2(0, -4))});

    const Float2 hearth = gate + gateToHearth;
    const sf::Color glow =
        faded(sigilColour, seen(hearth) * (viewing.steady ? 0.8F : 0.65F + 0.3F * pulse(viewing.seconds, 0.4F)));
    sprites.add({floorDepth, hearth, sigilFrame(), glow});
    sprites.addHalo(hearth, 24, faded(glow, 0.25F));

    for (int role = 0; role <= static_cast<int>(lastOf(GhostRole{})); ++role) {
        const Float2 foot = hearth + Float2(role % 2 == 0 ? -17 : 17, role < 2 ? -14 : 18);
        sprites.add({foot.y, foot + Float2(0, -3), headstoneFrame(static_cast<GhostRole>(role)), tintAt(foot)});
    }
}

Flare denFlare(Float2 gate) {
    return {gate + gateToHearth, 46, deepened(sigilColour) * 0.8F};
}

} // namespace mazerace::client
