// The watch screen's furniture: the bar of cameras and badges, the floor's clock, and the lines of news and help.
// None of it takes the focus, which leaves the keys to the cameras.
#pragma once

#include "client/ui/screens/Page.hpp"
#include "client/ui/watch/Cameras.hpp"

namespace mazerace::client {

struct BarClicks {
    std::optional<CameraKind> camera;
    bool menu = false;
};

BarClicks showWatchBar(const Page& page, Box box, CameraKind chosen);

void drawFloorClock(Canvas& canvas, Box box, const ClientFrame& frame);

/// Along the bottom of the picture: what the viewer is waiting for, if anything.
void drawWaitingBanner(Canvas& canvas, Box picture, const ClientFrame& frame);

constexpr float watchHelpHeight = 40;

/// The controls of that camera, for the device in use.
void drawWatchHelp(const Page& page, Box box, CameraKind kind);

} // namespace mazerace::client
