// The player's settings for how the picture feels. None of them changes what can be seen of the maze.
#pragma once

namespace mazerace::client {

struct ComfortSettings {
    float brightness = 1;        ///< From 0.5 to 2. What was never seen stays pure black.
    bool reducedFlicker = false; ///< Flames, glints and alarms hold steady.
    bool shake = true;
    bool flipScreens = false; ///< Where the mode allows it, the camera goes from screen to screen.
};

} // namespace mazerace::client
