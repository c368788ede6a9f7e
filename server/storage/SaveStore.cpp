#include "server/storage/SaveStore.hpp"

#include "common/io/files/Files.hpp"

#include <fmt/core.h>

namespace mazerace::storage {
namespace {

constexpr auto savesFolder = "saves";
constexpr auto saveExtension = ".save";

constexpr auto checkpointExtension = ".checkpoint";

std::filesystem::path checkpointOf(std::filesystem::path save) {
    return save.replace_extension(checkpointExtension);
}

Result<> removeSaveFile(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    return error ? failure(fmt::format("cannot remove {}: {}", file.string(), error.message())) : Result<>{};
}

Result<> goBackToCheckpoint(const std::filesystem::path& file) {
    return io::readFileIfPresent(checkpointOf(file), replay::maxSaveBytes)
        .and_then([&](const std::optional<std::string>& content) {
            return content ? io::writeFile(file, *content) : removeSaveFile(file);
        });
}

} // namespace

std::vector<std::filesystem::path> listSaves(const std::filesystem::path& dataFolder) {
    std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> byTime;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(dataFolder / savesFolder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code unreadable;
            entry->path().extension() == saveExtension && entry->is_regular_file(unreadable)) {
            byTime.emplace(entry->last_write_time(unreadable), entry->path());
        }
    }
    std::vector<std::filesystem::path> files;
    std::ranges::transform(byTime, std::back_inserter(files), [](const auto& row) { return row.second; });
    return files;
}

Result<replay::Save> readSave(const std::filesystem::path& file) {
    return io::readFile(file, replay::maxSaveBytes).and_then([&](const std::string& content) {
        return replay::decodeSave(asBytes(content)).map_error([&](const Error& error) {
            return Error{
                fmt::format("cannot continue from {}, which is left as it is: {}", file.string(), error.message)};
        });
    });
}

Result<> SaveSlot::keep(const replay::RunUpdate& news) {
    using Kind = replay::RunUpdate::Kind;
    const replay::Save* save = news.save;
    if (save == nullptr) {
        m_run.reset();
        const std::optional<std::filesystem::path> file = std::exchange(m_file, std::nullopt);
        if (file && news.kind == Kind::Lost) {
            return goBackToCheckpoint(*file);
        }
        return file ? removeSaveFile(*file).and_then([&] { return removeSaveFile(checkpointOf(*file)); }) : Result<>{};
    }
    if (std::exchange(m_run, save->salt) != save->salt) {
        constexpr std::size_t nameBytes = 6;
        m_file = m_dataFolder / savesFolder /
                 fmt::format("{}-{}{}", save->world.options.mode, toHex(ByteView(save->salt).first(nameBytes)),
                             saveExtension);
    }
    const Bytes content = replay::encodeSave(*save);
    return io::writeFile(m_file.value(), asText(content)).and_then([&] {
        return news.kind == Kind::Checkpoint ? io::writeFile(checkpointOf(*m_file), asText(content)) : Result<>{};
    });
}

} // namespace mazerace::storage
