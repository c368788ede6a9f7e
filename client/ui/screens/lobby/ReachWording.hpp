// Who can get into the room by its invite, in words.
#pragma once

#include "client/core/ClientFrame.hpp"

namespace mazerace::client {

struct ReachWording {
    std::string headline;
    std::string detail;
    bool open = false; ///< To friends anywhere.
};

ReachWording reachOf(const ClientFrame& frame);

} // namespace mazerace::client
