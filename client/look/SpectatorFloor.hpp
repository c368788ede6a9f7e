// All that stands on a floor that is being watched, with nothing hidden. The game's window draws it, and the server
// sends it to browsers.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"
#include "client/look/LayerStack.hpp"

namespace mazerace::client {

/// From 0, for a coin of which everyone has their copy, to 1. It is faint if the `subject` has theirs.
float prominenceOf(const SceneThing& thing, const SpectatorScene& spectatorScene, std::optional<Seat> subject);

class SpectatorFloor {
public:
    struct Torch {
        float radius = 0;   ///< 0 while it is out.
        float strength = 0; ///< It fades as its racer leaves the maze.
    };

    /// Call first in each frame. `elapsed` is by the match's clock, and with `steady` nothing flashes.
    void advance(const SpectatorScene& spectatorScene, bool steady, float elapsed);

    float seconds() const { return m_seconds; }
    LayerStack& layers(int maze) { return m_layers.at(static_cast<std::size_t>(maze)); }
    Torch torchOf(const ShownRacer& racer, const SpectatorScene& spectatorScene) const;

    /// As they are in this frame, without those that everyone has taken.
    std::vector<DrawnThing> things(const SpectatorScene& spectatorScene, int maze, std::optional<Seat> subject) const;

    /// For a picture of the part of a maze that is `near`.
    ViewContext viewing(const PixelMask& mask, Area nearby, float dimming) const;

private:
    struct Figure {
        std::optional<int> maze;
        bool teleporting = false; ///< Until it shows in the next maze.
        float presence = 0;
        float torch = 1; ///< As its Actor has it.
    };

    void moveFigure(const ShownRacer& racer, const SpectatorScene& spectatorScene, bool cut, float elapsed);

    std::vector<LayerStack> m_layers; ///< By maze.
    std::map<Seat, Figure> m_figures;
    std::shared_ptr<const KnownMaze> m_firstMaze;
    std::optional<int> m_cut;
    bool m_steady = false;
    float m_seconds = 0;
};

} // namespace mazerace::client
