// What a bot has worked out about one maze, and the routes that follow from it.
//
// Routes may lead through tiles that nobody has seen, at a higher cost for each. So a bot heads for a glint or along
// the exit's bearing by the most hopeful way, and thinks again as the walls come into view.
#pragma once

#include "common/base/Random.hpp"
#include "common/game/View.hpp"
#include "common/maze/Walkways.hpp"

#include <functional>

namespace mazerace::bots {

struct Route {
    std::vector<Tile> tiles; ///< From the goal back to the racer's tile. Empty if there is no way.
    int cost = 0;
};

class Scout {
public:
    static constexpr int knownStepCost = 2;
    static constexpr int unknownStepCost = 4; ///< Plus a hunch, so that no two bots guess alike.

    Scout(std::shared_ptr<const KnownMaze> maze, const Tuning& tuning, bool usesClues, Random& random);

    /// Takes in a view of this maze. True if a route is worth planning again.
    bool observe(const View& view);

    bool knows(Tile tile) const { return m_maze->knows(tile); }
    bool hasCoin(Tile tile) const { return std::ranges::find(m_coins, tile) != m_coins.end(); }
    bool knowsCoins() const { return !m_coins.empty(); }

    /// The exit once it is seen; until then, any unseen tile that agrees with every bearing so far.
    bool mayBeExit(Tile tile) const;

    /// Unseen, and for a bot that uses the clues, never near enough for a coin there to have glinted.
    bool mayHideCoin(Tile tile) const { return !m_maze->knows(tile) && !m_notes[tile].searchedForGlints; }

    Route routeTo(Tile from, const std::function<bool(Tile)>& isGoal);

    Walkways& ways() { return m_ways; }

private:
    struct Notes {
        bool offBearing = false;
        bool searchedForGlints = false;
        std::uint8_t hunch = 0;
    };

    bool noteCoins(const View& view);
    void noteClues(const View& view);
    bool mayStep(Tile tile, Tile step);

    std::shared_ptr<const KnownMaze> m_maze;
    bool m_usesClues;
    Walkways m_ways;
    std::size_t m_tilesRead = 0;
    Grid<Notes> m_notes;
    std::vector<Tile> m_coins;
    std::optional<Tile> m_exit;
    std::vector<Tile> m_exitCandidates;
    std::optional<Tile> m_lastClueTile;
};

} // namespace mazerace::bots
