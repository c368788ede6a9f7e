#include "common/protocol/detail/Parts.hpp"

#include "common/maze/Footprint.hpp"

namespace mazerace::protocol::detail {
namespace {

std::optional<Tick> optionalTick(bool present, std::uint32_t value, Checker& check) {
    return present ? std::optional(check.upTo(value, maxTick, "tick")) : std::nullopt;
}

Gun readGun(const wire::Fighter::Gun& in, Checker& check) {
    // A weapon from a later release looks like the pistol, and still fires by its own numbers.
    return {.weapon = in.weapon() < weaponCount ? static_cast<Weapon>(in.weapon()) : Weapon::Pistol,
            .damage = check.upTo(in.damage(), maxCount, "gun"),
            .reloadTicks = check.between(in.reload_ticks(), 1, secondsToTicks(60), "gun"),
            .ammoCost = check.upTo(in.ammo_cost(), maxCount, "gun"),
            .rangePixels = check.upTo(in.range_pixels(), Gun::longestRangePixels, "gun"),
            .pellets = check.between(in.pellets(), 1, Gun::mostPellets, "gun"),
            .spread = check.upTo(in.spread(), angleSteps - 1, "gun"),
            .pierces = in.pierces()};
}

Kit readKit(const wire::Fighter::Kit& in, Checker& check) {
    constexpr int largestStack = 999;
    constexpr int highestGrade = 15;
    Kit kit{.banked = check.upTo(in.banked(), maxCount, "score"), .spent = check.upTo(in.spent(), maxCount, "score")};
    for (int at = 0; Slot & slot : kit.slots) {
        if (at + 1 < in.slots_size() && in.slots(at + 1) != 0) {
            slot = {static_cast<Thing::Kind>(check.upTo(in.slots(at), 255, "slot")),
                    check.upTo(in.slots(at + 1), largestStack, "slot")};
        }
        at += 2;
    }
    for (int at = 0; int& grade : kit.grades) {
        grade = at < in.grades_size() ? check.upTo(in.grades(at), highestGrade, "grade") : 0;
        ++at;
    }
    return kit;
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
    out.set_full_health(natural(tuning.fullHealth));
    out.set_earshot(natural(tuning.earshot));
    out.set_web_radius(natural(tuning.webRadius));
    out.set_web_speed(natural(tuning.webSpeed));
    out.set_thrust(natural(tuning.thrust));
    out.set_drag_per_mille(natural(tuning.dragPerMille));
    out.set_bounce_percent(natural(tuning.bouncePercent));
    out.set_wraps(tuning.wraps);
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
            .intermissionTicks = ticks(in.intermission_ticks()),
            .fullHealth = check.upTo(in.full_health(), maxCount, "health"),
            .earshot = radius(in.earshot()),
            .webRadius = radius(in.web_radius()),
            .webSpeed = check.upTo(in.web_speed(), tileUnits, "speed"),
            .thrust = check.upTo(in.thrust(), tileUnits, "thrust"),
            .dragPerMille = check.upTo(in.drag_per_mille(), 1000, "drag"),
            .bouncePercent = check.upTo(in.bounce_percent(), 100, "bounce"),
            .wraps = in.wraps()};
}

void writeStage(wire::Snapshot::Stage& out, const Stage& stage) {
    out.set_floor(natural(stage.floor));
    out.set_floor_count(natural(stage.floorCount));
    out.set_theme(natural(stage.theme));
    out.set_quota(natural(stage.quota));
    out.set_starts_at(natural(stage.startsAt));
    out.set_ends_at(natural(stage.endsAt));
    out.set_guardian_wakes_after(natural(stage.guardian.wakesAfter));
    out.set_guardian_health(natural(stage.guardian.healthPerMille));
    out.set_dots_left(natural(stage.dotsLeft));
    out.set_fright_ends_at(natural(stage.frightEndsAt));
    out.set_fright_ticks(natural(stage.frightTicks));
}

Stage readStage(const wire::Snapshot::Stage& in, Checker& check) {
    return {.floor = check.between(in.floor(), 1, maxCount, "floor"),
            .floorCount = check.upTo(in.floor_count(), maxCount, "floor"),
            .theme = check.upTo(in.theme(), maxCount, "theme"),
            .quota = check.upTo(in.quota(), maxThings, "quota"),
            .startsAt = check.upTo(in.starts_at(), maxTick, "tick"),
            .endsAt = check.upTo(in.ends_at(), maxTick, "tick"),
            .guardian = {check.upTo(in.guardian_wakes_after(), maxThings, "quota"),
                         check.upTo(in.guardian_health(), 1000, "health")},
            .dotsLeft = check.upTo(in.dots_left(), maxCount, "quota"),
            .frightEndsAt = check.upTo(in.fright_ends_at(), maxTick, "tick"),
            .frightTicks = check.upTo(in.fright_ticks(), maxTick, "duration")};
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
    if (row.score.lives) {
        out.set_lives(natural(*row.score.lives));
    }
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
             .away = in.away(),
             .lives = in.has_lives() ? std::optional(check.upTo(in.lives(), maxCount, "score")) : std::nullopt}};
}

