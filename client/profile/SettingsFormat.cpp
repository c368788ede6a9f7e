#include "client/profile/SettingsFormat.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

namespace mazerace::client {
namespace {

constexpr int settingsVersion = 1;
constexpr int maxDepth = 8;
constexpr std::size_t maxKeyNameCharacters = 24;
constexpr std::size_t maxCauseCharacters = 160;

template <typename Number>
struct Range {
    Number low;
    Number high;
    bool orZero = false;

    bool holds(Number value) const { return (value >= low && value <= high) || (orZero && value == 0); }
    Number nearest(Number value) const {
        const Number end = value > high ? high : low; // Unlike std::clamp, this also catches NaN.
        return holds(value) ? value : end;
    }
    std::string text() const { return fmt::format("{}from {} to {}", orZero ? "0, or " : "", low, high); }
};

/// The one list of the plain settings, for both reading and writing.
template <typename SomeSettings, typename Visitor>
void visitPlainSettings(SomeSettings& settings, Visitor& visit) {
    constexpr Range<float> volume{0, 1};
    visit("name", settings.name);
    visit("colour", settings.livery, Range<int>{0, Settings::liveries - 1});
    visit("master_volume", settings.masterVolume, volume);
    visit("music_volume", settings.musicVolume, volume);
    visit("effects_volume", settings.effectsVolume, volume);
    visit("fullscreen", settings.fullscreen);
    visit("frame_limit", settings.frameLimit, Range<int>{Settings::minFrameLimit, Settings::maxFrameLimit, true});
    visit("interface_size", settings.interfaceSize,
          Range<float>{Settings::minInterfaceSize, Settings::maxInterfaceSize});
    visit("brightness", settings.brightness, Range<float>{Settings::minBrightness, Settings::maxBrightness});
    visit("reduced_flicker", settings.reducedFlicker);
    visit("shake", settings.shake);
    visit("flip_screens", settings.flipScreens);
    visit("tutorial_done", settings.tutorialDone);
}

std::string keyName(std::string_view text) {
    return foldCase(cleanText(text, maxKeyNameCharacters));
}

/// Takes what it knows out of a document, and notes the first fault. What remains is what it does not know.
class Reader {
public:
    explicit Reader(Settings defaults) : m_settings(std::move(defaults)) {}

    void read(std::string_view text) {
        try {
            m_rest = toml::parse(text);
        } catch (const toml::parse_error& error) {
            m_fault = {error.source().begin.line, cleanText(error.description(), maxCauseCharacters)};
            return;
        }
        readVersion();
        checkDepth();
        visitPlainSettings(m_settings, *this);
        take(m_rest, "recent_servers", [&](const toml::node& node) { readServers(node); });
        readKeys();
    }

    void operator()(std::string_view key, std::string& value) {
        take(m_rest, key, [&](const toml::node& node) {
            if (!node.is_string()) {
                fail(node, fmt::format("{} must be text in quotes", key));
            } else if (auto text = cleanText(node.as_string()->get(), Settings::maxNameCharacters); !text.empty()) {
                value = std::move(text);
            }
        });
    }

    void operator()(std::string_view key, bool& value) {
        take(m_rest, key, [&](const toml::node& node) {
            if (!node.is_boolean()) {
                fail(node, fmt::format("{} must be true or false", key));
            }
            value = node.value_or(value);
        });
    }

    template <typename Number>
    void operator()(std::string_view key, Number& value, Range<Number> range) {
        take(m_rest, key, [&](const toml::node& node) {
            const std::optional<Number> number = numberIn<Number>(node);
            if (!number || !range.holds(*number)) {
                const auto* kind = std::is_integral_v<Number> ? "a whole number" : "a number";
                fail(node, fmt::format("{} must be {}{} {}", key, kind, range.orZero ? ":" : "", range.text()));
            }
            value = number.value_or(value);
        });
    }

    const Settings& settings() const { return m_settings; }
    const std::optional<SettingsFault>& fault() const { return m_fault; }
    toml::table& rest() { return m_rest; }

private:
    template <typename Number>
    static std::optional<Number> numberIn(const toml::node& node) {
        constexpr double largest = 1e9; // Converting a double that does not fit is undefined.
        const std::optional<double> number = node.is_number() ? node.value<double>() : std::nullopt;
        if (number && std::abs(*number) <= largest && (!std::is_integral_v<Number> || *number == std::floor(*number))) {
            return static_cast<Number>(*number);
        }
        return std::nullopt;
    }

    void fail(const toml::node& node, std::string cause, bool newer = false) {
        if (!m_fault) {
            m_fault = {node.source().begin.line, std::move(cause), newer};
        }
    }

    template <typename Use>
    void take(toml::table& table, std::string_view key, const Use& use) {
        std::optional<unsigned> seenOnLine;
        for (auto entry = table.begin(); entry != table.end();) {
            if (foldCase(entry->first.str()) != key) {
                ++entry;
                continue;
            }
            if (seenOnLine) {
                fail(entry->second, fmt::format("{} is also given on line {}", key, *seenOnLine));
            }
            seenOnLine = entry->second.source().begin.line;
            use(entry->second);
            entry = table.erase(entry);
        }
    }

