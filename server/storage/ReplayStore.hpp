// A data folder's replays: each written as its match goes, and the oldest removed when they take too much space.
// Only files that still have the name they were given are ever removed, so renaming one keeps it.
#pragma once

#include "common/replay/Replay.hpp"

#include <filesystem>
#include <set>

namespace mazerace::storage {

constexpr std::uintmax_t mebibyte = 1024 * 1024;

std::filesystem::path replayFolder(const std::filesystem::path& dataFolder);

/// Whether it is a name that a store gives, and so safe to join to a folder.
bool isReplayName(std::string_view name);

/// An error names the file.
Result<replay::Replay> readReplay(const std::filesystem::path& file);

/// By name, and so by age.
using ReplaySizes = std::map<std::string, std::uintmax_t>;

/// The oldest, without which the rest fit. It spares as many of the newest `precious` as fit in half of the space.
std::vector<std::string> surplusReplays(const ReplaySizes& sizes, std::uintmax_t spaceBytes,
                                        const std::set<std::string>& precious);

class ReplayStore {
public:
    ReplayStore(const std::filesystem::path& dataFolder, std::uintmax_t spaceBytes);

    /// The first for a match makes its file. After an error the file stays as it is, a replay that was cut short, and
    /// the rest of that match is passed over without one.
    Result<> append(protocol::MatchId match, const std::string& mode, ByteView entries);

    /// Leaves a match's file cut short, as an error would. False if it already was.
    bool giveUp(protocol::MatchId match) { return !std::exchange(m_recordings[match].broken, true); }

    /// Gives the file's name, or nothing if there is no file.
    std::string close(protocol::MatchId match);

    /// A store with no space records nothing, and leaves alone what is there.
    bool overflows() const { return m_spaceBytes > 0 && m_closedBytes > m_spaceBytes; }

    /// Removes the surplusReplays(), of which a running match's is never one.
    void makeRoom(const std::set<std::string>& precious);

    /// For a full disk: removes the oldest that have ended, the `precious` last, until `bytes` are free.
    /// Gives how many.
    int giveUpOldest(std::uintmax_t bytes, const std::set<std::string>& precious, const std::set<std::string>& spared);

private:
    struct Recording {
        std::string name;
        std::uintmax_t bytes = 0;
        bool broken = false;
    };

    ReplaySizes closedFiles() const;

    std::filesystem::path m_folder;
    std::uintmax_t m_spaceBytes;
    std::uintmax_t m_closedBytes = 0;
    std::map<protocol::MatchId, Recording> m_recordings;
};

} // namespace mazerace::storage
