#include "common/game/combat/Tactics.hpp"

#include "common/game/combat/Bestiary.hpp"

namespace mazerace {
namespace {

bool inRangeOf(Attack attack, Vec toPrey) {
    const Move& move = moveOf(attack);
    return within(toPrey, {}, (move.dashPixels() + move.reachPixels / 2) * pixelUnits);
}

std::optional<Attack> ifInRange(Attack attack, Vec toPrey) {
    return inRangeOf(attack, toPrey) ? std::optional(attack) : std::nullopt;
}

/// It goes round its phase's attacks, so that a player can learn what comes next.
std::optional<Attack> chooseBeastAttack(const Enemy& beast, Vec toPrey) {
    using enum Attack;
    constexpr std::array<std::array<Attack, 4>, 3> rounds{
        {{Charge, Slam, Charge, Slam}, {Volley, Charge, Volley, Slam}, {Ring, Charge, Summon, Volley}}};
    const auto phase = static_cast<std::size_t>(std::clamp(beast.phase, 1, 3) - 1);
    const Attack next = rounds.at(phase).at(static_cast<std::size_t>(beast.attacksMade) % rounds.front().size());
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
    switch (enemy.kind) {
    case Thing::Kind::Crawler:
        return ifInRange(Attack::Bite, toPrey * 3 / 2); // From well within its leap, to catch one who backs away.
    case Thing::Kind::Spider:
        return ifInRange(Attack::Lunge, toPrey);
    case Thing::Kind::Turret:
        return enemy.facing == bearingOf(toPrey) ? std::optional(Attack::Bolt) : std::nullopt;
    case Thing::Kind::Beast:
        return chooseBeastAttack(enemy, toPrey);
    default:
        return std::nullopt;
    }
}

int bossPhase(const Enemy& boss) {
    return std::clamp(3 - (boss.health * 3 - 1) / std::max(boss.fullHealth, 1), 1, 3);
}

} // namespace mazerace
