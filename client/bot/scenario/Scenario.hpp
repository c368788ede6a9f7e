// A scenario: named bots, and the steps that they take in order. docs/bots/scenarios.md has the format.
#pragma once

#include "client/bot/EventLog.hpp"

#include <filesystem>

namespace mazerace::client {

constexpr int scenarioVersion = 1;

struct ScenarioStep {
    enum class Kind {
        Join,
        Spectate,
        Ready,
        Unready,
        Say,
        Set,
        Stand,
        Race,
        Cut,
        Mend,
        Crash,
        Leave,
        Wait,
        At,
        Expect,
        ExpectNone,
    };

    Kind kind = Kind::Wait;
    int line = 0;
    std::string source; ///< As it was written, less any secret.
    std::vector<std::size_t> bots;
    /// What is said, set, joined with or expected. An expectation has its `event` too.
    Json fields = Json::object();
    double seconds = 0; ///< The time, or the deadline.
};

struct Scenario {
    struct Bot {
        std::string name;
        Json fields; ///< Those that it has in place of the flags'.
    };

    std::string name; ///< Its file's, without the folder or the extension.
    std::string path;
    std::vector<Bot> bots;
    std::vector<ScenarioStep> steps;
};

/// The `path` is for its name and its errors.
Result<Scenario> parseScenario(const std::string& text, const std::filesystem::path& path);

/// Each path is a file, or a folder of them. An error names the file and the line, and never quotes a secret.
Result<std::vector<Scenario>> readScenarios(const std::vector<std::string>& paths);

} // namespace mazerace::client
