// Replay files made in memory, and ways to spoil them.
#pragma once

#include "common/replay/Replay.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "tests/support/LockstepMatch.hpp"

namespace mazerace::test {

inline void appendChunk(Bytes& file, ByteView entries) {
    if (file.empty()) {
        file = replay::packOpening(1'800'000'000);
    }
    const Bytes packed = replay::pack(entries);
    file.insert(file.end(), packed.begin(), packed.end());
}

/// Plays to the end. The watcher sees the match before each step, and may change its seats.
inline Bytes record(server::Match& match, const std::function<void()>& watcher = {}) {
    Bytes file;
    while (true) {
        if (watcher) {
            watcher();
        }
        const bool over = match.world().over;
        if (over) {
            match.end(replay::Ending::Finished);
        } else {
            match.step();
        }
        match.takeStreamEntries();
        if (const std::optional<Bytes> chunk = match.takeReplayChunk()) {
            appendChunk(file, *chunk);
        }
        if (over) {
            return file;
        }
    }
}

/// A well-formed file, with each entry passed through `edit`. One that becomes Unknown is left out.
inline Bytes rewritten(ByteView file, const std::function<void(replay::ReplayEntry&)>& edit) {
    const Bytes entries = replay::unpack(file).value();
    Bytes edited;
    for (ByteView rest = entries; !rest.empty();) {
        replay::ReplayEntry entry = replay::takeEntry(rest).value().value();
        edit(entry);
        if (!std::holds_alternative<protocol::Unknown>(entry)) {
            replay::append(edited, entry);
        }
    }
    Bytes result;
    appendChunk(result, edited);
    return result;
}

} // namespace mazerace::test
