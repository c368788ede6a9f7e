// What the game's window knows of each mode. The shared code asks these, and never which mode it is.
#pragma once

#include "common/sim/ModeTraits.hpp"

namespace mazerace::client {

struct ModeLook;   // client/render
struct ModeSounds; // client/audio
struct ModeUi;     // client/ui

struct ClientMode {
    std::string_view name;
    const ModeLook* look = nullptr;
    const ModeUi* ui = nullptr;
    const ModeSounds* sounds = nullptr;
};

inline std::vector<ClientMode>& clientModes() {
    static std::vector<ClientMode> registered;
    return registered;
}

/// For a program's list of modes, before main().
inline bool registerClientModes(std::initializer_list<ClientMode> list) {
    clientModes().insert(clientModes().end(), list);
    return true;
}

/// A mode that this release lacks is shown like the default one.
inline const ClientMode& clientModeOf(const ModeTraits& mode) {
    const auto found = std::ranges::find(clientModes(), mode.name, &ClientMode::name);
    return found != clientModes().end() ? *found : clientModeOf(traitsOf(MatchOptions{}.mode));
}

} // namespace mazerace::client
