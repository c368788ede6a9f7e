#include "common/cli/ConfigFile.hpp"

#include "common/cli/DidYouMean.hpp"
#include "common/io/files/TextFile.hpp"
#include "common/io/files/Toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace mazerace::cli {
namespace {

namespace fs = std::filesystem;
using Kind = FlagReader::Kind;

constexpr std::size_t maxConfigBytes = 65536;

/// toml++ limits the nesting of brackets but not of dotted keys, and recurses through both.
constexpr int maxDots = 2000;

Result<std::string> listIn(const toml::node& node) {
    std::vector<std::string> items;
    if (const toml::array* array = node.as_array();
        array != nullptr && (array->empty() || array->is_homogeneous(toml::node_type::string))) {
        for (const toml::node& item : *array) {
            items.push_back(item.as_string()->get());
        }
        return fmt::format("{}", fmt::join(items, ","));
    }
    return failure("a list of texts in quotes");
}

/// An error says what the value should have been.
Result<std::string> textIn(const toml::node& node, Kind kind, const fs::path& folder) {
    if (node.is_table()) {
        return failure("a plain key, not a table");
    }
    if (kind == Kind::Number) {
        if (const auto* whole = node.as_integer()) {
            return std::to_string(whole->get());
        }
        if (const auto* number = node.as_floating_point()) {
            return fmt::format("{}", number->get());
        }
        return failure("a number, without quotes");
    }
    if (kind == Kind::Switch && node.is_boolean()) {
        return node.value_or(false) ? "on" : "off";
    }
    if (const auto* text = node.as_string()) {
        if (kind == Kind::Path && text->get().starts_with("~/")) {
            return failure("a path without ~, which only a shell knows");
        }
        return kind == Kind::Path && !text->get().empty() ? (folder / text->get()).string() : text->get();
    }
    return kind == Kind::List ? listIn(node) : failure("text in quotes");
}

std::string nearestKey(const std::string& written, const std::vector<ConfigKey>& known) {
    std::vector<std::string> keys;
    std::ranges::transform(known, std::back_inserter(keys), &ConfigKey::name);
    keys.emplace_back("version");
    return nearest(written, keys);
}

std::vector<ConfigEntry> entriesIn(toml::table& table, const std::vector<ConfigKey>& keys, io::TomlReader& file,
                                   const fs::path& path) {
    std::multimap<unsigned, ConfigEntry> byLine;
    const auto add = [&](const ConfigKey& key, const toml::node& node) -> ConfigEntry& {
        const unsigned line = node.source().begin.line;
        const std::string place = fmt::format("{}, line {}", path.string(), line);
        return byLine.emplace(line, ConfigEntry{key.name, {}, place, key.kind, !key.fields.empty()})->second;
    };
    for (const ConfigKey& key : keys) {
        file.take(table, key.name, [&](toml::node& node) {
            if (!key.fields.empty() && node.is_array_of_tables()) {
                for (toml::node& each : *node.as_array()) {
                    add(key, each).fields = entriesIn(*each.as_table(), key.fields, file, path);
                }
            } else if (!key.fields.empty()) {
                file.fail(node, fmt::format("{0} must be a list of tables, such as [[{0}]] or [{{ … }}]", key.name));
            } else if (const Result<std::string> value = textIn(node, key.kind, path.parent_path())) {
                add(key, node).text = *value;
            } else {
                file.fail(node, fmt::format("{} must be {}", key.name, value.error().message));
            }
        });
    }
    const char* where = &table == &file.rest() ? "" : " of the table that it is in";
    for (const auto& [written, node] : table) {
        const std::string key = io::plainTomlKey(written.str());
        const bool isTable = node.is_table() || node.is_array_of_tables();
        file.fail(node, fmt::format("\"{}\" is {}{}; the nearest is {}", key,
                                    isTable ? "a table, and not a key" : "not a key", where, nearestKey(key, keys)));
    }
    std::vector<ConfigEntry> entries;
    entries.reserve(byLine.size());
    for (auto& [line, entry] : byLine) {
        entries.push_back(std::move(entry));
    }
    return entries;
}

Result<std::vector<ConfigEntry>> parseConfig(const std::string& text, const fs::path& path,
                                             const std::vector<ConfigKey>& keys) {
    if (std::ranges::count(text, '.') > maxDots) {
        return failure(fmt::format("{} has more than {} dots, so it may be nested too deep", path.string(), maxDots));
    }
    io::TomlReader file(text, configVersion);
    std::vector<ConfigEntry> entries = entriesIn(file.rest(), keys, file, path);
    if (const auto& fault = file.fault()) {
        return failure(
            fault->describe(path) +
            (fault->key.empty() ? "" : fmt::format(" (the nearest key is {})", nearestKey(fault->key, keys))));
    }
    return entries;
}

std::string inQuotes(const std::string& text) {
    return io::formatToml(toml::value<std::string>(text));
}

} // namespace

Result<std::vector<ConfigEntry>> readConfigFile(const fs::path& path, const std::vector<ConfigKey>& keys) {
    return io::readTextFile(path, maxConfigBytes).and_then([&](const std::string& text) {
        return parseConfig(text, path, keys);
    });
}

std::string formatConfigValue(const std::string& text, Kind kind) {
    if (kind == Kind::List) {
        std::vector<std::string> items = splitList(text);
        std::ranges::transform(items, items.begin(), inQuotes);
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    return kind == Kind::Number ? text : inQuotes(kind == Kind::Path ? fs::absolute(text).string() : text);
}

std::string formatConfigTable(const ConfigEntry& table, const std::string& path) {
    std::string plain = fmt::format("\n[[{}]]\n", path);
    std::string nested;
    for (const ConfigEntry& field : table.fields) {
        if (field.isTable) {
            nested += formatConfigTable(field, path + '.' + field.key);
        } else {
            plain += fmt::format("{} = {}\n", field.key, formatConfigValue(field.text, field.kind));
        }
    }
    return plain + nested;
}

std::vector<std::string> splitList(const std::string& text) {
    std::vector<std::string> items;
    std::istringstream stream(text);
    for (std::string item; std::getline(stream, item, ',');) {
        items.push_back(item);
    }
    return items;
}

} // namespace mazerace::cli
