#include "common/protocol/detail/SharedCodecs.hpp"

#include "common/maze/movement/CollisionDisc.hpp"

namespace mazerace::protocol::detail {
namespace {

// The low bits of an event's age say which of its optional parts follow.
constexpr int withEntity = 1;
constexpr int withPlace = 2;
constexpr int partBits = 2;

/// A first value of each that everyone is told.
ComponentValues sharedValues(const ModeTraits& mode, Declaration::Scope scope) {
    ComponentValues values;
    for (const ComponentType& type : mode.components()) {
        if (type.declaration->scope == scope && type.declaration->audience == Declaration::Audience::Everyone) {
            values.put(*type.declaration, type.makeValue());
        }
    }
    return values;
}

} // namespace

Tuning readTuning(const wire::Snapshot::Tuning& in, const ModeTraits& mode, LimitChecker& check) {
    ComponentValues extra = sharedValues(mode, Declaration::Scope::Match);
    return {readFields<BasicTuning>(in, check, extra), std::move(extra)};
}

Stage readStage(const wire::Snapshot::Stage& in, const ModeTraits& mode, LimitChecker& check) {
    ComponentValues shared = sharedValues(mode, Declaration::Scope::Floor);
    auto stage = readFields<Stage>(in, check, shared);
    stage.shared = std::move(shared);
    return stage;
}

void writeEvents(EventList& out, const Events& events, Tick tick) {
    const auto add = [&](auto... numbers) { (out.Add(natural(numbers)), ...); };
    for (const Event& event : events) {
        const int parts = (event.entity != 0 ? withEntity : 0) | (event.place ? withPlace : 0);
        add(event.kind, event.seat + 1, event.amount, (tick - event.tick) << partBits | parts);
        if (event.entity != 0) {
            add(event.entity);
        }
        if (event.place) {
            add(event.place->maze, event.place->position.x, event.place->position.y);
        }
    }
}

Events readEvents(const EventList& in, Tick tick, LimitChecker& check) {
    int index = 0;
    const auto next = [&](std::int64_t most) {
        return check.upTo(index < in.size() ? std::int64_t{in[index++]} : -1, static_cast<int>(most), "event");
    };
    Events events;
    while (index < in.size() && check.require(events.size() < maxFrameEvents, "number of events")) {
        Event event{next(bounds::kind.high), next(maxSeats) - 1, next(bounds::detail.high)};
        const int ageAndParts = next(INT32_MAX);
        event.tick = check.upTo(tick - (ageAndParts >> partBits), maxTick, "event");
        event.entity = (ageAndParts & withEntity) != 0 ? next(bounds::id.high) : 0;
        if ((ageAndParts & withPlace) != 0) {
            event.place = {next(maxMazesPerFloor - 1), {next(bounds::position.high), next(bounds::position.high)}};
        }
        events.push_back(event);
    }
    return events;
}

void describe(MessageCodec& io, RoomOptions& options) {
    bool noEnemies = !options.enemies;
    bool noItems = !options.items;
    io.text(1, options.mode);
    io.number(2, options.floors, bounds::count, "option");
    io.number(3, options.mazeCells, bounds::count, "option");
    io.number(4, options.timeLimitSeconds, bounds::count, "option");
    io.number(5, options.bots, seatCount, "option");
    io.text(6, options.botSkill);
    io.text(7, options.map, Map::maxNameCharacters);
    io.flag(8, noEnemies);
    io.flag(9, options.liveSpectators);
    io.flag(10, noItems);
    io.text(11, options.daily);
    io.text(12, options.seed, maxSeedCharacters);
    options.items = !noItems;
    options.enemies = !noEnemies;
}

using NamedSetting = std::pair<std::string, int>;

void describe(MessageCodec& io, NamedSetting& setting) {
    io.text(1, setting.first);
    io.number(2, setting.second, bounds::count, "option");
}

void describe(MessageCodec& io, MatchOptions& options) {
    std::string generator = options.generator.value_or("");
    std::string map = options.map ? options.map->name : "";
    std::vector<NamedSetting> given(options.generatorSettings.begin(), options.generatorSettings.end());
    bool noEnemies = !options.enemies;
    io.text(1, options.mode);
    io.text(2, options.seed, 2 * maxSeedCharacters); // Later matches add a number to a chosen seed.
    io.number(3, options.floors, bounds::count, "option");
    io.text(4, generator);
    io.number(5, options.mazeCells, bounds::count, "option");
    io.number(6, options.loopsPerMille, bounds::count, "option");
    io.number(7, options.timeLimitSeconds, bounds::count, "option");
    io.rows(8, given, maxGeneratorSettings, "number of options");
    io.text(9, map, Map::maxNameCharacters);
    io.flag(10, noEnemies);
    io.flag(11, options.items);
    io.flag(12, options.daily);
    options.generator = generator.empty() ? std::nullopt : std::optional(generator);
    options.map = map.empty() ? std::nullopt : std::optional(MapChoice{map});
    options.generatorSettings = {given.begin(), given.end()};
    options.enemies = !noEnemies;
}

} // namespace mazerace::protocol::detail
