#include "common/sim/World.hpp"

#include "common/maze/generators/Generators.hpp"
#include "common/sim/MazeIndex.hpp"

namespace mazerace {
namespace {

class FieldHasher final : public FieldVisitor {
public:
    explicit FieldHasher(Hasher& hasher) : m_hasher(&hasher) {}

    std::string finish() {
        std::ranges::for_each(m_last, [&](std::int64_t value) { m_hasher->add(value); });
        return m_hasher->shortHex();
    }

private:
    std::int64_t number(const Field& field, std::int64_t value) override {
        field.hashedLast ? m_last.push_back(value) : void(m_hasher->add(value));
        return value;
    }

    std::size_t enter(const Field& field, Shape shape, std::size_t items) override {
        if (shape == Shape::List) {
            m_hasher->add(static_cast<std::int64_t>(items));
        } else if (items == 0 && !field.hashedLast) {
            m_hasher->add(-1);
        }
        return items;
    }

    Hasher* m_hasher;
    std::vector<std::int64_t> m_last;
};

} // namespace

template class Table<Transform>;
template class Table<Walker>;
template class Table<Score>;
template class Table<MatchTotals>;

World::World(const ModeTraits& mode) : traits(&mode), tuning(mode.tuning) {
    for (const auto& [declaration, makeTable, makeValue] : mode.components()) {
        if (makeTable != nullptr) {
            tables.put(*declaration, makeTable());
        } else if (declaration->scope == Declaration::Scope::Floor) {
            (declaration->audience == Declaration::Audience::Server ? secrets : stage.shared)
                .put(*declaration, makeValue());
        }
    }
}

void addProps(const World& world, bool fixed, std::vector<Prop>& props) {
    for (const auto& [declaration, table] : world.tables) {
        if (declaration->fixed == fixed) {
            const auto before = std::ssize(props);
            table->addProps(world.transforms, world.tick, props);
            std::ranges::inplace_merge(props, props.begin() + before, {}, &Prop::id);
        }
    }
}

std::vector<Prop> propsOf(const World& world) {
    std::vector<Prop> props;
    addProps(world, true, props);
    addProps(world, false, props);
    return props;
}

void copyComponents(const World& world, Seat seat, ComponentValues& into) {
    for (const auto& [declaration, table] : world.tables) {
        if (declaration->audience == Declaration::Audience::Owner) {
            table->copyRow(seat, into);
        }
    }
}

void forEachComponent(const World& world, const std::function<void(const Declaration&, const FieldsFunction&)>& each) {
    const auto offer = [&](const Declaration& declaration, const auto* part) {
        if (part != nullptr) {
            each(declaration, [part](FieldVisitor& visit) { showFields(*part, visit); });
        }
    };
    offer(Transform::declaration, &world.transforms);
    offer(Walker::declaration, &world.walkers);
    offer(Score::declaration, &world.scores);
    offer(MatchTotals::declaration, &world.totals);
    for (const ComponentType& type : world.traits->components()) {
        offer(*type.declaration, world.tables.find(*type.declaration));
        offer(*type.declaration, world.stage.shared.find(*type.declaration));
        offer(*type.declaration, world.secrets.find(*type.declaration));
    }
}

void prefetch(const World& world) {
    const auto all = [](const auto&... tables) { (tables.prefetch(), ...); };
    all(world.transforms, world.walkers, world.scores, world.totals);
    for (const auto& [declaration, table] : world.tables) {
        if (!declaration->fixed) {
            table->prefetch();
        }
    }
    for (const auto& walker : world.walkers) {
        const Transform& racer = world.transforms.at(walker.id);
        const PixelMask& mask = world.mask(racer.maze);
        forEachTile({3, 3},
                    [&](Tile offset) { prefetchObject(mask.shape(tileOf(racer.position) + offset - Tile{1, 1})); });
        world.indexes.at(static_cast<std::size_t>(racer.maze))->prefetch(racer.position);
    }
}

std::string hashOf(const World& world) {
    Hasher hasher("mazerace world");
    for (const auto& mask : world.mazes) {
        addToHash(hasher, *mask);
    }
    return hasher.add(stateHashOf(world)).shortHex();
}

std::string stateHashOf(const World& world) {
    Hasher hasher("mazerace state");
    hasher.add(world.options.mode).add(world.options.seed).add(world.tick).add(world.over ? 1 : 0).add(world.nextId);
    FieldHasher visitor(hasher);
    showFields(world.stage, visitor);
    forEachComponent(world, [&](const Declaration& declaration, const FieldsFunction& fields) {
        if (declaration.hashed) {
            fields(visitor);
        }
    });
    return visitor.finish();
}

} // namespace mazerace
