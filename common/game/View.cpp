#include "common/game/View.hpp"

namespace mazerace {

const Score& View::score() const {
    const auto own = std::ranges::find(scores, seat, &SeatScore::seat);
    if (own == scores.end()) {
        throw std::out_of_range("a view lacks its own score");
    }
    return own->score;
}

const std::shared_ptr<KnownMaze>& Atlas::enter(const View& view) {
    if (std::exchange(m_floor, view.stage.floor) != view.stage.floor) {
        m_mazes.clear();
    }
    std::shared_ptr<KnownMaze>& maze = m_mazes[view.maze];
    if (!maze) {
        maze = std::make_shared<KnownMaze>(view.mazeSize, view.tuning.wraps);
    }
    return maze;
}

int Atlas::tileCount() const {
    int count = 0;
    for (const auto& [index, maze] : m_mazes) {
        count += static_cast<int>(maze->tiles().size());
    }
    return count;
}

World worldFromView(const View& view, const KnownMaze& maze) {
    World world{.tuning = view.tuning, .tick = view.tick, .stage = view.stage};
    world.mazes.resize(static_cast<std::size_t>(view.maze));
    world.mazes.push_back(maze.sharedMask());
    world.transforms.set(view.seat, {view.maze, view.position});
    world.walkers.set(view.seat, view.walker);
    world.scores.set(view.seat, view.score());
    if (view.fighter) {
        world.fighters.set(view.seat, *view.fighter);
    }
    if (view.rover) {
        world.rovers.set(view.seat, *view.rover);
    }
    if (view.ship) {
        world.ships.set(view.seat, *view.ship);
    }

    for (const Thing& thing : view.things) {
        switch (thing.kind) {
        case Thing::Kind::Coin:
            world.coins.set(thing.id, {});
            break;
        case Thing::Kind::Teleporter:
            world.teleporters.set(thing.id, {});
            break;
        case Thing::Kind::Exit:
            world.exits.set(thing.id, {});
            break;
        case Thing::Kind::Spikes:
            world.spikes.set(thing.id, {thing.detail});
            break;
        case Thing::Kind::Web:
            world.webs.set(thing.id, {thing.detail});
            break;
        case Thing::Kind::Bolt:
            world.bolts.set(thing.id, boltFrom(thing.detail));
            break;
        case Thing::Kind::Dot:
        case Thing::Kind::Orb:
            world.dots.set(thing.id, {thing.kind == Thing::Kind::Orb});
            break;
        case Thing::Kind::Door:
            world.doors.set(thing.id, Door::from(thing.detail));
            break;
        case Thing::Kind::Keycard:
        case Thing::Kind::Artifact:
            world.prizes.set(thing.id, Prize::from(thing));
            break;
        default:
            continue;
        }
        world.transforms.set(thing.id, {view.maze, thing.position});
    }
    return world;
}

View viewAfter(View view, const World& predicted) {
    view.ticksPredicted += predicted.tick - std::exchange(view.tick, predicted.tick);
    view.position = predicted.transforms.at(view.seat).position;
    view.walker = predicted.walkers.at(view.seat);
    std::ranges::find(view.scores, view.seat, &SeatScore::seat)->score = predicted.scores.at(view.seat);
    if (view.fighter) {
        view.fighter = predicted.fighters.at(view.seat);
    }
    if (view.rover) {
        view.rover = predicted.rovers.at(view.seat);
        view.stage = predicted.stage;
    }
    if (view.ship) {
        view.ship = predicted.ships.at(view.seat);
    }
    std::erase_if(view.things, [&](const Thing& thing) {
        return (thing.kind == Thing::Kind::Coin && predicted.coins.at(thing.id).taken(view.seat)) ||
               (isFood(thing.kind) && predicted.dots.find(thing.id) == nullptr) ||
               (isPrize(thing.kind) && predicted.prizes.at(thing.id).takenBy != 0) ||
               (thing.kind == Thing::Kind::Bolt && predicted.bolts.find(thing.id) == nullptr);
    });
    for (Thing& thing : view.things) {
        if (thing.kind == Thing::Kind::Bolt) {
            thing.position = predicted.transforms.at(thing.id).position;
        }
    }
    return view;
}

} // namespace mazerace
