// One whole maze with the lights on, as a texture.
//
// A large maze has millions of pixels, more than a frame can paint or a window can show. So it is sampled at every
// second or fourth pixel, and so on, and painted a strip at a time over several frames.
#pragma once

#include "client/look/terrain/MazeTexturer.hpp"

#include <SFML/Graphics/Texture.hpp>

namespace mazerace::client {

class RevealedMazeTexture {
public:
    RevealedMazeTexture(MazeTexturer texturer, std::shared_ptr<const KnownMaze> maze, float brightness);

    /// Does a few milliseconds' work.
    void paintStrip();
    bool complete() const { return m_rowsPainted >= m_texels.y; }

    /// In the maze's pixels.
    Float2 size() const { return real(cornerOf(m_maze->size())); }

    /// Chosen and filtered to suit being drawn at a zoom: crisp when enlarged, and without shimmer when shrunk.
    const sf::Texture& texture(float zoom);

private:
    MazeTexturer m_texturer;
    std::shared_ptr<const KnownMaze> m_maze;
    float m_brightness;
    int m_stride = 1;
    Pixel m_texels;
    int m_rowsPainted = 0;
    sf::Texture m_texture;
    sf::Texture m_half; ///< A mipmap would do, but making one stalls a software renderer for many frames.
};

} // namespace mazerace::client
