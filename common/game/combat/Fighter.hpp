// What a player has in a mode with enemies. A player who falls is stunned, in the Walker, until the restart.
#pragma once

#include "common/game/Thing.hpp"

namespace mazerace {

/// These values travel on the wire.
enum class Weapon : std::uint8_t { Pistol, Scattergun, Lance, Blaster };

constexpr Weapon lastOf(Weapon /*any*/) {
    return Weapon::Blaster;
}

constexpr std::size_t weaponCount = 4;
constexpr std::size_t carriedWeaponCount = 3; ///< The first of them. The last is a ship's.

constexpr std::string_view nameOf(Weapon weapon) {
    constexpr std::array<std::string_view, weaponCount> names{"pistol", "scattergun", "lance", "blaster"};
    return names.at(static_cast<std::size_t>(weapon));
}

/// The weapon in hand, with its upgrades. The server sends these numbers, so that a client can show a shot at once.
struct Gun {
    static constexpr int longestRangePixels = 127;
    static constexpr int mostPellets = 16;

    Weapon weapon = Weapon::Pistol;
    int damage = 0; ///< Of each pellet.
    Tick reloadTicks = 0;
    int ammoCost = 0;
    int rangePixels = 0;
    int pellets = 1;
    Angle spread = 0; ///< From one pellet to the next.
    bool pierces = false;

    static auto fields(auto& self) {
        return std::tie(self.weapon, self.damage, self.reloadTicks, self.ammoCost, self.rangePixels, self.pellets,
                        self.spread, self.pierces);
    }
    friend bool operator==(const Gun&, const Gun&) = default;
};

struct Slot {
    Thing::Kind item = Thing::Kind::Crystal; ///< Of an empty slot too, so that all of those are equal.
    int count = 0;

    bool holds(Thing::Kind kind) const { return count > 0 && item == kind; }

    static auto fields(auto& self) { return std::tie(self.item, self.count); }
    friend bool operator==(const Slot&, const Slot&) = default;
};

struct Kit {
    static constexpr std::size_t slotCount = 6;

    std::array<Slot, slotCount> slots{};
    std::array<int, carriedWeaponCount> grades{}; ///< How often each weapon has been upgraded.
    int banked = 0;                               ///< Crystals, in the whole match, like the next.
    int spent = 0;

    int countOf(Thing::Kind kind) const {
        int count = 0;
        for (const Slot& slot : slots) {
            count += slot.item == kind ? slot.count : 0;
        }
        return count;
    }

    int gradeOf(Weapon weapon) const {
        const auto index = static_cast<std::size_t>(weapon);
        return index < grades.size() ? grades[index] : 0;
    }

    static auto fields(auto& self) { return std::tie(self.slots, self.grades, self.banked, self.spent); }
    friend bool operator==(const Kit&, const Kit&) = default;
};

struct Fighter {
    int health = 0;
    int ammo = 0;
    Tick readyAt = 0; ///< The first tick at which the gun can fire again.
    Order lastOrder;  ///< That of the last input.
    Gun gun;
    Kit kit;

    static auto fields(auto& self) {
        return std::tie(self.health, self.ammo, self.readyAt, self.lastOrder, self.gun, self.kit);
    }
    friend bool operator==(const Fighter&, const Fighter&) = default;
};

/// What can be heard of the enemies that are not in sight: how loud each eighth of a turn is, clockwise from the right.
struct Noises {
    enum class Level : std::uint8_t { Quiet, Far, Near, Huge };

    static constexpr int directions = 8;

    std::uint16_t code = 0;

    constexpr Level from(int direction) const { return static_cast<Level>(code >> (2 * direction) & 3); }

    constexpr void add(int direction, Level level) {
        const int louder = static_cast<int>(std::max(level, from(direction))) - static_cast<int>(from(direction));
        code = static_cast<std::uint16_t>(code + (louder << (2 * direction)));
    }

    friend constexpr bool operator==(Noises, Noises) = default;
};

} // namespace mazerace
