#include "common/modes/expedition/Loot.hpp"

#include "common/base/Random.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/modes/expedition/Inventory.hpp"
#include "common/sim/TieBreaking.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::expedition {
namespace {

constexpr std::size_t mostItems = 600; ///< Past this nothing more is dropped, by anyone.

bool mayHave(Seat seat, const Fighter& fighter, const Item& item) {
    const std::optional<Weapon> weapon = weaponOf(item.kind);
    const bool needless = item.dropped && weapon && carries(fighter.kit, *weapon);
    return seat != item.spurnedBy && !includes(item.takenBy, seat) && !needless && canTake(fighter, item.kind);
}

/// Those who are touching an item, and may have it.
std::vector<Claimant> claimantsOf(const World& world, Item& item, Vec place, const std::vector<Claimant>& players) {
    std::vector<Claimant> claimants;
    for (const Claimant& player : players) {
        if (!within(player.position, place, world.tuning.pickupRadius)) {
            item.spurnedBy = item.spurnedBy == player.seat ? -1 : item.spurnedBy;
        } else if (mayHave(player.seat, world.table<Fighter>().at(player.seat), item) &&
                   rayArrives(world.mask(0), pixelOf(player.position), pixelOf(place))) {
            claimants.push_back(player);
        }
    }
    return claimants;
}

void reportHealing(Seat seat, const Fighter& before, const Fighter& after, Events& events) {
    if (after.health > before.health) {
        events.push_back({event::healed, seat, after.health - before.health});
    }
}

void give(World& world, Seat seat, const Item& item, Events& events) {
    Fighter& fighter = world.table<Fighter>().at(seat);
    const Fighter before = fighter;
    take(fighter, item.kind, item.personal);
    reportHealing(seat, before, fighter, events);
    if (item.kind != kind::crystal && fighter.kit.countOf(item.kind) > before.kit.countOf(item.kind)) {
        events.push_back({event::itemTaken, seat, item.kind});
    }
}

} // namespace

void spawnItem(World& world, ThingKind kind, Vec position) {
    if (world.table<Item>().size() < mostItems) {
        spawn(world, {0, position}, Item{.kind = kind, .personal = weaponOf(kind).has_value()});
    }
}

void dropLoot(World& world, EntityId enemy) {
    const Vec place = world.transforms.at(enemy).position;
    if (world.table<Enemy>().at(enemy).kind == kind::beast) {
        for (int index = 0; index < beastCrystals; ++index) {
            const Vec out = alongBearing(index * bearingSteps / beastCrystals, tileUnits * 3 / 2);
            spawnItem(world, kind::crystal,
                      slide(world.mask(0), CollisionDisc(world.tuning.bodyRadiusPixels), place, out));
        }
    } else if (Random(world.options.seed, "loot", world.stage.floor, enemy).percent(heartDropPercent)) {
        spawnItem(world, kind::heart, place);
    }
}

void obeyOrders(World& world, const Inputs& inputs, Events& events) {
    forEachFreeRacer(world, [&](Seat seat, Walker&) {
        Fighter& fighter = world.table<Fighter>().at(seat);
        const Fighter before = fighter;
        const Order order = inputs[seat].hands.order;
        const bool possible = order.verb != verb::drop || world.table<Item>().size() < mostItems;
        if (const auto dropped = order != fighter.lastOrder && possible ? carryOut(fighter, order) : std::nullopt) {
            spawn(world, Transform(world.transforms.at(seat)),
                  Item{.kind = *dropped, .dropped = true, .spurnedBy = seat});
            events.push_back({event::itemDropped, seat, *dropped});
        }
        fallBackOnPistol(fighter);
        reportHealing(seat, before, fighter, events);
        const auto weapon = static_cast<int>(fighter.gun.weapon);
        if (fighter.kit.spent > before.kit.spent) {
            events.push_back({order.verb == verb::upgrade ? event::weaponUpgraded : event::ammoMade, seat, weapon});
        } else if (fighter.gun.weapon != before.gun.weapon) {
            events.push_back({event::weaponSwitched, seat, weapon});
        }
    });
    for (auto& [seat, fighter] : world.table<Fighter>()) {
        fighter.lastOrder = inputs[seat].hands.order;
    }
}

void pickUpItems(World& world, Events& events) {
    const std::vector<Claimant> players = freeRacersOf(world);
    despawnIf<Item>(world, [&](EntityId id, Item& item) {
        const Vec place = world.transforms.at(id).position;
        const std::vector<Claimant> claimants = claimantsOf(world, item, place, players);
        if (item.personal || claimants.empty()) {
            for (const Claimant& player : claimants) {
                give(world, player.seat, item, events);
                item.takenBy |= seatBit(player.seat);
            }
            return false;
        }
        const Seat winner = settleClaim(world, id, place, claimants);
        give(world, winner, item, events);
        if (item.kind == kind::crystal) {
            events.push_back({event::coinTaken, winner});
            int& needed = world.stage.shared.edit<Guardian>().wakesAfter;
            needed -= !item.dropped && needed > 0 ? 1 : 0;
        }
        return true;
    });
}

} // namespace mazerace::expedition
