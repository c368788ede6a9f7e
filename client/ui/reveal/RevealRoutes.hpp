// The race run again over the lit mazes: a trail for each racer, the shortest route, and the worst wrong turn.
#pragma once

#include "client/core/scene/RevealView.hpp"
#include "client/render/SpriteRenderer.hpp"
#include "client/ui/reveal/RevealLayout.hpp"

#include <map>

namespace mazerace::client {

/// Where each maze that is shown lies in the window, by its index.
using Placements = std::map<int, Placement>;

class RevealRoutes {
public:
    /// How far the replay has come.
    struct Moment {
        float raceSeconds = 0;
        float shortest = 0;  ///< The share of the shortest route that has been traced.
        float wrongTurn = 0; ///< How far it has been picked out, from 0 to 1.
        float racers = 0;    ///< Their opacity.
        float seconds = 0;   ///< Real time, for animation.
    };

    explicit RevealRoutes(const RevealView& view);

    /// The mazes that a route enters, in order.
    std::vector<int> mazesEntered() const;

    /// The race's time at which the wrong turn was put right, if there was one.
    std::optional<float> wrongTurnEnd() const;

    void drawTrails(sf::RenderTarget& target, const Placements& placements, const Moment& moment, float unit);
    void drawRacers(sf::RenderTarget& target, Canvas& canvas, SpriteRenderer& sprites, const Placements& placements,
                    const Moment& moment) const;

    /// Where the wrong turn began, in the window's pixels.
    std::optional<Float2> wrongTurnFork(const Placements& placements) const;

    struct Waypoint {
        float seconds = 0;
        int maze = 0;
        Float2 at;
        bool jump = false; ///< It was reached without walking: by a teleporter, or a restart.
    };
    using DrawnRoute = std::vector<Waypoint>;

private:
    struct Runner {
        int livery = 0;
        bool self = false;
        DrawnRoute path;
        std::optional<float> lane; ///< From -0.5 to 0.5. In a crowd most have none, and trail only a short tail.
    };

    void addShortest(const Placements& placements, float share, float tile, float unit);

    std::vector<Runner> m_runners; ///< From the back to the front.
    int m_lanes = 1;
    bool m_asSprites;
    DrawnRoute m_shortest;
    DrawnRoute m_wrongTurn;
    Mesh m_mesh;
};

} // namespace mazerace::client
