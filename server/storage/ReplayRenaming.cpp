#include "server/storage/ReplayRenaming.hpp"

#include "common/protocol/SpectatorStream.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "server/storage/PlayerEraser.hpp"

#include <fmt/core.h>

namespace mazerace::storage {
namespace {

/// False for an entry that needs no change.
Result<bool> renameInEntry(replay::ReplayEntry& entry, const Renaming& renaming) {
    if (auto* setup = std::get_if<replay::Setup>(&entry); setup != nullptr && renaming.room) {
        setup->room = forgottenRoom;
        return true;
    }
    auto* recorded = std::get_if<replay::RecordedStreamEntry>(&entry);
    if (recorded == nullptr) {
        return false;
    }
    const auto rename = [&](Seat seat, protocol::Racer& racer) {
        racer.name = renaming.seats.contains(seat) || racer.ghost ? forgottenName : racer.name;
    };
    return protocol::decodeStreamEntry(recorded->bytes).map([&](protocol::StreamEntry decoded) {
        if (auto* roster = std::get_if<protocol::Roster>(&decoded)) {
            for (Seat seat = 0; protocol::Racer & racer : roster->racers) {
                rename(seat++, racer);
            }
            recorded->bytes = protocol::encodeStreamEntry(*roster);
            return true;
        }
        if (auto* results = std::get_if<protocol::Results>(&decoded)) {
            for (auto& [racer, standing] : results->rows) {
                rename(standing.seat, racer);
            }
            recorded->bytes = protocol::encodeStreamEntry(*results);
            return true;
        }
        return false;
    });
}

/// The other entries keep their bytes. Of a file that was cut short, the last part of an entry is dropped.
Result<Bytes> renamedFile(ByteView entries, const Renaming& renaming) {
    const std::string line = fmt::format("mazerace-replay {}\n", replay::formatVersion);
    Bytes content(line.begin(), line.end());
    for (std::size_t whole = 0;; whole = content.size()) {
        const ByteView before = entries;
        Result<std::optional<replay::ReplayEntry>> taken = replay::takeEntry(entries);
        if (!taken) {
            return tl::make_unexpected(taken.error());
        }
        std::optional<replay::ReplayEntry>& entry = *taken;
        if (!entry) {
            break;
        }
        const Result<bool> changed = renameInEntry(*entry, renaming);
        if (!changed) {
            return tl::make_unexpected(changed.error());
        }
        if (*changed) {
            replay::append(content, *entry);
        } else {
            content.insert(content.end(), before.begin(), before.end() - std::ssize(entries));
        }
        if (content.size() > replay::maxUnpackedBytes) { // The stand-in may be longer than the name.
            content.resize(whole);
            break;
        }
    }
    return replay::pack(content);
}

} // namespace

Result<Renamed> renameInReplay(StoredReplays& replays, const std::string& name, const Renaming& renaming) {
    return replays.read(name).and_then([&](const std::optional<std::string>& old) -> Result<Renamed> {
        if (!old) {
            return Renamed::NoFile;
        }
        const auto rewrite = [&](const Bytes& entries) { return renamedFile(entries, renaming); };
        if (const Result<Bytes> renamed = replay::unpack(asBytes(*old)).and_then(rewrite)) {
            return replays.write(name, *renamed).map([] { return Renamed::Rewritten; });
        }
        return replays.remove(name).map([] { return Renamed::Removed; });
    });
}

} // namespace mazerace::storage
