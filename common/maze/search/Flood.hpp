// Dijkstra's search over the nav graph, where each tile has a cost to enter, with buckets for a queue (Dial).
//
// It is most of what a bot costs, so it keeps all that it needs of a tile in one small cell of a grid. Nearly every
// tile has one patch, and once its links have been looked up the search need not read the graph there again.
#pragma once

#include "common/maze/search/NavGraph.hpp"

#include <map>

namespace mazerace {

class Flood {
public:
    static constexpr int dearestTile = 31;

    /// A patch, by its tile and which of that tile's patches it is.
    class Place {
    public:
        Place() = default;
        explicit Place(Tile tile, int part = 0) : m_code(part << 2 * bits | tile.y << bits | tile.x) {}

        Tile tile() const { return {m_code & mask, m_code >> bits & mask}; }
        int part() const { return m_code >> 2 * bits; }

        friend auto operator<=>(const Place&, const Place&) = default;

    private:
        static constexpr int bits = 11;
        static constexpr int mask = (1 << bits) - 1;
        static_assert(maxMazeTiles <= mask);

        int m_code = 0; ///< One number, since bit fields are slow to copy.
    };

    /// The graph must outlive this, and its mask must not wrap.
    Flood(NavGraph& ways, Tile size) : m_ways(&ways), m_cells(size) {}

    /// From 1 to dearestTile. Each tile must be given one.
    void setCost(Tile tile, int cost) { m_cells[tile].cost = static_cast<std::uint8_t>(cost); }

    /// Call in place of the graph's, when the mask has changed at this tile.
    void forget(Tile tile);

    /// Empty where the body does not fit.
    std::optional<Place> placeAt(Pixel pixel);
    Pixel anchorOf(Place place) { return m_ways->anchorOf(patchOf(place)); }

    /// Calls `goOn(place)` by rising cost. True if that stopped it.
    template <typename GoOn>
    bool run(Pixel from, const GoOn& goOn) {
        int waiting = begin(from) ? 1 : 0;
        for (int cost = 0; waiting > 0; ++cost) {
            for (const Place place : bucketOf(cost)) {
                if (!goOn(place)) {
                    return true;
                }
                waiting += spreadFrom(place, cost) - 1;
            }
            bucketOf(cost).clear();
        }
        return false;
    }

    /// These three are of the last run, and the other two only of a place that it reached.
    bool reached(Place place) { return cellOf(place).run == m_run; }
    int costTo(Place place) { return cellOf(place).total; }
    /// The start comes before itself.
    Place before(Place place) { return cellOf(place).before; }

private:
    struct Cell {
        std::uint8_t cost = 0;
        /// A bit for each side on which it links, if that is only to the first patches there. 0 if it is not, or if
        /// nobody has looked.
        std::uint8_t plainLinks = 0;
        std::uint16_t run = 0; ///< The rest is from the run of this number.
        int total = 0;
        Place before;
    };

    Place placeOf(Patch patch);
    Patch patchOf(Place place) { return m_ways->mainPatch(place.tile()).value() + static_cast<Patch>(place.part()); }

    Cell& cellOf(Place place) { return place.part() == 0 ? m_cells[place.tile()] : m_otherCells[place]; }
    std::vector<Place>& bucketOf(int cost) { return m_buckets[static_cast<std::size_t>(cost) % m_buckets.size()]; }

    bool begin(Pixel from);

    /// Queues the places beside it that are new to this run, and says how many.
    int spreadFrom(Place place, int cost);
    int spreadByGraph(Place place, int cost);
    int offer(Place next, Cell& cell, Place from, int total);

    NavGraph* m_ways;
    Grid<Cell> m_cells;                 ///< Of each tile's first patch.
    std::map<Place, Cell> m_otherCells; ///< The few tiles that a wall divides have more.
    std::uint16_t m_run = 0;
    std::array<std::vector<Place>, dearestTile + 1> m_buckets; ///< The places still to visit, by cost, round and round.
};

} // namespace mazerace
