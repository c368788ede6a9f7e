// What a player has in a mode with enemies. A player who falls is stunned, in the Walker, until the restart.
#pragma once

#include "common/sim/entities/Thing.hpp"
#include "common/sim/mode/Tuning.hpp"

namespace mazerace {

namespace kind {
constexpr ThingKind crystal = 6;
constexpr ThingKind heart = 7;
constexpr ThingKind scattergun = 8;
constexpr ThingKind lance = 9;
} // namespace kind

/// It lies still until someone puts it in a slot.
constexpr bool isItem(ThingKind thing) {
    return thing >= kind::crystal && thing <= kind::lance;
}

struct CombatTuning {
    static constexpr Declaration declaration{
        .name = "combat", .scope = Declaration::Scope::Match, .audience = Declaration::Audience::Everyone};

    int fullHealth = 0;
    int earshot = 0;
    int webRadius = 0;
    int webSpeed = 0;

    static CombatTuning of(const Tuning& tuning) { return tuning.extra.read<CombatTuning>(); }

    void fields(FieldVisitor& visit) {
        visit({"full_health", bounds::count, 14}, fullHealth);
        visit({"earshot", bounds::radius, 15}, earshot);
        visit({"web_radius", bounds::radius, 16}, webRadius);
        visit({"web_speed", bounds::speed, 17}, webSpeed);
    }
    friend bool operator==(const CombatTuning&, const CombatTuning&) = default;
};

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
    Tick reloadTicks = 1;
    int ammoCost = 0;
    int rangePixels = 0;
    int pellets = 1;
    Angle spread = 0; ///< From one pellet to the next.
    bool pierces = false;

    void fields(FieldVisitor& visit) {
        visit({"weapon", {}, 1}, weapon);
        visit({"damage", bounds::count, 2}, damage);
        visit({"reload_ticks", {1, secondsToTicks(60)}, 3}, reloadTicks);
        visit({"ammo_cost", bounds::count, 4}, ammoCost);
        visit({"range_pixels", {0, longestRangePixels}, 5}, rangePixels);
        visit({"pellets", {1, mostPellets}, 6}, pellets);
        visit({"spread", {0, angleSteps - 1}, 7}, spread);
        visit({"pierces", bounds::flag, 8}, pierces);
    }
    friend bool operator==(const Gun&, const Gun&) = default;
};

struct Slot {
    ThingKind item = kind::crystal; ///< Of an empty slot too, so that all of those are equal.
    int count = 0;

    bool holds(ThingKind kind) const { return count > 0 && item == kind; }

    void fields(FieldVisitor& visit) {
        visit({"item", bounds::kind}, item);
        visit({"count", {0, 999}}, count);
    }
    friend bool operator==(const Slot&, const Slot&) = default;
};

struct Kit {
    static constexpr std::size_t slotCount = Order::slotCount;

    std::array<Slot, slotCount> slots{};
    std::array<int, carriedWeaponCount> grades{}; ///< How often each weapon has been upgraded.
    int banked = 0;                               ///< Crystals, in the whole match, like the next.
    int spent = 0;

    int countOf(ThingKind kind) const {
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

    void fields(FieldVisitor& visit) {
        visit({"slots", {}, 1}, slots);
        visit({"grades", {0, 15}, 2}, grades);
        visit({"banked", bounds::count, 3}, banked);
        visit({"spent", bounds::count, 4}, spent);
    }
    friend bool operator==(const Kit&, const Kit&) = default;
};

struct Fighter {
    static constexpr Declaration declaration{.name = "fighters",
                                             .scope = Declaration::Scope::Racer,
                                             .audience = Declaration::Audience::Owner,
                                             .predicted = true,
                                             .snapshotNumber = 18,
                                             .frameNumber = 10,
                                             .seatNumber = 7,
                                             .carriesOver = true,
                                             .ownJson = true};

    int health = 0;
    int ammo = 0;
    Tick readyAt = 0; ///< The first tick at which the gun can fire again.
    Order lastOrder;  ///< That of the last input.
    Gun gun;
    Kit kit;

    void fields(FieldVisitor& visit) {
        visit({"health", bounds::count, 1}, health);
        visit({"ammo", bounds::count, 2}, ammo);
        visit({"ready_at", bounds::tick, 3}, readyAt);
        visit({"last_order", {}, 4}, lastOrder);
        visit({"gun", {}, 5}, gun);
        visit({"kit", {}, 6}, kit);
    }
    int rivalBits() const { return static_cast<int>(gun.weapon) << 1; }
    static Weapon weaponOfRival(int detail) { return std::min(static_cast<Weapon>(detail >> 1 & 7), Weapon::Blaster); }
    friend bool operator==(const Fighter&, const Fighter&) = default;
};

/// What can be heard of the enemies that are not in sight: how loud each eighth of a turn is, clockwise from the right.
struct Noises {
    static constexpr Declaration declaration{.name = "noises",
                                             .scope = Declaration::Scope::View,
                                             .audience = Declaration::Audience::Owner,
                                             .snapshotNumber = 19,
                                             .ownJson = true};

    enum class Level : std::uint8_t { Quiet, Far, Near, Huge };

    static constexpr int directions = 8;

    int levels = 0;

    constexpr Level levelAt(int direction) const { return static_cast<Level>(levels >> (2 * direction) & 3); }
    constexpr void add(int direction, Level level) {
        const int louder = static_cast<int>(std::max(level, levelAt(direction))) - static_cast<int>(levelAt(direction));
        levels += louder << (2 * direction);
    }

    constexpr int code() const { return levels; }
    static constexpr Noises from(int code) { return {code & 0xffff}; }
    void fields(FieldVisitor& visit) { visit({"levels", {0, 0xffff}}, levels); }
    friend constexpr bool operator==(Noises, Noises) = default;
};

} // namespace mazerace
