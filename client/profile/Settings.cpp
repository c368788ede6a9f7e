#include "client/profile/Settings.hpp"

#include "client/profile/SettingsFormat.hpp"
#include "common/base/Text.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace::client {
namespace {

constexpr auto fileName = "settings.toml";

Settings defaults() {
    const std::string login = cleanText(io::userName(), Settings::maxNameCharacters);
    return {.name = login.empty() ? "player" : login};
}

LoadedSettings leftInPlace(const std::string& why) {
    return {defaults(), why + "; using the default settings, and saving no changes"};
}

} // namespace

void Settings::noteServer(const io::HostPort& server) {
    const std::string address = io::toString(server);
    std::erase(recentServers, address);
    recentServers.insert(recentServers.begin(), address);
    recentServers.resize(std::min(recentServers.size(), maxRecentServers));
}

LoadedSettings loadSettings(const std::filesystem::path& folder) {
    const std::filesystem::path path = folder / fileName;
    const auto text = io::readFileIfPresent(path, maxSettingsBytes);
    if (!text) {
        return leftInPlace(text.error().message);
    }
    auto settings = parseSettings(text->value_or(""), defaults());
    if (settings) {
        return {.settings = std::move(*settings), .firstLaunch = !*text};
    }
    const std::string problem = settings.error().describe(path);
    if (settings.error().newer) {
        return leftInPlace(problem);
    }
    const auto kept = io::setAside(path, "damaged");
    if (!kept) {
        return leftInPlace(fmt::format("{}; {}", problem, kept.error().message));
    }
    return {defaults(),
            fmt::format("{}; set it aside as {}, and using the default settings", problem, kept->filename().string())};
}

Result<> saveSettings(const std::filesystem::path& folder, const Settings& settings) {
    const std::filesystem::path path = folder / fileName;
    const auto edit = [&](const std::optional<std::string>& old) -> Result<std::string> {
        // With nothing to change, the owner's comments and layout can stay.
        if (old && parseSettings(*old, defaults()) == settings) {
            return *old;
        }
        return formatSettings(settings, old.value_or("")).map_error([&](const io::TomlFault& fault) {
            return Error{"cannot save the settings over " + fault.describe(path)};
        });
    };
    return io::updateFile(path, maxSettingsBytes, edit, io::Access::OwnerOnly).map([](const std::string&) {});
}

} // namespace mazerace::client