void writeFighter(wire::Fighter& out, const Fighter& fighter, const Fighter* before) {
    out.set_health(natural(fighter.health));
    out.set_ammo(natural(fighter.ammo));
    out.set_ready_at(natural(fighter.readyAt));
    out.set_last_order(Hands{.order = fighter.lastOrder}.code());
    if (const Gun& gun = fighter.gun; before == nullptr || gun != before->gun) {
        wire::Fighter::Gun& row = *out.mutable_gun();
        row.set_weapon(static_cast<std::uint32_t>(gun.weapon));
        row.set_damage(natural(gun.damage));
        row.set_reload_ticks(natural(gun.reloadTicks));
        row.set_ammo_cost(natural(gun.ammoCost));
        row.set_range_pixels(natural(gun.rangePixels));
        row.set_pellets(natural(gun.pellets));
        row.set_spread(natural(gun.spread));
        row.set_pierces(gun.pierces);
    }
    if (const Kit& kit = fighter.kit; before == nullptr || kit != before->kit) {
        wire::Fighter::Kit& row = *out.mutable_kit();
        for (const Slot& slot : kit.slots) {
            row.add_slots(static_cast<std::uint32_t>(slot.item));
            row.add_slots(natural(slot.count));
        }
        for (const int grade : kit.grades) {
            row.add_grades(natural(grade));
        }
        row.set_banked(natural(kit.banked));
        row.set_spent(natural(kit.spent));
    }
}

Fighter readFighter(const wire::Fighter& in, const std::optional<Fighter>& before, Checker& check) {
    return {.health = check.upTo(in.health(), maxCount, "health"),
            .ammo = check.upTo(in.ammo(), maxCount, "gun"),
            .readyAt = check.upTo(in.ready_at(), maxTick, "tick"),
            .lastOrder = Hands::from(in.last_order()).order,
            .gun = before && !in.has_gun() ? before->gun : readGun(in.gun(), check),
            .kit = before && !in.has_kit() ? before->kit : readKit(in.kit(), check)};
}

void writeShip(wire::Ship& out, const Ship& ship) {
    out.set_vx(ship.velocity.x);
    out.set_vy(ship.velocity.y);
    out.set_look(natural(ship.look.code()));
    out.set_doors_passed(natural(ship.doorsPassed));
}

Ship readShip(const wire::Ship& in, Checker& check) {
    constexpr int fastest = tileUnits * velocityScale;
    return {{check.between(in.vx(), -fastest, fastest, "speed"), check.between(in.vy(), -fastest, fastest, "speed")},
            ShipLook::from(check.upTo(in.look(), maxDetail, "detail")),
            check.upTo(in.doors_passed(), maxThings, "number of doors")};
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
