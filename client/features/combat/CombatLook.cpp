#include "client/features/combat/CombatLook.hpp"

#include "client/features/combat/EnemyLayer.hpp"
#include "client/features/combat/ProjectileLook.hpp"
#include "common/maze/LineOfSight.hpp"

namespace mazerace::client {
namespace {

template <ThingKind item>
Rect frameOfItem(float seconds) {
    return itemFrame(item, seconds);
}

void markCrystal(ShapePainter& canvas, const DrawnThing& crystal, const MapSpot& spot) {
    canvas.star(spot.at, spot.radius() + 0.5F, 2, 0.7F, faded(ink::night, 0.7F * crystal.opacity));
    canvas.star(spot.at, spot.radius() - 1, 2, 0.7F, crystal.glow(1));
}

/// It comes and goes, so it is not remembered.
void drawWeb(SpriteBatch& sprites, const DrawnThing& web) {
    const float left = web.revealed ? 1 : real(Web::from(web.thing).goneAt - web.view->tick) / ticksPerSecond;
    sprites.add({floorDepth, web.at, gearSheet.cell(0, 48, 32),
                 faded(web.coldTint(), 0.85F * web.lit * smoothStep(0, 0.25F, left))});
}

void markEnemy(ShapePainter& canvas, const DrawnThing& shown, const MapSpot& spot) {
    const SceneEnemy enemy = combatSceneOf({{shown.thing, shown.sightedAt, shown.ticksSince}}).enemies.at(0);
    const SpeciesLook& look = enemyLookOf(enemy.kind);
    const float radius = look.boss() ? 11 : 4;
    const float opacity = enemy.pose == Pose::Dying ? 1 - enemy.progress : 1;
    canvas.star(spot.at, radius + 1.5F, 6, 0.6F, faded(ink::night, 0.8F * opacity));
    canvas.star(spot.at, radius, 6, 0.6F,
                faded(look.boss() ? look.lightIn(enemy.phase) : solidColour(look.debris), opacity));
}

std::vector<ThingLook> combatThings() {
    std::vector<ThingLook> rows{
        {kind::crystal, crystalColour, 28, nullptr, markCrystal, frameOfItem<kind::crystal>},
        {.kind = kind::heart, .colour = heartColour, .frame = frameOfItem<kind::heart>},
        {.kind = kind::scattergun, .colour = coinColour, .frame = frameOfItem<kind::scattergun>},
        {.kind = kind::lance, .colour = coinColour, .frame = frameOfItem<kind::lance>},
        {.kind = kind::web, .draw = drawWeb},
    };
    for (const Species& species : bestiary) {
        rows.push_back({.kind = species.kind, .mark = markEnemy, .radius = species.isBoss() ? 24.0F : 10.0F});
    }
    return rows;
}

bool behindEnemy(Float2 feet, const CombatScene& fight) {
    return std::ranges::any_of(fight.enemies, [&](const SceneEnemy& enemy) {
        const SpeciesLook& look = enemyLookOf(enemy.kind);
        const Float2 gap = real(enemy.feet) - feet;
        return gap.y > 0 && gap.y < look.height && 2 * std::abs(gap.x) < real(look.cell);
    });
}

/// False, with no picture, if there is no armour there for a shot to glance off.
bool ricochet(Effects& effects, Float2 where, const CombatScene& fight) {
    const auto armoured = std::ranges::find_if(fight.enemies, [&](const SceneEnemy& enemy) {
        return speciesOf(enemy.kind).armourIn(enemy.pose) > 0 &&
               magnitude(where - real(enemy.feet)) < real(speciesOf(enemy.kind).radiusPixels + 8);
    });
    if (armoured == fight.enemies.end()) {
        return false;
    }
    const Float2 out = where - real(armoured->feet);
    const float aside =
        chanceOf(rounded(where.x * 7), rounded(where.y * 7) + rounded(armoured->health * 100)) < 0.5F ? -0.9F : 0.9F;
    effects.sparks.burst(where,
                         {.colour = white,
                          .speed = 300,
                          .seconds = 0.3F,
                          .bearing = radiansAlong(out) + aside,
                          .arc = 0.35F,
                          .streak = 0.05F,
                          .cooled = shieldColour},
                         4);
    return true;
}

/// Where the pellets of a racer's newest shot have landed.
void addImpacts(Effects& effects, const SceneEvent& fired, const CombatScene& fight, const ViewContext& viewing) {
    float newest = 1;
    for (const SceneShot& shot : fight.shots) {
        newest = shot.seat == fired.event.seat ? std::min(newest, shot.age) : newest;
    }
    for (const SceneShot& shot : fight.shots) {
        if (shot.seat != fired.event.seat || shot.age != newest) {
            continue;
        }
        effects.jolt(fired.self && (shot.weapon == Weapon::Scattergun || shot.weapon == Weapon::Lance) ? 0.11F : 0);
        if (viewing.lit(real(shot.to)) > 0.2F && !(shot.hit && ricochet(effects, real(shot.to), fight))) {
            effects.sparks.burst(real(shot.to) + liftOf(shot.weapon), {weaponColour(shot.weapon), 0, 65, -60, 0.3F},
                                 shot.hit ? 7 : 3);
        }
    }
}

/// A boss of the pyramid shows itself, and what is near it, to a player whose torch falls short.
void highlightBoss(Highlight& highlight, Float2 feet, const CombatScene& fight, const LayerInput& input) {
    bool clear = false;
    for (const SceneEnemy& enemy : fight.enemies) {
        if (enemyLookOf(enemy.kind).overhead && enemy.phase > 0) {
            highlight.centre = real(enemy.feet);
            clear = rayArrives(*input.viewing.mask, pixelAt(feet), pixelAt(highlight.centre));
        }
    }
    highlight.strength = approach(highlight.strength, clear ? 1 : 0, input.elapsed / (clear ? 0.2F : 0.5F));
}

/// Arms the racers, and shows what is hit.
class FighterLayer : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override {
        const CombatScene fight = combatSceneOf(input.things);
        m_hurt = approach(m_hurt, 0, input.elapsed / 0.3F);
        for (const SceneEvent& shown : input.events) {
            react(shown, fight, input.viewing, output);
        }
        for (Actor& actor : output.actors) {
            actor.walkCycle.held = gearSheet.cell(static_cast<int>(Fighter::weaponOfRival(actor.racer.detail)), 32);
            actor.aim = actor.aim ? actor.aim : fight.aimOf(actor.racer.seat);
        }
        if (input.ownView) {
            Actor& self = output.actors.front();
            const Float2 feet = real(self.racer.feet);
            if (self.wash.a == 0) {
                self.wash = faded(paler(dangerColour, 0.7F), m_hurt * (input.viewing.steady ? 0.4F : 0.9F));
            }
            self.showsThrough = !self.racer.stunned && behindEnemy(feet, fight) ? 0.8F * (1 - 0.6F * m_hurt) : 0;
            highlightBoss(output.highlight, feet, fight, input);
        }
    }

private:
    void react(const SceneEvent& shown, const CombatScene& fight, const ViewContext& viewing, LayerOutput& output) {
        const Event& event = shown.event;
        if (event.kind == event::fired) {
            addImpacts(output.effects, shown, fight, viewing);
        } else if (event.kind == event::boltEnded && shown.where && viewing.lit(real(*shown.where)) > 0.2F) {
            output.effects.sparks.burst(real(*shown.where) + liftOf(ThingKind{event.amount}),
                                        {boltColour(event.amount, fight), 1, 55, 0, 0.4F}, 9);
        } else if (event.kind == event::hurt && shown.self) {
            m_hurt = 1;
            output.effects.debris.burst(real(output.actors.front().racer.feet) + Float2(0, -4),
                                        {dangerColour, 2, 70, -160, 0.5F, 1.4F}, 12);
            output.effects.jolt(0.25F);
        }
    }

    float m_hurt = 0; ///< Falls from 1 after the own player is hit.
};

} // namespace

Rect itemFrame(ThingKind item, float seconds) {
    switch (item) {
    case kind::heart:
        return gearSheet.cell((floored(seconds * 8) & 7) < 2 ? 5 : 4, 16);
    case kind::scattergun:
        return weaponFrame(Weapon::Scattergun);
    case kind::lance:
        return weaponFrame(Weapon::Lance);
    default:
        return gearSheet.cell(std::max(0, (floored(seconds * 16) & 31) - 24), 0);
    }
}

const FeatureLook combatLook{
    combatThings(),
    {{event::healed, 26, {heartColour, 9, 8, 90, 0.9F, 1.3F}, 20, 0.6F, 0, EventLook::Shown::ToOwner},
     {.kind = event::guardianWoke, .shakeSeconds = 0.6F, .shown = EventLook::Shown::ToAll},
     {.kind = event::guardianFell, .shakeSeconds = 0.6F, .shown = EventLook::Shown::ToAll}},
    {makeLayer<FighterLayer>, makeLayer<EnemyLayer>}};

} // namespace mazerace::client
