#include "client/render/SpriteRenderer.hpp"

#include <tuple>

namespace mazerace::client {
namespace {

Image haloImage() {
    constexpr int side = SpriteBatch::haloPixels;
    Image image({{}, {side, side}}, white);
    forEachPixel(image.area(), [&](Pixel at) {
        const float near = saturate(1 - magnitude(real(at) / ((side - 1) / 2.0F) - Float2(1, 1)));
        image[at].a = toByte(near * near);
    });
    return image;
}

Image whitened(Image image) {
    forEachPixel(image.area(), [](Pixel /*at*/, Rgba& colour) { colour = {255, 255, 255, colour.a}; }, image);
    return image;
}

} // namespace

SpriteRenderer::SpriteRenderer(const Art& art) {
    // SFML reports a failure itself, and then draws plain shapes.
    std::ignore = m_texture.loadFromImage(sfmlImage(art.atlas));
    std::ignore = m_blankTexture.loadFromImage(sfmlImage(whitened(art.atlas)));
    std::ignore = m_haloTexture.loadFromImage(sfmlImage(haloImage()));
    m_haloTexture.setSmooth(true);
}

void SpriteRenderer::draw(sf::RenderTarget& target, const Camera& camera, float dimming) {
    for (auto piece = pieces().begin(); piece != pieces().end(); ++piece) {
        gather(*piece, camera, dimming);
        if (piece + 1 == pieces().end() || (piece + 1)->blank != piece->blank) {
            flush(target, m_mesh, piece->blank ? &m_blankTexture : &m_texture);
        }
    }
    for (const Piece& halo : halos()) {
        gather(halo, camera, dimming);
    }
    flush(target, m_mesh, &m_haloTexture, sf::BlendAdd);
    clear();
}

void SpriteRenderer::draw(sf::RenderTarget& target, const Camera& camera, const LayerStack& layers,
                          const ViewContext& viewing) {
    const Effects& effects = layers.effects;
    layers.addOnGround(m_mesh, camera, viewing);
    effects.smoke.addTo(m_mesh, camera, viewing.dimming);
    flush(target, m_mesh);
    effects.dust.addTo(m_mesh, camera, viewing.dimming);
    effects.addRipples(m_mesh, camera, viewing.dimming);
    flush(target, m_mesh, nullptr, sf::BlendAdd);
    if (camera.zoom() >= smallestSpriteZoom) {
        layers.addSprites(*this, viewing);
        draw(target, camera, viewing.dimming);
    }
    layers.addInAir(m_mesh, camera, viewing);
    effects.debris.addTo(m_mesh, camera, viewing.dimming);
    flush(target, m_mesh);
    effects.sparks.addTo(m_mesh, camera, viewing.dimming);
    flush(target, m_mesh, nullptr, sf::BlendAdd);
}

void SpriteRenderer::gather(const Piece& piece, const Camera& camera, float dimming) {
    const Float2 from = piece.source.corner;
    const Float2 extent = piece.source.size;
    const Float2 ahead = heading(piece.angle);
    const Float2 across = ahead * (extent.x * piece.scale.x);
    const Float2 down = Float2(-ahead.y, ahead.x) * (extent.y * piece.scale.y);
    const Float2 corner = camera.toWindow(piece.centre - (across + down) / 2.0F);
    const Rgba colour = piece.tint * toColour(Rgb(1, 1, 1) * dimming);
    const auto vertex = [&](float x, float y) {
        return Vertex(corner + (across * x + down * y) * camera.zoom(), colour,
                      from + Float2(extent.x * x, extent.y * y));
    };
    m_mesh.addQuad(vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 1));
}

} // namespace mazerace::client
