// What the feed, the timeline and the banners say that a player does, in each kind of mode.
#pragma once

#include "common/sim/ModeTraits.hpp"

namespace mazerace::client {

struct Deed {
    std::string_view does;
    std::string_view did;
};

struct Deeds {
    Deed quota;
    Deed mishap;
    Deed finish; ///< What it `did` also follows "has".
};

constexpr Deeds deedsOf(const ModeTraits& traits) {
    if (traits.flies()) {
        return {{"takes the artifact", "has the artifact"}, {"is destroyed", "was destroyed"}, {"escapes", "escaped"}};
    }
    if (traits.roves()) {
        return {{}, {"is caught", "was caught"}, {"takes a portal", "reached a portal"}};
    }
    if (traits.armed()) {
        return {{}, {"falls", "has fallen"}, {"reaches the chest", "reached the chest"}};
    }
    return {{"has enough coins", "has enough coins"}, {"is stunned", "stepped on spikes"}, {"finishes", "finished"}};
}

} // namespace mazerace::client
