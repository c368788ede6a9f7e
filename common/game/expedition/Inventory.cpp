#include "common/game/expedition/Inventory.hpp"

namespace mazerace::expedition {
namespace {

using Kind = Thing::Kind;
using Verb = Order::Verb;

int stackOf(Kind item) {
    if (item == Kind::Crystal) {
        return crystalsInSlot;
    }
    return item == Kind::Heart ? heartsInSlot : 1;
}

/// A stack that is begun, or else an empty slot.
std::optional<std::size_t> slotFor(const Kit& kit, Kind item) {
    const auto* slot = std::ranges::find_if(
        kit.slots, [&](const Slot& each) { return each.holds(item) && each.count < stackOf(item); });
    if (slot == kit.slots.end() && (item != Kind::Heart || kit.countOf(item) == 0)) {
        slot = std::ranges::find(kit.slots, 0, &Slot::count);
    }
    return slot != kit.slots.end() ? std::optional(static_cast<std::size_t>(slot - kit.slots.begin())) : std::nullopt;
}

void takeOneFrom(Slot& slot) {
    slot = slot.count > 1 ? Slot{slot.item, slot.count - 1} : Slot{};
}

/// From the smallest stack, to free a slot soonest. There must be one.
void useUp(Kit& kit, Kind item) {
    takeOneFrom(*std::ranges::min_element(kit.slots, {},
                                          [&](const Slot& slot) { return std::pair(!slot.holds(item), slot.count); }));
}

void spendCrystals(Kit& kit, int count) {
    kit.spent += count;
    for (; count > 0; --count) {
        useUp(kit, Kind::Crystal);
    }
}

void wield(Fighter& fighter, Weapon weapon) {
    fighter.gun = guns.at(static_cast<std::size_t>(weapon));
    fighter.gun.damage += fighter.gun.damage * fighter.kit.gradeOf(weapon) / topGrade;
}

bool canFire(const Fighter& fighter, Weapon weapon) {
    return carries(fighter.kit, weapon) && fighter.ammo >= guns.at(static_cast<std::size_t>(weapon)).ammoCost;
}

Weapon nextWeapon(const Fighter& fighter) {
    Weapon weapon = fighter.gun.weapon;
    do {
        weapon = static_cast<Weapon>((static_cast<std::size_t>(weapon) + 1) % guns.size());
    } while (!canFire(fighter, weapon));
    return weapon;
}

void heal(Fighter& fighter) {
    fighter.health = std::min(fighter.health + heartHealth, tuning.fullHealth);
}

void addAmmo(Fighter& fighter, int ammo) {
    fighter.ammo = std::min(fighter.ammo + ammo, mostAmmo);
}

/// Using a heart or a crystal is the same as the order for it.
Order plainly(const Fighter& fighter, Order order) {
    const Slot slot =
        order.verb == Verb::Use && order.slot < Kit::slotCount ? fighter.kit.slots.at(order.slot) : Slot{};
    if (slot.holds(Kind::Heart)) {
        return {Verb::Heal};
    }
    return slot.holds(Kind::Crystal) ? Order{Verb::MakeAmmo} : order;
}

std::string_view objectionToSlot(const Fighter& fighter, Order order) {
    if (order.slot >= Kit::slotCount || fighter.kit.slots.at(order.slot).count == 0) {
        return "That slot is empty";
    }
    const Weapon weapon = weaponOf(fighter.kit.slots.at(order.slot).item).value_or(Weapon::Pistol);
    return order.verb == Verb::Use && !canFire(fighter, weapon) ? "No ammunition for it" : "";
}

std::string_view unless(bool fine, std::string_view objection, std::string_view otherwise = {}) {
    return fine ? otherwise : objection;
}

} // namespace

Fighter freshFighter() {
    return {.health = tuning.fullHealth, .gun = guns.front()};
}

std::optional<Weapon> weaponOf(Thing::Kind item) {
    if (item == Kind::Scattergun) {
        return Weapon::Scattergun;
    }
    return item == Kind::Lance ? std::optional(Weapon::Lance) : std::nullopt;
}

bool carries(const Kit& kit, Weapon weapon) {
    return weapon == Weapon::Pistol || std::ranges::any_of(kit.slots, [&](const Slot& slot) {
               return slot.count > 0 && weaponOf(slot.item) == weapon;
           });
}

bool canTake(const Fighter& fighter, Thing::Kind item) {
    const std::optional<Weapon> weapon = weaponOf(item);
    return slotFor(fighter.kit, item) || (weapon && carries(fighter.kit, *weapon)) ||
           (item == Kind::Heart && fighter.health < tuning.fullHealth);
}

bool take(Fighter& fighter, Thing::Kind item, bool loaded) {
    if (!canTake(fighter, item)) {
        return false;
    }
    const std::optional<Weapon> weapon = weaponOf(item);
    const std::optional<std::size_t> slot = slotFor(fighter.kit, item);
    addAmmo(fighter, weapon && loaded ? ammoWithWeapon : 0);
    if (item == Kind::Heart && (!slot || fighter.health + heartHealth <= tuning.fullHealth)) {
        heal(fighter);
    } else if (!weapon || !carries(fighter.kit, *weapon)) {
        Slot& stack = fighter.kit.slots.at(slot.value());
        stack = {item, stack.count + 1};
        if (weapon && canFire(fighter, *weapon)) {
            wield(fighter, *weapon);
        }
    }
    return true;
}

std::string_view objectionTo(const Fighter& fighter, Order order) {
    const Kit& kit = fighter.kit;
    const int grade = kit.gradeOf(fighter.gun.weapon);
    switch (plainly(fighter, order).verb) {
    case Verb::Use:
    case Verb::Drop:
        return objectionToSlot(fighter, order);
    case Verb::NextWeapon:
        return unless(nextWeapon(fighter) != fighter.gun.weapon, "No other weapon can fire");
    case Verb::Heal:
        return unless(kit.countOf(Kind::Heart) > 0, "No hearts",
                      unless(fighter.health < tuning.fullHealth, "Already at full health"));
    case Verb::MakeAmmo:
        return unless(kit.countOf(Kind::Crystal) > 0, "No crystals",
                      unless(fighter.ammo <= mostAmmo - ammoPerCrystal / 2, "No room for more ammunition"));
    case Verb::Upgrade:
        return unless(grade < topGrade, "This weapon is at its best",
                      unless(kit.countOf(Kind::Crystal) >= upgradeCost(grade), "Not enough crystals"));
    case Verb::None:
    case Verb::Respawn:
        break;
    }
    return {};
}

std::optional<Thing::Kind> carryOut(Fighter& fighter, Order order) {
    if (!objectionTo(fighter, order).empty()) {
        return std::nullopt;
    }
    Kit& kit = fighter.kit;
    switch (plainly(fighter, order).verb) {
    case Verb::Use: {
        const Weapon weapon = weaponOf(kit.slots.at(order.slot).item).value_or(Weapon::Pistol);
        wield(fighter, weapon != fighter.gun.weapon ? weapon : Weapon::Pistol);
        break;
    }
    case Verb::Drop: {
        const Kind item = kit.slots.at(order.slot).item;
        takeOneFrom(kit.slots.at(order.slot));
        return item;
    }
    case Verb::NextWeapon:
        wield(fighter, nextWeapon(fighter));
        break;
    case Verb::Heal:
        useUp(kit, Kind::Heart);
        heal(fighter);
        break;
    case Verb::MakeAmmo:
        spendCrystals(kit, 1);
        addAmmo(fighter, ammoPerCrystal);
        break;
    case Verb::Upgrade:
        spendCrystals(kit, upgradeCost(kit.grades.at(static_cast<std::size_t>(fighter.gun.weapon))++));
        wield(fighter, fighter.gun.weapon);
        break;
    case Verb::None:
    case Verb::Respawn:
        break;
    }
    return std::nullopt;
}

void fallBackOnPistol(Fighter& fighter) {
    if (!canFire(fighter, fighter.gun.weapon)) {
        wield(fighter, Weapon::Pistol);
    }
}

void bankCrystals(Kit& kit) {
    kit.banked += kit.countOf(Kind::Crystal);
    std::ranges::replace_if(kit.slots, [](const Slot& slot) { return slot.item == Kind::Crystal; }, Slot{});
}

} // namespace mazerace::expedition
