#include "client/ui/fight/FightNotices.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/render/Livery.hpp"
#include "client/render/Sprites.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/fight/FightSenses.hpp"
#include "common/modes/expedition/Inventory.hpp"

namespace mazerace::client {
namespace {

constexpr float lineSeconds = 2.2F;
constexpr float bannerSeconds = 4;

/// What holds for as long as it is true, unless there is news.
std::string standingWarning(const SceneFighter& fighter, const FightKeys& keys) {
    if (fighter.noRoomFor) {
        return fmt::format("No room for the {}", typeOf(*fighter.noRoomFor).name);
    }
    if (isBadlyHurt(fighter)) {
        const bool curable = !keys.heal.empty() && fighter.state.kit.countOf(kind::heart) > 0;
        return curable ? fmt::format("Low health: press {} to heal", keys.heal) : "Low health";
    }
    return fighter.slowed ? "Caught in a web" : "";
}

} // namespace

void drawTidings(Canvas& canvas, std::string_view text, std::string_view detail, sf::Color colour, float opacity) {
    const Float2 at(canvas.size().x / 2, std::max(196.0F, canvas.size().y * 0.29F) + 12 * (1 - opacity));
    canvas.glow(at + Float2(0, 16), {320, 80}, faded(sf::Color::Black, 0.75F * opacity));
    canvas.text(text, at, {44, faded(colour, opacity), Align::Centre, canvas.size().x - 40, true});
    canvas.text(detail, at + Float2(0, 42),
                {21, faded(ink::bright, opacity), Align::Centre, canvas.size().x - 40, true});
}

void FightNotices::advance(const Scene& scene, std::span<const Incident> incidents, float elapsed) {
    m_line.age += elapsed;
    m_banner.age += elapsed;
    m_fallen = approach(m_fallen, scene.self.stunned ? 1 : 0, elapsed / 0.35F);
    for (const Incident& incident : incidents) {
        report(scene, incident);
    }
}

void FightNotices::object(std::string_view objection) {
    m_line = {capitalised(std::string(objection)), ink::alarm, {}, 0};
}

void FightNotices::report(const Scene& scene, const Incident& incident) {
    const Fighter& fighter = scene.fighter->state;
    const auto say = [&](std::string text, sf::Color colour) {
        m_line = {capitalised(std::move(text)), colour, {}, 0};
    };
    switch (incident.kind) {
    case Incident::Kind::Healed:
        say(fmt::format("+{} health", incident.amount), paler(heartColour, 0.5F));
        break;
    case Incident::Kind::TookHeart:
        say("A heart, for later", paler(heartColour, 0.5F));
        break;
    case Incident::Kind::TookWeapon:
        say(fmt::format("Found the {}", typeOf(incident.subject).name), coinColour);
        break;
    case Incident::Kind::MadeAmmo:
        say(fmt::format("A {} became ammunition", scene.traits->coinWord), ammoColour);
        break;
    case Incident::Kind::Upgraded:
        say(fmt::format("{} upgraded to grade {}", nameOf(fighter.gun.weapon), fighter.kit.gradeOf(fighter.gun.weapon)),
            crystalColour);
        break;
    case Incident::Kind::Dropped:
        say(fmt::format("Dropped a {}", typeOf(incident.subject).name), ink::plain);
        break;
    case Incident::Kind::GuardianWoke:
        m_banner = {"The Crystal Beast wakes", ink::alarm, fmt::format("It guards the {}", scene.traits->exitWord), 0};
        break;
    case Incident::Kind::GuardianFell:
        m_banner = {"The Beast is slain", exitColour, fmt::format("The {} is free", scene.traits->exitWord), 0};
        break;
    default:
        break;
    }
}

void FightNotices::drawLine(Canvas& canvas, Float2 foot, const SceneFighter& fighter, const FightKeys& keys) const {
    const bool fresh = m_line.age < lineSeconds;
    const sf::Color colour =
        fresh ? faded(m_line.colour, smoothStep(lineSeconds, lineSeconds - 0.4F, m_line.age)) : ink::alarm;
    canvas.text(fresh ? m_line.text : standingWarning(fighter, keys),
                foot - Float2(0, 12 + 8 * smoothStep(0, 0.15F, m_line.age)),
                {22, colour, Align::Centre, 2 * foot.x - 16, true});
}

void FightNotices::drawBanner(Canvas& canvas, const Scene& scene) const {
    if (m_fallen > 0) {
        drawTidings(canvas, "Fallen", fmt::format("Back to the {}’s start, with nothing lost", scene.traits->floorWord),
                    ink::alarm, smoothStep(0, 1, m_fallen));
    } else if (m_banner.age < bannerSeconds) {
        drawTidings(canvas, m_banner.text, m_banner.detail, m_banner.colour,
                    smoothStep(0, 0.3F, m_banner.age) * smoothStep(bannerSeconds, bannerSeconds - 0.7F, m_banner.age));
    }
}

} // namespace mazerace::client
