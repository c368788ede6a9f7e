// Works out for itself what a client may know, and names whatever else it is told.
#pragma once

#include "common/features/items/Components.hpp"
#include "server/viewer/Json.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/NetworkSimulation.hpp"

#include <cmath>
#include <numbers>

namespace mazerace::test {

/// The stated margins, written out again so that the product cannot widen them unnoticed.
struct Margins {
    int torchPixels = 0;
    int glintUnits = 0;
    int steps = 0;
    int bodyRadius = 0;
};

inline Margins marginsOf(const std::string& mode) {
    const std::map<std::string, Margins> margins{{"race", {5 * tilePixels, 8 * tileUnits, 3, 4}},
                                                 {"expedition", {7 * tilePixels, 11 * tileUnits, 3, 4}},
                                                 {"spelunk", {7 * tilePixels, 12 * tileUnits, 6, 6}},
                                                 {"haunt", {7 * tilePixels, 6 * tileUnits, 3, 4}},
                                                 {"sprint", {5 * tilePixels, 0, 3, 4}}};
    return margins.at(mode);
}

constexpr int leanPixels = tilePixels;
constexpr int flareUnits = 9 * tileUnits;
constexpr int wispUnits = 5 * tileUnits;

/// Whether a flare or a wisp lights both that racer and that place. A wisp has its own light.
inline bool floodlit(const World& world, Seat seat, Vec place) {
    const Transform& own = world.transforms.at(seat);
    const auto lightsBoth = [&](EntityId id, int radius) {
        const Transform& light = world.transforms.at(id);
        radius += pixelUnits;
        return light.maze == own.maze && within(light.position, own.position, radius) &&
               within(light.position, place, radius);
    };
    return items::areOn(world.stage) &&
           (std::ranges::any_of(
                world.table<items::Thrown>(),
                [&](const auto& row) { return row.component.kind == kind::flare && lightsBoth(row.id, flareUnits); }) ||
            std::ranges::any_of(world.walkers, [&](const auto& row) {
                return world.scores.at(row.id).finishedAt && lightsBoth(row.id, wispUnits);
            }));
}

inline bool glintsThroughWalls(ThingKind kind) {
    using namespace kind;
    return std::set{coin, crystal, scattergun, lance, keycard, artifact, orb, ghost, gate, snuffer}.contains(kind);
}

/// Follows a ray in floating point, visiting pixels up to and including the first wall.
template <typename Visit>
void march(const PixelMask& mask, Pixel from, double angle, double distance, const Visit& visit) {
    const double x = std::cos(angle);
    const double y = std::sin(angle);
    for (int step = 0; step <= distance; ++step) {
        const Pixel pixel{static_cast<int>(std::floor(from.x + 0.5 + x * step)),
                          static_cast<int>(std::floor(from.y + 0.5 + y * step))};
        visit(pixel);
        if (mask.solid(pixel)) {
            return;
        }
    }
}

/// Where a body can get by crossing into no more than the margin's tiles, and with how many.
inline std::map<Pixel, int> standingRoomAround(const PixelMask& mask, Pixel from, const Margins& margins) {
    std::map<Pixel, int> steps{{from, 0}};
    for (std::deque<Pixel> open{from}; !open.empty();) {
        const Pixel pixel = open.front();
        open.pop_front();
        for (const Tile step : sideSteps) {
            const Pixel next = mask.lap().wrapped(pixel + Pixel{step.x, step.y});
            const bool crosses = tileOf(next) != tileOf(pixel);
            const int count = steps.at(pixel) + (crosses ? 1 : 0);
            const auto known = steps.find(next);
            if (count <= margins.steps &&
                (known != steps.end() ? count < known->second : discFits(mask, next, margins.bodyRadius))) {
                steps[next] = count;
                open.insert(crosses ? open.end() : open.begin(), next);
            }
        }
    }
    return steps;
}

inline bool mayShow(const PixelMask& mask, Pixel own, Pixel rival, int torchPixels) {
    bool seen = false;
    const auto lookFrom = [&](Pixel eye) {
        if (!seen && within(eye, own, leanPixels + 3) && within(eye, rival, torchPixels + 2)) {
            march(mask, eye, std::atan2(rival.y - eye.y, rival.x - eye.x), torchPixels + 2,
                  [&](Pixel pixel) { seen = seen || within(pixel, rival, 1); });
        }
    };
    lookFrom(own);
    for (int y = -leanPixels - 2; y <= leanPixels + 2 && !seen; y += 2) {
        for (int x = -leanPixels - 2; x <= leanPixels + 2; x += 2) {
            lookFrom(own + Pixel{x, y});
        }
    }
    return seen;
}

/// The server's last two seconds, by tick.
using Worlds = std::map<Tick, World>;

/// Decodes all that one client is told, and holds it against the server's world.
class Auditor {
public:
    Auditor(std::string name, const Worlds& worlds, const Margins& margins)
        : m_name(std::move(name)), m_worlds(&worlds), m_margins(margins) {}

