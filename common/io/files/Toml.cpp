#include "common/io/files/Toml.hpp"

#include "common/base/Text.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <vector>

namespace mazerace::io {
namespace {

constexpr int maxTomlDepth = 8;
constexpr std::size_t maxKeyCharacters = 40;

/// 0 if all of the text is UTF-8.
unsigned firstLineNotUtf8(std::string_view text) {
    for (unsigned line = 1; !text.empty();) {
        const char32_t character = takeCharacter(text);
        if (character == brokenCharacter) {
            return line;
        }
        line += character == '\n' ? 1 : 0;
    }
    return 0;
}

bool isToml(const std::string& text) {
    try {
        static_cast<void>(toml::parse(text));
        return true;
    } catch (const toml::parse_error&) {
        return false;
    }
}

/// The line's key or table is sound by itself, and so is all before it, but not the two together.
bool repeatsKey(const std::string& before, const std::string& line) {
    const std::size_t equals = line.find('=');
    const std::string key = equals == std::string::npos ? line : line.substr(0, equals) + "= 0";
    return isToml(before) && isToml(key) && !isToml(before + key);
}

/// From the text alone: toml++ has no codes for its errors, and its messages quote what it could not read.
std::string explainSyntax(const std::string& before, const std::string& line) {
    constexpr std::array conflictMarkers{"<<<<<<<", "|||||||", "=======", ">>>>>>>"};
    if (std::ranges::any_of(conflictMarkers, [&](const char* marker) { return line.starts_with(marker); })) {
        return "this is a Git conflict marker; keep the lines that you want, and delete those that start with <<<<<<<, "
               "======= and >>>>>>>";
    }
    const auto opensValue = [](char character) { return character == '[' || character == '{'; };
    if (std::ranges::count_if(before + line, opensValue) >= TOML_MAX_NESTED_VALUES) {
        return "it is nested too deep";
    }
    if (repeatsKey(before, line)) {
        return "this key is given twice";
    }
    if (line.find('\\') != std::string::npos) {
        return "it is not valid TOML; text with a backslash goes in single quotes";
    }
    if (line.find("\u00a0") != std::string::npos) {
        return "it is not valid TOML; it has a no-break space";
    }
    return "it is not valid TOML; write key = value, with text in straight quotes and numbers like 12 or 0.5";
}

TomlFault syntaxFault(std::string_view text, unsigned number) {
    std::istringstream lines{std::string(text)};
    std::string before;
    std::string line;
    for (unsigned read = 1; std::getline(lines, line) && read < number; ++read) {
        before += line + '\n';
    }
    const std::size_t keyEnd = line.find_first_of("=:");
    const std::string key = keyEnd != std::string::npos ? plainTomlKey(line.substr(0, keyEnd)) : "";
    return {.line = number, .cause = explainSyntax(before, line), .key = key.starts_with('#') ? "" : key};
}

} // namespace

TomlReader::TomlReader(std::string_view text, int version) {
    if (const unsigned line = firstLineNotUtf8(text); line > 0) {
        m_fault = {line, "it is not UTF-8; save the file as UTF-8"};
        return;
    }
    try {
        m_rest = toml::parse(text);
    } catch (const toml::parse_error& error) {
        m_fault = syntaxFault(text, error.source().begin.line);
    }
    checkVersion(version); // First, since a newer version explains every other fault.
    checkDepth();
    if (m_fault) {
        m_rest.clear();
    }
}

void TomlReader::take(toml::table& table, std::string_view key, const std::function<void(toml::node&)>& use) {
    std::vector<toml::table::iterator> found;
    for (auto entry = table.begin(); entry != table.end(); ++entry) {
        if (plainTomlKey(entry->first.str()) == key) {
            found.push_back(entry);
        }
    }
    const auto lineOf = [](const toml::table::iterator& entry) { return entry->second.source().begin.line; };
    std::ranges::sort(found, {}, lineOf);
    if (found.size() > 1) {
        fail(found[1]->second, fmt::format("{} is also given on line {}", key, lineOf(found[0])));
    }
    if (!found.empty()) {
        use(found[0]->second);
    }
    for (const toml::table::iterator& entry : found) {
        table.erase(entry);
    }
}

void TomlReader::fail(const toml::node& node, std::string cause) {
    if (const unsigned line = node.source().begin.line; !m_fault || line < m_fault->line) {
        m_fault = {line, std::move(cause)};
    }
}

void TomlReader::checkVersion(int version) {
    take(m_rest, "version", [&](const toml::node& node) {
        if (const double given = node.value_or(0.0); given > version) {
            m_fault = {.line = node.source().begin.line,
                       .cause =
                           fmt::format("it is for a newer Mazerace (version {}; this one reads {})", given, version),
                       .newer = true};
        } else if (given != version) {
            fail(node, fmt::format("version must be {}, without quotes", version));
        }
    });
}

void TomlReader::checkDepth() {
    std::vector<std::pair<const toml::node*, int>> waiting{{&m_rest, 0}};
    while (!waiting.empty() && !m_fault) {
        const auto [node, depth] = waiting.back();
        waiting.pop_back();
        if (depth > maxTomlDepth) {
            fail(*node, fmt::format("it is nested more than {} deep", maxTomlDepth));
        } else if (const toml::table* table = node->as_table()) {
            for (const auto& [key, child] : *table) {
                waiting.emplace_back(&child, depth + 1);
            }
        } else if (const toml::array* array = node->as_array()) {
            for (const toml::node& child : *array) {
                waiting.emplace_back(&child, depth + 1);
            }
        }
    }
}

std::string plainTomlKey(std::string_view written) {
    return foldCase(cleanText(written, maxKeyCharacters));
}

std::string formatToml(const toml::node& node) {
    std::ostringstream text;
    text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return text.str();
}

} // namespace mazerace::io
