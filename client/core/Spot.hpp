#pragma once

namespace mazerace::client {

/// In mask pixels.
struct Spot {
    float x = 0;
    float y = 0;
};

} // namespace mazerace::client