    void observe(const server::Match& match) {
        const World& world = match.world();
        if (std::exchange(m_floor, world.stage.floor) != world.stage.floor || world.tick <= world.stage.startsAt) {
            const std::vector<protocol::Racer> racers = match.roster().racers;
            m_seat = static_cast<Seat>(std::ranges::find(racers, m_name, &protocol::Racer::name) - racers.begin());
            if (m_seat < std::ssize(racers) && !world.scores.at(m_seat).isOut()) {
                floorsRaced.insert(m_floor);
            }
        }
        if (!floorsRaced.contains(m_floor)) {
            return;
        }
        if (world.scores.at(m_seat).isDone()) {
            m_finishedFloors.insert(m_floor);
        }
        const Transform& place = world.transforms.at(m_seat);
        Allowance& allowance = m_allowances[{world.stage.floor, place.maze}];
        if (world.scores.at(m_seat).finishedAt.value_or(world.tick) < world.tick) {
            return;
        }
        forEachTile(floodlit(world, m_seat, place.position) ? world.mask(place.maze).size() : Tile{}, [&](Tile tile) {
            if (floodlit(world, m_seat, centreOf(tile))) {
                allowance.allowedSince.try_emplace(tile, world.tick);
            }
        });
        if (allowance.stoodOn.contains(pixelOf(place.position))) {
            return;
        }
        const PixelMask& mask = world.mask(place.maze);
        std::map<Tile, std::vector<Pixel>> byTile;
        for (const auto& [pixel, steps] : standingRoomAround(mask, pixelOf(place.position), m_margins)) {
            byTile[tileOf(pixel)].push_back(pixel);
            if (steps == 0) {
                allowance.stoodOn.insert(pixel);
            }
        }
        for (const auto& [tile, pixels] : byTile) {
            allowAllSeenFrom(mask, tile, pixels, world.tick, allowance);
        }
    }

    void hear(const net::Message& message) {
        if (message.delivery == net::Delivery::Unreliable) {
            lookForSecrets(message.bytes);
            audit(m_reader.read(message.bytes).value());
            return;
        }
        const protocol::Notice notice = protocol::decodeNotice(message.bytes).value();
        if (std::holds_alternative<protocol::StreamPacket>(notice)) {
            hearStream(std::get<protocol::StreamPacket>(notice), message.bytes);
            return;
        }
        expect(protocol::encode(notice) == message.bytes, "a field that the client does not read");
        lookForSecrets(message.bytes);
        if (const auto* reveal = std::get_if<protocol::Reveal>(&notice)) {
            expect(hasEnded(reveal->record.floor), "the whole floor");
        }
    }

