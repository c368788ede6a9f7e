#include "common/features/combat/AttackChoice.hpp"

#include "common/features/combat/Bestiary.hpp"

namespace mazerace {
namespace {

bool inRangeOf(Attack attack, Vec toPrey) {
    const Move& move = moveOf(attack);
    return within(toPrey, {}, (move.dashPixels() + move.reachPixels / 2) * pixelUnits);
}

std::optional<Attack> ifInRange(Attack attack, Vec toPrey) {
    return inRangeOf(attack, toPrey) ? std::optional(attack) : std::nullopt;
}

using Rounds = std::array<std::array<Attack, 4>, 3>;

/// A boss goes round its phase's attacks, so that a player can learn what comes next.
Attack nextOf(const Rounds& rounds, const Enemy& boss) {
    const auto phase = static_cast<std::size_t>(std::clamp(boss.phase, 1, 3) - 1);
    return rounds.at(phase).at(static_cast<std::size_t>(boss.attacksMade) % rounds.front().size());
}

std::optional<Attack> chooseScarabAttack(const Enemy& scarab) {
    using enum Attack;
    constexpr Rounds rounds{{{Ram, Ram, Ram, Ram}, {Ram, Burst, Ram, Ram}, {Burst, Ram, Burst, Ram}}};
    return within(scarab.quarry, scarab.home, bossLeash) ? nextOf(rounds, scarab) : Burst;
}

std::optional<Attack> chooseBeastAttack(const Enemy& beast, Vec toPrey) {
    using enum Attack;
    constexpr Rounds rounds{
        {{Charge, Slam, Charge, Slam}, {Volley, Charge, Volley, Slam}, {Ring, Charge, Summon, Volley}}};
    const Attack next = nextOf(rounds, beast);
    if (!within(beast.quarry, beast.home, bossLeash)) {
        return Volley;
    }
    if (next == Slam && !within(toPrey, {}, moveOf(Slam).reachPixels * pixelUnits)) {
        return ifInRange(Charge, toPrey);
    }
    return next == Charge ? ifInRange(Charge, toPrey) : next;
}

} // namespace

std::optional<Attack> chooseAttack(const Enemy& enemy, Vec toPrey) {
    using enum Attack;
    constexpr Rounds watcher{{{Fan, Fan, Spiral, Fan}, {Spiral, Fan, Ring, Fan}, {Spiral, Ring, Volley, Ring}}};
    constexpr Rounds pharaoh{{{Beam, Blink, Beam, Beam}, {Blink, Trident, Blink, Beam}, {Blink, Star, Trident, Beam}}};
    switch (enemy.kind) {
    case kind::crawler:
        return ifInRange(Attack::Bite, toPrey * 3 / 2); // From well within its leap, to catch one who backs away.
    case kind::spider:
        return ifInRange(Attack::Lunge, toPrey);
    case kind::turret:
        return enemy.facing == bearingOf(toPrey) ? std::optional(Attack::Bolt) : std::nullopt;
    case kind::beast:
        return chooseBeastAttack(enemy, toPrey);
    case kind::drone:
        return bearingGap(enemy.facing, bearingOf(toPrey)) <= 4 ? std::optional(Zap) : std::nullopt;
    case kind::scarab:
        return chooseScarabAttack(enemy);
    case kind::watcher:
        return nextOf(watcher, enemy);
    case kind::pharaoh:
        return nextOf(pharaoh, enemy);
    default:
        return std::nullopt;
    }
}

Vec blinkFromHome(const Enemy& boss) {
    const Bearing aside = boss.attacksMade / 2 % 2 == 0 ? bearingSteps / 4 : -bearingSteps / 4;
    return alongBearing(bearingOf(boss.quarry - boss.home) + aside, 3 * tileUnits);
}

int bossPhase(const Enemy& boss) {
    return std::clamp(3 - (boss.health * 3 - 1) / std::max(boss.fullHealth, 1), 1, 3);
}

} // namespace mazerace
