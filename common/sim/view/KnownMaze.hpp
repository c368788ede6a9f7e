// As much of one maze as a racer has been told. A tile that is not known is solid.
#pragma once

#include "common/maze/PixelMask.hpp"

#include <memory>

namespace mazerace {

struct RevealedTile {
    Tile tile;
    TileShape shape{};
    bool recalled = false; ///< Known before a rejoin, so it belongs on the map without being lit again.

    friend bool operator==(const RevealedTile&, const RevealedTile&) = default;
};

class KnownMaze {
public:
    explicit KnownMaze(Tile size, bool wraps = false)
        : m_mask(std::make_shared<PixelMask>(size, wraps)), m_knowledge(size) {}

    // A copy would share the mask.
    KnownMaze(const KnownMaze&) = delete;
    KnownMaze& operator=(const KnownMaze&) = delete;
    KnownMaze(KnownMaze&&) = default;
    KnownMaze& operator=(KnownMaze&&) = default;
    ~KnownMaze() = default;

    /// Tiles that are already known, or that lie outside, change nothing.
    void reveal(const RevealedTile& revealed) {
        if (m_knowledge.contains(revealed.tile) && !knows(revealed.tile)) {
            m_mask->setShape(revealed.tile, revealed.shape);
            m_knowledge[revealed.tile] = revealed.recalled ? Knowledge::Recalled : Knowledge::Revealed;
            m_tiles.push_back(revealed.tile);
        }
    }

    Tile size() const { return m_mask->size(); }
    const PixelMask& mask() const { return *m_mask; }
    std::shared_ptr<const PixelMask> sharedMask() const { return m_mask; }

    bool knows(Tile tile) const { return knowledgeOf(tile) != Knowledge::None; }
    bool recalled(Tile tile) const { return knowledgeOf(tile) == Knowledge::Recalled; }

    /// Every known tile, oldest first. It only grows, so a reader can keep its place.
    const std::vector<Tile>& tiles() const { return m_tiles; }

private:
    enum class Knowledge : std::uint8_t { None, Revealed, Recalled };

    Knowledge knowledgeOf(Tile tile) const { return m_knowledge.valueOr(m_mask->lap().wrapped(tile), Knowledge::None); }

    std::shared_ptr<PixelMask> m_mask;
    Grid<Knowledge> m_knowledge;
    std::vector<Tile> m_tiles;
};

} // namespace mazerace
