// Options that are each a flag, a variable and a key of a TOML file, winning in that order: --max-rooms is also
// PREFIX_MAX_ROOMS and max_rooms. A CommandLine fills it with the options and with the flags that were given.
#pragma once

#include "common/cli/ConfigFile.hpp"

#include <map>
#include <vector>

namespace mazerace::cli {

class Configuration {
public:
    static constexpr auto fileFlag = "--config";

    /// A command that only looks for the server has no use for secrets, and may not be allowed to read their files.
    enum class Secrets { Read, Skip };

    explicit Configuration(std::string variablePrefix) : m_variablePrefix(std::move(variablePrefix)) {}

    /// The reader must be able to show its value.
    void declare(const std::string& flag, const FlagReader& reader);
    /// A list of tables, which only the file can have. After load(), they are in tables().
    void declareTables(ConfigKey key) { m_tableKeys.push_back(std::move(key)); }
    /// All that a file may have.
    std::vector<ConfigKey> keys() const;
    void takeFlag(const std::string& flag, const std::vector<std::string>& values) { m_flags[flag] = values; }

    std::string variableOf(const std::string& flag) const;
    static std::string fileTwinOf(const std::string& secretFlag) { return secretFlag + "-file"; }

    /// Gives each reader its value. An error starts with where the value came from.
    Result<> load(Secrets secrets);

    /// In place of load(), for a configuration whose options are those of one table. It reads no variable.
    Result<> loadTable(const ConfigEntry& table);
    const std::vector<ConfigEntry>& tables() const { return m_tables; }
    /// About variables that load() took as they are, but that may not be what was meant.
    const std::vector<std::string>& warnings() const { return m_warnings; }

    bool givenAsFlag(const std::string& flag) const { return m_flags.contains(flag); }

    /// A sentence for each key of the file that a flag or a variable overrides with another value.
    std::vector<std::string> overridden() const;
    /// After load(). Empty if there is none.
    const std::string& filePath() const { return m_filePath; }
    /// In any way.
    bool isGiven(const std::string& flag) const;
    /// For errors: "--seats", "MAZERACE_SEATS" or "FILE, line 3: seats". The flag, for an option that was not given.
    std::string originOf(const std::string& flag) const;

    /// As the option's reader shows it.
    std::optional<std::string> valueOf(const std::string& flag) const;
    /// The values in force, as a file that load() would take. Secrets are left out, though their files are named.
    std::string toToml() const;

private:
    enum class Source { File, Variable, Flag };

    struct Given {
        Source source = Source::File;
        std::string origin;
        std::string text;
        bool namesFile = false; ///< The text is the path of a secret.
    };

    struct Option {
        std::string flag;
        FlagReader reader;
        std::vector<Given> given; ///< The winner is last.
    };

    Result<> checkVariables();
    void gather(const std::vector<ConfigEntry>& entries);
    static Result<> loadPlain(const Option& option);
    std::vector<Given> outsideFile(const std::string& flag, FlagReader::Kind kind) const;
    static Result<> loadSecret(Option& option);

    std::string m_variablePrefix;
    std::string m_filePath;
    std::vector<Option> m_options;
    std::vector<ConfigKey> m_tableKeys;
    std::vector<ConfigEntry> m_tables;
    std::map<std::string, std::vector<std::string>> m_flags;
    std::vector<std::string> m_warnings;
};

} // namespace mazerace::cli
