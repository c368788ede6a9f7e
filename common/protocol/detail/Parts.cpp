#include "common/protocol/detail/Parts.hpp"

#include "common/maze/Footprint.hpp"

namespace mazerace::protocol::detail {
namespace {

/// A first value of each that everyone is told.
Values sharedValues(const ModeTraits& mode, Declaration::Scope scope) {
    Values values;
    for (const ComponentType& type : mode.components()) {
        if (type.declaration->scope == scope && type.declaration->audience == Declaration::Audience::Everyone) {
            values.put(*type.declaration, type.makeValue());
        }
    }
    return values;
}

} // namespace

Tuning readTuning(const wire::Snapshot::Tuning& in, const ModeTraits& mode, Checker& check) {
    Values extra = sharedValues(mode, Declaration::Scope::Match);
    return {readFields<BasicTuning>(in, check, extra), std::move(extra)};
}

Stage readStage(const wire::Snapshot::Stage& in, const ModeTraits& mode, Checker& check) {
    Values shared = sharedValues(mode, Declaration::Scope::Floor);
    auto stage = readFields<Stage>(in, check, shared);
    stage.shared = std::move(shared);
    return stage;
}

void writeEvents(EventList& out, const Events& events, Tick tick) {
    for (Event event : events) {
        event.tick = tick - event.tick;
        writeFields(*out.Add(), event);
    }
}

Events readEvents(const EventList& in, Tick tick, Checker& check) {
    Events events;
    for (int index = 0; index < check.upTo(in.size(), maxFrameEvents, "number of events"); ++index) {
        events.push_back(readFields<Event>(in[index], check));
        events.back().tick = check.upTo(tick - events.back().tick, maxTick, "tick");
    }
    return events;
}

void writeMatchOptions(wire::MatchOptions& out, const MatchOptions& options) {
    out.set_mode(options.mode);
    out.set_seed(options.seed);
    out.set_floors(natural(options.floors));
    out.set_generator(options.generator.value_or(""));
    out.set_map(options.map ? options.map->name : "");
    out.set_no_enemies(!options.enemies);
    out.set_maze_cells(natural(options.mazeCells.value_or(0)));
    out.set_time_limit_seconds(natural(options.timeLimitSeconds.value_or(0)));
    if (options.loopsPerMille) {
        out.set_loops_per_mille(natural(*options.loopsPerMille));
    }
    for (const auto& [name, value] : options.generatorSettings) {
        wire::GeneratorSetting& setting = *out.add_generator_settings();
        setting.set_name(name);
        setting.set_value(natural(value));
    }
}

MatchOptions readMatchOptions(const wire::MatchOptions& in, Checker& check) {
    const auto unlessZero = [&](std::uint32_t value) {
        return value != 0 ? std::optional(check.upTo(value, maxCount, "option")) : std::nullopt;
    };
    const std::string generator = cleanText(in.generator(), maxNameCharacters);
    GeneratorSettings given;
    if (check.require(in.generator_settings_size() <= maxGeneratorSettings, "number of options")) {
        for (const wire::GeneratorSetting& setting : in.generator_settings()) {
            given[cleanText(setting.name(), maxNameCharacters)] = check.upTo(setting.value(), maxCount, "option");
        }
    }
    const std::string map = cleanText(in.map(), Map::maxNameCharacters);
    return {.mode = cleanText(in.mode(), maxNameCharacters),
            .seed = cleanText(in.seed(), 2 * maxSeedCharacters), // Later matches add a number to a chosen seed.
            .floors = check.upTo(in.floors(), maxCount, "option"),
            .generator = generator.empty() ? std::nullopt : std::optional(generator),
            .mazeCells = unlessZero(in.maze_cells()),
            .loopsPerMille = in.has_loops_per_mille()
                                 ? std::optional(check.upTo(in.loops_per_mille(), maxCount, "option"))
                                 : std::nullopt,
            .generatorSettings = given,
            .timeLimitSeconds = unlessZero(in.time_limit_seconds()),
            .map = map.empty() ? std::nullopt : std::optional(MapChoice{map}),
            .enemies = !in.no_enemies()};
}

} // namespace mazerace::protocol::detail
