#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

/// What each mode with fighting gives a sound of its own.
struct FighterSounds {
    Sound hurt;
    Sound lowHealth; ///< It repeats, and quickens as health runs out.
    Sound fall;
    Sound restart;
    Sound exit;
    std::array<Sound, 3> unseen; ///< Enemies that are out of sight, like the next.
    Sound unseenHuge;
};

/// Those, the guns and the enemies. Add them after the pickups' rows, some of which they replace.
ModeSounds combatSounds(const FighterSounds& fighter);

} // namespace mazerace::client
