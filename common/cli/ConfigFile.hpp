// A TOML file of plain keys and lists of tables, to and from the text that readers take. An error names the file and
// the line, and never quotes the file's values, since any of them may be a secret.
#pragma once

#include "common/cli/FlagReader.hpp"

#include <filesystem>
#include <vector>

namespace mazerace::cli {

constexpr int configVersion = 1;

struct ConfigKey {
    std::string name;
    FlagReader::Kind kind = FlagReader::Kind::Text;
    std::vector<ConfigKey> fields; ///< With any, it names a list of tables, as in [[room]].
};

/// A plain key, or one table of a list.
struct ConfigEntry {
    std::string key;
    std::string text;
    std::string place; ///< "FILE, line N"
    FlagReader::Kind kind = FlagReader::Kind::Text;
    bool isTable = false;
    std::vector<ConfigEntry> fields;
};

/// In the order of the file.
Result<std::vector<ConfigEntry>> readConfigFile(const std::filesystem::path& path, const std::vector<ConfigKey>& keys);

/// What follows "key = ".
std::string formatConfigValue(const std::string& text, FlagReader::Kind kind);
/// With its heading, for which `path` is the keys that lead to it.
std::string formatConfigTable(const ConfigEntry& table, const std::string& path);

/// The items of a FlagReader::Kind::List.
std::vector<std::string> splitList(const std::string& text);

} // namespace mazerace::cli
