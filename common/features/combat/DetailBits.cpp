#include "common/features/combat/DetailBits.hpp"

#include "common/features/combat/Bestiary.hpp"

namespace mazerace {
namespace {

/// A run of a detail's bits.
struct Bits {
    int first = 0;
    int count = 0;

    constexpr int mask() const { return (1 << count) - 1; }
    constexpr int put(auto value) const { return (static_cast<int>(value) & mask()) << first; }
    constexpr int get(int detail) const { return detail >> first & mask(); }

    template <typename Enum>
    constexpr Enum known(int detail) const {
        const auto value = static_cast<Enum>(get(detail));
        return value <= lastOf(value) ? value : Enum{};
    }
};

namespace enemy_bits {
constexpr Bits pose{0, 3};
constexpr Bits health{3, 7};
constexpr Bits hits{10, 2};
constexpr Bits phase{12, 2};
constexpr Bits facing{14, 6};
constexpr Bits progress{20, 3};
constexpr Bits attack{23, 5};
} // namespace enemy_bits

namespace bolt_bits {
constexpr Bits bearing{0, 6};
constexpr Bits speed{6, 11};
constexpr Bits source{17, 8};
} // namespace bolt_bits

namespace shot_bits {
constexpr Bits angle{0, 8};
constexpr Bits length{8, 7};
constexpr Bits hit{15, 1};
constexpr Bits tick{16, 4};
constexpr Bits weapon{20, 2};
constexpr Bits seat{22, 6};
} // namespace shot_bits

} // namespace

EnemyLook EnemyLook::of(const Enemy& enemy, Tick tick) {
    const int full = std::max(enemy.fullHealth, 1);
    EnemyLook look{.pose = enemy.pose,
                   .healthPercent = (enemy.health * 100 + full - 1) / full,
                   .hits = enemy.hits & 3,
                   .phase = enemy.phase};
    const bool attacking = enemy.pose >= Pose::Warning && enemy.pose <= Pose::Recovering;
    look.attack = attacking ? enemy.attack : Attack{};
    look.facing = attacking || speciesOf(enemy.kind).speed == 0 ? enemy.facing : 0;
    if (enemy.pose >= Pose::Warning && enemy.pose != Pose::Recovering) {
        look.progress =
            std::min((tick - enemy.posedAt) * progressSteps / std::max(enemy.poseTicks, 1), progressSteps - 1);
    }
    return look;
}

EnemyLook EnemyLook::from(int detail) {
    return {enemy_bits::pose.known<Pose>(detail),
            enemy_bits::attack.known<Attack>(detail),
            enemy_bits::facing.get(detail),
            enemy_bits::progress.get(detail),
            std::min(enemy_bits::health.get(detail), 100),
            enemy_bits::hits.get(detail),
            enemy_bits::phase.get(detail)};
}

int EnemyLook::detail() const {
    return enemy_bits::pose.put(pose) | enemy_bits::attack.put(attack) | enemy_bits::facing.put(facing) |
           enemy_bits::progress.put(progress) | enemy_bits::health.put(healthPercent) | enemy_bits::hits.put(hits) |
           enemy_bits::phase.put(phase);
}

ThingState Enemy::asThing(Tick tick) const {
    return {kind, EnemyLook::of(*this, tick).detail()};
}

ThingState Bolt::asThing(Tick /*tick*/) const {
    return {kind::bolt, bolt_bits::bearing.put(bearing) | bolt_bits::speed.put(speed) | bolt_bits::source.put(source)};
}

Bolt Bolt::from(const Thing& thing) {
    const int detail = thing.detail;
    const int speed = bolt_bits::speed.get(detail);
    return {bolt_bits::source.get(detail), bolt_bits::bearing.get(detail), speed, 0,
            boltRangePixels * pixelUnits / std::max(speed, 1)};
}

ThingState Shot::asThing(Tick /*tick*/) const {
    return {kind::shot, shot_bits::angle.put(angle) | shot_bits::length.put(lengthPixels) | shot_bits::hit.put(hit) |
                            shot_bits::tick.put(firedAt) | shot_bits::weapon.put(weapon) | shot_bits::seat.put(seat)};
}

Shot Shot::from(const Thing& thing, Tick now) {
    const int detail = thing.detail;
    return {shot_bits::seat.get(detail),     shot_bits::weapon.known<Weapon>(detail),
            shot_bits::angle.get(detail),    shot_bits::length.get(detail),
            shot_bits::hit.get(detail) != 0, now - ((now - shot_bits::tick.get(detail)) & shot_bits::tick.mask())};
}

} // namespace mazerace
