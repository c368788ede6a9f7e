#include "server/storage/SaveShelf.hpp"

#include "common/io/Files.hpp"

#include <fmt/core.h>

namespace mazerace::storage {
namespace {

constexpr auto savesFolder = "saves";
constexpr auto saveExtension = ".save";

} // namespace

std::optional<std::filesystem::path> newestSave(const std::filesystem::path& dataFolder) {
    std::optional<std::pair<std::filesystem::file_time_type, std::filesystem::path>> newest;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(dataFolder / savesFolder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code unreadable;
            entry->path().extension() == saveExtension && entry->is_regular_file(unreadable)) {
            newest = std::max(newest, std::optional(std::pair(entry->last_write_time(unreadable), entry->path())));
        }
    }
    return newest ? std::optional(newest->second) : std::nullopt;
}

Result<replay::Save> readSave(const std::filesystem::path& file) {
    return io::readFile(file, replay::maxSaveBytes).and_then([&](const std::string& content) {
        return replay::decodeSave(asBytes(content)).map_error([&](const Error& error) {
            return Error{
                fmt::format("cannot continue from {}, which is left as it is: {}", file.string(), error.message)};
        });
    });
}

Result<> SaveSlot::keep(const replay::Save* save) {
    if (save == nullptr) {
        m_run.reset();
        std::error_code error;
        if (const auto file = std::exchange(m_file, std::nullopt);
            file && !std::filesystem::remove(*file, error) && error) {
            return failure(fmt::format("cannot remove {}: {}", file->string(), error.message()));
        }
        return {};
    }
    if (std::exchange(m_run, save->salt) != save->salt) {
        constexpr std::size_t nameBytes = 6;
        m_file = m_dataFolder / savesFolder /
                 fmt::format("{}-{}{}", save->world.options.mode, toHex(ByteView(save->salt).first(nameBytes)),
                             saveExtension);
    }
    return io::writeFile(m_file.value(), asText(replay::encodeSave(*save)));
}

} // namespace mazerace::storage
