#include "common/modes/race/BotItemUse.hpp"

#include "common/bots/RouteFollower.hpp"
#include "common/features/items/Gates.hpp"

namespace mazerace::bots {
namespace {

using items::Thrown;

constexpr int stepsWorthADash = 6;
constexpr int mostSlowSteps = 6; ///< For one tile.

bool anyThing(const View& view, ThingKind kind, const auto& test) {
    return std::ranges::any_of(view.things, [&](const Thing& thing) { return thing.kind == kind && test(thing); });
}

/// Each thing that is thrown is noticed or not, by the bot's skill.
bool notices(const View& view, const SkillProfile& profile, const Thing& thing) {
    return (thing.id * 37 + Thrown::from(thing).clock * 11 + view.stage.floor) % 100 < profile.dodgePercent;
}

Vec twoStepsOn(const View& view, Input heading) {
    return view.position + velocityOf(heading, 2 * view.tuning.speed);
}

} // namespace

bool wantsToUseItem(const View& view, Input heading, int stepsLeft) {
    const auto pocket = view.own.read<items::Pocket>();
    const auto isNear = [&](int tiles) {
        return [&view, tiles](const Thing& thing) { return within(thing.position, view.position, tiles * tileUnits); };
    };
    const auto isFollowing = [&](const Thing& rival) {
        return dot(rival.position - view.position, {heading.x, heading.y}) < 0 && !isNear(2)(rival);
    };
    switch (pocket.readyAt == 0 ? pocket.item : items::Kind::None) {
    case items::Kind::Flare:
        return true;
    case items::Kind::Boots:
        return stepsLeft >= stepsWorthADash && pocket.dashUntil == 0 && !heading.neutral();
    case items::Kind::Gate:
        return anyThing(view, kind::rival, isFollowing) || anyThing(view, kind::chest, isNear(2));
    case items::Kind::Snuffer:
        return anyThing(view, kind::rival, isNear(4)) || anyThing(view, kind::chest, isNear(2));
    default:
        return false;
    }
}

void weighGates(const View& view, const SkillProfile& profile, MazeMemory& memory) {
    for (const Tile tile : std::exchange(memory.gated, {})) {
        memory.router.markSlow(tile, 0);
    }
    for (const auto& [id, thing] : memory.gates) {
        const Thrown gate = Thrown::from(thing);
        if (!items::bars(gate, thing.position, view.seat, view.position) || !notices(view, profile, thing)) {
            continue;
        }
        const int walk =
            (gate.lifeTicks() - gate.ageAt(view.tick)) * view.tuning.speed - length(thing.position - view.position);
        const Vec along = gate.upright ? Vec{0, pixelUnits} : Vec{pixelUnits, 0};
        const Vec offset = thing.position - view.position;
        const Vec beyond = gate.upright ? Vec{sign(offset.x) * tileUnits, 0} : Vec{0, sign(offset.y) * tileUnits};
        for (int pixel = -gate.halfLength; pixel <= gate.halfLength; pixel += tilePixels / 2) {
            for (const Vec place : {thing.position + along * pixel, thing.position + along * pixel + beyond}) {
                memory.router.markSlow(memory.gated.emplace_back(tileOf(place)),
                                       std::clamp(walk / tileUnits / 2, 0, mostSlowSteps));
            }
        }
    }
}

bool standsAtShutGate(const View& view) {
    return anyThing(view, kind::gate, [&](const Thing& thing) {
        const Thrown gate = Thrown::from(thing);
        return gate.ageAt(view.tick) >= items::warningTicks &&
               items::bars(gate, thing.position, view.seat, view.position) &&
               std::ranges::any_of(sideSteps, [&](Tile side) {
                   return items::overlaps(gate, thing.position, twoStepsOn(view, Input::keys(side.x, side.y)));
               });
    });
}

bool walksIntoSmoke(const View& view, const SkillProfile& profile, Input heading) {
    return anyThing(view, kind::snuffer, [&](const Thing& smoke) {
        return Thrown::from(smoke).thrower != view.seat && notices(view, profile, smoke) &&
               !within(view.position, smoke.position, items::snufferRadius) &&
               within(twoStepsOn(view, heading), smoke.position, items::snufferRadius);
    });
}

Input flyAsWisp(const View& view) {
    // It helps whoever can most likely still finish.
    const auto promise = [&](const SeatScore& each) {
        return each.score.isDone() || each.score.away ? -1 : std::min(each.score.coins, view.stage.quota);
    };
    const int most = promise(*std::ranges::max_element(view.scores, {}, promise));
    const auto racer = std::ranges::find_if(view.things, [&](const Thing& thing) {
        const SeatScore* rival = thing.kind == kind::rival ? findById(view.scores, thing.id) : nullptr;
        return rival != nullptr && promise(*rival) == most;
    });
    if (racer == view.things.end()) {
        return {.hands = {.order = {verb::use}}};
    }
    const Vec offset = racer->position + alongBearing(view.exit.bearing, 2 * tileUnits) - view.position;
    return within(offset, {}, tileUnits) ? Input{} : nearestKeys(offset);
}

} // namespace mazerace::bots