    void readVersion() {
        take(m_rest, "version", [&](const toml::node& node) {
            const int version = numberIn<int>(node).value_or(0);
            if (version > settingsVersion) {
                fail(node,
                     fmt::format("it was written by a newer Mazerace (format {}; this one reads {})", version,
                                 settingsVersion),
                     true);
            } else if (version != settingsVersion) {
                fail(node, fmt::format("version must be {}", settingsVersion));
            }
        });
    }

    void checkDepth() {
        std::vector<std::pair<const toml::node*, int>> waiting{{&m_rest, 0}};
        while (!waiting.empty() && !m_fault) {
            const auto [node, depth] = waiting.back();
            waiting.pop_back();
            if (depth > maxDepth) {
                fail(*node, fmt::format("it is nested more than {} deep", maxDepth));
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

    /// A lone text counts as a list of one.
    std::vector<const toml::value<std::string>*> textsIn(const toml::node& node, std::string_view key,
                                                         std::size_t most) {
        std::vector<const toml::value<std::string>*> texts;
        if (const toml::array* array = node.as_array()) {
            for (const toml::node& item : *array) {
                texts.push_back(item.as_string());
            }
        } else {
            texts.push_back(node.as_string());
        }
        if (texts.size() > most || std::ranges::count(texts, nullptr) > 0) {
            fail(node, fmt::format("{} must be a list of up to {} names in quotes", key, most));
            return {};
        }
        return texts;
    }

    void readServers(const toml::node& node) {
        const auto texts = textsIn(node, "recent_servers", Settings::maxRecentServers);
        m_settings.recentServers.clear();
        for (std::size_t index = texts.size(); index-- > 0;) {
            if (const auto server = io::parseHostPort(texts[index]->get())) {
                m_settings.noteServer(*server);
            } else {
                fail(*texts[index], server.error().message);
            }
        }
    }

    void readKeys() {
        toml::table unknown;
        take(m_rest, "keys", [&](toml::node& node) {
            if (toml::table* table = node.as_table()) {
                for (auto& binding : m_settings.keys) {
                    readBinding(*table, binding.first, binding.second);
                }
                unknown = std::move(*table);
            } else {
                fail(node, "keys must be a table, begun with [keys]");
            }
        });
        m_rest.insert_or_assign("keys", std::move(unknown));
    }

    void readBinding(toml::table& table, const std::string& action, std::vector<std::string>& names) {
        take(table, action, [&](const toml::node& node) {
            names.clear();
            for (const auto* text : textsIn(node, action, Settings::maxKeysPerAction)) {
                names.push_back(keyName(text->get()));
            }
        });
    }

    Settings m_settings;
    toml::table m_rest;
    std::optional<SettingsFault> m_fault;
};

template <typename Node>
std::string toText(const Node& node) {
    std::ostringstream text;
    text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return text.str();
}

/// Writes the plain settings itself, since toml++ would sort them, add no hints and spell 0.8 with 17 digits.
struct Writer {
    std::string text;

    void operator()(std::string_view key, const std::string& value) {
        text += fmt::format("{} = {}\n", key,
                            toText(toml::value<std::string>(cleanText(value, Settings::maxNameCharacters))));
    }

    void operator()(std::string_view key, bool value) { text += fmt::format("{} = {}\n", key, value); }

    template <typename Number>
    void operator()(std::string_view key, Number value, Range<Number> range) {
        text += fmt::format("{:<24} # {}\n", fmt::format("{} = {}", key, range.nearest(value)), range.text());
    }
};

toml::array serverList(const std::vector<std::string>& servers) {
    toml::array list;
    for (const std::string& server : servers) {
        if (list.size() < Settings::maxRecentServers && io::parseHostPort(server)) {
            list.push_back(server);
        }
    }
    return list;
}

toml::array keyList(const std::vector<std::string>& names) {
    toml::array list;
    for (const std::string& name : names) {
        if (list.size() < Settings::maxKeysPerAction) {
            list.push_back(keyName(name));
        }
    }
    return list;
}

} // namespace

tl::expected<Settings, SettingsFault> parseSettings(std::string_view text, const Settings& defaults) {
    Reader reader(defaults);
    reader.read(text);
    if (const auto& fault = reader.fault()) {
        return tl::make_unexpected(*fault);
    }
    return reader.settings();
}

tl::expected<std::string, SettingsFault> formatSettings(const Settings& settings, std::string_view oldText) {
    Reader old({});
    old.read(oldText);
    if (const auto& fault = old.fault()) {
        return tl::make_unexpected(*fault);
    }
    toml::table& rest = old.rest();
    rest.insert_or_assign("recent_servers", serverList(settings.recentServers));
    toml::table& keys = *rest.get_as<toml::table>("keys");
    for (const auto& [action, names] : settings.keys) {
        keys.insert_or_assign(action, keyList(names));
    }

    Writer writer{fmt::format("version = {}\n", settingsVersion)};
    visitPlainSettings(settings, writer);
    return writer.text + toText(rest) + "\n";
}

} // namespace mazerace::client
