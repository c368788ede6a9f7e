#include "server/storage/ReplayStore.hpp"

#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"
#include "common/replay/ReplayCompression.hpp"

#include <fmt/chrono.h>

#include <ranges>

namespace mazerace::storage {
namespace {

constexpr std::string_view namePrefix = "00000000-000000-";
constexpr std::string_view nameSuffix = "-ffffffff.mzr";

std::string newReplayName(const std::string& mode, std::int64_t unixTime) {
    const Digest unique = io::entropy();
    return fmt::format("{:%Y%m%d-%H%M%S}-{}-{}{}", fmt::gmtime(static_cast<std::time_t>(unixTime)), mode,
                       toHex(ByteView(unique).first(4)), replay::fileExtension);
}

/// Without this, a flood of matches that end at once would take several times the space that it seems to.
std::uintmax_t spaceTakenBy(std::uintmax_t fileBytes) {
    constexpr std::uintmax_t usualBlockBytes = 4096;
    return (fileBytes + usualBlockBytes - 1) / usualBlockBytes * usualBlockBytes;
}

/// In the pattern, 0 is any digit and f any hex digit.
bool fits(std::string_view text, std::string_view pattern) {
    return std::ranges::equal(text, pattern, [](char letter, char wanted) {
        const bool digit = letter >= '0' && letter <= '9';
        return wanted == 'f' ? digit || (letter >= 'a' && letter <= 'f') : letter == wanted || (wanted == '0' && digit);
    });
}

std::uintmax_t totalOf(const ReplaySizes& sizes) {
    std::uintmax_t total = 0;
    for (const auto& [name, bytes] : sizes) {
        total += bytes;
    }
    return total;
}

} // namespace

std::filesystem::path replayFolder(const std::filesystem::path& dataFolder) {
    return dataFolder / "replays";
}

bool isReplayName(std::string_view name) {
    if (name.size() <= namePrefix.size() + nameSuffix.size()) {
        return false;
    }
    const std::string_view mode = name.substr(namePrefix.size(), name.size() - namePrefix.size() - nameSuffix.size());
    return fits(name.substr(0, namePrefix.size()), namePrefix) &&
           fits(name.substr(name.size() - nameSuffix.size()), nameSuffix) &&
           std::ranges::all_of(mode, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

Result<replay::Replay> readReplay(const std::filesystem::path& file) {
    return io::readFile(file, replay::maxFileBytes).and_then([&](const std::string& bytes) {
        return replay::Replay::read(asBytes(bytes)).map_error([&](const Error& error) {
            return Error{fmt::format("cannot read {}: {}", file.string(), error.message)};
        });
    });
}

std::vector<std::string> surplusReplays(const ReplaySizes& sizes, std::uintmax_t spaceBytes,
                                        const std::set<std::string>& precious) {
    std::uintmax_t total = totalOf(sizes);
    // A little more than is needed, so that they are not listed again after every match.
    const std::uintmax_t goal = total > spaceBytes ? spaceBytes - spaceBytes / 20 : spaceBytes;
    // The precious may fill half. Any more, and a server's bests would in time crowd out every new match.
    std::set<std::string> spared;
    std::uintmax_t sparedBytes = 0;
    for (const auto& [name, bytes] : sizes | std::views::reverse) {
        sparedBytes += precious.contains(name) ? bytes : 0;
        if (precious.contains(name) && sparedBytes <= spaceBytes / 2) {
            spared.insert(name);
        }
    }
    std::vector<std::string> surplus;
    for (const auto& [name, bytes] : sizes) {
        if (total > goal && !spared.contains(name)) {
            surplus.push_back(name);
            total -= bytes;
        }
    }
    return surplus;
}

ReplayStore::ReplayStore(const std::filesystem::path& dataFolder, std::uintmax_t spaceBytes)
    : m_folder(replayFolder(dataFolder)), m_spaceBytes(spaceBytes) {
    m_closedBytes = totalOf(closedFiles());
}

Result<> ReplayStore::append(protocol::MatchId match, const std::string& mode, ByteView entries) {
    Recording& recording = m_recordings[match];
    if (recording.broken || m_spaceBytes == 0) {
        return {};
    }
    Bytes packed = replay::pack(entries);
    const bool first = recording.name.empty();
    if (first) {
        const Bytes opening = replay::packOpening(io::unixTime());
        packed.insert(packed.begin(), opening.begin(), opening.end());
    }
    const std::string name = first ? newReplayName(mode, io::unixTime()) : recording.name;
    // Only its owner may read it, because it holds the seed of a match that is still running.
    Result<> written = first ? io::writeFile(m_folder / name, asText(packed), io::Access::OwnerOnly)
                             : io::appendToFile(m_folder / name, asText(packed));
    recording.broken = !written;
    if (written) {
        recording.name = name;
        recording.bytes += packed.size();
    }
    return written;
}

std::string ReplayStore::close(protocol::MatchId match) {
    const auto closed = m_recordings.extract(match);
    if (!closed || closed.mapped().name.empty()) {
        return {};
    }

    m_closedBytes += spaceTakenBy(closed.mapped().bytes);
    return closed.mapped().name;
}

ReplaySizes ReplayStore::closedFiles() const {
    ReplaySizes files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(m_folder, error), end; entry != end; entry.increment(error)) {
        std::error_code unreadable;
        const std::string name = entry->path().filename().string();
        if (const std::uintmax_t bytes = entry->file_size(unreadable); !unreadable && isReplayName(name)) {
            files[name] = spaceTakenBy(bytes);
        }
    }
    for (const auto& [match, recording] : m_recordings) {
        files.erase(recording.name);
    }
    return files;
}

void ReplayStore::makeRoom(const std::set<std::string>& precious) {
    ReplaySizes files = closedFiles();
    for (const std::string& name : surplusReplays(files, m_spaceBytes, precious)) {
        if (std::error_code ignored; std::filesystem::remove(m_folder / name, ignored)) {
            files.erase(name);
        }
    }
    m_closedBytes = totalOf(files);
}

int ReplayStore::giveUpOldest(std::uintmax_t bytes, const std::set<std::string>& precious,
                              const std::set<std::string>& spared) {
    if (m_spaceBytes == 0) {
        return 0;
    }
    const ReplaySizes files = closedFiles();
    std::uintmax_t freed = 0;
    int count = 0;
    for (const bool preciousTurn : {false, true}) {
        for (const auto& [name, size] : files) {
            if (std::error_code ignored; freed < bytes && precious.contains(name) == preciousTurn &&
                                         !spared.contains(name) && std::filesystem::remove(m_folder / name, ignored)) {
                freed += size;
                ++count;
            }
        }
    }
    m_closedBytes -= std::min(m_closedBytes, freed);
    return count;
}

} // namespace mazerace::storage