    /// What the server makes of the spectator stream for a browser.
    void hearForBrowser(const viewer::Json& message) {
        lookForSecrets(asBytes(viewer::textOf(message)));
        if (message.contains("floor")) {
            ++clipsChecked;
            expect(message["floor"]["startsAt"] != latest().stage.startsAt || hasEnded(latest().stage.floor), "a clip");
        }
    }

    int clipsChecked = 0;
    std::set<int> floorsRaced;
    std::set<int> floorsStreamed;
    std::set<std::string> leaks;
    int tilesChecked = 0;
    int rivalsChecked = 0;

private:
    struct Allowance {
        std::set<Pixel> stoodOn;
        std::set<Pixel> lookedFrom;
        std::map<Tile, Tick> allowedSince;
    };

    const World& latest() const { return m_worlds->rbegin()->second; }
    bool hasEnded(int floor) const { return floor < latest().stage.floor || latest().tick >= latest().stage.endsAt; }

    void allowAllSeenFrom(const PixelMask& mask, Tile tile, const std::vector<Pixel>& places, Tick tick,
                          Allowance& allowance) const {
        constexpr int rays = 720;
        for (const Tile step : sideSteps) {
            if (!isFloor(mask, tile + step)) {
                allowance.allowedSince.try_emplace(mask.lap().wrapped(tile + step), tick);
            }
        }
        for (const Pixel offset :
             std::array<Pixel, 8>{{{2, 2}, {13, 2}, {2, 13}, {13, 13}, {4, 4}, {11, 4}, {4, 11}, {11, 11}}}) {
            const Pixel eye = std::ranges::min(
                places, {}, [&](Pixel place) { return lengthSquared(place - cornerOf(tile) - offset); });
            if (!allowance.lookedFrom.insert(eye).second) {
                continue;
            }
            for (int ray = 0; ray < rays; ++ray) {
                Tile last{-1, -1};
                march(mask, eye, 2 * std::numbers::pi * ray / rays, m_margins.torchPixels + 1, [&](Pixel pixel) {
                    if (std::exchange(last, tileOf(pixel)) != tileOf(pixel)) {
                        allowance.allowedSince.try_emplace(mask.lap().wrapped(last), tick);
                    }
                });
            }
        }
    }

    /// It shows a whole floor, so it is only for one that has ended, or that the racer has raced to their own end.
    void hearStream(const protocol::StreamPacket& packet, ByteView bytes) {
        lookForSecrets(bytes);
        for (const Bytes& encoded : packet.entries) {
            const protocol::StreamEntry entry = protocol::decodeStreamEntry(encoded).value();
            if (const auto* start = std::get_if<protocol::FloorStart>(&entry)) {
                m_streamedFloor = start->floor;
            }
            floorsStreamed.insert(m_streamedFloor);
            expect(hasEnded(m_streamedFloor) || m_finishedFloors.contains(m_streamedFloor), "the spectator stream");
        }
    }

    void expect(bool fair, const char* what) {
        if (!fair) {
            leaks.insert(what);
        }
    }

    /// The seed as text and as bytes, and the keys that the mazes are drawn from.
    void lookForSecrets(ByteView bytes) {
        if (m_worlds->empty()) {
            return;
        }
        const World& world = latest();
        if (world.tick + 1 >= world.stage.endsAt + world.tuning.intermissionTicks &&
            !findMode(world.options.mode)->goesOn(world)) {
            return;
        }
        const std::string& seed = world.options.seed;
        const auto holds = [&](ByteView secret) { return contains(asText(bytes), asText(secret.first(8))); };
        expect(!holds(asBytes(seed)) && !holds(fromHex(seed).value()), "the seed");
        for (int maze = 0; maze < 3; ++maze) {
            const Digest key =
                Hasher("mazerace random stream").add(seed).add("walls").add(world.stage.floor).add(maze).digest();
            expect(!holds(key), "a maze's key");
        }
    }

