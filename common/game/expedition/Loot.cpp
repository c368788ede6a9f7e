#include "common/game/expedition/Loot.hpp"

#include "common/base/Random.hpp"
#include "common/game/Claims.hpp"
#include "common/game/Systems.hpp"
#include "common/game/expedition/Inventory.hpp"
#include "common/maze/Sight.hpp"
#include "common/maze/Slide.hpp"

namespace mazerace::expedition {
namespace {

constexpr std::size_t mostItems = 600; ///< Past this nothing more is dropped, by anyone.

bool mayHave(Seat seat, const Fighter& fighter, const Item& item) {
    const std::optional<Weapon> weapon = weaponOf(item.kind);
    const bool needless = item.dropped && weapon && carries(fighter.kit, *weapon);
    return seat != item.spurnedBy && !Coin{item.takenBy}.taken(seat) && !needless && canTake(fighter, item.kind);
}

/// Those who are touching an item, and may have it.
std::vector<Claimant> claimantsOf(const World& world, Item& item, Vec place, const std::vector<Claimant>& players) {
    std::vector<Claimant> claimants;
    for (const Claimant& player : players) {
        if (!within(player.position, place, world.tuning.pickupRadius)) {
            item.spurnedBy = item.spurnedBy == player.seat ? -1 : item.spurnedBy;
        } else if (mayHave(player.seat, world.fighters.at(player.seat), item) &&
                   rayArrives(world.mask(0), pixelOf(player.position), pixelOf(place))) {
            claimants.push_back(player);
        }
    }
    return claimants;
}

} // namespace

void spawnItem(World& world, Thing::Kind kind, Vec position) {
    if (world.items.size() < mostItems) {
        spawn(world, world.items, {0, position}, {.kind = kind, .personal = weaponOf(kind).has_value()});
    }
}

void dropLoot(World& world, EntityId enemy) {
    const Vec place = world.transforms.at(enemy).position;
    if (world.enemies.at(enemy).kind == Thing::Kind::Beast) {
        for (int index = 0; index < beastCrystals; ++index) {
            const Vec out = alongBearing(index * bearingSteps / beastCrystals, tileUnits * 3 / 2);
            spawnItem(world, Thing::Kind::Crystal,
                      slide(world.mask(0), Footprint(world.tuning.bodyRadiusPixels), place, out));
        }
    } else if (Random(world.options.seed, "loot", world.stage.floor, enemy).percent(heartDropPercent)) {
        spawnItem(world, Thing::Kind::Heart, place);
    }
}

void obeyOrders(World& world, const Inputs& inputs) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Fighter& fighter = world.fighters.at(seat);
        const Order order = inputs[seat].hands.order;
        const bool possible = order.verb != Order::Verb::Drop || world.items.size() < mostItems;
        if (const auto dropped = order != fighter.lastOrder && possible ? carryOut(fighter, order) : std::nullopt) {
            spawn(world, world.items, Transform(world.transforms.at(seat)),
                  {.kind = *dropped, .dropped = true, .spurnedBy = seat});
        }
        fallBackOnPistol(fighter);
    });
    for (auto& [seat, fighter] : world.fighters) {
        fighter.lastOrder = inputs[seat].hands.order;
    }
}

void pickUpItems(World& world, Events& events) {
    const std::vector<Claimant> players = freeRacersOf(world);
    despawnIf(world, world.items, [&](EntityId id, Item& item) {
        const Vec place = world.transforms.at(id).position;
        const std::vector<Claimant> claimants = claimantsOf(world, item, place, players);
        if (item.personal || claimants.empty()) {
            for (const Claimant& player : claimants) {
                take(world.fighters.at(player.seat), item.kind, true);
                item.takenBy |= std::uint64_t{1} << player.seat;
            }
            return false;
        }
        const Seat winner = settleClaim(world, id, place, claimants);
        take(world.fighters.at(winner), item.kind, false);
        if (item.kind == Thing::Kind::Crystal) {
            events.push_back({Event::Kind::CoinTaken, winner});
            int& needed = world.stage.guardian.wakesAfter;
            needed -= !item.dropped && needed > 0 ? 1 : 0;
        }
        return true;
    });
}

} // namespace mazerace::expedition
