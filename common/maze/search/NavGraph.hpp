// The mask as a graph, for searching. Its nodes are patches: the pixels of one tile on which a body can stand, as far
// as they are joined within that tile. Patches of neighbouring tiles are linked where they touch.
//
// So the graph has a way exactly where the body has one, however the walls curve. In a grid maze it is the plain graph
// of floor tiles. Tiles are worked out on demand, and kept.
#pragma once

#include "common/maze/movement/CollisionDisc.hpp"

#include <optional>

namespace mazerace {

/// Counted from 0, in the order in which a NavGraph came across them.
using Patch = std::size_t;

/// A value for each patch, which grows with the graph.
template <typename T>
class PatchTable {
public:
    PatchTable() = default;
    explicit PatchTable(T unset) : m_unset(std::move(unset)) {}

    T& operator[](Patch patch) {
        if (patch >= m_values.size()) {
            growPast(patch);
        }
        return m_values[patch];
    }

    const T& operator[](Patch patch) const { return patch < m_values.size() ? m_values[patch] : m_unset; }

    auto begin() { return m_values.begin(); }
    auto end() { return m_values.end(); }

private:
    void growPast(Patch patch) {
        m_values.reserve(patch + patch / 4 + 16); // Left to itself, it would double.
        m_values.resize(m_values.capacity(), m_unset);
    }

    T m_unset{};
    std::vector<T> m_values;
};

class NavGraph {
public:
    static constexpr int unreachable = -1;

    /// Links from one patch to each of the others.
    using Steps = PatchTable<int>;

    /// The mask must outlive this.
    NavGraph(const PixelMask& mask, const CollisionDisc& body) : m_mask(&mask), m_body(body), m_tiles(mask.size()) {}

    bool canStand(Pixel pixel) { return hasPixel(room(mazerace::tileOf(pixel)), pixel); }

    /// Empty where the body does not fit.
    std::optional<Patch> patchAt(Pixel pixel);

    /// The one whose anchor is nearest to the tile's centre.
    std::optional<Patch> mainPatch(Tile tile);

    int patchCount(Tile tile) { return slotsOf(tile).count; }

    /// How many have been numbered so far.
    std::size_t knownPatches() const { return m_patches.size(); }

    Tile tileOf(Patch patch) const { return mazerace::tileOf(anchorOf(patch)); }

    /// Its pixel that is nearest to the tile's centre.
    Pixel anchorOf(Patch patch) const { return {m_patches[patch].x, m_patches[patch].y}; }

    TileShape pixelsOf(Patch patch);

    template <typename Visit>
    void forEachPatch(Tile tile, const Visit& visit) {
        const Slots slots = slotsOf(tile);
        for (Patch patch = slots.first; patch < slots.first + slots.count; ++patch) {
            visit(patch);
        }
    }

    /// Calls `visit(next, step)` with one of sideSteps.
    template <typename Visit>
    void forEachLink(Patch patch, const Visit& visit) {
        const Node node = m_patches[patch];
        const Tile tile = tileOf(patch);
        for (std::size_t side = 0; side < sideSteps.size(); ++side) {
            if (node.edges[side] != 0) {
                forEachPatch(beside(tile, side), [&](Patch next) {
                    if ((node.edges[side] & m_patches[next].edges[side ^ 2U]) != 0) {
                        visit(next, sideSteps[side]);
                    }
                });
            }
        }
    }

    bool linked(Patch from, Patch to);
    int linkCount(Patch patch);

    /// Call when the mask has changed at this tile. The numbers of the patches around it lose their meaning.
    void forget(Tile tile);

    /// All `unreachable` if the body does not fit there.
    Steps stepsFrom(Pixel origin);

    int stepsAt(const Steps& steps, Pixel pixel);

    /// The fewest of the tile's patches.
    int stepsAt(const Steps& steps, Tile tile);

private:
    struct Node {
        std::uint16_t x = 0; ///< Of its anchor.
        std::uint16_t y = 0;
        std::array<std::uint16_t, sideSteps.size()> edges{}; ///< Its pixels along each side of the tile.
    };

    struct Slots {
        std::uint32_t first = 0;
        std::uint8_t count = 0;
        std::uint8_t capacity = 0;
        bool known = false;
    };

    struct Room {
        std::optional<Tile> tile;
        TileShape pixels{};
    };

    Slots slotsOf(Tile tile) {
        if (!m_tiles.contains(tile)) {
            return {};
        }
        return m_tiles[tile].known ? m_tiles[tile] : survey(tile);
    }

    Tile beside(Tile tile, std::size_t side) const {
        return m_mask->wraps() ? m_mask->lap().wrapped(tile + sideSteps[side]) : tile + sideSteps[side];
    }
    Slots survey(Tile tile);
    const TileShape& room(Tile tile);
    Room& cachedRoom(Tile tile) {
        return m_rooms[static_cast<std::size_t>(tile.y & 7) * 8 + static_cast<std::size_t>(tile.x & 7)];
    }

    const PixelMask* m_mask;
    CollisionDisc m_body;
    Grid<Slots> m_tiles;
    std::vector<Node> m_patches;
    std::array<Room, 64> m_rooms; ///< Of the tiles that were last asked about.
};

} // namespace mazerace
