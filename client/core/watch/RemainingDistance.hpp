// How far each racer still has to walk: through as many coins as the quota lacks, by the best order, to the exit.
// It leaves the teleporters out, since nobody knows whether a racer will take one.
#pragma once

#include "common/maze/search/NavGraph.hpp"
#include "common/protocol/SpectatorStream.hpp"
#include "common/sim/view/SpectatorView.hpp"

namespace mazerace::client {

class RemainingDistance {
public:
    /// In one maze. The work doubles with each, so of a map's many coins only those least out of the way count.
    static constexpr std::size_t mostCoins = 12;

    RemainingDistance(std::vector<std::shared_ptr<const PixelMask>> mazes, const protocol::FloorStart& start);

    /// Surveys the mazes that racers are in. Call it first in each frame: a vast one takes many, and the others one.
    void work(const SpectatorView& spectatorView);

    /// In tiles. Empty if there is no such walk, or the maze has yet to be surveyed.
    std::optional<int> left(const SpectatorView& spectatorView, const RacerState& runner);

private:
    struct Goal {
        EntityId id = 0;
        Tile tile;
        NavGraph::Steps steps; ///< To here.
    };

    struct Survey {
        NavGraph ways;
        int rowsLeft = 0;
        std::optional<std::vector<Thing>> coinsLeft; ///< Empty until they have been chosen.
        std::optional<Goal> exit;
        std::vector<Goal> coins;
        bool inTurn = false; ///< The last must be taken first.
        std::map<std::tuple<std::size_t, unsigned, int>, int> onwards;

        bool ready() const { return coinsLeft && coinsLeft->empty(); }
        Goal goalAt(const Thing& thing) {
            return {thing.id, tileOf(thing.position), ways.stepsFrom(pixelOf(thing.position))};
        }
        void chooseGoals(const SpectatorView& spectatorView, int maze, Tile arrival);
        int stepsFrom(Tile tile, const Goal& goal);
        int shortest(Tile from, unsigned untaken, int needed);
    };

    void survey(const SpectatorView& spectatorView, int maze);

    std::vector<std::shared_ptr<const PixelMask>> m_mazes;
    int m_bodyRadiusPixels;
    bool m_ranksByPoints;
    std::vector<Tile> m_arrivals;
    std::map<int, Survey> m_surveys;
};

} // namespace mazerace::client
