#include "tests/support/Catch.hpp"
#include "tests/support/Masks.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/support/Simulation.hpp"

#include <cmath>
#include <numbers>

namespace mazerace::test {
namespace {

// The stated margins, written out again so that the product cannot widen them unnoticed.
constexpr int torchPixels = 5 * tilePixels;
constexpr int marginSteps = 3;
constexpr int leanPixels = tilePixels;
constexpr int glintUnits = 8 * tileUnits;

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

/// Where a body can get by crossing into no more than marginSteps tiles, and with how many.
std::map<Pixel, int> standingRoomAround(const PixelMask& mask, Pixel from) {
    constexpr int bodyRadius = 4;
    std::map<Pixel, int> steps{{from, 0}};
    for (std::deque<Pixel> open{from}; !open.empty();) {
        const Pixel pixel = open.front();
        open.pop_front();
        for (const Tile step : sideSteps) {
            const Pixel next = pixel + Pixel{step.x, step.y};
            const bool crosses = tileOf(next) != tileOf(pixel);
            const int count = steps.at(pixel) + (crosses ? 1 : 0);
            const auto known = steps.find(next);
            if (count <= marginSteps &&
                (known != steps.end() ? count < known->second : discFits(mask, next, bodyRadius))) {
                steps[next] = count;
                open.insert(crosses ? open.end() : open.begin(), next);
            }
        }
    }
    return steps;
}

bool rivalMayShow(const PixelMask& mask, Pixel own, Pixel rival) {
    bool seen = false;
    forEachTile({leanPixels + 3, leanPixels + 3}, [&](Tile cell) {
        const Pixel eye = own + Pixel{2 * cell.x - leanPixels - 2, 2 * cell.y - leanPixels - 2};
        if (!seen && within(eye, own, leanPixels + 3) && within(eye, rival, torchPixels + 2)) {
            march(mask, eye, std::atan2(rival.y - eye.y, rival.x - eye.x), torchPixels + 2,
                  [&](Pixel pixel) { seen = seen || within(pixel, rival, 1); });
        }
    });
    return seen;
}

/// Decodes all that one racer is told, and holds it against the server's world.
class Auditor {
public:
    explicit Auditor(Seat seat) : m_seat(seat) {}

    void observe(const World& world) {
        m_worlds[world.tick] = world;
        if (world.scores.at(m_seat).finishedAt) {
            m_finishedFloors.insert(world.stage.floor);
        }
        std::erase_if(m_worlds, [&](const auto& old) { return old.first < world.tick - 120; });
        const Transform& place = world.transforms.at(m_seat);
        Allowance& allowance = m_allowances[{world.stage.floor, place.maze}];
        if (allowance.stoodOn.contains(pixelOf(place.position))) {
            return;
        }
        const PixelMask& mask = world.mask(place.maze);
        std::map<Tile, std::vector<Pixel>> byTile;
        for (const auto& [pixel, steps] : standingRoomAround(mask, pixelOf(place.position))) {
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
        if (std::holds_alternative<protocol::Reel>(notice)) {
            hearStream(std::get<protocol::Reel>(notice), message.bytes);
            return;
        }
        expect(protocol::encode(notice) == message.bytes, "a field that the client does not read");
        if (m_worlds.empty()) {
            return;
        }
        const World& world = m_worlds.rbegin()->second;
        const auto* results = std::get_if<protocol::Results>(&notice);
        const bool over =
            world.stage.isLastFloor() && world.tick + 1 >= world.stage.endsAt + world.tuning.intermissionTicks;
        if (results == nullptr || !over) {
            lookForSecrets(message.bytes);
        }
        if (const auto* reveal = std::get_if<protocol::Reveal>(&notice)) {
            expect(reveal->record.floor <= world.stage.floor - (world.tick < world.stage.endsAt ? 1 : 0),
                   "the whole floor");
        }
    }

    std::set<std::string> leaks;
    int tilesChecked = 0;
    int rivalsChecked = 0;

private:
    struct Allowance {
        std::set<Pixel> stoodOn;
        std::set<Pixel> lookedFrom;
        std::map<Tile, Tick> allowedSince;
    };

    static void allowAllSeenFrom(const PixelMask& mask, Tile tile, const std::vector<Pixel>& places, Tick tick,
                                 Allowance& allowance) {
        constexpr int rays = 720;
        for (const Tile step : sideSteps) {
            if (!isFloor(mask, tile + step)) {
                allowance.allowedSince.try_emplace(tile + step, tick);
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
                march(mask, eye, 2 * std::numbers::pi * ray / rays, torchPixels + 1, [&](Pixel pixel) {
                    if (std::exchange(last, tileOf(pixel)) != tileOf(pixel)) {
                        allowance.allowedSince.try_emplace(last, tick);
                    }
                });
            }
        }
    }

    /// It shows a whole floor, so it is only for one that the racer has finished.
    void hearStream(const protocol::Reel& reel, ByteView bytes) {
        lookForSecrets(bytes);
        for (const Bytes& encoded : reel.takes) {
            const protocol::Take take = protocol::decodeTake(encoded).value();
            if (const auto* start = std::get_if<protocol::FloorStart>(&take)) {
                m_streamedFloor = start->floor;
            }
            expect(m_finishedFloors.contains(m_streamedFloor), "the spectator stream");
        }
    }

    void expect(bool fair, const char* what) {
        if (!fair) {
            leaks.insert(what);
        }
    }

    /// The seed as text and as bytes, and the keys that the mazes are drawn from.
    void lookForSecrets(ByteView bytes) {
        const World& world = m_worlds.rbegin()->second;
        const std::string& seed = world.options.seed;
        const auto holds = [&](ByteView secret) { return contains(asText(bytes), asText(secret.first(8))); };
        expect(!holds(asBytes(seed)) && !holds(fromHex(seed).value()), "the seed");
        for (int maze = 0; maze < 3; ++maze) {
            const Digest key =
                Hasher("mazerace random stream").add(seed).add("walls").add(world.stage.floor).add(maze).digest();
            expect(!holds(key), "a maze's key");
        }
    }

    void audit(const protocol::Snapshot& snapshot) {
        const View& view = snapshot.view;
        const World& world = m_worlds.at(view.tick);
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
        for (const Thing& thing : view.things) {
            const Transform& place = world.transforms.at(thing.id);
            expect(place.maze == own.maze, "something in another maze");
            if (thing.kind == Thing::Kind::Rival) {
                expect(rivalMayShow(world.mask(own.maze), pixelOf(own.position), pixelOf(place.position)), "a rival");
                ++rivalsChecked;
            } else {
                const bool glints = thing.kind == Thing::Kind::Coin && within(place.position, own.position, glintUnits);
                expect(glints || allowed(tileOf(place.position)), "an object");
            }
        }
    }

    Seat m_seat;
    protocol::SnapshotReader m_reader;
    std::set<int> m_finishedFloors;
    int m_streamedFloor = 0;
    std::map<Tick, World> m_worlds;
    std::map<std::pair<int, int>, Allowance> m_allowances;
};

struct AuditedMatch {
    AuditedMatch()
        : sim(seed(), {.room = {.match = {.floors = 3}, .fillTo = 6}}),
          racer(&sim.join("Audited", link(80ms, 10ms, 0.03))) {
        racer->skill = bots::Skill::Normal;
        racer->client->watch([this](const net::Message& message) { auditor.hear(message); });
        sim.afterServerTick = [this] {
            if (sim.match() != nullptr) {
                auditor.observe(sim.world());
            }
        };
    }

