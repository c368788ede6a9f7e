#include "client/profile/Settings.hpp"

#include "client/profile/SettingsFormat.hpp"
#include "common/io/files/Files.hpp"
#include "common/protocol/Limits.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

#include <limits>

namespace mazerace::client {
namespace {

using test::contains;

static_assert(Settings::maxNameCharacters == protocol::maxNameCharacters);
static_assert(Settings::liveries == protocol::choosableLiveries);

class Config {
public:
    explicit Config(const std::optional<std::string>& text = std::nullopt) {
        if (text) {
            write(*text);
        }
    }

    LoadedSettings load() const { return loadSettings(m_scratch.path()); }
    Result<> save(const Settings& settings) const { return saveSettings(m_scratch.path(), settings); }
    void write(std::string_view text) const { REQUIRE(io::writeFile(m_scratch / "settings.toml", text)); }

    std::string read(const std::string& suffix = "") const {
        return io::readFile(m_scratch / ("settings.toml" + suffix), 2 * maxSettingsBytes).value_or("missing");
    }

private:
    test::ScratchFolder m_scratch;
};

std::string sampleText() {
    return io::readFile(MAZERACE_SAMPLES "/settings-1.toml", maxSettingsBytes).value();
}

Settings sample() {
    return {.name = "Zoë",
            .livery = 5,
            .keys = {{"up", {"i", "up"}},
                     {"down", {"k", "down"}},
                     {"left", {"j", "left"}},
                     {"right", {"l", "right"}},
                     {"chat", {"enter"}},
                     // The sample has none of these, so they are the defaults.
                     {"fire", {"space"}},
                     {"weapon", {"q"}},
                     {"heal", {"e"}},
                     {"ammo", {"r"}},
                     {"upgrade", {"f"}},
                     {"respawn", {"backspace"}},
                     {"emote", {"g"}}},
            .keysBySymbol = true,
            .masterVolume = 0.7F,
            .musicVolume = 0.25F,
            .effectsVolume = 0.9F,
            .fullscreen = true,
            .frameLimit = 144,
            .interfaceSize = 1.3F,
            .brightness = 1.5F,
            .reducedFlicker = true,
            .shake = false,
            .tutorialDone = true,
            .recentServers = {"maze.example:7460", "[::1]:7461"}};
}

std::string repeated(std::string_view part, std::size_t times) {
    std::string text;
    for (std::size_t count = 0; count < times; ++count) {
        text += part;
    }
    return text;
}

} // namespace

TEST_CASE("With no settings file there are defaults and no warning") {
    const Config config;
    const LoadedSettings loaded = config.load();
    CHECK(loaded.firstLaunch);
    CHECK_FALSE(Config("").load().firstLaunch);
    CHECK_FALSE(loaded.warning);
    CHECK_FALSE(loaded.settings.name.empty());
    CHECK(loaded.settings == Settings{.name = loaded.settings.name});
    CHECK(config.read() == "missing");
}

TEST_CASE("The sample of settings format 1 still reads") {
    const LoadedSettings loaded = Config(sampleText()).load();
    CHECK(loaded.warning.value_or("").empty());
    CHECK(loaded.settings == sample());
}

TEST_CASE("The sample of settings format 2 reads, and replaces one of format 1") {
    const std::string text = io::readFile(MAZERACE_SAMPLES "/settings-2.toml", maxSettingsBytes).value();
    Settings expected = sample();
    expected.keysBySymbol = false;
    expected.frameLimit = 60;
    expected.buttons["heal"] = {"ls", "a"};
    CHECK(Config(text).load().settings == expected);

    const Config old(sampleText());
    REQUIRE(old.save(expected));
    CHECK(old.load().settings == expected);
    CHECK(old.read().starts_with("version = 2\n"));
}

TEST_CASE("Defaults that format 1 wrote out become today's") {
    const Settings written = Config("version = 1\nframe_limit = 60\nkeys.up = ['w', 'up']").load().settings;
    CHECK(written == Settings{.name = written.name});
    CHECK(written.frameLimit == 0);

    const Settings byHand = Config("frame_limit = 60\nkeys.up = 'z'").load().settings;
    CHECK(byHand.frameLimit == 60);
    CHECK(byHand.keysBySymbol);
}

TEST_CASE("Buttons read the same in any letter case") {
    const Config config("\xef\xbb\xbfVersion = 2\r\n[Buttons]\r\nFIRE = ' LT'\r\n");
    CHECK(config.load().settings.buttons.at("fire") == std::vector<std::string>{"lt"});
}

TEST_CASE("Settings read the same however an editor leaves them") {
    std::string text = "\xef\xbb\xbf";
    for (const char character : sampleText()) {
        text += character == '\n' ? " \t\r\n\r\n " : std::string(1, character);
    }
    const std::map<std::string, std::string> edits{{"version", "VERSION"}, {"[keys]", "[Keys]"},
                                                   {"chat", "Chat"},       {"[ \"enter\" ]", "'Enter '"},
                                                   {"Zoë", " Zoë "},       {"maze.example:7460", "Maze.Example"},
                                                   {"144", "144.0"}};
    for (const auto& [from, to] : edits) {
        text.replace(text.find(from), from.size(), to);
    }
    const LoadedSettings loaded = Config(text).load();
    CHECK(loaded.warning.value_or("").empty());
    CHECK(loaded.settings == sample());
}

TEST_CASE("Settings may be UTF-16 with a byte order mark") {
    std::string text = "\xff\xfe";
    for (const char latin1 : std::string("name = 'Zo\xeb'\r\n")) {
        text += {latin1, '\0'};
    }
    CHECK(Config(text).load().settings.name == "Zoë");
    CHECK(contains(Config(text.substr(2)).load().warning.value_or(""), "UTF-16 without a byte order mark"));
}

TEST_CASE("Saved settings read back exactly") {
    Settings settings = sample();
    settings.name = R"(Ж "a" 'b' \ #)";
    settings.musicVolume = GENERATE(0.1F + 0.2F, 0.0F, 1e-8F);
    settings.frameLimit = 0;
    settings.keys["chat"] = {};
    settings.keys["fire"] = {"lctrl", "x"};
    settings.openRouter = false;
    settings.publicAddress = "a-long-name.of-a-dynamic-dns.example:7500";
    settings.room = {"haunt", 0, 31, 3600, 7, "expert", "A map with a name of over 24 characters", false, false};
    const Config config;
    REQUIRE(config.save(settings));
    INFO(config.read());
    CHECK(config.load().settings == settings);
}

TEST_CASE("Settings out of range are saved within it") {
    const Config config;
    REQUIRE(config.save({.name = "a\nb\xff",
                         .livery = 99,
                         .keys = {{"up", {"A", "b", "c"}}},
                         .masterVolume = std::numeric_limits<float>::quiet_NaN(),
                         .brightness = 7,
                         .recentServers = {"no such::thing"}}));
    const LoadedSettings loaded = config.load();
    CHECK_FALSE(loaded.warning);
    CHECK(loaded.settings.livery == 7);
    CHECK(loaded.settings.brightness == Settings::maxBrightness);
    CHECK(loaded.settings.keys.at("up") == std::vector<std::string>{"a", "b"});
}

TEST_CASE("The ship's camera and the respawn key are kept") {
    const Config config(sampleText());
    Settings settings = config.load().settings;
    settings.flipScreens = true;
    settings.keys["respawn"] = {"x"};
    REQUIRE(config.save(settings));
    CHECK(config.load().settings == settings);
}

TEST_CASE("Unknown settings survive a save") {
    const Config config("Future = 'kept'\nShake = true\n[keys]\njump = ['space']\n[pad.left]\ndead_zone = 3\n");
    Settings settings = config.load().settings;
    settings.shake = false;
    REQUIRE(config.save(settings));
    for (const char* part : {R"(Future = "kept")", R"(jump = [ "space" ])", "[pad.left]", "dead_zone = 3"}) {
        CHECK(contains(config.read(), part));
    }
    CHECK(config.load().settings == settings);
}

TEST_CASE("Saving unchanged settings leaves the file alone") {
    const Config config("# Mine.\nshake = false\n");
    REQUIRE(config.save(config.load().settings));
    CHECK(config.read() == "# Mine.\nshake = false\n");
}

TEST_CASE("Damaged settings are set aside with the line and the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"name = \"unclosed", "text in straight quotes"},
        {"name = 3", "name must be text"},
        {"shake = 1", "shake must be true or false"},
        {"colour = 8", "colour must be a whole number from 0 to 7"},
        {"colour = 1.5", "whole number"},
        {"colour = true", "whole number"},
        {"frame_limit = 99999999999999", "0, or from 10 to 1000"},
        {"brightness = nan", "brightness must be a number from 0.5 to 2"},
        {"version = 0", "version must be 2"},
        {"fullscreen = false", "this key is given twice"},
        {"fullscreen = [\n1]", "this key is given twice"},
        {"[fullscreen]", "this key is given twice"},
        {"shake = [true,", "not valid TOML"},
        {"keys = 'wasd'", "keys must be a table"},
        {"buttons = 3", "buttons must be a table"},
        {"keys.up = ['a', 'b', 'c']", "up to 2 names"},
        {"recent_servers = [1]", "names in quotes"},
        {"recent_servers = ['a:0']", "the port must be"},
        {"name = '\xff'", "not UTF-8"},
        {"x = " + repeated("[", 5000), "nested"},
        {repeated("a.", maxSettingsBytes / 2 - 20) + "a = 1", "nested"}};
    for (const auto& [line, cause] : cases) {
        const std::string text = "fullscreen = true\n" + line;
        const Config config(text);
        const LoadedSettings loaded = config.load();
        const std::string warning = loaded.warning.value_or("");
        INFO(line.substr(0, 40) << " gave " << warning);
        CHECK(contains(warning, "line 2: "));
        CHECK(contains(warning, cause));
        CHECK(contains(warning, "settings.toml.damaged"));
        CHECK_FALSE(loaded.settings.fullscreen);
        CHECK(config.read(".damaged") == text);
        CHECK(config.save(loaded.settings));
    }
}

