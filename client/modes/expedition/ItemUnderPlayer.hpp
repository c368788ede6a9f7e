// What the own player is standing on, for the HUD and the sounds.
#pragma once

#include "common/features/combat/Components.hpp"
#include "common/modes/expedition/Inventory.hpp"
#include "common/sim/view/View.hpp"

namespace mazerace::client {

inline bool standsInWeb(const View& view) {
    return std::ranges::any_of(view.things, [&](const Thing& thing) {
        return thing.kind == kind::web && view.tick < Web::from(thing).goneAt &&
               within(thing.position, view.position, CombatTuning::of(view.tuning).webRadius);
    });
}

inline std::optional<ThingKind> itemWithNoRoom(const View& view) {
    const auto item = std::ranges::find_if(view.things, [&](const Thing& thing) {
        return isItem(thing.kind) && within(thing.position, view.position, view.tuning.pickupRadius) &&
               !expedition::canTake(view.own.read<Fighter>(), thing.kind);
    });
    return item != view.things.end() ? std::optional(item->kind) : std::nullopt;
}

} // namespace mazerace::client