    Simulation sim;
    Player* racer;
    Auditor auditor{0};
};

} // namespace

TEST_CASE("The dark holds in all that a racer receives in a match") {
    CAPTURE(seed());
    AuditedMatch match;
    REQUIRE(match.sim.runMatch());
    CAPTURE(match.auditor.leaks);
    CHECK(match.auditor.leaks.empty());
    CHECK(match.auditor.tilesChecked > 500);
    CHECK(match.auditor.rivalsChecked > 200);
}

TEST_CASE("The audit of the dark catches each kind of leak") {
    CAPTURE(seed());
    AuditedMatch match;
    const auto rivalOutOfSight = [&] {
        return match.racer->racing() && !within(match.sim.world().transforms.at(1).position,
                                                match.sim.world().transforms.at(0).position, 7 * tileUnits);
    };
    match.racer->pilot = [](const View&, const auto&) { return Input{}; };
    REQUIRE(match.sim.runUntil(rivalOutOfSight));
    REQUIRE(match.auditor.leaks.empty());

    const World& world = match.sim.world();
    Vision vision;
    vision.update(world);
    const View honest = vision.viewOf(world, 0);
    const auto leaksOf = [&](const net::Message& message) {
        Auditor auditor = match.auditor;
        auditor.hear(message);
        return auditor.leaks;
    };
    const auto snapshot = [&](const View& view, const std::vector<Tile>& tiles) {
        return net::Message{net::Delivery::Unreliable,
                            protocol::SnapshotWriter(99, "race").write(view, tiles, world.mask(0), {})};
    };
    const auto showing = [&](const Thing& thing) {
        View view = honest;
        view.things = {thing};
        return snapshot(view, {});
    };
    const auto notice = [](const protocol::Notice& said) {
        return net::Message{net::Delivery::Reliable, protocol::encode(said)};
    };
    using Leaks = std::set<std::string>;

    const Tile farCorner{tileOf(honest.position).x > 9 ? 0 : 18, tileOf(honest.position).y > 9 ? 0 : 18};
    CHECK(leaksOf(snapshot(honest, vision.revealed(0, 0))).empty());
    CHECK(leaksOf(snapshot(honest, {farCorner})) == Leaks{"a tile"});
    CHECK(leaksOf(showing({1, Thing::Kind::Rival, world.transforms.at(1).position})).contains("a rival"));
    CHECK(leaksOf(showing({world.exits.begin()->id, Thing::Kind::Exit, world.exitOf(0)})) == Leaks{"an object"});
    CHECK(leaksOf(notice(protocol::Declined{world.options.seed})) == Leaks{"the seed"});
    CHECK(leaksOf(notice(match.sim.match()->reveal())) == Leaks{"the whole floor"});
}

} // namespace mazerace::test
