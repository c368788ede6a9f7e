#include "client/look/LayerStack.hpp"

#include <ranges>

namespace mazerace::client {

LayerStack::LayerStack(const ModeLook& look) : m_look(&look) {
    std::vector<const FeatureLook*> tables = look.features;
    tables.push_back(&look.own);
    for (const FeatureLook* table : tables) {
        std::ranges::transform(table->layers, std::back_inserter(m_layers), [](auto make) { return make(); });
    }
}

void LayerStack::advance(const LayerInput& input) {
    const float open = input.view.stage.exitOpenWith(input.view.score().coins) ? 1 : 0;
    m_opened = approach(m_opened.value_or(open), open, input.elapsed / 0.7F);
    effects.advance(*input.viewing.mask, input.elapsed);
    for (const SceneEvent& event : input.events) {
        play(event, input.ownView);
    }
    for (const auto& layer : m_layers) {
        layer->advance(input, *this);
    }
    for (auto& [id, flood] : floods) {
        const float seconds = flood.burning && !input.viewing.steady ? 0.25F : 0.6F;
        flood.strength = approach(flood.strength, std::exchange(flood.burning, false) ? 1 : 0, input.elapsed / seconds);
    }
    std::erase_if(floods, [](const auto& entry) { return entry.second.strength <= 0; });
    for (Actor& actor : actors) {
        const bool fallen = actor.racer.stunned && m_look->stunFells;
        WalkCycle& walkCycle =
            m_walkCycles.try_emplace(actor.racer.seat, WalkCycle{.lying = fallen ? 1.0F : 0}).first->second;
        walkCycle.held = actor.walkCycle.held;
        walkCycle.stub = actor.walkCycle.stub;
        walkCycle.advance(real(actor.racer.velocity), actor.aim, fallen, input.elapsed);
        actor.walkCycle = walkCycle;
    }
}

void LayerStack::play(const SceneEvent& event, bool ownView) {
    using enum EventLook::Shown;
    for (const EventLook& row : rowsFor(*m_look, event.event.kind)) {
        const std::optional<Spot> where =
            ownView && row.shown != ToOwnerAndAudience ? actors.front().racer.feet : event.where;
        if (where && (ownView ? event.self || row.shown == ToAll : row.shown != ToOwner)) {
            effects.sparks.burst(real(*where) - Float2(0, row.fromGround ? 0 : m_look->bodyHeight), row.spray,
                                 row.count);
            effects.jolt(row.shakeSeconds);
            if (row.rippleRadius > 0) {
                effects.ripples.push_back(
                    {real(*where), row.spray.colour, row.rippleRadius, row.rippleSeconds, -row.rippleDelay});
            }
        }
    }
}

void LayerStack::shift(Float2 by) {
    effects.shift(by);
    for (const auto& layer : m_layers) {
        layer->shift(by);
    }
}

void LayerStack::animate(DrawnThing& thing, float clock) const {
    const auto found = progress.find(thing.id());
    thing.progress = found != progress.end() ? found->second : 0;
    thing.opened = m_opened.value_or(0);
    thing.clock = clock;
}

Rgb LayerStack::tinted(Rgb flame) const {
    return mix(flame, torchTint * ((flame.x + flame.y + flame.z) / 3), torchTinted);
}

std::vector<Flare> LayerStack::flares(const ViewContext& viewing) const {
    std::vector<Flare> all;
    for (const auto& layer : m_layers) {
        std::ranges::copy(layer->flares(viewing), std::back_inserter(all));
    }
    return all;
}

void LayerStack::addOnGround(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const {
    for (const auto& layer : m_layers) {
        layer->addOnGround(mesh, camera, viewing);
    }
}

void LayerStack::addSprites(SpriteBatch& sprites, const ViewContext& viewing) const {
    for (const auto& layer : m_layers) {
        sprites.setVelocity({});
        layer->addSprites(sprites, viewing);
    }
    sprites.setVelocity({});
    effects.fireballs.addSprites(sprites, viewing);
    for (const Actor& actor : std::views::reverse(actors)) {
        addActor(sprites, actor, viewing.seconds);
    }
}

void LayerStack::addInAir(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const {
    for (const auto& layer : m_layers) {
        layer->addInAir(mesh, camera, viewing);
    }
}

void LayerStack::addActor(SpriteBatch& sprites, const Actor& actor, float seconds) const {
    const SceneRacer& racer = actor.racer;
    sprites.setVelocity(racer.velocity);
    sprites.addHalo(real(racer.feet) - Float2(0, m_look->bodyHeight), 26,
                    faded(teleporterColour, 0.35F * actor.teleportCharge));
    if (!actor.onFoot || actor.opacity <= 0) {
        return;
    }
    sprites.addRacer(racer, actor.walkCycle, actor.opacity, seconds, actor.wash);
    for (const bool cloth : {false, true}) {
        sprites.add({overheadDepth, real(racer.feet) + Float2(0, -7), racerFrame(racer.livery, actor.walkCycle, cloth),
                     faded(cloth ? liveryColour(racer.livery) : white, actor.showsThrough * actor.opacity)});
    }
}

} // namespace mazerace::client
