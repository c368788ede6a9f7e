// The picture of a replay's length: its floors, its events, and how far it has played.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"
#include "client/ui/Canvas.hpp"

namespace mazerace::client {

struct TimelineBar {
    const Playback& playback;
    Box box;
    const ModeTraits* traits = &traitsOf({});

    float xOf(double tick) const;
    double tickAt(float x) const;

    void draw(Canvas& canvas) const;

    /// The mark that the pointer is on, or null.
    const Playback::Mark* markAt(Float2 pointer) const;

    /// Says what is under the pointer, above the bar.
    void explain(Canvas& canvas, Float2 pointer) const;
};

} // namespace mazerace::client
