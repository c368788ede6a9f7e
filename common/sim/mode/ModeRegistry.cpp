// The modes that this program was linked with, and what they declare.
#include "common/sim/mode/Mode.hpp"

namespace mazerace {
namespace {

using enum EventType::Audience;

constexpr EventType unknownEvent{.name = "unknown"};

struct Registry {
    Registry() { add(core); }

    void add(const Feature& feature) {
        const auto enter = [](auto& table, const auto& rows) {
            for (const auto& row : rows) {
                if (std::exchange(table.at(static_cast<std::size_t>(row.kind)), &row) != nullptr) {
                    throw std::logic_error("the number of " + std::string(row.name) + " is taken");
                }
            }
        };
        if (std::ranges::find(features, &feature) == features.end()) {
            features.push_back(&feature);
            enter(thingTypes, feature.things);
            enter(events, feature.events);
        }
    }

    Feature core{.things = {{.kind = kind::rival, .name = "rival", .moves = true}},
                 .events = {{event::floorStarted, "floor_started"},
                            {event::floorEnded, "floor_ended"},
                            {event::matchEnded, "match_ended"},
                            {event::coinTaken, "coin_taken", Owner},
                            {event::quotaMet, "quota_met", Everyone, true},
                            {event::stunned, "stunned", Owner, true},
                            {event::teleported, "teleported", Everyone, true},
                            {event::finished, "finished", Everyone, true},
                            {event::respawned, "respawned", Owner},
                            {event::checkpoint, "checkpoint", Owner}},
                 .orders = {{verb::use, "use"}}};
    std::vector<const Mode*> modes;
    std::vector<const Feature*> features;

    std::array<const EventType*, bounds::kind.high + 1> events{};
};

Registry& registry() {
    static Registry instance;
    return instance;
}

} // namespace

bool registerModes(std::initializer_list<const Mode*> list) {
    for (const Mode* mode : list) {
        registry().modes.push_back(mode);
        std::ranges::for_each(mode->traits().features, [](const Feature* feature) { registry().add(*feature); });
    }
    return true;
}

std::span<const Mode* const> modes() {
    return registry().modes;
}

std::span<const Feature* const> allFeatures() {
    return registry().features;
}

std::vector<std::string> listedModeNames() {
    std::vector<std::string> names;
    for (const Mode* mode : modes()) {
        if (mode->traits().listed) {
            names.emplace_back(mode->name());
        }
    }
    return names;
}

const Mode* findMode(std::string_view name) {
    const auto found = std::ranges::find(registry().modes, name, &Mode::name);
    return found != registry().modes.end() ? *found : nullptr;
}

const ModeTraits& traitsOf(std::string_view mode) {
    static const ModeTraits plain;
    const Mode* known = findMode(mode);
    return known != nullptr ? known->traits() : plain;
}

const EventType& eventTypeOf(EventKind kind) {
    const EventType* type = registry().events.at(static_cast<std::size_t>(kind));
    return type != nullptr ? *type : unknownEvent;
}

} // namespace mazerace