TEST_CASE("A setting given twice in different letter case is damage") {
    const std::string warning = Config("Shake = true\nshake = false\n").load().warning.value_or("");
    CHECK(contains(warning, "line 2: shake is also given on line 1"));
}

TEST_CASE("Setting a file aside overwrites nothing") {
    const Config config("first");
    config.load();
    config.write("second");
    CHECK(contains(config.load().warning.value_or(""), "settings.toml.damaged-2"));
    CHECK(config.read(".damaged") == "first");
    CHECK(config.read(".damaged-2") == "second");
}

TEST_CASE("Settings that are newer or unreadable are left untouched") {
    const std::string text =
        GENERATE(std::string("colour = 'teal'\nversion = 3\n"), repeated("#", maxSettingsBytes + 1));
    const Config config(text);
    const LoadedSettings loaded = config.load();
    CHECK(contains(loaded.warning.value_or(""), "saving no changes"));
    CHECK_FALSE(config.save(loaded.settings));
    CHECK(config.read() == text);
}

TEST_CASE("Settings damaged while the game runs are not saved over") {
    const Config config("shake = ");
    CHECK_FALSE(config.save(sample()));
    CHECK(config.read() == "shake = ");
}

TEST_CASE("Recent servers are few and distinct, newest first") {
    Settings settings;
    for (std::uint16_t port = 1; port <= 20; ++port) {
        settings.noteServer({"maze.example", port});
    }
    settings.noteServer({"Maze.Example", 19});
    REQUIRE(settings.recentServers.size() == Settings::maxRecentServers);
    CHECK(settings.recentServers[0] == "maze.example:19");
    CHECK(settings.recentServers[1] == "maze.example:20");
    CHECK(settings.recentServers[2] == "maze.example:18");
}

} // namespace mazerace::client
