#include "client/ui/haunt/HauntHud.hpp"

#include "client/modes/haunt/HauntLook.hpp"
#include "client/render/Atlas.hpp"
#include "client/render/Livery.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/fight/FightNotices.hpp"
#include "client/ui/fight/FightPanels.hpp"
#include "client/ui/widgets/Layout.hpp"
#include "common/modes/haunt/HauntRules.hpp"

namespace mazerace::client {
namespace {

const sf::Color frightInk{150, 176, 255};

/// What there is to do: the ghosts while they can be eaten, the dots, and then the portals.
void drawChore(Canvas& canvas, Box row, const Scene& scene) {
    const SceneHaunt& haunt = scene.haunt.value();
    if (haunt.dotsLeft == 0) {
        canvas.text("The portals are open", leftOf(row), {19, exitColour});
    } else if (scene.fray.frightSecondsLeft > 0) {
        const float left = saturate(scene.fray.frightSecondsLeft / std::max(haunt.frightSeconds, 1.0F));
        canvas.sprite(orbFrame(0), cutLeft(row, 24, 6).centre(), 2);
        drawGauge(canvas, shrunk(row, 0, 7), {left, left}, frightInk);
    } else {
        canvas.sprite(dotFrame(), cutLeft(row, 24, 6).centre(), 2);
        canvas.text(countText(haunt.dotsLeft, "dot") + " left", leftOf(row), {19, ink::plain});
    }
}

} // namespace

std::optional<HauntBanner> bannerOf(const Scene& scene) {
    using State = SceneHaunt::State;
    const SceneHaunt& haunt = scene.haunt.value();
    const std::string livesLeft = haunt.lives == 1 ? "This is your last life" : livesText(haunt.lives) + " left";
    if (haunt.lives == 0) {
        return HauntBanner{"Game over", countText(scene.ownStanding().points, "point"), ink::alarm};
    }
    if (haunt.state == State::Caught) {
        return HauntBanner{"Caught", livesLeft, ink::alarm};
    }
    if (scene.phase == Scene::Phase::FloorOver && haunt.dotsLeft > 0) {
        return HauntBanner{"Out of time", livesLeft, ink::alarm};
    }
    if (scene.phase != Scene::Phase::Racing || scene.finished) {
        return std::nullopt;
    }
    if (haunt.state == State::Cleared) {
        return HauntBanner{"Cleared!", "The side tunnels are portals now", exitColour};
    }
    if (haunt.state == State::Ready && scene.secondsToStart < -0.8F) {
        return HauntBanner{"Ready", "Choose a way", coinColour};
    }
    return std::nullopt;
}

void drawLives(Canvas& canvas, int lives, Float2 right, float zoom, float opacity) {
    const int slots = std::clamp(lives, haunt::lives, 2 * haunt::lives);
    for (int life = 0; life < slots; ++life) {
        canvas.sprite(lifeFrame(), right - Float2((real(slots - life) - 0.5F) * 12 * zoom, 0), zoom,
                      faded(life < lives ? sf::Color::White : sf::Color(52, 60, 120), opacity));
    }
}

void HauntHud::advance(const Scene& scene, float elapsed) {
    constexpr float clearedSeconds = 2; // The player still has to steer.
    const float points = real(scene.ownStanding().points);
    const float shown = m_points.value_or(points);
    m_points = approach(shown, points, elapsed * (100 + 8 * std::abs(points - shown)));

    m_sinceCleared = scene.haunt.value().state == SceneHaunt::State::Cleared ? m_sinceCleared + elapsed : 0;
    const std::optional<HauntBanner> wanted = m_sinceCleared < clearedSeconds ? bannerOf(scene) : std::nullopt;
    if (wanted && (m_bannerOpacity <= 0 || wanted->text == m_banner.text)) {
        m_banner = *wanted;
    }
    m_bannerOpacity = approach(m_bannerOpacity, wanted && wanted->text == m_banner.text ? 1 : 0, elapsed / 0.2F);
}

void HauntHud::draw(Canvas& canvas, const Scene& scene) const {
    const SceneHaunt& haunt = scene.haunt.value();
    const sf::Color edge = scene.fray.frightSecondsLeft > 0 ? frightInk : ink::brass;
    canvas.panel(panel, haunt.dotsLeft == 0 ? exitColour : edge);
    Box body = shrunk(panel, 16, 12);
    const Box top = cutTop(body, 42, 4);
    canvas.text(std::to_string(rounded(m_points.value_or(0))), leftOf(top), {36, coinColour});
    drawLives(canvas, haunt.lives, rightOf(top), 2.5F);
    drawChore(canvas, body, scene);
    if (m_bannerOpacity > 0) {
        drawTidings(canvas, m_banner.text, m_banner.detail, m_banner.colour, smoothStep(0, 1, m_bannerOpacity));
    }
}

} // namespace mazerace::client
