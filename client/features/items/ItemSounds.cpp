#include "client/features/items/ItemSounds.hpp"

#include "client/features/items/ThrownItems.hpp"
#include "common/features/pickups/Pickups.hpp"

namespace mazerace::client {
namespace {

constexpr Sound flareSound = Sound::blow("flare", 0.5F);
constexpr Sound gateWarning = Sound::warning("gate-warning", 0.5F);
constexpr Sound gateShuts = Sound::blow("gate", 0.3F);
constexpr Sound gateSinks = Sound::detail("gate-sinks", 0.4F);
constexpr Sound snufferWarning = Sound::warning("snuffer-warning", 0.7F);
constexpr Sound snufferBursts = Sound::blow("snuffer", 0.3F);
constexpr Sound barredSound{"barred"};
constexpr Sound snuffedSound{"snuffed"};
constexpr Sound wispHum{"wisp-hum"};

/// A rival's throw is heard from the thing and not from the event, which only those who saw it are told of.
class ThrowSounds {
public:
    void operator()(AudioListener& listener) {
        const Scene* scene = listener.scene;
        const auto mazes = static_cast<int>(scene != nullptr ? 1 : listener.spectatorScene->mazes.size());
        for (int maze = 0; maze < mazes; ++maze) {
            m_mazes[maze].follow(listener.things(maze), listener.playedSeconds);
            for (const auto& [id, known] : m_mazes[maze]) {
                const bool own = scene != nullptr && known.thrown.thrower == scene->view.seat;
                const Sound sound = known.isNew() && !own ? firstSoundOf(known) : laterSoundOf(known);
                if (!sound.file.empty() && (scene != nullptr || listener.playedSeconds > 0)) {
                    listener.playAt(sound, spotOf(known.position));
                }
            }
        }
    }

private:
    static Sound firstSoundOf(const Throw& known) {
        if (known.thrown.kind == kind::flare) {
            return flareSound;
        }
        return known.thrown.kind == kind::gate ? gateWarning : snufferWarning;
    }

    static Sound laterSoundOf(const Throw& known) {
        const bool gate = known.thrown.kind == kind::gate;
        if (known.thrown.kind != kind::flare && known.reached(known.thrown.lifeTicks())) {
            return gate ? gateSinks : snufferBursts;
        }
        return gate && known.reached(items::warningTicks) ? gateShuts : Sound{};
    }

    std::map<int, ThrownItems> m_mazes;
};

/// From the nearest, through the walls.
class WispHum {
public:
    void operator()(AudioListener& listener) {
        constexpr float humSeconds = 1.1F;
        m_wait -= listener.playedSeconds;
        const Scene* scene = listener.scene;
        if (scene == nullptr || listener.playedSeconds == 0 || m_wait > 0) {
            return;
        }
        const auto nearest = std::ranges::min_element(scene->rivals, {}, [&](const SceneRacer& rival) {
            return std::pair(!rival.flying, pixelsApart(rival.feet, scene->self.feet));
        });
        if (nearest != scene->rivals.end() && nearest->flying) {
            listener.playAt(wispHum, nearest->feet);
            m_wait = humSeconds;
        }
    }

private:
    float m_wait = 0;
};

/// A thrower hears that it has hit. A victim hears a snuffer as its torch shrinks, which is a state.
void soundHit(Sound& sound, const SceneEvent& shown, AudioListener& listener) {
    const auto hit = items::Hit::of(shown.event);
    const bool gate = hit.item == items::Kind::Gate;
    const bool heard = listener.scene == nullptr || (shown.self ? gate : hit.thrower == listener.scene->view.seat);
    sound.file = !heard ? "" : (gate ? barredSound : snuffedSound).file;
}

EventSound useOf(items::Kind item, Sound own, Sound others = {}) {
    return {
        .kind = event::itemUsed, .own = own, .others = others, .audience = others, .amount = static_cast<int>(item)};
}

bool touchesDarkCoin(const Scene& scene) {
    const View& view = scene.view;
    return !scene.isDone() && std::ranges::any_of(view.things, [&](const Thing& thing) {
        return thing.kind == kind::coin && Coin::from(thing).darkUntil > view.tick &&
               within(thing.position, view.position, view.tuning.pickupRadius);
    });
}

bool holdsItem(const Scene& scene) {
    const auto pocket = scene.view.own.read<items::Pocket>();
    return pocket.item != items::Kind::None && pocket.item != items::Kind::Rolling && pocket.readyAt == 0;
}

bool isSnuffed(const Scene& scene) {
    return (scene.self.detail & items::Pocket::snuffedBit) != 0;
}

} // namespace

ModeSounds itemSounds() {
    using items::Kind;
    constexpr Sound rivalGem{"rival-gem"};
    constexpr Sound boots = Sound::blow("boots", 0.4F);
    constexpr Sound chest{"chest"};
    return {.events = {{event::gemTaken, Sound::jingle("gem"), rivalGem, Sound{"gem"}.scaled(0.7F).throttled()},
                       {event::chestOpened, chest, {}, chest.scaled(0.4F).throttled()},
                       useOf(Kind::Flare, flareSound),
                       useOf(Kind::Gate, gateWarning),
                       useOf(Kind::Snuffer, snufferWarning),
                       useOf(Kind::Boots, boots, boots.scaled(0.7F)),
                       {event::itemHit, barredSound, barredSound.scaled(0.4F), barredSound.scaled(0.5F).throttled(),
                        soundHit},
                       {event::respawned, {"rival-teleport"}}},
            .things = {{kind::coin,
                        {"coin-back"},
                        [](const Thing& coin, const View& view) { return Coin::from(coin).darkUntil <= view.tick; }}},
            .states = {{{"coin-dark"}, touchesDarkCoin, 0.3F},
                       {{"item"}, holdsItem, 0.3F},
                       {snuffedSound, isSnuffed},
                       {{"relit"}, [](const Scene& scene) { return !isSnuffed(scene); }},
                       {{"wisp"}, [](const Scene& scene) { return scene.self.flying; }}},
            .sources = {{ThrowSounds(), {gateShuts, gateSinks, snufferBursts}}, {WispHum(), {wispHum}}}};
}

} // namespace mazerace::client
