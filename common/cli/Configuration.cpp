#include "common/cli/Configuration.hpp"

#include "common/cli/EnvVariableChecks.hpp"
#include "common/io/files/TextFile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

namespace mazerace::cli {
namespace {

std::string keyFor(const std::string& flag) {
    std::string key = flag.substr(2);
    std::ranges::replace(key, '-', '_');
    return key;
}

Result<std::string> readSecretFile(const std::string& path) {
    constexpr std::size_t maxBytes = 4096;
    if (path.empty()) {
        return failure("the path is empty");
    }
    if (const std::size_t scheme = path.rfind(":/"); scheme != std::string::npos && scheme > 1) { // Not C:/.
        return failure("it takes the name of a file that holds the URL, and not the URL itself"); // Which is a secret.
    }
    return io::readTextFile(path, maxBytes).and_then([&](std::string text) -> Result<std::string> {
        text.erase(text.find_last_not_of(" \t\n") + 1);
        if (text.empty()) {
            return failure(fmt::format("{} is empty", path));
        }
        if (text.find('\n') != std::string::npos) {
            return failure(fmt::format("{} has more than one line", path));
        }
        return text;
    });
}

Result<> blame(const std::string& origin, const Result<>& result) {
    return result ? result : failure(fmt::format("{}: {}", origin, result.error().message));
}

} // namespace

void Configuration::declare(const std::string& flag, const FlagReader& reader) {
    if (!reader.show) {
        throw std::logic_error(flag + " needs a reader that can show its value");
    }
    m_options.push_back({flag, reader, {}});
}

std::string Configuration::variableOf(const std::string& flag) const {
    std::string name = keyFor(flag);
    std::ranges::transform(name, name.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
    return m_variablePrefix + "_" + name;
}

std::vector<Configuration::Given> Configuration::outsideFile(const std::string& flag, FlagReader::Kind kind) const {
    std::vector<Given> given;
    if (const auto found = m_flags.find(flag); found == m_flags.end()) {
        if (const std::optional<std::string> text = variableValue(variableOf(flag))) {
            given.push_back({Source::Variable, variableOf(flag), *text});
        }
    } else if (kind == FlagReader::Kind::List) {
        given.push_back({Source::Flag, flag, fmt::format("{}", fmt::join(found->second, ","))});
    } else {
        given.push_back({Source::Flag, flag, found->second.back()});
    }
    return given;
}

Result<> Configuration::checkVariables() {
    using Kind = FlagReader::Kind;
    std::map<std::string, Kind> kinds{{fileFlag, Kind::Path}};
    for (const Option& option : m_options) {
        kinds.emplace(option.flag, option.reader.kind);
        if (option.reader.kind == Kind::Secret) {
            kinds.emplace(fileTwinOf(option.flag), Kind::Path);
        }
    }
    std::vector<std::string> known;
    for (const auto& [flag, kind] : kinds) {
        const std::string& name = known.emplace_back(variableOf(flag));
        const std::optional<std::string> wrapping = describeWrapping(variableValue(name).value_or(""));
        if (!wrapping || givenAsFlag(flag)) {
            continue;
        }
        // A password or a name may be meant so. A path is not, and the server would start afresh in a stray folder.
        if (kind == Kind::Path) {
            return failure(fmt::format("{}: {}; remove them, or give {}", name, *wrapping, flag));
        }
        m_warnings.push_back(fmt::format("{}: {}", name, *wrapping));
    }
    return refuseMisspeltVariables(m_variablePrefix, known);
}

std::vector<ConfigKey> Configuration::keys() const {
    std::vector<ConfigKey> keys = m_tableKeys;
    for (const Option& option : m_options) {
        keys.push_back({keyFor(option.flag), option.reader.kind});
        if (option.reader.kind == FlagReader::Kind::Secret) {
            keys.push_back({keyFor(fileTwinOf(option.flag)), FlagReader::Kind::Path});
        }
    }
    std::ranges::sort(keys, {}, &ConfigKey::name);
    return keys;
}

void Configuration::gather(const std::vector<ConfigEntry>& entries) {
    std::ranges::copy_if(entries, std::back_inserter(m_tables), &ConfigEntry::isTable);
    for (Option& option : m_options) {
        for (const ConfigEntry& entry : entries) {
            const bool namesFile = entry.key == keyFor(fileTwinOf(option.flag));
            if (namesFile || entry.key == keyFor(option.flag)) {
                option.given.push_back({Source::File, entry.place + ": " + entry.key, entry.text, namesFile});
            }
        }
    }
}

/// The file's value is read even when it loses, so that a fault in it does not lie in wait.
Result<> Configuration::loadPlain(const Option& option) {
    Result<> taken;
    for (const Given& given : option.given) {
        taken = taken.and_then([&] { return blame(given.origin, option.reader(given.text)); });
    }
    return taken;
}

Result<> Configuration::loadTable(const ConfigEntry& table) {
    gather(table.fields);
    Result<> taken;
    for (const Option& option : m_options) {
        taken = taken.and_then([&] { return loadPlain(option); });
    }
    return taken;
}

Result<> Configuration::loadSecret(Option& option) {
    if (option.given.empty()) {
        return {};
    }
    std::ranges::stable_sort(option.given, {}, &Given::source);
    const Given& winner = option.given.back();
    if (const Given& rival = *std::ranges::find(option.given, winner.source, &Given::source); &rival != &winner) {
        return failure(fmt::format("{} does not go with {}; give only one", winner.origin, rival.origin));
    }
    return blame(winner.origin, (winner.namesFile ? readSecretFile(winner.text) : winner.text).and_then(option.reader));
}

Result<> Configuration::load(Secrets secrets) {
    if (const Result<> sound = checkVariables(); !sound) {
        return sound;
    }
    for (const Given& file : outsideFile(fileFlag, FlagReader::Kind::Path)) {
        const auto entries =
            file.text.empty() ? failure(file.origin + ": the path is empty") : readConfigFile(file.text, keys());
        if (!entries) {
            return tl::make_unexpected(entries.error());
        }
        gather(*entries);
        m_filePath = file.text;
    }
    for (Option& option : m_options) {
        std::ranges::copy(outsideFile(option.flag, option.reader.kind), std::back_inserter(option.given));
        Result<> taken;
        if (option.reader.kind != FlagReader::Kind::Secret) {
            taken = loadPlain(option);
        } else if (secrets == Secrets::Read) {
            for (Given& given : outsideFile(fileTwinOf(option.flag), FlagReader::Kind::Path)) {
                given.namesFile = true;
                option.given.push_back(given);
            }
            taken = loadSecret(option);
        }
        if (!taken) {
            return taken;
        }
    }
    return {};
}

std::vector<std::string> Configuration::overridden() const {
    std::vector<std::string> sentences;
    for (const Option& option : m_options) {
        if (const std::vector<Given>& given = option.given;
            given.size() > 1 && given.front().source == Source::File && given.front().text != given.back().text) {
            sentences.push_back(
                fmt::format("{} has no effect, since {} overrides it", given.front().origin, given.back().origin));
        }
    }
    return sentences;
}

bool Configuration::isGiven(const std::string& flag) const {
    const auto option = std::ranges::find(m_options, flag, &Option::flag);
    return option != m_options.end() && !option->given.empty();
}

std::string Configuration::originOf(const std::string& flag) const {
    return isGiven(flag) ? std::ranges::find(m_options, flag, &Option::flag)->given.back().origin : flag;
}

std::optional<std::string> Configuration::valueOf(const std::string& flag) const {
    const auto option = std::ranges::find(m_options, flag, &Option::flag);
    return option != m_options.end() ? option->reader.show() : std::nullopt;
}

std::string Configuration::toToml() const {
    std::string text = fmt::format("version = {}\n", configVersion);
    const auto write = [&](const std::string& flag, const std::optional<std::string>& value, FlagReader::Kind kind) {
        text += value ? fmt::format("{} = {}\n", keyFor(flag), formatConfigValue(*value, kind))
                      : fmt::format("# {} is not set\n", keyFor(flag));
    };
    for (const Option& option : m_options) {
        const std::optional<std::string> value = option.reader.show();
        if (option.reader.kind != FlagReader::Kind::Secret) {
            write(option.flag, value, option.reader.kind);
            continue;
        }
        const bool fromFile = !option.given.empty() && option.given.back().namesFile;
        text += fmt::format("# {} is {}\n", keyFor(option.flag), value ? "set, but is never shown" : "not set");
        write(fileTwinOf(option.flag), fromFile ? std::optional(option.given.back().text) : std::nullopt,
              FlagReader::Kind::Path);
    }
    for (const ConfigEntry& table : m_tables) {
        text += formatConfigTable(table, table.key);
    }
    return text;
}

} // namespace mazerace::cli
