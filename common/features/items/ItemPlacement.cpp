#include "common/features/items/ItemPlacement.hpp"

#include "common/features/items/Components.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/maze/search/DistanceField.hpp"
#include "common/sim/ObjectPlacer.hpp"

#include <set>

namespace mazerace::items {

void placeGemAndChests(MazeLayout& layout, const CollisionDisc& body, Random random) {
    NavGraph ways(*layout.mask, body);
    std::set<Tile> taken{tileOf(layout.exit)};
    for (const std::vector<Pixel>* places : {&layout.coins, &layout.teleporters}) {
        std::ranges::transform(*places, std::inserter(taken, taken.end()), [](Pixel place) { return tileOf(place); });
    }
    std::ranges::transform(layout.traps, std::inserter(taken, taken.end()),
                           [](const MazeLayout::Trap& trap) { return tileOf(trap.place); });

    const NavGraph::Steps toExit = ways.stepsFrom(layout.exit);
    const int route = ways.stepsAt(toExit, layout.start);
    std::vector<Pixel> places;
    forEachTile(layout.mask->size(), [&](Tile tile) {
        const std::optional<Patch> patch = ways.mainPatch(tile);
        if (patch && !taken.contains(tile) && !(layout.den && layout.den->contains(tile))) {
            places.push_back(ways.anchorOf(*patch));
        }
    });
    random.shuffle(places);
    ObjectPlacer placer(ways, layout.start, std::move(places));

    // The gem is a choice: well off the way to the exit, but not behind it, where an open one would be in the way.
    const int across = layout.mask->size().y;
    const auto detour = [&](Pixel place) { return placer.stepsTo(place) + ways.stepsAt(toExit, place) - route; };
    const auto isOpen = [&](Pixel place) { return placer.stepsTo(place) != route + ways.stepsAt(toExit, place); };
    const int wanted = std::min(across, longestGemDetourSteps);
    layout.gem = placer.take([&](Pixel place) {
        return isOpen(place) && detour(place) >= wanted / 2 && detour(place) <= wanted &&
               placer.stepsTo(place) >= wanted / 2;
    });
    layout.gem = layout.gem ? layout.gem : placer.take(isOpen);
    layout.chests = placer.scatter(std::min(across / tilesAcrossPerChest, mostChests), across / 4, [&](Pixel place) {
        return isOpen(place) && ways.linkCount(ways.patchAt(place).value()) > 1;
    });
}

void furnish(World& world, std::span<const MazeLayout> layouts, std::span<const Kind> inChests) {
    std::vector<TeleporterHint> signs;
    for (const MazeLayout& layout : layouts) {
        const auto maze = static_cast<int>(signs.size());
        if (layout.gem) {
            spawn(world, {maze, positionOf(*layout.gem)}, Gem{});
        }
        for (const Pixel place : layout.chests) {
            const std::size_t index = world.table<Chest>().size();
            spawn(world, {maze, positionOf(place)},
                  Chest{.holds = index < inChests.size() ? inChests[index] : Kind::Rolling});
        }
        const DistanceField toExit(*layout.mask, CollisionDisc(world.tuning.bodyRadiusPixels), layout.exit);
        signs.push_back({maze, toExit.stepsFrom(layout.start) <= layout.mask->size().y});
    }
    for (auto& [id, teleporter] : world.table<Teleporter>()) {
        teleporter.sign = signs.at(static_cast<std::size_t>(teleporter.destination.value().maze)).detail();
    }
    world.stage.shared.edit<GemHolders>().seats.assign(layouts.size(), Event::nobody);
}

} // namespace mazerace::items
