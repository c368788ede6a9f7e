#include "client/ui/input/Bindings.hpp"

#include "client/ui/input/KeyLabels.hpp"
#include "tests/support/Catch.hpp"

#include <set>

namespace mazerace::client {
namespace {

using Names = std::vector<std::string>;
using Layout = std::map<std::string_view, std::string_view>; ///< The places of the symbols that it has moved.

const Layout azerty{{"a", "q"}, {"q", "a"}, {"z", "w"}, {"w", "z"}, {"m", "semicolon"}, {"quote", "4"}};
const Layout colemak{{"f", "e"}, {"p", "r"}, {"g", "t"}, {"r", "s"}, {"s", "d"}, {"t", "f"}, {"d", "g"}, {"e", "k"}};

Bindings defaultsBut(Bindings changes) {
    changes.merge(Settings{}.keys);
    return changes;
}

Bindings migrated(const Bindings& changes, const Layout& layout) {
    Settings settings{.keys = defaultsBut(changes), .keysBySymbol = true};
    bindByPlace(settings, [&](std::string_view symbol) { return layout.contains(symbol) ? layout.at(symbol) : ""; });
    CHECK_FALSE(settings.keysBySymbol);
    return settings.keys;
}

bool eachHasItsOwn(const Bindings& bindings) {
    std::set<std::string> seen;
    return std::ranges::all_of(bindings, [&](const auto& entry) {
        return !entry.second.empty() &&
               std::ranges::all_of(entry.second, [&](const std::string& name) { return seen.insert(name).second; });
    });
}

} // namespace

TEST_CASE("keys that were stored by their letters stay under the same fingers") {
    SECTION("Z Q S D on AZERTY is the default by place") {
        CHECK(migrated({{"up", {"z", "up"}}, {"left", {"q", "left"}}, {"weapon", {"a"}}}, azerty) == Settings{}.keys);
    }
    SECTION("so it is from before there were weapons") {
        CHECK(migrated({{"up", {"z", "up"}}, {"left", {"q", "left"}}}, azerty) == Settings{}.keys);
    }
    SECTION("defaults that were only written out move to their places") {
        CHECK(migrated({{"chat", {"m", "quote"}}}, azerty) == defaultsBut({{"chat", {"semicolon", "4"}}}));
    }
    SECTION("a default whose place was chosen for something else stays, and so do those in its way") {
        CHECK(migrated({{"chat", {"z"}}}, azerty) ==
              defaultsBut({{"chat", {"w"}}, {"up", {"z", "up"}}, {"left", {"q", "left"}}, {"weapon", {"a"}}}));
    }
    SECTION("a direction that kept its letter stays with the other three") {
        const Bindings keys = migrated({{"up", {"p", "up"}}}, colemak);
        CHECK(keys.at("up") == Names{"r", "up"});
        CHECK(keys.at("down") == Names{"d", "down"});
        CHECK(eachHasItsOwn(keys));
    }
    SECTION("keys that already go by place are left alone") {
        Settings settings{.keys = defaultsBut({{"up", {"z"}}})};
        bindByPlace(settings, [](std::string_view /*symbol*/) { return "w"; });
        CHECK(settings.keys.at("up") == Names{"z"});
    }
}

TEST_CASE("what was chosen is not shared with a default") {
    Settings settings{.keys = {{"up", {"z"}}, {"left", {"q"}}, {"chat", {"space"}}, {"respawn", {"e"}}},
                      .buttons = {{"respawn", {"a"}}}};
    makeBindingsUsable(settings);
    CHECK(settings.keys.at("left") == Names{"q"});
    CHECK(settings.keys.at("chat") == Names{"space"});
    CHECK(settings.keys.at("respawn") == Names{"e"});
    CHECK(settings.buttons.at("respawn") == Names{"a"});
    CHECK(eachHasItsOwn(settings.keys));
    CHECK(eachHasItsOwn(settings.buttons));

    settings.buttons = {{"fire", {"a", "x"}},
                        {"heal", {"y", "lb"}},
                        {"ammo", {"rb", "lt"}},
                        {"chat", {"rt", "ls"}},
                        {"weapon", {"rs", "back"}}};
    makeBindingsUsable(settings);
    CHECK(settings.buttons == Settings{}.buttons);
}

TEST_CASE("unknown and reserved names in the settings are told of, and give way to the defaults") {
    CHECK_FALSE(unusableBinding({}));
    CHECK(
        test::contains(unusableBinding({.buttons = {{"fire", {"rt", "start"}}}}).value(), "fire the button \"start\""));
    Settings settings{.keys = {{"up", {"hyperspace"}}, {"down", {"escape", "iso"}}, {"left", {}}, {"jump", {"j"}}},
                      .buttons = {{"fire", {"b"}}}};
    CHECK(test::contains(unusableBinding(settings).value(), "down the key \"escape\""));
    makeBindingsUsable(settings);
    CHECK(settings == Settings{.keys = defaultsBut({{"down", {"iso"}}})});
}

TEST_CASE("rebinding never leaves a key with two actions, or an action with no key") {
    Bindings bindings = Settings{}.keys;
    SECTION("a free key replaces the old one") {
        CHECK(rebind(bindings, "up", 0, "z"));
        CHECK(bindings["up"] == Names{"z", "up"});
    }
    SECTION("a taken key is swapped") {
        CHECK(rebind(bindings, "up", 0, "t"));
        CHECK(bindings["up"] == Names{"t", "up"});
        CHECK(bindings["chat"] == Names{"w"});
    }
    SECTION("an empty place takes another action's spare key, but not its last") {
        CHECK(rebind(bindings, "chat", 1, "w"));
        CHECK(bindings["up"] == Names{"up"});
        const Bindings before = bindings;
        CHECK(rebind(bindings, "chat", 1, "w"));
        CHECK(bindings == before);
        bindings["chat"] = {"t"};
        CHECK_FALSE(rebind(bindings, "chat", 1, "up"));
        CHECK(bindings["up"] == Names{"up"});
    }
}

TEST_CASE("hints name what the device in use has printed on it") {
    Settings settings;
    const Legend legend{{{"w", "Z"}, {"a", "Q"}, {"4", "'"}, {"m", ","}}, PadMake::PlayStation5};
    CHECK(KeyLabels{&settings, Device::Mouse, &legend}.steering("Stick") == "Z Q S D");
    CHECK(legend.key("4") == "4");
    CHECK(legend.key("m") == "Comma");

    const KeyLabels pad{&settings, Device::Gamepad, &legend};
    CHECK(pad.steering("Stick") == "Stick");
    CHECK(pad.allOf("fire") == "R2 or R1");
    REQUIRE(rebind(settings.buttons, "chat", 0, "a"));
    CHECK(pad.of("chat") == "×");
    CHECK(pad.of("heal") == "△");
    CHECK(KeyLabels{}.of("heal").empty());
}

} // namespace mazerace::client
