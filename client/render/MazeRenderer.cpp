#include "client/render/MazeRenderer.hpp"

#include "client/core/ClientMode.hpp"
#include "client/look/terrain/WrapSeam.hpp"
#include "client/render/effects/AmbientParticles.hpp"
#include "client/render/effects/ScreenOverlay.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::client {
namespace {

constexpr int maxRivalLamps = 6; ///< A crowd adds cost, but no more light that anyone could see.
constexpr std::size_t maxObjectLamps = 10;
constexpr float lyingSeconds = 0.85F; ///< A fall is watched for this long, and the curtain is shut before the respawn.
constexpr int objectMargin = 6 * tilePixels; ///< Further than any object's light or rays reach.
constexpr float stridePixels = 14;

bool isShielded(const Scene& scene) {
    return lookOf(*scene.traits).stunFells && !scene.self.stunned &&
           shieldedAt(scene.view.walker, scene.view.tuning, scene.view.tick);
}

bool isAboutToFly(const Scene& scene) {
    constexpr Tick curtainTicks = 15;
    const View& view = scene.view;
    return !scene.self.flying && fliesAt(*scene.traits, view.score(), view.stage, view.tick + curtainTicks);
}

} // namespace

float MazeRenderer::lit(Spot spot) const {
    float visibility = std::max(m_daylight, m_torch.visibility(pixelAt(real(spot))));
    for (const auto& [id, flood] : m_layers->floods) {
        visibility = std::max(visibility, flood.visibility(real(spot)));
    }
    return smoothStep(0.08F, 0.7F, visibility);
}

void MazeRenderer::advance(const Scene& scene, const std::vector<SceneEvent>& events, Float2 window, float elapsed) {
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F); // Floats grow too coarse to animate with.
    m_camera.fit(window, m_watched, scene.torchRadius);
    crossSeam(scene);
    followEvents(scene, events, elapsed);
    moveCurtain(scene, elapsed);
    const bool entered = scene.floorSerial != m_floorSerial || scene.view.maze != m_mazeIndex;
    if (entered) {
        enter(scene);
    }
    if (const CameraStyle& style = lookOf(*scene.traits).camera; m_comfort.flipScreens && style.outrun) {
        m_camera.flipTo(m_lastFeet, elapsed);
    } else {
        m_camera.follow(scene.self, style, elapsed, m_layers->highlight.pull(m_lastFeet));
    }
    m_camera.jolt(m_comfort.shake ? m_layers->effects.shake() : Float2());

    m_terrain->follow(scene.maze, scene.board);
    const float reach = m_layers->actors.empty() ? 1 : m_layers->actors.front().torch; // As of the last frame.
    m_torch.cast(scene.maze->mask(), m_lastFeet, scene.torchRadius * reach);
    m_terrain->remember(m_torch);
    for (const auto& [id, flood] : m_layers->floods) {
        m_terrain->remember(flood);
    }
    m_daylight = approach(m_daylight, scene.self.flying ? 1 : 0, entered ? 1 : elapsed / 0.6F);
    const std::vector<DrawnThing> things = drawnThings(*scene.traits, scene.things, scene.view);
    m_lamps.advance(
        scene, things, m_camera.view(), [&](Spot spot) { return seen(spot); },
        entered ? Lamps::kindlingSeconds : elapsed);

    LayerInput input{scene.view, scene.tick, scene.things, events, viewing(scene), elapsed, true};
    std::erase_if(input.events, [&](const SceneEvent& event) { return event.where && event.maze != m_mazeIndex; });
    for (SceneEvent& event : input.events) {
        if (event.where) {
            event.where->x += lapsBetween(scene.view.lap(), real(*event.where), m_lastFeet).x;
        }
    }
    m_selfOpacity = approach(m_selfOpacity, scene.isDone() && !scene.self.flying ? 0 : 1, elapsed / 0.4F);
    castActors(scene);
    m_layers->advance(input);
    addTrickles(scene, things, elapsed);
}

// The racer has jumped by a lap, so all that is kept from frame to frame jumps with it.
void MazeRenderer::crossSeam(const Scene& scene) {
    const Float2 jump =
        lapsBetween(scene.maze->mask().lap(), std::exchange(m_lastFeet, real(scene.self.feet)), real(scene.self.feet));
    if (jump != Float2() && m_layers) {
        m_seamShift += jump;
        m_camera.shift(jump);
        m_layers->shift(jump);
    }
}

