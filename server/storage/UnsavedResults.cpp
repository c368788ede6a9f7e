#include "server/storage/UnsavedResults.hpp"

#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"
#include "common/replay/UnsavedResultsFile.hpp"
#include "server/storage/DiskReserve.hpp"

#include <fmt/core.h>

#include <charconv>

namespace mazerace::storage {
namespace {

constexpr std::string_view unsavedPrefix = "unsaved-";
constexpr std::string_view resultsSuffix = ".results";

/// Numbered rather than dated, because a clock can go back.
Result<std::filesystem::path> writeNextUnsaved(const std::filesystem::path& folder, std::string_view suffix,
                                               ByteView content) {
    std::uint64_t highest = 0;
    for (const std::filesystem::path& file : listUnsaved(folder)) {
        const std::string name = file.filename().string();
        std::uint32_t number = 0;
        std::from_chars(name.data() + unsavedPrefix.size(), name.data() + name.size(), number);
        highest = std::max<std::uint64_t>(highest, number);
    }
    const Digest unique = io::entropy();
    std::filesystem::path file =
        folder / fmt::format("{}{:06}-{}{}", unsavedPrefix, highest + 1, toHex(ByteView(unique).first(4)), suffix);
    return writeUsingReserve(file, asText(content)).map([&] { return std::move(file); });
}

template <typename Content>
Result<Content> readAndDecode(const std::filesystem::path& file, std::size_t maxBytes,
                              Result<Content> (*decode)(ByteView)) {
    return io::readFile(file, maxBytes).and_then([&](const std::string& content) {
        return decode(asBytes(content)).map_error([&](const Error& error) {
            return Error{fmt::format("cannot read {}: {}", file.string(), error.message)};
        });
    });
}

} // namespace

std::vector<std::filesystem::path> listUnsaved(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (const std::string name = entry->path().filename().string();
            name.starts_with(unsavedPrefix) && (name.ends_with(resultsSuffix) || name.ends_with(notesSuffix))) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Result<std::vector<EndedMatch>> readUnsaved(const std::filesystem::path& file) {
    return readAndDecode(file, replay::maxUnsavedBytes, replay::decodeUnsaved)
        .map([](std::vector<replay::UnsavedMatch> unsaved) {
            std::vector<EndedMatch> matches;
            matches.reserve(unsaved.size());
            for (auto& [report, endedAt, token] : unsaved) {
                matches.push_back({std::move(report), endedAt, std::move(token)});
            }
            return matches;
        });
}

Result<UnsavedNotes> readUnsavedNotes(const std::filesystem::path& file) {
    return readAndDecode(file, maxUnsavedNotesBytes, decodeNotes);
}

Result<std::filesystem::path> setAsideUnsaved(const std::filesystem::path& folder,
                                              std::span<const EndedMatch> matches) {
    std::vector<replay::UnsavedMatch> unsaved;
    for (const auto& [report, endedAt, token] : matches) {
        unsaved.push_back({report, endedAt, token});
    }
    return writeNextUnsaved(folder, resultsSuffix, replay::encodeUnsaved(unsaved));
}

Result<std::filesystem::path> setAsideUnsaved(const std::filesystem::path& folder, const UnsavedNotes& unsaved) {
    return writeNextUnsaved(folder, notesSuffix, encodeNotes(unsaved));
}

} // namespace mazerace::storage
