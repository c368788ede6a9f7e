// How a mode words what its racers do, for whoever is told of them or watches. The defaults are the race's.
#pragma once

#include "client/look/LiveryColours.hpp"
#include "client/look/words/TextFormat.hpp"

namespace mazerace::client {

struct Label {
    std::string text;
    Rgba colour;
};

/// What follows a racer's name when something happens to them.
struct EventWords {
    EventKind kind = 0;
    std::string_view does; ///< On a replay's timeline.
    std::string_view did;  ///< In the feed, unless it is empty. That of a finish also follows "has".
    Rgba colour = ink::plain;
    bool dot = false;                      ///< The timeline marks it with a dot, and not a dash.
    Label (*news)(const Event&) = nullptr; ///< In place of `did` and its colour.

    Label newsOf(const Event& event) const { return news != nullptr ? news(event) : Label{std::string(did), colour}; }
};

struct ModeWords {
    std::vector<EventWords> events; ///< Its own, and those of common/sim that it words differently.
    Label (*coinsCell)(int coins) = nullptr;
    std::string (*coinsCaption)(int coins) = nullptr;
    std::string (*finishCaption)(const SceneStanding&) = nullptr;
    std::string_view finishingCaption = "about to finish";
};

} // namespace mazerace::client
