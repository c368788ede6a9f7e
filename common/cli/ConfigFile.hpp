// A TOML file of plain keys, to and from the text that readers take. An error names the file and the line, and never
// quotes the file's values, since any of them may be a secret.
#pragma once

#include "common/cli/FlagReader.hpp"

#include <filesystem>
#include <map>
#include <vector>

namespace mazerace::cli {

constexpr int configVersion = 1;

struct ConfigEntry {
    std::string key;
    std::string text;
    std::string place; ///< "FILE, line N"
};

/// In the order of the file.
Result<std::vector<ConfigEntry>> readConfigFile(const std::filesystem::path& path,
                                                const std::map<std::string, FlagReader::Kind>& keys);

/// What follows "key = ".
std::string formatConfigValue(const std::string& text, FlagReader::Kind kind);

/// The items of a FlagReader::Kind::List.
std::vector<std::string> splitList(const std::string& text);

} // namespace mazerace::cli
