#include "client/ui/hud/Hud.hpp"

#include "client/ui/hud/HudStandings.hpp"
#include "client/ui/hud/Minimap.hpp"

namespace mazerace::client {
namespace {

constexpr float clockWidth = 168;

/// In the middle, unless the coins are in the way.
Box hintBox(const Canvas& canvas, Box coins) {
    const float width = std::min(600.0F, canvas.size().x - coins.right() - 2 * hudMargin);
    return {std::max(coins.right() + hudMargin, (canvas.size().x - width) / 2), hudMargin, width, hudPanelHeight};
}

/// Falls from 1 to 0 in each of the last seconds.
float beatOf(const Scene& scene, const ComfortSettings& comfort) {
    return comfort.reducedFlicker ? 0.5F : scene.secondsLeft - std::floor(scene.secondsLeft);
}

void drawClock(Canvas& canvas, const Scene& scene, Box box, const ComfortSettings& comfort) {
    const bool urgent = isUrgent(scene);
    const float beat = beatOf(scene, comfort);
    canvas.panel(box, urgent ? ink::alarm : ink::brass);
    if (urgent) {
        canvas.rectangle({box.left + 3, box.top + 3, box.width - 6, box.height - 6},
                         faded(ink::alarm, 0.3F * beat * beat));
    }
    canvas.text(clockText(scene.secondsLeft), {box.centre().x, box.top + 27},
                {40, urgent ? paler(ink::alarm, 0.5F * beat) : ink::bright, Align::Centre});
    const std::string_view caption = uiOf(*scene.traits).followCaption;
    const bool following =
        !caption.empty() && !scene.finished &&
        std::ranges::any_of(scene.standings, [](const SceneStanding& row) { return row.finishSeconds.has_value(); });
    canvas.text(following ? std::string(caption) : floorText(scene), {box.centre().x, box.top + 58},
                {17, following ? coinColour : ink::plain, Align::Centre, box.width - 12});
}

/// The ping, and the audience if there is one.
void drawFootnotes(Canvas& canvas, const ClientFrame& frame) {
    const Float2 at(hudMargin + 4, canvas.size().y - std::max(uiOf(*frame.scene->traits).hudFooter + 6, 26.0F));
    canvas.text(fmt::format("{} ms", rounded(frame.network.pingMs)), at,
                {16, frame.network.pingMs > 200 ? ink::alarm : ink::faint, Align::Left, 200, true});
    std::string audience = frame.lobby.spectators > 0 ? fmt::format("{} watching", frame.lobby.spectators) : "";
    if (!frame.lobby.unratedBecause.empty()) {
        audience += audience.empty() ? "unrated" : " · unrated";
    }
    canvas.text(audience, at + Float2(72, 0), {16, ink::herald, Align::Left, 300, true});
}

} // namespace

void Hud::advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) {
    if (!m_mode || scene.floorSerial != m_floorSerial) {
        const auto makeHud = uiOf(*scene.traits).makeHud;
        *this = {};
        m_mode = makeHud != nullptr ? makeHud() : std::make_unique<ModeHud>();
        m_floorSerial = scene.floorSerial;
        m_clues.settle(scene);
    }
    m_occlusion.advance(elapsed);
    m_clues.advance(scene, elapsed);
    m_notices.advance(*scene.traits, events, elapsed);
    m_mode->advance(scene, events, elapsed);
    m_sinceFlash += elapsed;
    for (const SceneEvent& each : events) {
        const EventKind kind = each.event.kind;
        if (each.self && (kind == event::quotaMet || kind == event::stunned || kind == event::finished)) {
            m_sinceFlash = 0;
            m_flash = kind == event::stunned ? dangerColour : exitColour;
        }
    }
}

void Hud::coach(const std::string& hint, float elapsed) {
    m_tutorial = m_tutorial || !hint.empty();
    m_hint.advance(hint, elapsed);
}

Rgba Hud::edgeGlow(const Scene& scene, const ComfortSettings& comfort) const {
    constexpr float flashSeconds = 0.8F;
    if (const Rgba own = m_mode->edgeGlow(scene, comfort); own.a > 0) {
        return own;
    }
    if (m_sinceFlash < flashSeconds && !comfort.reducedFlicker) {
        return faded(m_flash, 0.3F * smoothStep(0, 0.08F, m_sinceFlash) * (1 - m_sinceFlash / flashSeconds));
    }
    const float beat = beatOf(scene, comfort);
    const float alarm = smoothStep(10, 9.7F, scene.secondsLeft) * (0.1F + 0.2F * beat * smoothStep(1, 0.9F, beat));
    return faded(dangerColour, isUrgent(scene) ? alarm : 0);
}

void Hud::draw(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, const ClientFrame& frame) {
    const HudView view{canvas,     scene, renderer, &frame, (canvas.size().x - clockWidth) / 2 - 2 * hudMargin,
                       m_occlusion};
    const Box standings = standingsBox(view);
    drawShared(view);
    if (m_tutorial) {
        m_hint.draw(canvas, view.fadeOver(hintBox(canvas, coinsBox(view))), scene.self.livery);
    } else {
        drawClock(canvas, scene,
                  view.fadeOver({(canvas.size().x - clockWidth) / 2, hudMargin, clockWidth, hudPanelHeight}),
                  renderer.comfort());
        drawStandings(canvas, scene, view.fadeOver(standings));
        canvas.fade(1);
        drawFootnotes(canvas, frame);
    }
    view.fadeOver({standings.left, standings.bottom(), standings.width, m_notices.feedHeight()});
    m_notices.drawFeed(canvas, {standings.right(), standings.bottom()});
    m_notices.draw(view);
    m_mode->drawOverlay(view);
    canvas.fade(1);
    HudMarkers::drawEmotes(canvas, frame, renderer);
}

float Hud::drawWatched(Canvas& canvas, const Scene& scene, const MazeRenderer& renderer, Box plate, bool small) {
    if (small) {
        constexpr float smaller = 0.75F;
        canvas.magnify(smaller);
        m_clues.draw(canvas, scene, renderer, m_occlusion);
        canvas.magnify(1);
        const float opacity = m_occlusion.cover({0, 0, plate.right() / smaller, plate.bottom() / smaller});
        canvas.fade(opacity);
        m_mode->drawSmall(canvas, plate);
        canvas.fade(1);
        return opacity;
    }
    const HudView view{canvas, scene, renderer, nullptr, canvas.size().x / 2, m_occlusion};
    drawShared(view);
    const float opacity = m_occlusion.cover(plate);
    m_notices.draw(view);
    return opacity;
}

void Hud::drawShared(const HudView& view) {
    m_clues.draw(view.canvas, view.scene, view.renderer, m_occlusion);
    m_mode->draw(view);
    view.fadeOver(minimapBox(view.canvas));
    drawMinimap(view.canvas, view.scene, view.renderer);
}

} // namespace mazerace::client
