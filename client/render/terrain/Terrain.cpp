#include "client/render/terrain/Terrain.hpp"

#include "client/look/terrain/WrapSeam.hpp"

namespace mazerace::client {
namespace {

constexpr int chunkShift = 5;
constexpr int chunkPixels = 1 << chunkShift;
constexpr int paintingsPerSweep = 2048;

Pixel keyOf(Pixel at) {
    return {at.x >> chunkShift, at.y >> chunkShift};
}

Area keysOf(Area area) {
    return {keyOf(area.begin), keyOf(area.end - Pixel{1, 1}) + Pixel{1, 1}};
}

template <typename Test>
int countTiles(Area chunk, const Test& test) {
    int count = 0;
    forEachTile(tileOf(chunk.end - chunk.begin),
                [&](Tile offset) { count += test(tileOf(chunk.begin) + offset) ? 1 : 0; });
    return count;
}

/// How well a pixel is known from before a rejoin. It fades towards tiles that are not, as torchlight would have.
float recollection(const KnownMaze& maze, Pixel at) {
    constexpr int fade = 10;
    if (!maze.recalled(tileOf(at))) {
        return 0;
    }
    float nearest = fade;
    forEachPixel({{-1, -1}, {2, 2}}, [&](Pixel way) {
        if (const Tile other = tileOf(at + way * fade); !maze.recalled(other)) {
            const Pixel corner = cornerOf(other);
            const Pixel closest{std::clamp(at.x, corner.x, corner.x + tilePixels - 1),
                                std::clamp(at.y, corner.y, corner.y + tilePixels - 1)};
            nearest = std::min(nearest, magnitude(real(closest - at)));
        }
    });
    return smoothStep(0, fade, nearest);
}

} // namespace

void Terrain::follow(const std::shared_ptr<const KnownMaze>& maze, const std::shared_ptr<const PaintedBoard>& board) {
    if (maze != m_maze || board != m_texturer.board()) {
        m_maze = maze;
        m_texturer.setBoard(board);
        m_tilesFollowed = maze->tiles().size();
        for (auto& [key, stale] : m_chunks) {
            stale.painted = false;
        }
    }
    for (; m_tilesFollowed < maze->tiles().size(); ++m_tilesFollowed) {
        const Tile tile = maze->tiles()[m_tilesFollowed];
        forgetFloorOf(tile);
        const Area touched = Area{cornerOf(tile), cornerOf(tile + Tile{1, 1})}.grown(MazeTexturer::reach);
        forEachLap(maze->mask().lap(), touched, [&](Area part, Pixel /*shift*/) {
            forEachPixel(keysOf(part), [&](Pixel key) {
                if (const auto found = m_chunks.find(key); found != m_chunks.end()) {
                    found->second.painted = false;
                }
            });
        });
    }
}

// Until now the tile passed for wall, and light may have seeped into it from the far side of a thin one.
void Terrain::forgetFloorOf(Tile tile) {
    const auto found = m_chunks.find(keyOf(cornerOf(tile)));
    if (found == m_chunks.end() || m_maze->recalled(tile)) {
        return;
    }
    Raster<std::uint8_t>& memory = found->second.seen;
    forEachPixel({cornerOf(tile), cornerOf(tile + Tile{1, 1})}, [&](Pixel at) {
        if (!m_maze->mask().solid(at)) {
            memory[at] = 0;
        }
    });
}

void Terrain::remember(Area area, const auto& visibilityAt) {
    forEachLap(m_maze->mask().lap(), area, [&](Area part, Pixel shift) {
        forEachPixel(keysOf(part), [&](Pixel key) {
            Chunk& lit = chunk(key);
            const auto note = [&](Pixel at, std::uint8_t& memory) {
                if (const float visibility = memory < 255 ? visibilityAt(at + shift) : 0; visibility > 0) {
                    memory = std::max(memory, toByte(visibility));
                    lit.known = true;
                }
            };
            forEachPixel(lit.seen.area().overlap(part), note, lit.seen);
        });
    });
}

void Terrain::remember(const ShadowCaster& torch) {
    remember(torch.reached(), [&](Pixel at) { return torch.clear(at) > 0 ? torch.visibility(at) : 0; });
}

void Terrain::remember(const WallPiercingLight& flood) {
    remember(flood.area(), [&](Pixel at) { return m_maze->knows(tileOf(at)) ? flood.visibility(real(at)) : 0; });
}

float Terrain::seen(Pixel at) const {
    at = m_maze->mask().lap().wrapped(at);
    if (m_maze->recalled(tileOf(at))) {
        return 1;
    }
    const auto found = m_chunks.find(keyOf(at));
    return found == m_chunks.end() ? 0 : real(found->second.seen[at]) / 255;
}

std::vector<const Terrain::Chunk*> Terrain::chunksIn(Area view) {
    const Area keys = keysOf(view);

    // Paint can be made again, so a long walk need not keep it all.
    if (m_paintedSinceSweep > paintingsPerSweep) {
        m_paintedSinceSweep = 0;
        for (auto& [key, distant] : m_chunks) {
            if (!keys.contains(key)) {
                distant.texels = {};
                distant.painted = false;
            }
        }
    }

    std::vector<const Chunk*> chunks;
    forEachPixel(keys, [&](Pixel key) {
        Chunk& visible = chunk(key);
        visible.known =
            visible.known || countTiles(visible.seen.area(), [&](Tile tile) { return m_maze->recalled(tile); }) > 0;
        if (!visible.known) {
            return;
        }
        if (!visible.painted || visible.boardTiles != boardTilesIn(visible)) {
            paint(visible);
        }
        chunks.push_back(&visible);
    });
    return chunks;
}

Terrain::Chunk& Terrain::chunk(Pixel key) {
    const auto [found, added] = m_chunks.try_emplace(key);
    if (added) {
        found->second.seen.reset({key * chunkPixels, (key + Pixel{1, 1}) * chunkPixels});
    }
    return found->second;
}

int Terrain::boardTilesIn(const Chunk& chunk) const {
    return countTiles(chunk.seen.area().grown(tilePixels),
                      [&](Tile tile) { return m_texturer.paintOn(tile) != nullptr; });
}

void Terrain::paint(Chunk& chunk) {
    chunk.texels.reset(chunk.seen.area());
    m_texturer.paint(m_maze->mask(), chunk.texels);
    forEachPixel(chunk.seen.area(),
                 [&](Pixel at) { chunk.seen[at] = std::max(chunk.seen[at], toByte(recollection(*m_maze, at))); });
    chunk.painted = true;
    chunk.boardTiles = boardTilesIn(chunk);
    ++m_paintedSinceSweep;
}

} // namespace mazerace::client
