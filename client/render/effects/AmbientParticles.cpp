#include "client/render/effects/AmbientParticles.hpp"

#include "client/render/Art.hpp"
#include "client/render/Drawing.hpp"

namespace mazerace::client {
namespace {

constexpr int countedSide = 192; ///< A kind's count is for a square of this side.

struct MoteKind {
    Rgba colour;
    int count = 0;
    Spot drift; ///< Pixels a second.
    float sway = 0;
    float twinkleHertz = 0;
    float size = 1;
    bool rays = false;
};

constexpr std::array<MoteKind, themeCount> kinds{{
    {{0xff, 0xe8, 0xc0, 0xa0}, 130, {2, 1.5F}, 4, 0.2F, 0.6F},    // Dust
    {{0xd8, 0xff, 0x80, 0xe0}, 80, {-2, -3}, 7, 0.35F, 0.8F},     // Spores
    {{0xa0, 0xf4, 0xff, 0xff}, 70, {0, -1}, 1, 0.5F, 0.7F, true}, // Sparkles
    {{0xff, 0xff, 0xff, 0xe8}, 190, {-7, 17}, 4, 0, 0.9F},        // Snow
    {{0xff, 0xa0, 0x38, 0xff}, 120, {4, -15}, 3, 0.6F, 0.8F},     // Embers
    {{0xff, 0xe4, 0x9c, 0xc0}, 110, {9, 3}, 3, 0.15F, 0.6F},      // Sand
    {{0xff, 0xc0, 0xe8, 0xff}, 60, {1, 2}, 1, 0.4F, 0.7F, true},  // Quartz dust
    {{0xb8, 0xf0, 0x60, 0xc0}, 60, {0, -6}, 9, 0.18F, 1},         // Wisps
    {{0xff, 0xd8, 0x90, 0xe0}, 170, {16, 5}, 6, 0.3F, 0.6F},      // Gold dust on a draught
    {{0xc8, 0xd8, 0xff, 0xb8}, 90, {-3, -2}, 8, 0.12F, 0.7F},     // Fluff of old cobwebs
}};

} // namespace

void drawAmbientParticles(sf::RenderTarget& target, const Camera& camera, const ShadowCaster& torch,
                          const ViewContext& viewing, int theme, Float2 shift) {
    const MoteKind& kind = kinds.at(static_cast<std::size_t>(theme) % kinds.size());
    const Float2 centre = real(torch.area().begin + torch.area().end) / 2.0F;
    // Wider than the torchlight, so that a mote wraps round in the dark.
    const int square = std::clamp(torch.area().width(), countedSide, 2 * countedSide);
    const float repeat = real(square);
    const int count = kind.count * square * square / (countedSide * countedSide);
    Mesh mesh;
    for (int mote = 0; mote < count; ++mote) {
        const float depth = 0.6F + 0.8F * chanceOf(mote, 0); // Nearer motes are larger and faster.
        const float phase = chanceOf(mote, 1) * 40;
        const Float2 loose = shift + Float2(chanceOf(mote, 2), chanceOf(mote, 3)) * repeat +
                             real(kind.drift) * depth * viewing.seconds +
                             heading(viewing.seconds * depth + phase) * kind.sway;
        const Float2 at =
            centre + Float2(std::remainder(loose.x - centre.x, repeat), std::remainder(loose.y - centre.y, repeat));
        const bool twinkles = kind.twinkleHertz > 0 && !viewing.steady;
        const float twinkle = twinkles ? pulse(viewing.seconds + phase, kind.twinkleHertz * depth) : 0.75F;
        const Rgba colour = faded(kind.colour, torch.visibility(pixelAt(at)) * twinkle * viewing.dimming);
        if (colour.a < 4) {
            continue;
        }
        const float side = std::ceil(camera.zoom() * kind.size * depth);
        const Float2 corner = camera.toWindow(at);
        mesh.addRectangle(corner, {side, side}, colour);
        if (kind.rays) {
            mesh.addRectangle(corner - Float2(side, 0), {3 * side, side}, faded(colour, twinkle / 2));
            mesh.addRectangle(corner - Float2(0, side), {side, 3 * side}, faded(colour, twinkle / 2));
        }
    }
    flush(target, mesh);
}

} // namespace mazerace::client
