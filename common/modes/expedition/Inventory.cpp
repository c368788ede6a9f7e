#include "common/modes/expedition/Inventory.hpp"

namespace mazerace::expedition {
namespace {

int stackOf(ThingKind item) {
    if (item == kind::crystal) {
        return crystalsInSlot;
    }
    return item == kind::heart ? heartsInSlot : 1;
}

/// A stack that is begun, or else an empty slot.
std::optional<std::size_t> slotFor(const Kit& kit, ThingKind item) {
    const auto* slot = std::ranges::find_if(
        kit.slots, [&](const Slot& each) { return each.holds(item) && each.count < stackOf(item); });
    if (slot == kit.slots.end() && (item != kind::heart || kit.countOf(item) == 0)) {
        slot = std::ranges::find(kit.slots, 0, &Slot::count);
    }
    return slot != kit.slots.end() ? std::optional(static_cast<std::size_t>(slot - kit.slots.begin())) : std::nullopt;
}

void takeOneFrom(Slot& slot) {
    slot = slot.count > 1 ? Slot{slot.item, slot.count - 1} : Slot{};
}

/// From the smallest stack, to free a slot soonest. There must be one.
void useUp(Kit& kit, ThingKind item) {
    takeOneFrom(*std::ranges::min_element(kit.slots, {},
                                          [&](const Slot& slot) { return std::pair(!slot.holds(item), slot.count); }));
}

void spendCrystals(Kit& kit, int count) {
    kit.spent += count;
    for (; count > 0; --count) {
        useUp(kit, kind::crystal);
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
    fighter.health = std::min(fighter.health + heartHealth, combatTuning.fullHealth);
}

void addAmmo(Fighter& fighter, int ammo) {
    fighter.ammo = std::min(fighter.ammo + ammo, mostAmmo);
}

/// Using a heart or a crystal is the same as the order for it.
Order plainly(const Fighter& fighter, Order order) {
    const Slot slot =
        order.verb == verb::use && order.slot < Kit::slotCount ? fighter.kit.slots.at(order.slot) : Slot{};
    if (slot.holds(kind::heart)) {
        return {verb::heal};
    }
    return slot.holds(kind::crystal) ? Order{verb::makeAmmo} : order;
}

std::string_view objectionToSlot(const Fighter& fighter, Order order) {
    if (order.slot >= Kit::slotCount || fighter.kit.slots.at(order.slot).count == 0) {
        return "That slot is empty";
    }
    const Weapon weapon = weaponOf(fighter.kit.slots.at(order.slot).item).value_or(Weapon::Pistol);
    return order.verb == verb::use && !canFire(fighter, weapon) ? "No ammunition for it" : "";
}

std::string_view unless(bool fine, std::string_view objection, std::string_view otherwise = {}) {
    return fine ? otherwise : objection;
}

} // namespace

Fighter freshFighter() {
    return {.health = combatTuning.fullHealth, .gun = guns.front()};
}

std::optional<Weapon> weaponOf(ThingKind item) {
    if (item == kind::scattergun) {
        return Weapon::Scattergun;
    }
    return item == kind::lance ? std::optional(Weapon::Lance) : std::nullopt;
}

bool carries(const Kit& kit, Weapon weapon) {
    return weapon == Weapon::Pistol || std::ranges::any_of(kit.slots, [&](const Slot& slot) {
               return slot.count > 0 && weaponOf(slot.item) == weapon;
           });
}

bool canTake(const Fighter& fighter, ThingKind item) {
    const std::optional<Weapon> weapon = weaponOf(item);
    return slotFor(fighter.kit, item) || (weapon && carries(fighter.kit, *weapon)) ||
           (item == kind::heart && fighter.health < combatTuning.fullHealth);
}

bool take(Fighter& fighter, ThingKind item, bool loaded) {
    if (!canTake(fighter, item)) {
        return false;
    }
    const std::optional<Weapon> weapon = weaponOf(item);
    const std::optional<std::size_t> slot = slotFor(fighter.kit, item);
    addAmmo(fighter, weapon && loaded ? ammoWithWeapon : 0);
    if (item == kind::heart && (!slot || fighter.health + heartHealth <= combatTuning.fullHealth)) {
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
    case verb::use:
    case verb::drop:
        return objectionToSlot(fighter, order);
    case verb::nextWeapon:
        return unless(nextWeapon(fighter) != fighter.gun.weapon, "No other weapon can fire");
    case verb::heal:
        return unless(kit.countOf(kind::heart) > 0, "No hearts",
                      unless(fighter.health < combatTuning.fullHealth, "Already at full health"));
    case verb::makeAmmo:
        return unless(kit.countOf(kind::crystal) > 0, "No crystals",
                      unless(fighter.ammo <= mostAmmo - ammoPerCrystal / 2, "No room for more ammunition"));
    case verb::upgrade:
        return unless(grade < topGrade, "This weapon is at its best",
                      unless(kit.countOf(kind::crystal) >= upgradeCost(grade), "Not enough crystals"));
    default:
        break;
    }
    return {};
}

std::optional<ThingKind> carryOut(Fighter& fighter, Order order) {
    if (!objectionTo(fighter, order).empty()) {
        return std::nullopt;
    }
    Kit& kit = fighter.kit;
    switch (plainly(fighter, order).verb) {
    case verb::use: {
        const Weapon weapon = weaponOf(kit.slots.at(order.slot).item).value_or(Weapon::Pistol);
        wield(fighter, weapon != fighter.gun.weapon ? weapon : Weapon::Pistol);
        break;
    }
    case verb::drop: {
        const ThingKind item = kit.slots.at(order.slot).item;
        takeOneFrom(kit.slots.at(order.slot));
        return item;
    }
    case verb::nextWeapon:
        wield(fighter, nextWeapon(fighter));
        break;
    case verb::heal:
        useUp(kit, kind::heart);
        heal(fighter);
        break;
    case verb::makeAmmo:
        spendCrystals(kit, 1);
        addAmmo(fighter, ammoPerCrystal);
        break;
    case verb::upgrade:
        spendCrystals(kit, upgradeCost(kit.grades.at(static_cast<std::size_t>(fighter.gun.weapon))++));
        wield(fighter, fighter.gun.weapon);
        break;
    default:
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
    kit.banked += kit.countOf(kind::crystal);
    std::ranges::replace_if(kit.slots, [](const Slot& slot) { return slot.item == kind::crystal; }, Slot{});
}

} // namespace mazerace::expedition