    /// Of another's doings, only what the scores and the stage say anyway, or what happens to something in sight.
    bool mayBeTold(const Event& event, const View& view) const {
        using namespace event;
        const bool news = std::set{quotaMet,   teleported, finished,    guardianWoke, guardianFell,
                                   prizeTaken, orbEaten,   mazeCleared, gemTaken,     itemHit}
                              .contains(event.kind);
        const EntityId subject = event.entity != 0 ? event.entity : event.seat;
        const auto told = m_lastToldOf.find(subject);
        // It may have been in sight only for a snapshot that was lost.
        const auto wasInSight = [&](const auto& entry) {
            const Transform* place = entry.second.transforms.find(subject);
            const Vec own = entry.second.transforms.at(m_seat).position;
            const PixelMask& mask = entry.second.mask(view.maze);
            return place != nullptr && (within(mask.lap().nearest(place->position, own), own,
                                               entry.second.options.mode == "haunt" ? m_margins.glintUnits : 0) ||
                                        floodlit(entry.second, m_seat, place->position) ||
                                        mayShow(mask, pixelOf(own), pixelOf(mask.lap().nearest(place->position, own)),
                                                m_margins.torchPixels));
        };
        return event.seat == m_seat ||
               (!event.place && ((news && event.entity == 0) || findById(view.things, subject) != nullptr ||
                                 (told != m_lastToldOf.end() && told->second >= event.tick) ||
                                 std::any_of(m_worlds->lower_bound(event.tick),
                                             m_worlds->upper_bound(event.tick + protocol::frameTicks), wasInSight)));
    }

    void audit(const protocol::Snapshot& snapshot) {
        const View& view = snapshot.view;
        if (!floorsRaced.contains(view.stage.floor)) {
            leaks.insert("a view of a floor that it does not race");
            return;
        }
        const World& world = m_worlds->at(view.tick);
        const Transform& own = world.transforms.at(m_seat);
        const Allowance& allowance = m_allowances.at({world.stage.floor, own.maze});
        const auto allowed = [&](Tile tile) {
            const auto since = allowance.allowedSince.find(tile);
            return since != allowance.allowedSince.end() && since->second <= view.tick;
        };
        for (const RevealedTile& revealed : snapshot.tiles) {
            expect(allowed(revealed.tile), "a tile");
            ++tilesChecked;
        }
        for (const Event& event : snapshot.events) {
            expect(mayBeTold(event, view), "an event");
        }
        for (const Thing& thing : view.things) {
            m_lastToldOf[thing.id] = view.tick;
            const Transform* place = world.transforms.find(thing.id);
            expect(place == nullptr || place->maze == own.maze, "something in another maze");
            const PixelMask& mask = world.mask(own.maze);
            const Vec nearest = mask.lap().nearest(thing.position, own.position);
            const int snuffed = world.walkers.at(m_seat).torchRadius ? 2 : 1;
            if (glintsThroughWalls(thing.kind) && within(nearest, own.position, m_margins.glintUnits / snuffed)) {
                continue;
            }
            expect(thing.kind != kind::coin || thing.detail == 0, "that a far coin is dark");
            if (thing.kind == kind::rival || typeOf(thing.kind).moves) {
                expect(floodlit(world, m_seat, nearest) ||
                           mayShow(mask, pixelOf(own.position), pixelOf(nearest), m_margins.torchPixels / snuffed),
                       "a rival or an enemy");
                ++rivalsChecked;
            } else {
                expect(allowed(tileOf(thing.position)), "an object");
            }
        }
    }

    std::string m_name;
    const Worlds* m_worlds;
    Margins m_margins;
    Seat m_seat = 0;
    int m_floor = 0;
    protocol::SnapshotReader m_reader;
    std::set<int> m_finishedFloors;
    int m_streamedFloor = 0;
    std::map<EntityId, Tick> m_lastToldOf;
    std::map<std::pair<int, int>, Allowance> m_allowances;
};

} // namespace mazerace::test
