// The parts of the HUD that point into the maze: names over rivals, glints and the exit's bearing.
// Each asks the MazeRenderer what the torch has shown, and adds only the clues that the rules give.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/render/MazeRenderer.hpp"
#include "client/ui/hud/HudOcclusion.hpp"
#include "client/ui/hud/NameTags.hpp"

namespace mazerace::client {

class HudMarkers {
public:
    void advance(const Scene& scene, float elapsed);

    /// Puts everything where it would have eased to.
    void settle(const Scene& scene) { advance(scene, 2); }

    /// It tells the `clearance` of the clues, and of all else that the player can see.
    void draw(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, HudOcclusion& occlusion);

    static void drawEmotes(Canvas& canvas, const ClientFrame& frame, const MazeRenderer& renderer);

private:
    /// An arrow as it has eased so far.
    struct Needle {
        float angle = 0;
        float shown = 0;
    };

    void drawNames(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, Box taken);
    void drawGlints(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, HudOcclusion& occlusion) const;
    /// Returns the place of its label.
    Box drawBearing(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, HudOcclusion& occlusion,
                    std::size_t index) const;

    NameTags m_names{1};
    float m_seconds = 0;
    std::array<Needle, 2> m_needles;
    std::map<int, float> m_glints; ///< By object: how far its glint has faded in.
};

} // namespace mazerace::client