void MazeRenderer::followEvents(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) {
    for (const SceneEvent& event : events) {
        if (event.self && event.event.kind == event::stunned) {
            m_downSeconds = 0;
        } else if (event.self && event.event.kind == event::respawned) {
            m_downSeconds.reset();
            m_camera.jumpTo(m_lastFeet);
            m_curtain = 1;
        } else if (event.self && event.event.kind == event::teleported) {
            m_teleporting = true;
        }
    }
    const bool willRespawn = scene.phase == Scene::Phase::Racing && !scene.view.score().isOut();
    const bool down = willRespawn && hasFallen(scene.self, *scene.traits);
    const bool counting =
        m_downSeconds && (down || *m_downSeconds + elapsed <= lyingSeconds); // The event may be first.
    m_downSeconds = counting ? std::optional(*m_downSeconds + elapsed) : std::nullopt;
}

// The new maze arrives when the network brings it, so the curtain waits for the maze and not for a time.
void MazeRenderer::moveCurtain(const Scene& scene, float elapsed) {
    if (!scene.travel) {
        m_tripFrom.reset();
    } else if (!m_tripFrom) {
        m_tripFrom = m_mazeIndex;
        m_teleported = true;
    }
    const bool leaving = m_tripFrom == scene.view.maze || m_downSeconds > lyingSeconds || isAboutToFly(scene);
    const float openingSeconds =
        scene.phase == Scene::Phase::Countdown || hasFallen(scene.self, *scene.traits) ? 1.1F : 0.35F;
    m_curtain = leaving ? approach(m_curtain, 1, elapsed / 0.2F) : approach(m_curtain, 0, elapsed / openingSeconds);
}

void MazeRenderer::enter(const Scene& scene) {
    m_layers.emplace(lookOf(*scene.traits));
    m_lamps = {};
    m_teleported = scene.floorSerial == m_floorSerial;
    if (std::exchange(m_teleporting, false) && m_teleported) {
        m_layers->effects.arrive(real(scene.self.feet));
    }
    if (!m_teleported) {
        m_terrains.clear();
        m_downSeconds.reset();
        m_selfOpacity = scene.isDone() ? 0 : 1;
    }
    m_floorSerial = scene.floorSerial;
    m_mazeIndex = scene.view.maze;
    const MazeTexturer texturer(m_art->themes[scene.view.stage.theme],
                                saltOf(m_watched ? scene.view.stage.floor : scene.floorSerial, scene.view.maze));
    m_terrain = &m_terrains.try_emplace(scene.view.maze, texturer).first->second;
    m_camera.jumpTo(real(scene.self.feet));
    m_curtain = 1;
    if (m_watched && !m_teleported) {
        m_curtain = 0;
        m_tripFrom.reset();
    }
}

void MazeRenderer::castActors(const Scene& scene) {
    const Rgba wash = faded(shieldColour, isShielded(scene) ? 0.2F + 0.45F * shieldShimmer() : 0);
    m_layers->actors = {
        {scene.self, m_selfOpacity, scene.coins, scene.teleportCharge, !scene.finished, scene.self.aim, wash}};
    for (const SceneRacer& rival : scene.rivals) {
        // Racers pass through each other, and a rival must never hide the player.
        const float solidity = mix(0.4F, 1.0F, smoothStep(3, 12, magnitude(real(rival.feet) - m_lastFeet)));
        m_layers->actors.push_back({rival, rival.flying ? 1 : lit(rival.feet) * solidity});
    }
}

void MazeRenderer::addTrickles(const Scene& scene, const std::vector<DrawnThing>& things, float elapsed) {
    Effects& effects = m_layers->effects;
    for (const DrawnThing& thing : things) {
        if (thing.shines()) {
            effects.shimmer(thing.at, thing.colour, lit(thing.centre), elapsed);
        }
    }
    const Actor& self = m_layers->actors.front();
    if (self.onFoot && self.inMaze && self.walkCycle.lying == 0 && !self.walkCycle.stub) {
        effects.sparks.trickle(m_lastFeet + Float2(6 * self.walkCycle.torchSide(), -13), {{255, 140, 50}, 1, 9, 40, 1},
                               8 * elapsed);
    }
    effects.sparks.trickle(m_lastFeet + Float2(0, -3), {teleporterColour, 18, -70, 0, 0.4F},
                           120 * scene.teleportCharge * elapsed);
    if (const int footfalls = floored(self.walkCycle.walked / stridePixels);
        std::exchange(m_footfalls, footfalls) < footfalls && self.onFoot) {
        effects.dust.burst(m_lastFeet + Float2(0, 1), {{255, 236, 208, 80}, 1.5F, 12, 12, 0.5F, 2}, 4);
    }
}

