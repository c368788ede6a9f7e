// No code is generated from the modes' .proto files, so protoc is asked whether they describe what is sent.
#include "common/features/items/Components.hpp"
#include "common/protocol/Snapshots.hpp"
#include "common/protocol/SpectatorStream.hpp"
#include "tests/modes/common/sprint/SprintMode.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ProtocolSamples.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

namespace mazerace::test {
namespace {

/// On one line, with only the fields that the schema has names for.
std::string decoded(ByteView bytes, std::string_view schema, std::string_view message) {
    std::string escaped;
    for (const std::uint8_t byte : bytes) {
        escaped += fmt::format("\\{:03o}", byte);
    }
    const std::string command = fmt::format("printf '{}' | '{}' -I '{}' --decode mazerace.{} {}", escaped,
                                            MAZERACE_PROTOC, MAZERACE_ROOT, message, schema);
    std::FILE* pipe = popen(command.c_str(), "r"); // NOLINT(bugprone-command-processor)
    std::string text;
    int unnamedDepth = 0;
    for (std::array<char, 1024> buffer{}; std::fgets(buffer.data(), buffer.size(), pipe) != nullptr;) {
        std::string_view line = buffer.data();
        line = line.substr(line.find_first_not_of(' '));
        line.remove_suffix(1);
        const bool unnamed = unnamedDepth > 0 || std::isdigit(line.front()) != 0;
        unnamedDepth += unnamed && line.ends_with('{') ? 1 : 0;
        unnamedDepth -= unnamed && line == "}" ? 1 : 0;
        text += unnamed ? "" : fmt::format("{}{}", text.empty() ? "" : " ", line);
    }
    REQUIRE(pclose(pipe) == 0);
    return text;
}

Bytes snapshotOf(const View& view) {
    return protocol::SnapshotWriter(1, "any").write(view, {}, PixelMask(view.mazeSize), {});
}

/// Without the Take around it, whose tag and length are two bytes.
Bytes frameOf(const ComponentValues& components) {
    const Bytes entry =
        protocol::FrameWriter().write({.runners = {{0}, {.seat = 1, .components = components}}}, {}, {}, true);
    return {entry.begin() + 2, entry.end()};
}

} // namespace

TEST_CASE("Each .proto file names the fields that its components send") {
    const View armed = sampleArmedView();
    const std::string_view combat = "common/features/combat/combat.proto";
    const std::string fighter =
        "health: 88 ammo: 24 ready_at: 509 last_order: 4325376 gun { weapon: 2 damage: 60 reload_ticks: 42 ammo_cost: "
        "3 "
        "range_pixels: 112 pellets: 5 spread: 7 pierces: true } kit { slots: 7 slots: 2 slots: 6 slots: 0 slots: 6 "
        "slots: 0 slots: 6 slots: 0 slots: 6 slots: 0 slots: 6 slots: 0 grades: 1 grades: 2 grades: 3 banked: 4 spent: "
        "5 }";
    CHECK(decoded(snapshotOf(armed), combat, "combat.Snapshot") ==
          "stage { guardian_wakes_after: 2 guardian_health: 640 } match { tuning { full_health: 100 earshot: 45056 "
          "web_radius: 3072 web_speed: 150 } } fighter { " +
              fighter + " } noises: 16433");
    CHECK(decoded(frameOf(ComponentValues::of(armed.own.read<Fighter>())), combat, "combat.Frame") ==
          "fighters { " + fighter + " seat: 1 }");

    const std::string_view flight = "common/features/flight/flight.proto";
    CHECK(decoded(snapshotOf(armed), flight, "flight.Snapshot") ==
          "match { tuning { thrust: 420 drag_per_mille: 26 bounce_percent: 60 } } "
          "ship { vx: -10000 vy: 321 look: 207848 doors_passed: 1 }");
    CHECK(decoded(frameOf(ComponentValues::of(Ship{.doorsPassed = 2})), flight, "flight.Frame") ==
          "ships { look: 16 doors_passed: 2 seat: 1 }");

    const View haunted = sampleHauntView();
    const std::string_view haunt = "common/modes/haunt/haunt.proto";
    CHECK(decoded(snapshotOf(haunted), haunt, "haunt.Snapshot") ==
          "stage { dots_left: 201 fright_ends_at: 1200 fright_ticks: 384 } rover: 126");
    CHECK(decoded(frameOf(haunted.own), haunt, "haunt.Frame") ==
          "rovers { heading: 2 moving: true turn: 3 pressed_ahead: true seat: 1 }");

    View racing = haunted;
    racing.stage.shared = ComponentValues::of(items::GemHolders{{-1, 5}});
    const ComponentValues pocket = ComponentValues::of(items::Pocket{items::Kind::Gate, 1, 2, 3, 4});
    racing.own = pocket;
    racing.own.set(items::GemClue{0});
    const std::string_view race = "common/features/items/items.proto";
    const std::string held = "item: 2 ready_at: 1 dash_until: 2 snuffed_until: 3 contested_since: 4";
    CHECK(decoded(snapshotOf(racing), race, "items.Snapshot") ==
          "stage { gem_holders: -1 gem_holders: 5 } pocket { " + held + " } gem_clue: 1");
    CHECK(decoded(frameOf(pocket), race, "items.Frame") == "pockets { " + held + " seat: 1 }");

    View sprinting = haunted;
    sprinting.own = ComponentValues::of(Stamina{77});
    const std::string_view sprint = "tests/modes/common/sprint/sprint.proto";
    CHECK(decoded(snapshotOf(sprinting), sprint, "sprint.Snapshot") == "stamina { ticks_left: 77 }");
    CHECK(decoded(frameOf(sprinting.own), sprint, "sprint.Frame") == "stamina { ticks_left: 77 seat: 1 }");
}

TEST_CASE("Events are packed as docs/contributors/protocol.md says") {
    const Events events{{event::coinTaken, 0, 0, 70, {}, 8},
                        {event::teleported, Event::nobody, 7, 0, Transform{2, {300, 400}}, 10}};
    const Bytes entry = protocol::FrameWriter().write({.tick = 10}, {}, events, true);
    const std::array numbers{3, 1, 0, 9, 70, 6, 0, 7, 2, 2, 300, 400};
    CHECK(decoded(entry, "proto/wire.proto", "wire.Take") ==
          fmt::format("frame {{ key_tick: 10 events: {} }}", fmt::join(numbers, " events: ")));
}

} // namespace mazerace::test
