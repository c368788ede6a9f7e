// What a player has chosen, kept in settings.toml, which people may also edit. Whatever is wrong with that file,
// the game starts, and nothing in it is lost without a word.
#pragma once

#include "common/base/Result.hpp"
#include "common/io/sockets/HostNames.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mazerace::client {

/// From an action to its keys or buttons, by names in lower case that only the interface understands.
using Bindings = std::map<std::string, std::vector<std::string>>;

struct Settings {
    static constexpr std::size_t maxNameCharacters = 24;
    static constexpr int liveries = 8;
    static constexpr std::size_t maxKeysPerAction = 2;
    static constexpr int minFrameLimit = 10;
    static constexpr int maxFrameLimit = 1000;
    static constexpr float minInterfaceSize = 0.7F;
    static constexpr float maxInterfaceSize = 1.3F;
    static constexpr float minBrightness = 0.5F;
    static constexpr float maxBrightness = 2;
    static constexpr std::size_t maxRecentServers = 8;
    static constexpr std::size_t maxTextCharacters = 261; ///< Of any other text: an address with its port.

    std::string name; ///< loadSettings() falls back on the login name.
    int livery = 0;

    /// By their places, which are named after what a US keyboard has there.
    Bindings keys{{"up", {"w", "up"}}, {"down", {"s", "down"}}, {"left", {"a", "left"}},    {"right", {"d", "right"}},
                  {"chat", {"t"}},     {"fire", {"space"}},     {"weapon", {"q"}},          {"heal", {"e"}},
                  {"ammo", {"r"}},     {"upgrade", {"f"}},      {"respawn", {"backspace"}}, {"emote", {"g"}}};
    /// They come from a file of version 1, which named them after what they type. Only a window can find their places.
    bool keysBySymbol = false;
    Bindings buttons{{"chat", {"y"}}, {"fire", {"rt", "rb"}}, {"weapon", {"lb"}},    {"heal", {"a"}},
                     {"ammo", {"x"}}, {"upgrade", {"lt"}},    {"respawn", {"back"}}, {"emote", {"rs"}}};

    float masterVolume = 0.8F; ///< From 0 to 1, like the next two.
    float musicVolume = 0.6F;
    float effectsVolume = 1;

    bool fullscreen = false;
    int frameLimit = 0; ///< 0 is the screen's own rate, by vertical sync.
    float interfaceSize = 1;
    float brightness = 1;
    bool reducedFlicker = false;
    bool shake = true;
    bool flipScreens = false; ///< A ship's camera goes from screen to screen, and does not follow.

    bool openRouter = true;    ///< While hosting. Then only invites and the local network get in.
    std::string publicAddress; ///< For a host who forwards the port by hand: HOST[:PORT].

    /// The options that the player last chose as a room's leader.
    struct Room {
        std::string mode; ///< Empty if there are none.
        int floors = 0;
        int mazeCells = 0;
        int timeLimitSeconds = 0;
        int bots = 0;
        std::string botSkill = "normal";
        std::string map;
        bool enemies = true;
        bool items = true;

        friend bool operator==(const Room&, const Room&) = default;
    } room;

    bool tutorialDone = false;
    std::vector<std::string> recentServers; ///< Newest first, each as io::toString() spells it.

    /// Puts the server at the head of the recent ones.
    void noteServer(const io::HostPort& server);

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct LoadedSettings {
    Settings settings;
    std::optional<std::string> warning; ///< Why these are the defaults and not what the file says.
    bool firstLaunch = false;           ///< There is no file.
};

/// A damaged file is set aside. One that cannot be read or moved, or that is from a newer Mazerace, stays put.
LoadedSettings loadSettings(const std::filesystem::path& folder);

/// Keeps the keys that this version does not know, and refuses to replace a file that it cannot understand.
/// Values are brought within their ranges.
Result<> saveSettings(const std::filesystem::path& folder, const Settings& settings);

} // namespace mazerace::client
