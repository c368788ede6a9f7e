// How far each racer still has to walk: through as many coins as the quota lacks, by the best order, to the exit.
// It leaves the teleporters out, since nobody knows whether a racer will take one.
#pragma once

#include "common/game/Spectacle.hpp"
#include "common/maze/Walkways.hpp"

namespace mazerace::client {

class Distances {
public:
    static constexpr std::size_t mostCoins = 12; ///< In one maze. The work doubles with each, so the rest are left out.

    Distances(std::vector<std::shared_ptr<const PixelMask>> mazes, const Tuning& tuning);

    /// In tiles. Empty if there is no such walk.
    std::optional<int> left(const Spectacle& spectacle, const Runner& runner);

private:
    struct Goal {
        EntityId id = 0;
        Tile tile;
        Walkways::Steps steps; ///< To here.
    };

    struct Survey {
        Walkways ways;
        std::optional<Goal> exit;
        std::vector<Goal> coins;
        std::map<std::tuple<std::size_t, unsigned, int>, int> onwards;

        int stepsFrom(Tile tile, const Goal& goal);
        int shortest(Tile from, unsigned untaken, int needed);
    };

    Survey& survey(const Spectacle& spectacle, int maze);

    std::vector<std::shared_ptr<const PixelMask>> m_mazes;
    int m_bodyRadiusPixels;
    std::map<int, Survey> m_surveys;
};

} // namespace mazerace::client
