// The saves of solo runs, in a data folder. Each run has a file of its own, so a new run replaces no older one, and a
// damaged file is never touched. An error is one line that names the file and the cause.
#pragma once

#include "common/replay/Save.hpp"

#include <filesystem>

namespace mazerace::storage {

/// The one that was written last comes first. Some may not be readable.
std::vector<std::filesystem::path> listSaves(const std::filesystem::path& dataFolder);

Result<replay::Save> readSave(const std::filesystem::path& file);

/// Where one run after another is kept.
class SaveSlot {
public:
    explicit SaveSlot(std::filesystem::path dataFolder) : m_dataFolder(std::move(dataFolder)) {}

    /// For a run that goes on from that file.
    void adopt(const std::filesystem::path& file, const replay::Save& save) {
        m_file = file;
        m_run = save.salt;
    }

    /// Each file is replaced in one step, so a crash leaves the save before.
    Result<> keep(const replay::RunUpdate& news);

private:
    std::filesystem::path m_dataFolder;
    std::optional<std::filesystem::path> m_file;
    std::optional<Digest> m_run; ///< Its salt.
};

} // namespace mazerace::storage
