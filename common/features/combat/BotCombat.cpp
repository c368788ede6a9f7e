#include "common/features/combat/BotCombat.hpp"

#include "common/features/combat/Bestiary.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/maze/movement/SlideMovement.hpp"

#include <cstdlib>
#include <limits>

namespace mazerace::bots {
namespace {

constexpr Tick foresightTicks = 30;
constexpr Tick foresightStride = 5;
constexpr Tick footworkTicks = 4; ///< It holds a step for this long.
constexpr int safetyMargin = 5 * pixelUnits;

using DodgeOption = std::array<Vec, foresightTicks / foresightStride>;

/// Roughly where a direction takes the player, after each stride of ticks for which it is held.
DodgeOption courseOf(const View& view, const PixelMask& mask, Input step, BotCombat::Coasting coasting) {
    const CollisionDisc body(view.tuning.bodyRadiusPixels);
    DodgeOption course;
    Vec place = view.position;
    const std::function<Vec()> nextMove = coasting != nullptr ? coasting(view, step) : nullptr;
    for (Vec& next : course) {
        Vec stride = velocityOf(step, view.tuning.speed) * foresightStride;
        if (nextMove) {
            stride = {};
            for (Tick tick = 0; tick < foresightStride; ++tick) {
                stride = stride + nextMove();
            }
        }
        if (body.fits(mask, pixelOf(place + stride))) {
            place = place + stride;
        } else if (&next == course.data()) {
            place = slide(mask, body, place, stride);
        }
        next = place;
    }
    return course;
}

} // namespace

bool BotCombat::heeds(const Thing& thing) const {
    return thing.id * 37 % 100 < m_profile.dodgePercent;
}

void BotCombat::noteEnemy(const View& view, const Thing& enemy) {
    const EnemyLook look = EnemyLook::from(enemy.detail);
    const Move& move = moveOf(look.attack);
    if (look.pose == Pose::Hunting && enemy.kind == kind::crawler) {
        m_perils.push_back({enemy.position, withLength(view.position - enemy.position, speciesOf(enemy.kind).speed / 2),
                            2 * tileUnits, 0, foresightTicks, 2});
    }
    if ((look.pose != Pose::Warning && look.pose != Pose::Striking) || !heeds(enemy)) {
        return;
    }
    const bool warns = look.pose == Pose::Warning;
    const Tick left = (warns ? move.warningTicks : move.strikeTicks) * (EnemyLook::progressSteps - look.progress) /
                          EnemyLook::progressSteps -
                      view.ticksPredicted;
    const Tick first = warns ? left - move.warningTicks / EnemyLook::progressSteps : -view.ticksPredicted;
    if (move.reachPixels > 0) {
        m_perils.push_back({enemy.position, alongBearing(look.facing, move.dashSpeed),
                            move.reachPixels * pixelUnits + safetyMargin, first, warns ? left + move.strikeTicks : left,
                            move.damage});
    }
    for (int index = 0; warns && index < move.bolts; ++index) {
        m_perils.push_back({enemy.position, alongBearing(boltBearing(move, look.facing, index), move.boltSpeed),
                            Bolt::radius + safetyMargin, first, first + 2 * foresightTicks, move.damage});
    }
    for (int index = 0; index < move.beams; ++index) {
        // Only the stretch beside the player matters.
        const Bearing bearing = boltBearing(move, look.facing, index);
        const auto beside =
            static_cast<int>(dot(view.position - enemy.position, alongBearing(bearing, tileUnits)) / tileUnits);
        for (int along = std::max(beside - 3 * tileUnits, 0); along <= beside + 3 * tileUnits;
             along += tileUnits * 3 / 4) {
            m_perils.push_back({enemy.position + alongBearing(bearing, along),
                                {},
                                beamRadiusPixels * pixelUnits + safetyMargin,
                                first,
                                warns ? left + move.strikeTicks : left,
                                move.damage});
        }
    }
}

void BotCombat::observe(const View& view, const PixelMask& mask) {
    m_perils.clear();
    m_target.reset();
    m_opposition = 0;
    const auto urgency = [&](const Thing& enemy) {
        return length(enemy.position - view.position) * (isBoss(enemy.kind) ? 2 : 1);
    };
    for (const Thing& thing : view.things) {
        if (thing.kind == kind::bolt && heeds(thing)) {
            const Bolt bolt = Bolt::from(thing);
            m_perils.push_back({thing.position, alongBearing(bolt.bearing, bolt.speed), Bolt::radius + safetyMargin, 0,
                                foresightTicks, moveOf(Attack::Bolt).damage});
        }
        if (!isEnemy(thing.kind) || !EnemyLook::from(thing.detail).canBeHit(thing.kind) ||
            !within(thing.position, view.position, view.tuning.torchRadius) ||
            !rayArrives(mask, pixelOf(view.position), pixelOf(thing.position))) {
            continue;
        }
        noteEnemy(view, thing);
        ++m_opposition;
        if (!m_target || urgency(thing) < urgency(*m_target)) {
            m_target = thing;
        }
    }
    // At the edge of the light an enemy comes and goes with each step, and a slow bot would never get to fire.
    m_targetAt = m_target ? view.tick : m_targetAt;
    if (!m_target && view.tick > m_targetAt && view.tick <= m_targetAt + m_profile.waryTicks) {
        return;
    }
    m_calmAt = m_target ? m_calmAt : view.tick;
    const int health = m_target ? EnemyLook::from(m_target->detail).healthPercent : 0;
    m_progressAt = std::exchange(m_healthFaced, health) != health || !m_target ? view.tick : m_progressAt;
}

Hands BotCombat::shoot(const View& view) {
    const Fighter& fighter = view.own.read<Fighter>();
    if (!m_target || view.tick - m_calmAt < m_profile.reactionTicks || view.tick + 1 < fighter.readyAt ||
        !within(m_target->position, view.position, fighter.gun.rangePixels * pixelUnits)) {
        return {};
    }
    const Angle aim =
        angleOf(m_target->position - view.position) + m_random.between(-m_profile.aimError, m_profile.aimError);
    return {.fire = true, .aim = static_cast<std::uint8_t>(aim), .lag = Hands::lagOf(view.ticksPredicted + 1)};
}

/// The harm that may come of holding a direction.
int BotCombat::costOf(const View& view, const PixelMask& mask, Input step) const {
    int cost = 0;
    Tick tick = 0;
    for (const Vec place : courseOf(view, mask, step, m_coasting)) {
        tick += foresightStride;
        for (const Peril& peril : m_perils) {
            // A strike that is further off than it can foresee still counts, where it will pass.
            const bool beyond = tick == foresightTicks && peril.first > tick - foresightStride;
            const Tick from = beyond ? peril.first : std::max(tick - foresightStride, peril.first);
            const Tick to = beyond ? peril.last : std::min(tick, peril.last);
            bool touches = false;
            for (Tick moment = from; moment <= to && !touches; moment += 2) {
                touches = within(peril.centre + peril.velocity * (moment - peril.first), place, peril.radius);
            }
            cost += touches ? peril.weight * 10 : 0;
        }
    }
    return cost;
}

std::optional<Input> BotCombat::footwork(const View& view, const PixelMask& mask, Input wish, bool pressOn) {
    if (view.tick < m_stepUntil) {
        return m_step;
    }
    const bool standsOff = m_target && !pressOn;
    if (!standsOff && (m_perils.empty() || costOf(view, mask, wish) == 0)) {
        return std::nullopt;
    }
    const CollisionDisc body(view.tuning.bodyRadiusPixels);
    const int bestRange = view.own.read<Fighter>().gun.rangePixels * pixelUnits * 2 / 3;
    const auto awkwardness = [&](Input step) {
        if (!standsOff) {
            return (std::abs(step.x - wish.x) + std::abs(step.y - wish.y)) / 32;
        }
        const Vec next = m_coasting != nullptr
                             ? courseOf(view, mask, step, m_coasting).at(3)
                             : slide(mask, body, view.position, velocityOf(step, view.tuning.speed) * footworkTicks);
        const bool keepsLine = rayArrives(mask, pixelOf(next), pixelOf(m_target->position));
        return std::max(std::abs(length(m_target->position - next) - bestRange) / pixelUnits - 6, 0) +
               (keepsLine ? 0 : 12) + (step.neutral() ? 0 : 1);
    };
    int least = std::numeric_limits<int>::max();
    forEachTile({3, 3}, [&](Tile keys) {
        const Input step = Input::keys(keys.x - 1, keys.y - 1);
        if (const int cost = awkwardness(step) + (m_perils.empty() ? 0 : costOf(view, mask, step)); cost < least) {
            least = cost;
            m_step = step;
        }
    });
    m_stepUntil = view.tick + footworkTicks;
    return m_step;
}

} // namespace mazerace::bots
