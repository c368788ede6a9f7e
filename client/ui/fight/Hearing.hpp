// The clue to enemies that are out of sight: arcs round the player, more of them the louder a direction is.
#pragma once

#include "client/render/World.hpp"
#include "client/ui/Canvas.hpp"

namespace mazerace::client {

class Hearing {
public:
    void advance(Noises noises, float elapsed);
    void draw(Canvas& canvas, const Scene& scene, const World& world) const;

private:
    std::array<float, Noises::directions> m_loudness{}; ///< Each eases towards its Level.
    float m_seconds = 0;
};

} // namespace mazerace::client
