// What a program knows of how each mode is shown. The shared code asks these, and never which mode it is.
#pragma once

#include "common/sim/Stage.hpp"
#include "common/sim/mode/ModeTraits.hpp"

namespace mazerace::client {

struct ModeLook;   // client/look
struct ModeSounds; // client/audio
struct ModeUi;     // client/ui

/// The game has these, and so has the server, for its browser viewer.
struct LookEntry {
    std::string_view name;
    const ModeLook* look = nullptr;
    bool (*flies)(const Score&, const Stage&, Tick) = nullptr; ///< Whether a finisher is back over the walls.
};

/// Only the game has these.
struct ClientMode {
    std::string_view name;
    const ModeUi* ui = nullptr;
    const ModeSounds* sounds = nullptr;
};

template <typename Entry>
std::vector<Entry>& entries() {
    static std::vector<Entry> registered;
    return registered;
}

/// For a program's list of modes, before main().
template <typename Entry>
bool registerEntries(std::initializer_list<Entry> list) {
    entries<Entry>().insert(entries<Entry>().end(), list);
    return true;
}

/// A mode that this release lacks is shown like the default one.
template <typename Entry>
const Entry& entryOf(const ModeTraits& mode) {
    const auto found = std::ranges::find(entries<Entry>(), mode.name, &Entry::name);
    return found != entries<Entry>().end() ? *found : entryOf<Entry>(traitsOf(MatchOptions{}.mode));
}

/// Never, in a program that has no looks.
inline bool fliesAt(const ModeTraits& mode, const Score& score, const Stage& stage, Tick tick) {
    const auto found = std::ranges::find(entries<LookEntry>(), mode.name, &LookEntry::name);
    return found != entries<LookEntry>().end() && found->flies != nullptr && found->flies(score, stage, tick);
}

} // namespace mazerace::client
