#include "common/protocol/detail/Parts.hpp"

#include "common/maze/Footprint.hpp"

namespace mazerace::protocol::detail {
namespace {

std::optional<Tick> optionalTick(bool present, std::uint32_t value, Checker& check) {
    return present ? std::optional(check.upTo(value, maxTick, "tick")) : std::nullopt;
}

} // namespace

void writeTuning(wire::Snapshot::Tuning& out, const Tuning& tuning) {
    out.set_speed(natural(tuning.speed));
    out.set_body_radius_pixels(natural(tuning.bodyRadiusPixels));
    out.set_torch_radius(natural(tuning.torchRadius));
    out.set_glint_radius(natural(tuning.glintRadius));
    out.set_pickup_radius(natural(tuning.pickupRadius));
    out.set_pad_radius(natural(tuning.padRadius));
    out.set_charge_ticks(natural(tuning.chargeTicks));
    out.set_trip_ticks(natural(tuning.tripTicks));
    out.set_stun_ticks(natural(tuning.stunTicks));
    out.set_grace_ticks(natural(tuning.graceTicks));
    out.set_spike_period_ticks(natural(tuning.spikePeriodTicks));
    out.set_spike_raised_ticks(natural(tuning.spikeRaisedTicks));
    out.set_intermission_ticks(natural(tuning.intermissionTicks));
}

Tuning readTuning(const wire::Snapshot::Tuning& in, Checker& check) {
    const auto radius = [&](std::uint32_t value) { return check.upTo(value, 32 * tileUnits, "radius"); };
    const auto ticks = [&](std::uint32_t value) { return check.between(value, 1, secondsToTicks(600), "duration"); };
    return {.speed = check.between(in.speed(), 1, tileUnits, "speed"),
            .bodyRadiusPixels = check.upTo(in.body_radius_pixels(), Footprint::maxRadius, "radius"),
            .torchRadius = radius(in.torch_radius()),
            .glintRadius = radius(in.glint_radius()),
            .pickupRadius = radius(in.pickup_radius()),
            .padRadius = radius(in.pad_radius()),
            .chargeTicks = ticks(in.charge_ticks()),
            .tripTicks = ticks(in.trip_ticks()),
            .stunTicks = ticks(in.stun_ticks()),
            .graceTicks = ticks(in.grace_ticks()),
            .spikePeriodTicks = ticks(in.spike_period_ticks()),
            .spikeRaisedTicks = ticks(in.spike_raised_ticks()),
            .intermissionTicks = ticks(in.intermission_ticks())};
}

void writeStage(wire::Snapshot::Stage& out, const Stage& stage) {
    out.set_floor(natural(stage.floor));
    out.set_floor_count(natural(stage.floorCount));
    out.set_theme(natural(stage.theme));
    out.set_quota(natural(stage.quota));
    out.set_starts_at(natural(stage.startsAt));
    out.set_ends_at(natural(stage.endsAt));
}

Stage readStage(const wire::Snapshot::Stage& in, Checker& check) {
    return {.floor = check.between(in.floor(), 1, maxCount, "floor"),
            .floorCount = check.upTo(in.floor_count(), maxCount, "floor"),
            .theme = check.upTo(in.theme(), maxCount, "theme"),
            .quota = check.upTo(in.quota(), maxThings, "quota"),
            .startsAt = check.upTo(in.starts_at(), maxTick, "tick"),
            .endsAt = check.upTo(in.ends_at(), maxTick, "tick")};
}

void writeWalker(wire::Snapshot::Walker& out, const Walker& walker) {
    out.set_charge(natural(walker.charge));
    if (walker.stunnedAt) {
        out.set_stunned_at(natural(*walker.stunnedAt));
    }
    if (walker.departedAt) {
        out.set_departed_at(natural(*walker.departedAt));
    }
}

Walker readWalker(const wire::Snapshot::Walker& in, Checker& check) {
    return {optionalTick(in.has_stunned_at(), in.stunned_at(), check),
            optionalTick(in.has_departed_at(), in.departed_at(), check), check.upTo(in.charge(), maxTick, "duration")};
}

void writeScore(wire::Snapshot::Score& out, const SeatScore& row) {
    out.set_seat(natural(row.seat));
    out.set_coins(natural(row.score.coins));
    out.set_teleports(natural(row.score.teleports));
    out.set_points(natural(row.score.points));
    out.set_away(row.score.away);
    if (row.score.finishedAt) {
        out.set_finished_at(natural(*row.score.finishedAt));
    }
}

SeatScore readScore(const wire::Snapshot::Score& in, Checker& check) {
    return {check.upTo(in.seat(), maxSeats - 1, "seat"),
            {.coins = check.upTo(in.coins(), maxCount, "score"),
             .teleports = check.upTo(in.teleports(), maxCount, "score"),
             .finishedAt = optionalTick(in.has_finished_at(), in.finished_at(), check),
             .points = check.upTo(in.points(), maxCount, "score"),
             .away = in.away()}};
}

void writeMatchOptions(wire::MatchOptions& out, const MatchOptions& options) {
    out.set_mode(options.mode);
    out.set_seed(options.seed);
    out.set_floors(natural(options.floors));
    out.set_generator(options.generator.value_or(""));
    out.set_map(options.map ? options.map->name : "");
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
            .map = map.empty() ? std::nullopt : std::optional(MapChoice{map})};
}

} // namespace mazerace::protocol::detail
