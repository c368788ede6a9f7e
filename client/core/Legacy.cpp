#include "client/core/Legacy.hpp"

#include "common/features/pickups/Pickups.hpp"
#include "common/modes/expedition/Inventory.hpp"
#include "common/sim/Systems.hpp"

namespace mazerace::client {
namespace {
float legacyShare(double part, double whole) {
    return static_cast<float>(std::clamp(part / whole, 0.0, 1.0));
}
/// The tips show for half a second before the spikes rise, and sink just after they have stopped hurting.
float spikeHeight(const Thing& spikes, const View& view) {
    constexpr Tick warningTicks = 30;
    constexpr Tick sinkingTicks = 6;
    constexpr float warningHeight = 0.4F;
    const Tuning& tuning = view.tuning;
    const Tick cycle = spikeCycle({spikes.detail}, tuning, view.tick);
    return std::max(legacyShare(tuning.spikeRaisedTicks + sinkingTicks - 1 - cycle, sinkingTicks),
                    warningHeight * legacyShare(cycle - tuning.spikePeriodTicks + warningTicks, warningTicks / 2.0));
}

SceneFighter fighterOf(const View& view) {
    SceneFighter fighter{.state = view.own.read<Fighter>(),
                         .fullHealth = CombatTuning::of(view.tuning).fullHealth,
                         .shielded = shieldedAt(view.walker, view.tuning, view.tick),
                         .noises = view.own.read<Noises>()};
    for (const Thing& thing : view.things) {
        if (thing.kind == kind::web && view.tick < thing.detail &&
            within(thing.position, view.position, CombatTuning::of(view.tuning).webRadius)) {
            fighter.slowed = true;
        } else if (isItem(thing.kind) && within(thing.position, view.position, view.tuning.pickupRadius) &&
                   !expedition::canTake(fighter.state, thing.kind)) {
            fighter.noRoomFor = thing.kind;
        }
    }
    return fighter;
}

std::optional<SceneObject> objectOf(const Thing& thing, const View& view) {
    using Kind = SceneObject::Kind;
    SceneObject object{.id = thing.id, .centre = spotOf(thing.position)};
    switch (thing.kind) {
    case kind::coin:
        object.glints = within(thing.position, view.position, view.tuning.glintRadius);
        return object;
    case kind::teleporter:
        object.kind = Kind::Teleporter;
        return object;
    case kind::exit:
        // Where there are no coins to pay, it is a place to bank what was found.
        object.kind =
            view.stage.isLastFloor() || CombatTuning::of(view.tuning).fullHealth > 0 ? Kind::Chest : Kind::Exit;
        object.kind = FlightTuning::of(view.tuning).thrust > 0 ? Kind::Mouth : object.kind;
        object.kind = view.tuning.wraps ? Kind::Portal : object.kind;
        object.open = view.stage.exitOpenWith(view.score().coins);
        return object;
    case kind::dot:
    case kind::orb:
        object.kind = thing.kind == kind::dot ? Kind::Dot : Kind::Orb;
        object.glints = typeOf(thing.kind).glints && within(view.lap().nearest(thing.position, view.position),
                                                            view.position, view.tuning.glintRadius);
        return object;
    case kind::door: {
        const Door door = Door::from(thing);
        object.kind = Kind::Door;
        object.open = door.opensWith(view.score().coins);
        object.radius = static_cast<float>(door.halfWidthPixels);
        object.rank = door.rank;
        object.upright = door.upright;
        object.checkpoint = view.own.get<Ship>() && view.own.get<Ship>()->doorsPassed == door.rank + 1;
        return object;
    }
    case kind::keycard:
    case kind::artifact:
        object.kind = thing.kind == kind::keycard ? Kind::Keycard : Kind::Artifact;
        object.glints = within(thing.position, view.position, view.tuning.glintRadius);
        object.rank = Prize::from(thing).rank;
        object.guarded = Prize::from(thing).guarded;
        return object;
    case kind::spikes:
        object.kind = Kind::Spikes;
        object.raised = spikeHeight(thing, view);
        return object;
    case kind::lamp:
        object.kind = Kind::Lamp;
        object.colour = Lamp::from(thing.detail).colour;
        object.radius = static_cast<float>(Lamp::from(thing.detail).radius * tilePixels);
        return object;
    case kind::crystal:
    case kind::heart:
    case kind::scattergun:
    case kind::lance: {
        constexpr std::array items{Kind::Crystal, Kind::Heart, Kind::Scattergun, Kind::Lance};
        object.kind = items.at(static_cast<std::size_t>(thing.kind) - static_cast<std::size_t>(kind::crystal));
        object.glints = typeOf(thing.kind).glints && within(thing.position, view.position, view.tuning.glintRadius);
        return object;
    }
    case kind::web:
        object.kind = Kind::Web;
        object.raised = legacyShare(thing.detail - view.tick, ticksPerSecond);
        return object;
    default:
        return std::nullopt;
    }
}

Fray frayOf(const std::vector<SceneThing>& things, const Stage& stage, double tick, Seat self) {
    const CombatScene fight = combatSceneOf(things, self);
    return {fight.enemies, fight.bolts, fight.shots, ghostsOf(things, stage, tick, self),
            frightSecondsLeft(stage, tick)};
}
void arm(SceneRacer& racer, const Fray& fray, const ModeTraits& traits) {
    racer.weapon = traits.armed() ? std::optional(Fighter::weaponOfRival(racer.detail)) : std::nullopt;
    racer.ship = traits.flies() ? std::optional(sceneShipOf(ShipLook::ofRival(racer.detail))) : std::nullopt;
    racer.aim = CombatScene{.shots = fray.shots}.aimOf(racer.seat);
}
} // namespace
std::optional<Cue::Kind> cueKindOf(EventKind kind) {
    static const std::map<EventKind, Cue::Kind> kinds{{event::coinTaken, Cue::Kind::Coin},
                                                      {event::quotaMet, Cue::Kind::QuotaMet},
                                                      {event::teleported, Cue::Kind::Teleport},
                                                      {event::stunned, Cue::Kind::Stun},
                                                      {event::finished, Cue::Kind::Finish}};
    const auto found = kinds.find(kind);
    return found != kinds.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<SceneObject> objectsOf(const std::vector<Thing>& things, const View& view) {
    std::vector<SceneObject> objects;
    for (const Thing& thing : things) {
        if (const std::optional<SceneObject> object = objectOf(thing, view)) {
            objects.push_back(*object);
        }
    }
    return objects;
}

std::vector<Cue> legacyCues(const std::vector<SceneEvent>& events) {
    std::vector<Cue> cues;
    for (const SceneEvent& each : events) {
        if (const auto kind = cueKindOf(each.event.kind)) {
            cues.push_back({*kind, each.self, each.name, each.where.value_or(Spot{})});
        }
    }
    return cues;
}

void fillLegacy(Scene& scene) {
    const View& view = scene.view;
    for (const SceneThing& shown : scene.things) {
        if (auto object = objectOf(shown.thing, view)) {
            object->centre = shown.centre;
            scene.objects.push_back(*object);
        }
    }
    scene.guardian = Guardian::of(view.stage);
    scene.fray = frayOf(scene.things, view.stage, scene.tick, view.seat);
    if (view.own.get<Fighter>() != nullptr) {
        scene.fighter = fighterOf(view);
    }
    if (view.score().lives) {
        scene.haunt = hauntOf(view);
    }
    if (const auto* ship = view.own.get<Ship>()) {
        scene.quest = {ship->doorsPassed, QuestGoal::of(view)};
    }
    arm(scene.self, scene.fray, *scene.traits);
    for (SceneRacer& rival : scene.rivals) {
        arm(rival, scene.fray, *scene.traits);
    }
}

void fillLegacy(Showing& showing) {
    for (Showing::Maze& maze : showing.mazes) {
        maze.fray = frayOf(maze.things, showing.view.stage, showing.tick, Event::nobody);
        for (const SceneThing& shown : maze.things) {
            if (auto object = objectOf(shown.thing, showing.view)) {
                object->glints = false;
                maze.objects.push_back({*object, shown.takenBy});
            }
        }
    }
    for (ShownRacer& racer : showing.racers) {
        arm(racer.racer, showing.mazes.at(static_cast<std::size_t>(racer.maze.value_or(0))).fray, *showing.traits);
        if (const auto* fighter = racer.components.get<Fighter>()) {
            racer.fighter = *fighter;
        }
    }
    for (const SceneEvent& each : showing.events) {
        for (const Cue& cue : legacyCues({each})) {
            showing.cues.push_back({cue, each.event.seat, each.maze});
        }
    }
}

} // namespace mazerace::client
