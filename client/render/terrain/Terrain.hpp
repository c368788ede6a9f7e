// One maze as the player has come to know it: how each pixel looks, and how well the own torch or a flood has ever
// shown it.
//
// A maze may be 16,384 pixels a side, so both are kept in chunks that exist only where somebody has looked. A chunk is
// painted when it comes into view, and again only after a tile in it or near it is revealed, or its paint comes.
// Of a maze that wraps, only the copy that lies within it is kept.
#pragma once

#include "client/look/lighting/ShadowCaster.hpp"
#include "client/look/lighting/WallPiercingLight.hpp"
#include "client/look/terrain/MazeTexturer.hpp"

#include <map>

namespace mazerace::client {

class Terrain {
public:
    struct Chunk {
        Raster<std::uint8_t> seen; ///< From 0 for never to 255 for plainly.
        Raster<Texel> texels;
        bool known = false; ///< Something in it has been seen. The others are black, and are never painted.
        bool painted = false;
        int boardTiles = 0; ///< How many tiles in it or beside it had the board's paint at the time.
    };

    explicit Terrain(MazeTexturer texturer) : m_texturer(std::move(texturer)) {}

    /// Call first in each frame. Another maze object is taken to be the same maze after a rejoin: the memory stays.
    void follow(const std::shared_ptr<const KnownMaze>& maze,
                const std::shared_ptr<const PaintedBoard>& board = nullptr);

    void remember(const ShadowCaster& torch);
    void remember(const WallPiercingLight& flood);

    /// From 0 to 1.
    float seen(Pixel at) const;

    /// The known chunks that overlap a view, painted. They last until the next call. It must not cross a seam.
    std::vector<const Chunk*> chunksIn(Area view);

    const KnownMaze& maze() const { return *m_maze; }
    const MazeTexturer& texturer() const { return m_texturer; }

private:
    void remember(Area area, const auto& visibilityAt);
    Chunk& chunk(Pixel key);
    void paint(Chunk& chunk);
    void forgetFloorOf(Tile tile);
    int boardTilesIn(const Chunk& chunk) const;

    MazeTexturer m_texturer;
    std::shared_ptr<const KnownMaze> m_maze;
    std::size_t m_tilesFollowed = 0;
    std::map<Pixel, Chunk> m_chunks; ///< By corner, in chunks.
    int m_paintedSinceSweep = 0;
};

} // namespace mazerace::client
