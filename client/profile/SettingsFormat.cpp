#include "client/profile/SettingsFormat.hpp"

#include "common/base/Text.hpp"
#include "common/io/files/TextFile.hpp"
#include "common/io/files/Toml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazerace::client {
namespace {

constexpr int settingsVersion = 2;
constexpr std::size_t maxKeyNameCharacters = 24;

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
    visit("name", settings.name, Settings::maxNameCharacters);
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
    visit("open_router", settings.openRouter);
    visit("public_address", settings.publicAddress);
    visit("room_mode", settings.room.mode);
    visit("room_floors", settings.room.floors, Range<int>{0, 99});
    visit("room_maze_size", settings.room.mazeCells, Range<int>{0, 999});
    visit("room_time_limit", settings.room.timeLimitSeconds, Range<int>{0, 3600});
    visit("room_bots", settings.room.bots, Range<int>{0, 64});
    visit("room_bot_skill", settings.room.botSkill);
    visit("room_map", settings.room.map);
    visit("room_enemies", settings.room.enemies);
    visit("room_items", settings.room.items);
    visit("tutorial_done", settings.tutorialDone);
}

std::string keyName(std::string_view text) {
    return foldCase(cleanText(text, maxKeyNameCharacters));
}

/// True also of a file that gives no version.
bool mayBeVersion(std::string_view text, int version) {
    return !io::TomlReader(text, version).fault();
}

class SettingsReader {
public:
    SettingsReader(std::string_view text, int version, const Settings& defaults)
        : m_file(text, version), m_settings(defaults) {
        visitPlainSettings(m_settings, *this);
        m_file.take(m_file.rest(), "recent_servers", [&](const toml::node& node) { readServers(node); });
        readBindings("keys", m_settings.keys);
        readBindings("buttons", m_settings.buttons);
        if (version == 1) {
            m_settings.keysBySymbol = m_settings.keys != defaults.keys;
            // The game wrote out its defaults, and then 60 was one. A file with no version was written by a person.
            if (m_settings.frameLimit == 60 && !mayBeVersion(text, settingsVersion)) {
                m_settings.frameLimit = defaults.frameLimit;
            }
        }
    }

    void operator()(std::string_view key, std::string& value, std::size_t most = Settings::maxTextCharacters) {
        m_file.take(m_file.rest(), key, [&](const toml::node& node) {
            if (!node.is_string()) {
                m_file.fail(node, fmt::format("{} must be text in quotes", key));
            } else if (auto text = cleanText(node.as_string()->get(), most); !text.empty()) {
                value = std::move(text);
            }
        });
    }

    void operator()(std::string_view key, bool& value) {
        m_file.take(m_file.rest(), key, [&](const toml::node& node) {
            if (!node.is_boolean()) {
                m_file.fail(node, fmt::format("{} must be true or false", key));
            }
            value = node.value_or(value);
        });
    }

    template <typename Number>
    void operator()(std::string_view key, Number& value, Range<Number> range) {
        m_file.take(m_file.rest(), key, [&](const toml::node& node) {
            const std::optional<Number> number = numberIn<Number>(node);
            if (!number || !range.holds(*number)) {
                const auto* kind = std::is_integral_v<Number> ? "a whole number" : "a number";
                m_file.fail(node, fmt::format("{} must be {}{} {}", key, kind, range.orZero ? ":" : "", range.text()));
            }
            value = number.value_or(value);
        });
    }

    const Settings& settings() const { return m_settings; }
    io::TomlReader& file() { return m_file; }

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
            m_file.fail(node, fmt::format("{} must be a list of up to {} names in quotes", key, most));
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
                m_file.fail(*texts[index], server.error().message);
            }
        }
    }

    void readBindings(std::string_view name, Bindings& bindings) {
        toml::table unknown;
        m_file.take(m_file.rest(), name, [&](toml::node& node) {
            if (toml::table* table = node.as_table()) {
                for (auto& binding : bindings) {
                    readBinding(*table, binding.first, binding.second);
                }
                unknown = std::move(*table);
            } else {
                m_file.fail(node, fmt::format("{0} must be a table, begun with [{0}]", name));
            }
        });
        m_file.rest().insert_or_assign(name, std::move(unknown));
    }

    void readBinding(toml::table& table, const std::string& action, std::vector<std::string>& names) {
        m_file.take(table, action, [&](const toml::node& node) {
            names.clear();
            for (const auto* text : textsIn(node, action, Settings::maxKeysPerAction)) {
                names.push_back(keyName(text->get()));
            }
        });
    }

    io::TomlReader m_file;
    Settings m_settings;
};

tl::expected<SettingsReader, io::TomlFault> readSettings(std::string_view bytes, const Settings& defaults) {
    const Result<std::string> text = io::decodeText(std::string(bytes));
    if (!text) {
        return tl::make_unexpected(io::TomlFault{.cause = text.error().message});
    }
    SettingsReader reader(*text, mayBeVersion(*text, 1) ? 1 : settingsVersion, defaults);
    if (const auto& fault = reader.file().fault()) {
        return tl::make_unexpected(*fault);
    }
    return reader;
}

/// Writes the plain settings itself, since toml++ would sort them, add no hints and spell 0.8 with 17 digits.
struct SettingsWriter {
    std::string text;

    void operator()(std::string_view key, const std::string& value, std::size_t most = Settings::maxTextCharacters) {
        text += fmt::format("{} = {}\n", key, io::formatToml(toml::value<std::string>(cleanText(value, most))));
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

void writeBindings(toml::table& table, const Bindings& bindings) {
    for (const auto& [action, names] : bindings) {
        toml::array list;
        for (const std::string& name : names) {
            if (list.size() < Settings::maxKeysPerAction) {
                list.push_back(keyName(name));
            }
        }
        table.insert_or_assign(action, std::move(list));
    }
}

} // namespace

tl::expected<Settings, io::TomlFault> parseSettings(std::string_view text, const Settings& defaults) {
    return readSettings(text, defaults).map([](const SettingsReader& reader) { return reader.settings(); });
}

tl::expected<std::string, io::TomlFault> formatSettings(const Settings& settings, std::string_view oldText) {
    auto old = readSettings(oldText, {});
    if (!old) {
        return tl::make_unexpected(old.error());
    }
    toml::table& rest = old->file().rest();
    rest.insert_or_assign("recent_servers", serverList(settings.recentServers));
    writeBindings(*rest.get_as<toml::table>("keys"), settings.keys);
    writeBindings(*rest.get_as<toml::table>("buttons"), settings.buttons);

    SettingsWriter writer{fmt::format("version = {}\n", settings.keysBySymbol ? 1 : settingsVersion)};
    visitPlainSettings(settings, writer);
    return writer.text + io::formatToml(rest) + "\n";
}

} // namespace mazerace::client
