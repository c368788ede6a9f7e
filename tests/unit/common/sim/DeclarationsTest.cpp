// What follows from a component's declaration, for every component of every mode.
#include "common/replay/SavedWorld.hpp"
#include "common/sim/mode/Mode.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Components.hpp"
#include "tests/support/Seeds.hpp"

#include <set>

namespace mazerace::test {
namespace {

/// Gives every list an item and every optional a value, so that each field is there to be changed.
class Filler final : public FieldVisitor {
    std::int64_t number(const Field& /*field*/, std::int64_t value) override { return value; }
    std::size_t enter(const Field& /*field*/, Shape /*shape*/, std::size_t items) override {
        return std::max<std::size_t>(items, 1);
    }
};

/// Lists the numbers, and changes one of those of the first item of each list, but for the ids of a table's rows.
class Changer final : public FieldVisitor {
public:
    explicit Changer(int which = -1) : m_countdown(which) {}

    std::string changed;
    std::vector<std::int64_t> numbers;

private:
    struct Open {
        Shape shape = Shape::Struct;
        const char* name = "";
        int items = 0;
    };

    std::int64_t number(const Field& field, std::int64_t value) override {
        count();
        const bool first =
            std::ranges::none_of(m_open, [](const Open& at) { return at.shape == Shape::List && at.items > 1; });
        const bool rowId = m_open.size() == 2 && std::string_view(field.name) == "id" &&
                           std::string_view(m_open[0].name) != "requests";
        if (first && !rowId && m_countdown-- == 0) {
            changed = field.name;
            value += value == 0 || value < field.bounds.high ? 1 : -1;
        }
        return numbers.emplace_back(value);
    }

    std::size_t enter(const Field& field, Shape shape, std::size_t items) override {
        count();
        m_open.push_back({shape, field.name});
        return items;
    }

    void leave(const Field& /*field*/, Shape /*shape*/) override { m_open.pop_back(); }

    void count() {
        if (!m_open.empty()) {
            ++m_open.back().items;
        }
    }

    int m_countdown;
    std::vector<Open> m_open;
};

void visitAll(World& world, FieldVisitor& visitor, const Declaration* only = nullptr) {
    forEachComponent(world, [&](const Declaration& declaration, const FieldsFunction& fields) {
        if (only == nullptr || only == &declaration) {
            fields(visitor);
        }
    });
}

std::vector<std::int64_t> numbersIn(World world) {
    Changer lister;
    visitAll(world, lister);
    return lister.numbers;
}

} // namespace

TEST_CASE("Each declared field changes the hash, and survives a save") {
    const Mode& mode = *modes()[GENERATE(range(std::size_t{0}, modes().size()))];
    World filled =
        mode.create({.mode = std::string(mode.name()), .seed = seed(), .mazeCells = mode.traits().fewestCells});
    mode.join(filled, 0);
    filled.mazes.resize(3, filled.mazes.front()); // So that a place can be in another.
    filled.arrivals.resize(3);
    Filler filler;
    visitAll(filled, filler);
    std::vector<const Declaration*> declarations;
    forEachComponent(filled, [&](const Declaration& each, const FieldsFunction&) { declarations.push_back(&each); });
    const auto inWorld = [](const ComponentType& type) { return type.declaration->scope <= Declaration::Scope::Floor; };
    CHECK(std::ssize(declarations) == 4 + std::ranges::count_if(mode.traits().components(), inWorld));

    std::set<std::string> unhashed;
    int fields = 0;
    for (const Declaration* declaration : declarations) {
        for (int which = 0;; ++which, ++fields) {
            World world = filled;
            Changer changer(which);
            visitAll(world, changer, declaration);
            if (changer.changed.empty()) {
                break;
            }
            CAPTURE(seed(), mode.name(), declaration->name, changer.changed);
            REQUIRE(numbersIn(world) != numbersIn(filled));
            if (stateHashOf(world) == stateHashOf(filled)) {
                unhashed.insert(declaration->name);
            }
            const auto saved = replay::decodeWorld(replay::encodeWorld({world}), mode.traits(), world.options);
            CHECK(numbersIn(saved.value().world) == numbersIn(world));
        }
    }
    CHECK(fields >= 25);
    // These two are settled with the floor's walls, and the hashes in stored replays are without them.
    CHECK(unhashed ==
          (mode.name() == "haunt" ? std::set<std::string>{"lights", "fright"} : std::set<std::string>{"lights"}));
}

TEST_CASE("A world has no place for a component that its mode does not declare") {
    const World world = findMode("race")->create({.seed = seed()});
    CHECK_THROWS_WITH(world.table<Enemy>(), "there is no enemies");
}

TEST_CASE("No two components of a mode share a name, or a field of a message") {
    for (const Mode* mode : modes()) {
        std::set<std::string> names;
        std::set<int> inSnapshot;
        std::set<int> inFrame;
        for (const ComponentType& type : mode->traits().components()) {
            const Declaration& declaration = *type.declaration;
            CAPTURE(mode->name(), declaration.name);
            CHECK(names.insert(declaration.name).second);
            if (declaration.audience == Declaration::Audience::Owner) {
                CHECK((declaration.snapshotNumber >= 18 && inSnapshot.insert(declaration.snapshotNumber).second));
                CHECK((declaration.scope == Declaration::Scope::View ||
                       (declaration.frameNumber >= 10 && inFrame.insert(declaration.frameNumber).second)));
            }
        }
    }
}

} // namespace mazerace::test
