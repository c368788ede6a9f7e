#include "client/app/storage/LocalSaves.hpp"

#include "client/ui/ModeUi.hpp"
#include "common/io/process/System.hpp"
#include "server/storage/SaveStore.hpp"

namespace mazerace::client {
namespace {

std::string progressOf(const replay::Save& save) {
    const ModeTraits& traits = traitsOf(save.world.options.mode);
    const auto floor = static_cast<std::size_t>(save.world.stage.floor);
    const auto player =
        static_cast<Seat>(std::ranges::find(save.seats, "", &replay::Save::Seat::skill) - save.seats.begin());
    const Score& score = save.world.scores.at(player);
    const auto summary = uiOf(traits).saveSummary;
    return fmt::format("{}{}  ·  {}",
                       floor <= traits.floorNames.size() ? traits.floorNames[floor - 1] : save.world.options.mode,
                       summary != nullptr ? "  ·  " + summary(score.coins) : "", countText(score.points, "point"));
}

} // namespace

std::vector<std::filesystem::path> ownSaves() {
    constexpr std::size_t mostOffered = 5;
    std::vector<std::filesystem::path> files =
        io::dataHome().map(storage::listSaves).value_or(std::vector<std::filesystem::path>{});
    files.resize(std::min(files.size(), mostOffered));
    return files;
}

std::vector<SavedRun> describeSaves(const std::vector<std::filesystem::path>& files) {
    std::vector<SavedRun> runs;
    for (const std::filesystem::path& file : files) {
        std::error_code error;
        const auto written = std::filesystem::last_write_time(file, error);
        const auto date = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(written));
        runs.push_back({storage::readSave(file).map(progressOf).value_or("Cannot be read"),
                        error ? 0 : date.time_since_epoch().count()});
    }
    return runs;
}

} // namespace mazerace::client
