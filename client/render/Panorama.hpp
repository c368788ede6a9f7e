// Draws the mazes of a Showing with nothing hidden: the ground, everyone's torchlight and trail, the objects, the
// racers, the fighting and the picture of each event. It is to the audience what the World is to a racer.
#pragma once

#include "client/core/watch/Showing.hpp"
#include "client/render/Chart.hpp"
#include "client/render/Comfort.hpp"
#include "client/render/LayerStack.hpp"

#include <deque>

namespace mazerace::client {

/// From 0, for a coin of which everyone has their copy, to 1. It is faint if the `subject` has theirs.
float prominenceOf(const SceneThing& thing, const Showing& showing, std::optional<Seat> subject);

class Panorama {
public:
    Panorama(const Art& art, Sprites& sprites) : m_art(&art), m_sprites(&sprites) {}

    /// Call first in each frame, drawn or not. `elapsed` is by the match's clock.
    void advance(const Showing& showing, const Comfort& comfort, float elapsed);

    /// One maze, as far as it is within the target's view.
    void draw(sf::RenderTarget& target, const Camera& camera, const Showing& showing, int maze,
              std::optional<Seat> subject, float dimming);

private:
    struct Place {
        Chart chart;
        LayerStack layers;
        std::map<int, Pool> lamps; ///< By thing.
    };

    struct Figure {
        std::optional<int> maze;
        bool teleporting = false; ///< Until it shows in the next maze.
        float presence = 0;       ///< It fades on leaving the maze, and its light with it.
        float torch = 1;          ///< As its Actor has it.
        Pool pool;
        std::int64_t castAt = 0; ///< In frames.
    };

    void moveFigure(const ShownRacer& racer, const Showing& showing, bool cut, float elapsed);
    void addTorches(Chart::Lights& lights, const Showing& showing, int maze, Area view, float zoom);
    void echoTorches(Chart::Lights& lights, Lap lap);
    void addLamp(Chart::Lights& lights, Place& place, const DrawnThing& thing, Area view);
    void addFloods(Chart::Lights& lights, const Place& place, Area view);
    void addFlares(Chart::Lights& lights, const Place& place, const Viewing& viewing);

    const Art* m_art;
    Sprites* m_sprites;
    Comfort m_comfort;
    std::map<int, Place> m_places;
    std::map<Seat, Figure> m_figures;
    std::vector<Pool> m_floods;
    std::vector<Pool> m_flares;
    std::deque<Pool> m_echoes; ///< Of the torches whose light crosses the seam.
    Sight m_sight;
    std::optional<int> m_cut;
    std::int64_t m_frame = 0;
    float m_seconds = 0;
};

} // namespace mazerace::client
