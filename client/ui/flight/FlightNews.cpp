#include "client/ui/flight/FlightNews.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/modes/spelunk/SpelunkLook.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/flight/FlightSigns.hpp"

namespace mazerace::client {
namespace {

constexpr float bulletinSeconds = 4;

} // namespace

void Bulletins::advance(const Scene& scene, const std::vector<Cue>& cues, std::span<const Incident> incidents,
                        float elapsed) {
    m_age += elapsed;
    m_sincePrize += elapsed;
    for (const Incident& incident : incidents) {
        const int rank = incident.amount;
        if (incident.kind == Incident::Kind::DoorPassed) {
            post({"Checkpoint", fmt::format("You now restart at the {}", doorName(rank)), cardColour(rank)});
        } else if (incident.kind == Incident::Kind::DoorRefused) {
            post({"Locked", fmt::format("This door needs the {}", cardName(rank)), cardColour(rank)});
        }
    }
    noticePrize(scene);
    for (const Cue& cue : cues) {
        if (!cue.self) {
            noticeRival(scene, cue);
        }
    }
}

float Bulletins::opacity() const {
    return smoothStep(0, 0.2F, m_age) * smoothStep(bulletinSeconds, bulletinSeconds - 0.6F, m_age);
}

void Bulletins::post(Bulletin bulletin) {
    // A ship that keeps knocking at a door must not make the words blink.
    m_age = bulletin.detail == m_latest.detail && opacity() > 0 ? std::min(m_age, 0.2F) : 0;
    m_latest = std::move(bulletin);
}

void Bulletins::noticePrize(const Scene& scene) {
    if (std::exchange(m_prizes, scene.coins).value_or(scene.coins) >= scene.coins) {
        return;
    }
    m_sincePrize = 0;
    if (const int rank = scene.coins - 1; rank < keycardCount) {
        post({fmt::format("The {} is yours", cardName(rank)), fmt::format("It opens the {}", doorName(rank)),
              cardColour(rank)});
    } else {
        post({"The artifact is yours", "The exit is open: fly it out", artifactColour});
    }
}

void Bulletins::noticeRival(const Scene& scene, const Cue& cue) {
    if (cue.kind == Cue::Kind::Finish && !std::exchange(m_rivalOut, true)) {
        post({cue.name + " is out", fmt::format("You have {} to follow", clockText(scene.secondsLeft)), coinColour});
    } else if (cue.kind == Cue::Kind::QuotaMet && !m_rivalOut && m_sincePrize > bulletinSeconds) {
        post({cue.name + " has the artifact",
              scene.coins >= scene.quota ? "The first out wins" : "There is still one for you", artifactColour});
    }
}

void BossWatch::advance(const Fray& fray, float elapsed) {
    m_secondsLeft -= elapsed;
    const auto boss = std::ranges::find_if(fray.enemies, isAwakeBoss);
    if (boss != fray.enemies.end()) {
        m_health = boss->id == m_boss.id ? m_health : Gauge{boss->health, boss->health};
        m_boss = *boss;
        m_secondsLeft = boss->pose == Pose::Dying ? 0 : holdSeconds;
    }
    m_health.advance(m_boss.pose == Pose::Dying ? 0 : m_boss.health, elapsed);
    m_opacity = approach(m_opacity, m_secondsLeft > 0 ? 1 : 0, elapsed / 0.5F);
}

std::optional<bool> BossWatch::armoured() const {
    return speciesOf(m_boss.kind).armourPercent > 0 ? std::optional(m_boss.pose != Pose::Recovering) : std::nullopt;
}

} // namespace mazerace::client
