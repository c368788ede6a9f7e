// What a bot has worked out about one maze from its views: where the coins are, and where the exit may be.
#pragma once

#include "common/features/pickups/BearingFinder.hpp"
#include "common/sim/view/View.hpp"

#include <functional>

namespace mazerace::bots {

class ClueTracker {
public:
    using IsGoal = std::function<bool(const Thing&)>;

    /// Where the bearing points to another goal, that takes the place of the exit.
    ClueTracker(
        std::shared_ptr<const KnownMaze> maze, bool usesClues,
        IsGoal isGoal = [](const Thing& thing) { return thing.kind == kind::exit; });

    /// Takes in a view of this maze. True if an object has been found, or a coin taken.
    bool observe(const View& view);

    /// Those that are still there.
    const std::vector<Pixel>& coins() const { return m_coins; }

    /// With those that were taken.
    int coinsFound() const { return static_cast<int>(m_coinIds.size()); }

    const std::vector<Pixel>& teleporters() const { return m_teleporters; }
    std::optional<Pixel> exit() const { return m_exit; }

    /// The exit once it is seen, and until then where its bearings cross.
    std::optional<Pixel> guessExit(Tile from) { return m_exit ? m_exit : m_exitFinder.guess(from); }

    bool mayBeExit(Tile tile) const { return m_exitFinder.mayBe(tile); }

    /// Unseen, and for a bot that uses the clues, never near enough for a coin there to have glinted.
    bool mayHideCoin(Tile tile) const { return m_searched[tile] == 0; }
    bool searchedEverywhere() const { return m_tilesUnsearched == 0; }

private:
    bool noteCoins(const View& view);
    void noteClues(const View& view);
    void noteSearched(Tile tile) { m_tilesUnsearched -= 1 - std::exchange(m_searched[tile], 1); }

    std::shared_ptr<const KnownMaze> m_maze;
    bool m_usesClues;
    IsGoal m_isGoal;
    Grid<std::uint8_t> m_searched;
    BearingFinder m_exitFinder;
    int m_tilesUnsearched;
    std::size_t m_tilesRead = 0;
    std::vector<Pixel> m_coins;
    std::vector<EntityId> m_coinIds;
    std::vector<Pixel> m_teleporters;
    std::optional<Pixel> m_exit;

    std::optional<Tile> m_lastClueTile;
};

} // namespace mazerace::bots
