#include "common/cli/ConfigFile.hpp"

#include "common/base/Text.hpp"
#include "common/cli/Nearest.hpp"
#include "common/io/TextFile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace mazerace::cli {
namespace {

namespace fs = std::filesystem;
using Kind = Reader::Kind;

constexpr std::size_t maxConfigBytes = 65536;
constexpr std::size_t maxKeyCharacters = 40;

/// toml++ limits the nesting of brackets but not of dotted keys, and recurses through both.
constexpr int maxDots = 2000;

std::string keyOf(std::string_view written) {
    return foldCase(cleanText(written, maxKeyCharacters));
}

std::string lineOf(const std::string& text, std::size_t number) {
    std::istringstream lines(text);
    std::string line;
    while (number-- > 0 && std::getline(lines, line)) {
    }
    return line;
}

bool isConflictMarker(std::string_view line) {
    return std::ranges::any_of(std::array{"<<<<<<<", "|||||||", "=======", ">>>>>>>"},
                               [&](const char* marker) { return line.starts_with(marker); });
}

/// In our own words, because toml++ quotes what it could not read.
std::string explainSyntax(std::string_view description, std::string_view line) {
    const auto holds = [](std::string_view text, std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    if (holds(description, "redefine")) {
        return "this key is given twice";
    }
    if (holds(description, "nested value depth")) {
        return "it is nested too deep";
    }
    if (holds(description, "utf-8")) {
        return "it is not UTF-8; save the file as UTF-8";
    }
    if (holds(line, "\\")) {
        return "it is not valid TOML; text with a backslash goes in single quotes";
    }
    if (holds(line, "\xc2\xa0")) {
        return "it is not valid TOML; it has a no-break space";
    }
    return "it is not valid TOML; write key = value, with text in straight quotes and numbers like 12 or 0.5";
}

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

class ConfigParser {
public:
    ConfigParser(fs::path path, std::map<std::string, Kind> keys) : m_path(std::move(path)), m_kinds(std::move(keys)) {
        m_kinds.emplace("version", Kind::Number);
        for (const auto& [key, kind] : m_kinds) {
            m_keys.push_back(key);
        }
    }

    Result<std::vector<ConfigEntry>> parse(const std::string& text) const {
        if (std::ranges::count(text, '.') > maxDots) {
            return failure(
                fmt::format("{} has more than {} dots, so it may be nested too deep", m_path.string(), maxDots));
        }
        try {
            return entriesOf(toml::parse(text));
        } catch (const toml::parse_error& error) {
            const std::string line = lineOf(text, error.source().begin.line);
            if (isConflictMarker(line)) {
                return failure(fmt::format("{}: this is a Git conflict marker; keep the lines that you want, and "
                                           "delete those that start with <<<<<<<, ======= and >>>>>>>",
                                           place(error.source())));
            }
            const std::string start = keyOf(line.substr(0, line.find_first_of("=:")));
            const bool keyed = line.find_first_of("=:") != std::string::npos && !start.starts_with('#');
            return failure(fmt::format("{}: {}{}", place(error.source()), explainSyntax(error.description(), line),
                                       keyed ? fmt::format(" (the nearest key is {})", nearest(start, m_keys)) : ""));
        }
    }

private:
    std::string place(const toml::source_region& source) const {
        return fmt::format("{}, line {}", m_path.string(), source.begin.line);
    }

    Result<std::vector<ConfigEntry>> entriesOf(const toml::table& table) const {
        std::vector<std::pair<std::string, const toml::node*>> written;
        for (const auto& [key, node] : table) {
            written.emplace_back(keyOf(key.str()), &node);
        }
        // The version comes first, since a newer one explains every key that is unknown.
        std::ranges::sort(written, {}, [](const auto& pair) {
            return std::pair(pair.first != "version", pair.second->source().begin.line);
        });

        std::vector<ConfigEntry> entries;
        std::map<std::string, unsigned> lines;
        for (const auto& [key, node] : written) {
            const auto [first, fresh] = lines.emplace(key, node->source().begin.line);
            const Result<std::string> text =
                fresh ? valueOf(key, *node) : failure(fmt::format("{} is also given on line {}", key, first->second));
            if (!text) {
                return failure(fmt::format("{}: {}", place(node->source()), text.error().message));
            }
            if (key != "version") {
                entries.push_back({key, *text, place(node->source())});
            }
        }
        return entries;
    }

    Result<std::string> valueOf(const std::string& key, const toml::node& node) const {
        if (node.is_table() || node.is_array_of_tables()) {
            return failure(fmt::format("\"{}\" is a table, and this file has only plain keys; the nearest is {}", key,
                                       nearest(key, m_keys)));
        }
        const auto known = m_kinds.find(key);
        if (known == m_kinds.end()) {
            return failure(fmt::format("\"{}\" is not a key; the nearest is {}", key, nearest(key, m_keys)));
        }
        if (const double version = node.value_or(0.0); key == "version" && version != configVersion) {
            return failure(
                version > configVersion
                    ? fmt::format("it is for a newer Mazerace (version {}; this one reads {})", version, configVersion)
                    : fmt::format("version must be {}, without quotes", configVersion));
        }
        return textIn(node, known->second, m_path.parent_path()).map_error([&](const Error& wanted) {
            return Error{fmt::format("{} must be {}", key, wanted.message)};
        });
    }

    fs::path m_path;
    std::map<std::string, Kind> m_kinds;
    std::vector<std::string> m_keys;
};

std::string inQuotes(const std::string& text) {
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

} // namespace

Result<std::vector<ConfigEntry>> readConfigFile(const fs::path& path, const std::map<std::string, Kind>& keys) {
    return io::readTextFile(path, maxConfigBytes).and_then([&](const std::string& text) {
        return ConfigParser(path, keys).parse(text);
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

std::vector<std::string> splitList(const std::string& text) {
    std::vector<std::string> items;
    std::istringstream stream(text);
    for (std::string item; std::getline(stream, item, ',');) {
        items.push_back(item);
    }
    return items;
}

} // namespace mazerace::cli
