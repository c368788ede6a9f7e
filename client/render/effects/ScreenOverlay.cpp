#include "client/render/effects/ScreenOverlay.hpp"

namespace mazerace::client {

void drawIris(sf::RenderTarget& target, Float2 centre, float open, Rgba rim) {
    if (open >= 1) {
        return;
    }
    const float reach = magnitude(real(target.getSize()));
    const float radius = open * open * reach * 0.7F;
    const Rgba bright = faded(rim, smoothStep(0, 0.2F, open) * smoothStep(1, 0.6F, open));
    Mesh mesh;
    mesh.addRing(centre, radius, reach, black, black);
    flush(target, mesh, nullptr, sf::BlendNone);
    mesh.addRing(centre, radius * 0.7F, radius, transparent, black);
    if (bright.a > 0) {
        mesh.addRing(centre, radius * 0.8F, radius * 0.97F, faded(rim, 0), bright);
        mesh.addRing(centre, radius * 0.97F, radius * 1.04F, bright, faded(rim, 0));
    }
    flush(target, mesh);
}

void drawEdgeGlow(sf::RenderTarget& target, Rgba colour) {
    if (colour.a == 0) {
        return;
    }
    const Float2 size = real(target.getView().getSize());
    const float depth = std::min(size.x, size.y) * 0.09F;
    const auto vertex = [&](int corner, bool inner) {
        const Float2 side(corner % 4 == 1 || corner % 4 == 2 ? 1 : 0, corner % 4 >= 2 ? 1 : 0);
        const Float2 inwards = (Float2(1, 1) - side * 2.0F) * (inner ? depth : 0);
        return Vertex(Float2(size.x * side.x, size.y * side.y) + inwards, faded(colour, inner ? 0 : 1));
    };
    Mesh mesh;
    for (int corner = 0; corner < 4; ++corner) {
        mesh.addQuad(vertex(corner, false), vertex(corner + 1, false), vertex(corner + 1, true), vertex(corner, true));
    }
    flush(target, mesh);
}

} // namespace mazerace::client
