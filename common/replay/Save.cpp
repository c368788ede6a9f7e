#include "common/replay/Save.hpp"

#include "common/game/MazeIndex.hpp"
#include "common/game/combat/Pursuit.hpp"
#include "common/protocol/detail/FloorRecords.hpp"
#include "common/protocol/detail/Parts.hpp"
#include "common/replay/Packing.hpp"
#include "common/replay/Replay.hpp"
#include "common/replay/SavedValues.hpp"
#include "proto/save.pb.h"

#include <fmt/core.h>
#include <zstd.h>

#include <charconv>

namespace mazerace::replay {
namespace {

using namespace protocol::detail;

constexpr std::string_view saveWord = "mazerace-save ";

template <typename AnyWorld, typename Visit>
void forEachSavedPart(AnyWorld& world, const Visit& visit) {
    forEachTable(world, visit);
    visit("start", world.start);
    visit("search due", world.search.dueAt);
    visit("search requests", world.search.requests);
}

Result<Bytes> unpackSave(ByteView file) {
    const std::string_view head = asText(file).substr(0, 2 * saveWord.size());
    const std::size_t lineEnd = head.find('\n');
    int version = 0;
    if (!head.starts_with(saveWord) || lineEnd == std::string_view::npos ||
        std::from_chars(&head[saveWord.size()], &head[lineEnd], version).ptr != &head[lineEnd] || version < 1) {
        return failure(file.empty() ? "it is empty" : "it does not begin like a Mazerace save");
    }
    if (version > saveVersion) {
        return failure(fmt::format("it is from a newer Mazerace: its format is {}, and this one reads up to {}",
                                   version, saveVersion));
    }
    const ByteView frame = file.subspan(lineEnd + 1);
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > maxSaveBytes) {
        return failure("it is damaged: its length cannot be read");
    }
    Bytes content(size);
    const std::size_t status = ZSTD_decompress(content.data(), content.size(), frame.data(), frame.size());
    if (ZSTD_isError(status) != 0) {
        return failure(fmt::format("it is damaged or cut short: {}", ZSTD_getErrorName(status)));
    }
    return content;
}

/// Whether the systems can run on it: all that is in a table has a place, and all that walks stands clear of the walls.
bool holdsTogether(const World& world, std::size_t seats) {
    const Footprint body(world.tuning.bodyRadiusPixels);
    const auto inside = [&](const Transform& place) {
        return place.maze >= 0 && place.maze < std::ssize(world.mazes) &&
               world.mask(place.maze).contains(tileOf(place.position));
    };
    const auto stands = [&](const Transform& place) {
        return inside(place) && body.fits(world.mask(place.maze), pixelOf(place.position));
    };
    const auto placed = [&](const auto& table, const auto& test) {
        return std::ranges::all_of(table, [&](const auto& row) {
            return world.transforms.find(row.id) != nullptr && test(world.transforms.at(row.id));
        });
    };
    const auto seated = [&](const auto& table) {
        return table.size() == seats && table.begin()->id == 0 && std::cmp_equal(std::prev(table.end())->id, seats - 1);
    };
    const auto allInside = [&](const auto&... tables) { return (placed(tables, inside) && ...); };
    const auto hasExit = [&](int maze) {
        return std::ranges::any_of(world.exits,
                                   [&](const auto& row) { return world.transforms.at(row.id).maze == maze; });
    };
    const ModeTraits& traits = traitsOf(world.options.mode);
    bool sound = seated(world.scores) && seated(world.tallies) && seated(world.walkers) &&
                 (traits.armed ? seated(world.fighters) : world.fighters.empty()) &&
                 (traits.flies ? seated(world.ships) : world.ships.empty()) && stands(world.start) &&
                 placed(world.walkers, stands) && placed(world.enemies, stands) && placed(world.doors, stands) &&
                 placed(world.posts, stands) &&
                 allInside(world.transforms, world.coins, world.teleporters, world.exits, world.spikes, world.lights,
                           world.reserves, world.items, world.bolts, world.shots, world.webs, world.prizes);
    for (int maze = 0; maze < std::ssize(world.mazes); ++maze) {
        sound = sound && hasExit(maze);
    }
    return sound && std::prev(world.transforms.end())->id < world.nextId;
}

/// Whether its numbers are such as the rules could have made, so that no sum overflows and no message is refused.
bool isPlausible(const World& world) {
    constexpr int farthest = maxMazeTiles * tilePixels;
    const auto all = [](const auto& table, const auto& test) {
        return std::ranges::all_of(table, [&](const auto& row) { return test(row.component); });
    };
    const auto small = [](auto... numbers) { return ((numbers >= 0 && numbers <= maxCount) && ...); };
    const auto near = [](Pixel pixel) { return within(pixel, {}, 2 * farthest); };
    const auto sendable = [](const Fighter& fighter) {
        wire::Fighter row;
        Checker check;
        writeFighter(row, fighter, nullptr);
        return readFighter(row, std::nullopt, check) == fighter && check.passed();
    };
    const auto enemy = [&](const Enemy& each) {
        return isEnemy(each.kind) && small(each.health, each.fullHealth, each.hits, each.attacksMade, each.facing) &&
               each.health <= each.fullHealth && each.phase >= 0 && each.phase <= 3 && each.posedAt >= 0 &&
               each.posedAt <= world.tick && near(pixelOf(each.quarry)) && near(pixelOf(each.home)) &&
               std::ranges::all_of(each.route, near);
    };
    const auto ship = [](const Ship& each) {
        return within(each.velocity, {}, tileUnits * velocityScale) && ShipLook::from(each.look.code()) == each.look &&
               each.doorsPassed >= 0 && each.doorsPassed <= protocol::maxThings;
    };
    const auto post = [&](const Post& each) {
        return isEnemy(each.kind) && near(pixelOf(each.beatEnd)) &&
               (each.prize == 0 ? each.foughtBy == 0 : world.prizes.find(each.prize) != nullptr);
    };
    const std::size_t components = world.walkers.size() + world.coins.size() + world.teleporters.size() +
                                   world.exits.size() + world.spikes.size() + world.lights.size() +
                                   world.reserves.size() + world.items.size() + world.enemies.size() +
                                   world.bolts.size() + world.shots.size() + world.webs.size() + world.doors.size() +
                                   world.prizes.size() + world.posts.size();
    const Stage& stage = world.stage;
    return components == world.transforms.size() &&
           stage.floorCount == traitsOf(world.options.mode).floorCount(world.options.floors) &&
           stage.floor <= (stage.floorCount > 0 ? stage.floorCount : maxFloors) && all(world.fighters, sendable) &&
           all(world.enemies, enemy) && all(world.ships, ship) && all(world.posts, post) &&
           all(world.doors, [](const Door& door) { return Door::from(door.detail()) == door; }) &&
           all(world.prizes,
               [&](const Prize& prize) { return isPrize(prize.kind) && small(prize.rank) && prize.rank < 8; }) &&
           all(world.scores, [&](const Score& score) { return small(score.coins, score.teleports, score.points); }) &&
           all(world.items, [](const Item& item) { return isItem(item.kind); }) &&
           all(world.reserves, [](const Reserve& reserve) { return isItem(reserve.kind) || isEnemy(reserve.kind); }) &&
           all(world.bolts,
               [&](const Bolt& bolt) {
                   return small(bolt.damage, bolt.bearing, bolt.speed) && bolt.speed < tileUnits / 2;
               }) &&
           all(world.webs, [](const Web& web) { return web.goneAt >= 0 && web.goneAt <= protocol::maxTick; }) &&
           std::ranges::all_of(world.search.requests, [&](const RouteSearch::Request& request) {
               return near(request.from) && near(request.to);
           });
}

void readWorld(const wire::Save& in, Save& save, Checker& check) {
    World& world = save.world;
    world.tick = check.upTo(in.tick(), protocol::maxTick, "tick");
    world.nextId = check.upTo(in.next_id(), maxId, "id");
    world.stage = readStage(in.stage(), check);
    check.require(world.tick < world.stage.endsAt + world.tuning.intermissionTicks, "tick");
    FloorRecord floor = readRecord(in.floor(), check);
    save.trails = std::move(floor.trails);
    for (const FloorRecord::Maze& maze : floor.mazes) {
        world.mazes.push_back(maze.mask);
    }
    forEachSavedPart(world, [&](std::string_view name, auto& part) {
        const auto table = std::ranges::find(in.tables(), name, &wire::Save::Table::name);
        if (table != in.tables().end()) {
            Unflattener values({table->values().data(), static_cast<std::size_t>(table->values_size())});
            values.read(part);
            check.require(values.readAll(), "table");
        }
    });
    if (check.passed() && check.require(holdsTogether(world, save.seats.size()) && isPlausible(world), "world")) {
        for (int maze = 0; maze < std::ssize(world.mazes); ++maze) {
            world.indexes.push_back(std::make_shared<const MazeIndex>(world, maze));
        }
        beginSearch(world);
    }
}

Result<Save> readSave(const wire::Save& in, const Setup& setup) {
    const Mode* mode = findMode(setup.options.mode);
    if (mode == nullptr || !mode->traits().saves || std::cmp_greater(in.rules_version(), mode->rulesVersion()) ||
        !modeToRepeat(setup.options, mode->rulesVersion())) {
        return failure("it is from a newer Mazerace, with rules or options that this one lacks");
    }
    const MatchOptions& options = setup.options;
    Save save{.world = {.options = options,
                        .tuning = mode->traits().tuning,
                        .board = options.map ? options.map->content->board : nullptr},
              .salt = setup.salt,
              .seedChosen = in.seed_chosen()};
    Checker check;
    save.recording = {Bytes(in.recording().begin(), in.recording().end()),
                      {in.recording_check()},
                      in.recording_full(),
                      check.upTo(in.floor_filmed(), maxFloors, "floor")};
    for (const wire::Save::Seat& seat : in.seats()) {
        save.seats.push_back(
            {{cleanText(seat.name(), protocol::maxNameCharacters), check.upTo(seat.livery(), maxSeats - 1, "livery")},
             cleanText(seat.skill(), protocol::maxNameCharacters)});
    }
    check.require(save.seats.size() <= maxSeats &&
                      std::ranges::count(save.seats, std::string(), &Save::Seat::skill) == 1,
                  "list of players");
    readWorld(in, save, check);
    return check.finish(std::move(save)).map_error([](const Error& error) {
        return Error{"it is damaged: " + error.message};
    });
}

} // namespace

