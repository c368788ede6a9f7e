// A solo run, put aside between two ticks. It holds the world itself and not the way there, so it opens under later
// rules too. It also holds the recording so far, so that the run's replay is whole however often it was resumed.
#pragma once

#include "common/replay/Recorder.hpp"
#include "common/replay/SavedWorld.hpp"

namespace mazerace::replay {

constexpr int saveVersion = 2;
constexpr std::size_t maxSaveBytes = 2 * maxUnpackedBytes; ///< Packed or not.

struct Save : SavedWorld {
    struct Seat {
        protocol::Racer who;
        std::string skill; ///< A bot's. Empty for the player, of whom there is one.
    };

    std::vector<Seat> seats;
    Digest salt{};
    bool seedChosen = false;
    Bookmark recording;   ///< It must have a frame.
    Events pendingEvents; ///< Since the last.
};

/// What has become of a solo run.
struct RunUpdate {
    enum class Kind {
        Checkpoint, ///< The player is through an exit or a door.
        PutAside,
        Lost, ///< It goes back to its last checkpoint.
        Won,
    };

    Kind kind = Kind::Checkpoint;
    const Save* save = nullptr; ///< With the first two.
};

Bytes encodeSave(const Save& save);

/// An error says what is wrong with the file, as in "it is damaged…".
Result<Save> decodeSave(ByteView file);

} // namespace mazerace::replay
