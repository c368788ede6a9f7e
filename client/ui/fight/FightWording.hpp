// The words for what a fighter carries.
#pragma once

#include "common/game/expedition/Inventory.hpp"

namespace mazerace::client {

constexpr std::string_view weaponName(Weapon weapon) {
    constexpr std::array<std::string_view, weaponCount> names{"pistol", "scattergun", "lance"};
    return names.at(static_cast<std::size_t>(weapon));
}

inline std::string_view itemName(Thing::Kind item) {
    if (const std::optional<Weapon> weapon = expedition::weaponOf(item)) {
        return weaponName(*weapon);
    }
    return item == Thing::Kind::Heart ? "heart" : "crystal";
}

} // namespace mazerace::client