Bytes encodeSave(const Save& save) {
    const World& world = save.world;
    wire::Save out;
    out.set_rules_version(natural(findMode(world.options.mode)->rulesVersion()));
    out.set_seed_chosen(save.seedChosen);
    for (const auto& [who, skill] : save.seats) {
        wire::Save::Seat& seat = *out.add_seats();
        seat.set_name(who.name);
        seat.set_livery(natural(who.livery));
        seat.set_skill(skill);
    }
    out.set_recording(save.recording.entries.data(), save.recording.entries.size());
    out.set_recording_check(save.recording.checks.state);
    out.set_recording_full(save.recording.full);
    out.set_floor_filmed(natural(save.recording.floorFilmed));
    out.set_tick(natural(world.tick));
    out.set_next_id(natural(world.nextId));
    writeStage(*out.mutable_stage(), world.stage);
    FloorRecord floor = floorOf(world);
    floor.trails = save.trails;
    writeRecord(*out.mutable_floor(), floor);
    forEachSavedPart(world, [&](const char* name, const auto& part) {
        SavedValues values;
        flatten(part, values);
        wire::Save::Table& table = *out.add_tables();
        table.set_name(name);
        table.mutable_values()->Add(values.begin(), values.end());
    });

    const std::string line = fmt::format("{}{}\n", saveWord, saveVersion);
    Bytes file = pack(serialise(out));
    file.insert(file.begin(), line.begin(), line.end());
    return file;
}

Result<Save> decodeSave(ByteView file) {
    return unpackSave(file).and_then([](const Bytes& content) -> Result<Save> {
        wire::Save in;
        if (!in.ParseFromArray(content.data(), static_cast<int>(content.size()))) {
            return failure("it is damaged: it has a bad encoding");
        }
        return Replay::fromEntries(Bytes(in.recording().begin(), in.recording().end()))
            .and_then([&](const Replay& recording) { return readSave(in, recording.setup()); });
    });
}

} // namespace mazerace::replay
