// What the game's window knows of each mode. The shared code asks these, and never which mode it is.
#pragma once

#include "common/sim/Stage.hpp"
#include "common/sim/mode/ModeTraits.hpp"

namespace mazerace::client {

struct ModeLook;   // client/render
struct ModeSounds; // client/audio
struct ModeUi;     // client/ui

struct ClientMode {
    std::string_view name;
    const ModeLook* look = nullptr;
    const ModeUi* ui = nullptr;
    const ModeSounds* sounds = nullptr;
    bool (*flies)(const Score&, const Stage&, Tick) = nullptr; ///< Whether a finisher is back over the walls.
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

/// Never, in a program that has no window.
inline bool fliesAt(const ModeTraits& mode, const Score& score, const Stage& stage, Tick tick) {
    const auto found = std::ranges::find(clientModes(), mode.name, &ClientMode::name);
    return found != clientModes().end() && found->flies != nullptr && found->flies(score, stage, tick);
}

} // namespace mazerace::client
