#include "common/replay/SavedWorld.hpp"

#include "common/protocol/detail/SharedCodecs.hpp"
#include "common/sim/Walking.hpp"
#include "proto/save.pb.h"

namespace mazerace::replay {
namespace {

using namespace protocol::detail;
using SavedNumbers = google::protobuf::RepeatedField<std::int64_t>;

class SaveWriter final : public FieldVisitor {
public:
    explicit SaveWriter(SavedNumbers& out) : m_out(&out) {}

private:
    std::int64_t number(const Field& /*field*/, std::int64_t value) override {
        if (!m_counts.empty() && m_counts.back()) {
            ++(*m_out)[*m_counts.back()];
        }
        m_out->Add(value);
        return value;
    }

    std::size_t enter(const Field& field, Shape shape, std::size_t items) override {
        number(field, shape == Shape::Struct ? 0 : static_cast<std::int64_t>(items));
        m_counts.push_back(shape == Shape::Struct ? std::optional(m_out->size() - 1) : std::nullopt);
        return items;
    }

    void leave(const Field& /*field*/, Shape /*shape*/) override { m_counts.pop_back(); }

    SavedNumbers* m_out;
    std::vector<std::optional<int>> m_counts; ///< For each open struct, where its number of fields stands.
};

/// Fields that an older save lacks keep their defaults.
class SaveReader final : public FieldVisitor {
public:
    explicit SaveReader(const SavedNumbers& in) : m_rest(in.data(), static_cast<std::size_t>(in.size())) {}

    bool readAll() const { return fault() == nullptr && m_rest.empty(); }

private:
    static constexpr std::int64_t notStruct = -1;
    static constexpr std::int64_t mostItems = 8192;

    std::int64_t number(const Field& field, std::int64_t value) override {
        if (m_left.empty() ? m_rest.empty() : m_left.back() == 0) {
            return value;
        }
        if (!m_left.empty() && m_left.back() != notStruct) {
            --m_left.back();
        }
        return require(!m_rest.empty(), field.name) ? std::exchange(m_rest, m_rest.subspan(1)).front() : value;
    }

    std::size_t enter(const Field& field, Shape shape, std::size_t /*items*/) override {
        std::int64_t count = number(field, 0);
        require(count >= 0 && count <= (shape == Shape::Optional ? 1 : mostItems), field.name);
        count = fault() == nullptr ? count : 0;
        m_left.push_back(shape == Shape::Struct ? count : notStruct);
        return static_cast<std::size_t>(count);
    }

    void leave(const Field& field, Shape /*shape*/) override {
        require(m_left.back() <= 0, field.name);
        m_left.pop_back();
    }

    std::span<const std::int64_t> m_rest;
    std::vector<std::int64_t> m_left; ///< For each open struct, how many of its fields are still to come.
};

/// What everyone may know of the floor is in the stage instead.
void forEachSaved(const World& world, const std::function<void(const char*, const FieldsFunction&)>& each) {
    forEachComponent(world, [&](const Declaration& declaration, const FieldsFunction& fields) {
        if (declaration.audience != Declaration::Audience::Everyone) {
            each(declaration.name, fields);
        }
    });
    each("start", [&](FieldVisitor& visit) { visit({"start"}, const_cast<Transform&>(world.start)); });
}

} // namespace

Bytes encodeWorld(const SavedWorld& saved) {
    const World& world = saved.world;
    wire::Save out;
    out.set_tick(natural(world.tick));
    out.set_next_id(natural(world.nextId));
    writeFields(*out.mutable_stage(), world.stage, world.stage.shared);
    FloorRecord floor = floorOf(world);
    floor.trails = saved.trails;
    writeRecord(*out.mutable_floor(), floor);
    forEachSaved(world, [&](const char* name, const FieldsFunction& fields) {
        wire::Save::Table& table = *out.add_tables();
        table.set_name(name);
        SaveWriter writer(*table.mutable_values());
        fields(writer);
    });
    return serialise(out);
}

Result<SavedWorld> decodeWorld(ByteView bytes, const ModeTraits& mode, const MatchOptions& options) {
    wire::Save in;
    LimitChecker check;
    check.parse(in, bytes);
    FloorRecord floor = readRecord(in.floor(), check);
    SavedWorld saved{World(mode), std::move(floor.trails)};
    World& world = saved.world;
    world.options = options;
    world.board = options.map ? options.map->content->board : nullptr;
    world.tick = check.upTo(in.tick(), maxTick, "tick");
    world.nextId = check.upTo(in.next_id(), maxId, "id");
    world.stage = readStage(in.stage(), mode, check);
    for (const FloorRecord::Maze& maze : floor.mazes) {
        auto mask = std::make_shared<PixelMask>(*maze.mask);
        if (world.tuning.wraps) {
            mask->joinEdges();
        }
        world.mazes.push_back(mask);
        world.arrivals.push_back(maze.arrival);
    }
    forEachSaved(world, [&](std::string_view name, const FieldsFunction& fields) {
        if (const auto table = std::ranges::find(in.tables(), name, &wire::Save::Table::name);
            table != in.tables().end()) {
            SaveReader reader(table->values());
            fields(reader);
            check.require(reader.readAll(), "table");
        }
    });
    return check.finish(std::move(saved));
}

bool holdsTogether(const World& world, std::size_t seats) {
    const auto seated = [&](const AnyTable& table) {
        const std::vector<EntityId> ids = table.ids();
        return ids.size() == seats && std::cmp_equal(ids.back(), seats - 1);
    };
    const auto placed = [&](EntityId id) { return id >= maxSeats && world.transforms.find(id) != nullptr; };
    const auto inside = [&](const auto& row) {
        const auto& [maze, position] = row.component;
        return row.id < world.nextId && maze < std::ssize(world.mazes) && world.mask(maze).contains(tileOf(position));
    };
    const auto stands = [&](const auto& row) {
        return world.transforms.find(row.id) != nullptr && canStand(world, world.transforms.at(row.id));
    };
    const auto whole = [&](const ComponentSet<AnyTable>::Entry& entry) {
        return entry.first->scope == Declaration::Scope::Racer ? seated(*entry.second)
                                                               : std::ranges::all_of(entry.second->ids(), placed);
    };
    const auto accepts = [&](const Feature* feature) { return feature->isSound == nullptr || feature->isSound(world); };
    const Stage& stage = world.stage;
    if (!seated(world.scores) || !seated(world.totals) || !seated(world.walkers) || !canStand(world, world.start) ||
        !std::ranges::all_of(world.transforms, inside) || !std::ranges::all_of(world.walkers, stands) ||
        !std::ranges::all_of(world.tables, whole) ||
        world.tick >= stage.intermissionEnd(world.tuning.intermissionTicks) ||
        stage.floorCount != world.traits->floorCount(world.options.floors) ||
        stage.floor > (stage.floorCount > 0 ? stage.floorCount : maxFloors) ||
        !std::ranges::all_of(world.traits->features, accepts)) {
        return false;
    }
    const std::vector<Prop> props = propsOf(world);
    bool sound = std::ranges::adjacent_find(props, {}, &Prop::id) == props.end();
    for (int maze = 0; maze < std::ssize(world.mazes); ++maze) {
        sound = sound && exitAmong(props, maze);
    }
    return sound;
}

} // namespace mazerace::replay
