#include "common/maze/generators/Arcade.hpp"

#include "common/maze/generators/DepthFirstCarving.hpp"

#include <algorithm>

// Posts are the tiles with two even coordinates, cells those with two odd ones, and passages the rest. Closing a
// passage joins two posts into a block. A corridor is on a loop exactly if it has different walls on its two sides,
// which can be seen from the blocks beside it. Blocks are small, so no check looks far.

namespace mazerace {
namespace {

constexpr int longestStretch = 10;
constexpr int tunnelTiles = 3;

Den denFor(int cells) {
    const int evenWidth = cells < 10 ? 2 : 4;
    const Tile span{cells % 2 == 1 ? 3 : evenWidth, cells == minMazeCells ? 1 : 2};
    return {(Tile{cells, cells} - span) / 2 * 2 + Tile{1, 1}, span * 2 - Tile{1, 1}};
}

/// One in each band of the side. Two rows of cells lie between tunnels, and above and below them all.
std::vector<int> drawTunnelRows(int cells, int wanted, Random& random) {
    const int room = cells - 2;
    const int count = std::min(wanted, room / 3);
    std::vector<int> rows;
    for (int band = 0; band < count; ++band) {
        const int cell = 2 + random.between(band * room / count, (band + 1) * room / count - 3);
        rows.push_back(2 * cell + 1);
    }
    return rows;
}

class ArcadeBuilder {
public:
    ArcadeBuilder(int cells, const Den& den, const std::vector<int>& tunnelRows, int blockSize)
        : m_plan({2 * cells + 1, 2 * cells + 1}, Ground::Wall), m_last(2 * cells), m_den(den), m_blockSize(blockSize) {
        forEachTile(m_plan.size(), [&](Tile tile) {
            if (!onBorder(tile) && (tile.x % 2 == 1 || tile.y % 2 == 1) && !nearDen(tile, 1)) {
                m_plan[tile] = Ground::Floor;
            }
        });
        for (const int row : tunnelRows) {
            setBoth({0, row}, Ground::Floor);
            if (!nearDen({1, row}, 2)) {
                setBoth({1, row - 1}, Ground::Wall);
                setBoth({1, row + 1}, Ground::Wall);
            }
        }
    }

    void closePassages(Random& random) {
        std::vector<Tile> passages;
        forEachTile({m_last / 2 + 1, m_last}, [&](Tile tile) {
            if ((tile.x + tile.y) % 2 == 1 && !isWall(m_plan, tile) && !nearDen(tile, 2) && !inTunnel(tile)) {
                passages.push_back(tile);
            }
        });
        random.shuffle(passages);
        for (const Tile passage : passages) {
            // One at a time: each alone might leave a way round, and the two together none.
            if (!close(passage) || !close(mirrored(passage))) {
                setBoth(passage, Ground::Floor);
            }
        }
    }

    /// The den comes last, so that its door never counts as a side exit.
    GroundPlan withDen() const {
        GroundPlan plan = m_plan;
        forEachTile(m_den.size, [&](Tile offset) { plan[m_den.corner + offset] = Ground::Floor; });
        plan[m_den.door()] = Ground::Floor;
        return plan;
    }

private:
    struct Block {
        std::vector<Tile> posts; ///< Without those of the border.
        bool anchored = false;   ///< It is joined to the border.

        bool has(Tile post) const { return std::ranges::find(posts, post) != posts.end(); }
    };

    Tile mirrored(Tile tile) const { return {m_last - tile.x, tile.y}; }
    Tile wrapped(Tile tile) const { return {(tile.x + m_last + 1) % (m_last + 1), tile.y}; }
    bool onBorder(Tile tile) const { return tile.x == 0 || tile.y == 0 || tile.x == m_last || tile.y == m_last; }

    bool nearDen(Tile tile, int margin) const {
        const Tile inside = tile - m_den.corner;
        return inside.x >= -margin && inside.y >= -margin && inside.x < m_den.size.x + margin &&
               inside.y < m_den.size.y + margin;
    }

    bool inTunnel(Tile tile) const {
        return std::min(tile.x, m_last - tile.x) < tunnelTiles && !isWall(m_plan, {0, tile.y});
    }

    void setBoth(Tile tile, Ground ground) {
        m_plan[tile] = ground;
        m_plan[mirrored(tile)] = ground;
    }

    Block blockAt(Tile first) const {
        Block block{{first}};
        for (std::size_t done = 0; done < block.posts.size(); ++done) {
            const Tile post = block.posts[done];
            for (const Tile step : sideSteps) {
                const Tile next = post + step * 2;
                if (isWall(m_plan, post + step) && onBorder(next)) {
                    block.anchored = true;
                } else if (isWall(m_plan, post + step) && !block.has(next)) {
                    block.posts.push_back(next);
                }
            }
        }
        return block;
    }

    /// Whether a corridor beside the block has that same wall on its other side too.
    bool pinchesCorridor(const Block& block) const {
        return std::ranges::any_of(block.posts, [&](Tile post) {
            return std::ranges::any_of(sideSteps, [&](Tile step) {
                const Tile across = post + step * 2;
                return !isWall(m_plan, post + step) && !inTunnel(post + step) &&
                       (block.has(across) || (block.anchored && (onBorder(across) || blockAt(across).anchored)));
            });
        });
    }

    std::vector<Tile> waysFrom(Tile tile) const {
        std::vector<Tile> ways;
        for (const Tile step : sideSteps) {
            if (!isWall(m_plan, wrapped(tile + step))) {
                ways.push_back(wrapped(tile + step));
            }
        }
        return ways;
    }

    /// Whether the tile is one of too many in a row, round bends and through tunnels, that have no side exit.
    bool inLongStretch(Tile tile) const {
        const std::vector<Tile> ends = waysFrom(tile);
        if (ends.size() != 2) {
            return false;
        }
        int length = 1;
        for (Tile here : ends) {
            Tile from = tile;
            for (auto ways = waysFrom(here); ways.size() == 2 && length <= longestStretch; ways = waysFrom(here)) {
                from = std::exchange(here, ways[0] == from ? ways[1] : ways[0]);
                ++length;
            }
        }
        return length > longestStretch;
    }

    /// Closes it, and says whether it may stay so.
    bool close(Tile passage) {
        m_plan[passage] = Ground::Wall;
        const Tile toCell = passage.x % 2 == 0 ? Tile{1, 0} : Tile{0, 1};
        const Tile toPost{toCell.y, toCell.x};
        const Block block = blockAt(onBorder(passage + toPost) ? passage - toPost : passage + toPost);
        return std::ssize(block.posts) <= m_blockSize && !pinchesCorridor(block) && !inLongStretch(passage + toCell) &&
               !inLongStretch(passage - toCell);
    }

    GroundPlan m_plan;
    int m_last; ///< The last row, and the last column.
    Den m_den;
    int m_blockSize;
};

} // namespace

GeneratedMaze generateArcade(const GeneratorOptions& options, Random& random) {
    const Den den = denFor(options.cells);
    const std::vector<int> tunnelRows = drawTunnelRows(options.cells, options.valueOf(settings::sideTunnels), random);
    ArcadeBuilder builder(options.cells, den, tunnelRows, options.valueOf(settings::blockSize));
    builder.closePassages(random);

    PixelMask mask = wornMask(builder.withDen(), [](int deepest) { return deepest; });
    for (const int row : tunnelRows) {
        mask.setShape({0, row}, openShape);
        mask.setShape({mask.size().x - 1, row}, openShape);
    }
    return {std::move(mask), den, tunnelRows};
}

} // namespace mazerace
