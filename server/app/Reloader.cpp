#include "server/app/Reloader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace mazerace::server {

namespace {

constexpr std::array restartKeys{"bind",     "port",     "open_router",  "public_address", "http_bind",  "http_port",
                                 "data_dir", "database", "replay_space", "threads",        "log_format", "speed"};

std::vector<std::string> keysToRestartFor(const cli::Configuration& before, const cli::Configuration& after) {
    std::vector<std::string> keys;
    for (const std::string key : restartKeys) {
        std::string flag = "--" + key;
        std::ranges::replace(flag, '_', '-');
        if (before.valueOf(flag) != after.valueOf(flag)) {
            keys.push_back(key);
        }
    }
    return keys;
}

/// A pipe would now be empty, and the server would lose its password without a word.
Result<> checkItCanBeReadAgain(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored) ? failure(path + " is not a plain file, so it cannot be read again")
                                                    : Result<>{};
}

} // namespace

Result<admin::Json> Reloader::reload(Host& host, webhook::Webhook& webhook, const Host::Logger& log) {
    const std::scoped_lock lock(m_reloading);
    ServerOptions options;
    cli::Configuration configuration(variablePrefix);
    cli::CommandLine line(program, "", "", &configuration);
    declareOptions(line, configuration, options);
    static_cast<void>(line.parse(static_cast<int>(m_words.size()), m_words.data())); // They were accepted at the start.

    std::vector<std::string> restart;
    const Result<std::vector<std::string>> warnings =
        checkItCanBeReadAgain(m_startedWith->filePath())
            .and_then([&] { return configuration.load(cli::Configuration::Secrets::Read); })
            .and_then([&] { return settleOptions(options, configuration); })
            .and_then([&] {
                restart = keysToRestartFor(*m_startedWith, configuration);
                options.dataFolder = m_started->dataFolder;
                options.config.room.speed = m_started->config.room.speed;
                return loadRooms(options, configuration);
            })
            .and_then([&](const std::vector<std::string>& ofMaps) -> Result<std::vector<std::string>> {
                if (!host.reconfigure(options.config)) {
                    return failure("the server is stalled or stopping");
                }
                return ofMaps;
            });
    if (!warnings) {
        const std::string cause = "nothing was changed: " + warnings.error().message;
        log(LogLine::error("reload_failed", cause));
        return failure(cause);
    }
    webhook.setUrl(options.webhookUrl);
    for (const std::string& warning : *warnings) {
        log(LogLine::warning("map_warning", warning));
    }
    std::vector<std::string> doubts = *warnings;
    for (const std::string& warning : configuration.overridden()) {
        log(LogLine::warning("config_warning", doubts.emplace_back(warning)));
    }
    const std::string keys = fmt::format("{}", fmt::join(restart, ", "));
    log(restart.empty()
            ? LogLine::info("reloaded", "reloaded the settings and maps")
            : LogLine::warning("reloaded", "reloaded the settings and maps, but these need a restart: " + keys,
                               {{"needs_restart", keys}}));
    return admin::Json{{"reloaded", true},
                       {"rooms", options.config.ownRooms.size()},
                       {"maps", options.config.room.maps.size()},
                       {"needs_restart", restart},
                       {"warnings", doubts}};
}

} // namespace mazerace::server
