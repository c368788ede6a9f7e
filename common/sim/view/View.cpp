#include "common/sim/view/View.hpp"

namespace mazerace {

const Score& View::score() const {
    const auto row = std::ranges::find(scores, seat, &SeatScore::seat);
    if (row == scores.end()) {
        throw std::out_of_range("a view lacks its own score");
    }
    return row->score;
}

const std::shared_ptr<KnownMaze>& KnownFloor::enter(const View& view) {
    if (std::exchange(m_floor, view.stage.floor) != view.stage.floor) {
        m_mazes.clear();
    }
    std::shared_ptr<KnownMaze>& maze = m_mazes[view.maze];
    if (!maze) {
        maze = std::make_shared<KnownMaze>(view.mazeSize, view.tuning.wraps);
    }
    return maze;
}

int KnownFloor::tileCount() const {
    int count = 0;
    for (const auto& [index, maze] : m_mazes) {
        count += static_cast<int>(maze->tiles().size());
    }
    return count;
}

std::optional<Vec> exitAmong(const std::vector<Prop>& props, int maze) {
    const auto found = std::ranges::find_if(
        props, [&](const Prop& prop) { return prop.maze == maze && prop.thing.kind == kind::exit; });
    return found != props.end() ? std::optional(found->thing.position) : std::nullopt;
}

World worldFromView(const ModeTraits& mode, const View& view, const KnownMaze& maze) {
    World world(mode);
    world.confirmedAt = view.tick;
    world.tuning = view.tuning;
    world.tick = view.tick;
    world.stage = view.stage;
    world.mazes.resize(static_cast<std::size_t>(view.maze));
    world.mazes.push_back(maze.sharedMask());
    world.transforms.set(view.seat, {view.maze, view.position});
    world.walkers.set(view.seat, view.walker);
    world.scores.set(view.seat, view.score());
    for (const auto& [declaration, table] : world.tables) {
        if (const AnyValue* own = view.own.find(*declaration)) {
            table->setRow(view.seat, *own);
        }
    }
    for (const Thing& thing : view.things) {
        const Declaration* component = typeOf(thing.kind).predictedAs;
        if (AnyTable* table = component != nullptr ? world.tables.find(*component) : nullptr) {
            table->addThing(thing);
            world.transforms.set(thing.id, {view.maze, thing.position});
        }
    }
    return world;
}

View viewAfter(View view, const World& predicted) {
    view.ticksPredicted += predicted.tick - std::exchange(view.tick, predicted.tick);
    view.position = predicted.transforms.at(view.seat).position;
    view.walker = predicted.walkers.at(view.seat);
    std::ranges::find(view.scores, view.seat, &SeatScore::seat)->score = predicted.scores.at(view.seat);
    for (const auto& [declaration, table] : predicted.tables) {
        if (declaration->predicted && view.own.find(*declaration) != nullptr) {
            table->copyRow(view.seat, view.own);
        }
    }
    for (const auto& [declaration, value] : predicted.stage.shared) {
        if (declaration->predicted) {
            view.stage.shared.at(*declaration).assign(*value);
        }
    }

    std::vector<Prop> props;
    addProps(predicted, false, props);
    std::erase_if(view.things, [&](const Thing& thing) {
        const Declaration* component = typeOf(thing.kind).predictedAs;
        const Prop* prop = findById(props, thing.id);
        return component != nullptr && !component->fixed && (prop == nullptr || prop->taken(view.seat));
    });
    for (Thing& thing : view.things) {
        const Prop* prop = findById(props, thing.id);
        thing = prop != nullptr ? prop->thing : thing;
    }
    return view;
}

} // namespace mazerace