ViewContext MazeRenderer::viewing(const Scene& scene, float dimming) const {
    const auto shows = [this](Float2 point) {
        return std::max(lit({point.x, point.y}), m_layers->highlight.lit(point));
    };
    const auto known = [this](Float2 point) { return seen({point.x, point.y}); };
    return {shows,
            m_seconds,
            m_comfort.reducedFlicker,
            dimming,
            &scene.maze->mask(),
            known,
            m_camera.view().grown(objectMargin)};
}

std::vector<DrawnThing> MazeRenderer::thingsInView(const Scene& scene, Area nearby) const {
    std::vector<DrawnThing> things;
    for (DrawnThing thing : drawnThings(*scene.traits, scene.things, scene.view)) {
        forEachCopy(scene.view.lap(), nearby, real(thing.centre), [&](Float2 copy) {
            thing.at = copy;
            thing.opacity = seen({copy.x, copy.y});
            thing.lit = lit({copy.x, copy.y});
            if (thing.opacity > 0) {
                m_layers->animate(things.emplace_back(thing), m_seconds);
            }
        });
    }
    return things;
}

void MazeRenderer::draw(sf::RenderTarget& target, const Scene& scene, float dimming) {
    const ViewContext sight = viewing(scene, dimming);
    const std::vector<DrawnThing> things = thingsInView(scene, sight.nearby);
    shine(scene, things, sight);
    m_lighting.draw(target, m_camera, *m_terrain, dimming, m_comfort.brightness);
    m_sprites->setSteady(sight.steady);
    for (const DrawnThing& thing : things) {
        thing.addTo(*m_sprites);
    }
    if (isShielded(scene)) {
        m_sprites->addHalo(m_lastFeet - Float2(0, lookOf(*scene.traits).bodyHeight), 22,
                           faded(shieldColour, (0.25F + 0.15F * shieldShimmer()) * m_selfOpacity));
    }
    m_sprites->draw(target, m_camera, *m_layers, sight);
    drawAmbientParticles(target, m_camera, m_torch, sight, scene.view.stage.theme, m_seamShift);
    drawIris(target, m_camera.toWindow(real(scene.self.feet) + Float2(0, -5)), 1 - m_curtain,
             faded(teleporterColour, m_teleported ? 0.7F * dimming : 0));
}

void MazeRenderer::shine(const Scene& scene, const std::vector<DrawnThing>& things, const ViewContext& sight) {
    const PixelMask& mask = scene.maze->mask();
    const Rgb flame = m_layers->tinted(m_terrain->texturer().torchColour());
    Light daylight;
    daylight.addFlood(mix(flame, Rgb(1, 1, 1.1F), 0.6F), 0.43F * m_daylight);
    m_lighting.begin(m_camera, daylight);
    m_lighting.addTorch(m_torch, flame * flicker(m_seconds, 0, m_comfort));
    for (const auto& [id, flood] : m_layers->floods) {
        m_lighting.addFlood(flood);
    }
    for (const auto& [id, lamp] : m_lamps.burning()) {
        m_lighting.addPool(lamp.pool,
                           lamp.colour * (smoothStep(0, 1, lamp.strength) * flicker(m_seconds, id, m_comfort)));
    }
    const auto addLamp = [&](const Flare& flare) {
        m_lighting.addLamp(mask, flare.centre, flare.radius, flare.colour);
    };
    std::ranges::for_each(m_layers->effects.flares(sight.steady), addLamp);

    int lamps = 0;
    for (const Actor& actor : std::span(m_layers->actors).subspan(1)) {
        const SceneRacer& rival = actor.racer;
        // A rival's light fades with the rival, or it would give away one that is hidden. It also yields to the own.
        const float apart = smoothStep(4, 44, magnitude(real(rival.feet) - real(scene.self.feet)));
        const float strength = lit(rival.feet) * apart * flicker(m_seconds, rival.livery + 1, m_comfort);
        if (strength > 0.02F && !rival.flying && ++lamps <= maxRivalLamps) {
            const Rgb colour = mix(deepened(liveryColour(rival.livery)), Rgb(1, 0.7F, 0.4F), 0.45F);
            addLamp({real(rival.feet), 40 * actor.torch, colour * (0.85F * strength)});
        }
    }

    std::vector<Flare> flares;
    for (const DrawnThing& thing : things) {
        if (thing.shines()) {
            flares.push_back({thing.at, thing.lightRadius, thing.light() * thing.opacity});
        }
    }
    std::ranges::stable_sort(flares, {},
                             [&](const Flare& flare) { return magnitude(flare.centre - real(scene.self.feet)); });
    flares.resize(std::min(flares.size(), maxObjectLamps));
    std::ranges::for_each(flares, addLamp);
    std::ranges::for_each(m_layers->flares(sight), addLamp);
}

} // namespace mazerace::client
