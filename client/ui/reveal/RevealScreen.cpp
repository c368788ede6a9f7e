#include "client/ui/reveal/RevealScreen.hpp"

#include "client/look/ModeLook.hpp"
#include "client/ui/reveal/RevealCards.hpp"
#include "client/ui/screens/results/ResultsTables.hpp"

namespace mazerace::client {
namespace {

constexpr float earliestStart = 0.6F; ///< Into the intermission, so that the last to finish sees the fireworks.

// The running order, in seconds from the start.
constexpr float pullOutFrom = 0.6F;
constexpr float pullOutUntil = 1.65F;
constexpr float replayFrom = 1.9F;
constexpr float longestReplay = 5;
constexpr float pauseAfterReplay = 1;

constexpr float spreadCell = 32; ///< In the window's pixels. The light's front is shaded at the corners of such cells.

/// An intermission that is cut short fades out from wherever it had come to.
float untilStandings(const ResultsView& results) {
    return results.secondsLeft + results.secondsCut - RevealScreen::standingsSeconds;
}

} // namespace

RevealScreen::RevealScreen(const Art& art, SpriteRenderer& sprites, const ClientFrame& frame,
                           const ComfortSettings& comfort)
    : m_sprites(&sprites),
      m_view(frame.reveal),
      m_routes(*m_view),
      m_marks(*m_view),
      m_ownMaze(frame.scene ? frame.scene->view.maze : 0) {
    const int serial = frame.scene ? frame.scene->floorSerial : m_view->floor;
    std::vector<int> mazes = m_routes.mazesEntered();
    mazes.push_back(m_ownMaze);
    for (const int maze : mazes) {
        if (maze >= 0 && maze < std::ssize(m_view->mazes)) {
            const RevealView::Maze& lit = m_view->mazes[static_cast<std::size_t>(maze)];
            const MazeTexturer texturer(art.themes[m_view->theme], saltOf(serial, maze), lit.board);
            m_overviews.try_emplace(maze, texturer, lit.maze, comfort.brightness);
        }
    }
}

void RevealScreen::follow(std::optional<RevealScreen>& reveal, const Art& art, SpriteRenderer& sprites,
                          const ClientFrame& frame, const ComfortSettings& comfort, float elapsed) {
    if (!frame.floorResults || !frame.reveal || !lookOf(*frame.floorResults->traits).reveals) {
        reveal.reset();
        return;
    }
    if (!reveal || reveal->m_view != frame.reveal) {
        reveal.emplace(art, sprites, frame, comfort);
    }
    reveal->advance(frame, elapsed);
}

void RevealScreen::advance(const ClientFrame& frame, float elapsed) {
    const ResultsView& results = *frame.floorResults;
    const auto own = m_overviews.find(m_ownMaze);
    if (own == m_overviews.end()) {
        return;
    }

    // The own maze first, since the others are not in view yet. A slow frame does more, to be ready as soon.
    for (int strips = std::clamp(rounded(elapsed * 30), 1, 4); strips > 0; --strips) {
        const auto next = own->second.complete()
                              ? std::ranges::find_if(m_overviews, [](auto& maze) { return !maze.second.complete(); })
                              : own;
        if (next != m_overviews.end()) {
            next->second.paintStrip();
        }
    }

    if (!m_startedAt && own->second.complete() && results.secondsShown >= earliestStart) {
        // The audience's keeps to the clock alone, so that a replay can be wound to and fro.
        m_startedAt = frame.scene ? results.secondsShown : standingsDelay(results) - pullOutUntil + 0.3F;
        const float length = results.secondsShown + untilStandings(results) - *m_startedAt;
        m_replaySeconds = std::clamp(length - replayFrom - pauseAfterReplay, 1.0F,
                                     std::clamp(m_view->raceSeconds / 2, 1.0F, longestReplay));
    }
    m_seconds =
        std::max(frame.scene ? m_seconds : 0, results.secondsShown - m_startedAt.value_or(results.secondsShown));
}

bool RevealScreen::coversWindow() const {
    return m_seconds >= pullOutFrom;
}

RevealRoutes::Moment RevealScreen::moment() const {
    const float played = (m_seconds - replayFrom) / m_replaySeconds;
    RevealRoutes::Moment now{.raceSeconds = saturate(played) * m_view->raceSeconds,
                             .shortest = smoothStep(pullOutUntil - 0.4F, replayFrom + 0.3F, m_seconds),
                             .racers = smoothStep(pullOutUntil - 0.2F, replayFrom - 0.1F, m_seconds),
                             .seconds = m_seconds};
    if (const std::optional<float> end = m_routes.wrongTurnEnd()) {
        const float endPlayed = saturate(*end / std::max(m_view->raceSeconds, 0.001F));
        now.wrongTurn = smoothStep(0, 0.3F, (played - endPlayed) * m_replaySeconds);
    }
    return now;
}

void RevealScreen::draw(sf::RenderTarget& target, Canvas& canvas, const ClientFrame& frame, const Camera& camera,
                        Extras extras) {
    if (!m_startedAt) {
        return;
    }
    const ResultsView& results = *frame.floorResults;
    std::vector<Float2> sizes;
    sizes.reserve(m_overviews.size());
    for (const auto& [maze, overview] : m_overviews) {
        sizes.push_back(overview.size());
    }
    const Float2 table = floorResultsSize(results);
    const float footer = frame.scene ? goOnPromptHeight : 0;
    const Float2 marksBeside(0, m_marks.cardHeight(true));
    RevealLayout replay = arrangeReveal(
        canvas, footer, sizes, cardsBeside(*m_view, canvas.size().y - footer - marksBeside.y - 16) + marksBeside,
        cardsBelow(canvas) + Float2(0, m_marks.cardHeight(false)));
    const RevealLayout standings = arrangeReveal(canvas, footer, sizes, table, table);
    const float sinceStandings = extras.standings ? -untilStandings(results) : -1;
    Placements placements = place(replay, standings, smoothStep(-0.3F, 0.3F, sinceStandings));
    if (frame.scene) {
        pullOut(placements, *frame.scene, camera);
    }

    if (coversWindow()) {
        const Rgba backdrop = toColour(toRgb(ink::night) * (0.6F * smoothStep(pullOutFrom, pullOutUntil, m_seconds)));
        target.clear({backdrop.r, backdrop.g, backdrop.b});
    }
    const RevealRoutes::Moment now = moment();
    drawMazes(target, placements, frame.scene ? camera.toWindow(real(frame.scene->self.feet)) : Float2());
    m_routes.drawTrails(target, placements, now, pixelsPerUnit(canvas));
    drawObjects(target, placements, pixelsPerUnit(canvas));
    m_marks.drawSigns(canvas, placements, now);
    m_routes.drawRacers(target, canvas, *m_sprites, placements, now);
    if (!extras.words) {
        return;
    }

    const float cards =
        smoothStep(pullOutUntil - 0.3F, pullOutUntil + 0.1F, m_seconds) * smoothStep(0, -0.3F, sinceStandings);
    if (cards > 0) {
        const float verdict = smoothStep(0, 0.3F, m_seconds - replayFrom - m_replaySeconds);
        m_marks.drawCard(canvas, replay, now.raceSeconds, cards);
        drawCards(canvas, *m_view, replay,
                  {now.raceSeconds, std::max(verdict, now.wrongTurn), cards,
                   frame.scene ? frame.scene->map : frame.spectatorScene->map});
    }
    if (const std::optional<Float2> fork = m_routes.wrongTurnFork(placements); fork && now.wrongTurn > 0) {
        // It stays for the standings only if it has room beside them.
        const auto limit = [&](const RevealLayout& layout) {
            return (layout.beside ? layout.panel.left : canvas.size().x) - 8;
        };
        const float rightLimit = mix(limit(replay), limit(standings), smoothStep(-0.3F, 0.3F, sinceStandings));
        drawWrongTurn(canvas, m_view->wrongTurn->seconds, canvas.toUnits(*fork), rightLimit,
                      now.wrongTurn * smoothStep(300, 330, rightLimit));
    }
    if (sinceStandings > 0) {
        drawFloorResults(canvas, results, standings.panel, routeSummary(*m_view), sinceStandings);
    }
}

Placements RevealScreen::place(const RevealLayout& replay, const RevealLayout& standings, float aside) const {
    Placements placements;
    for (const auto& [maze, overview] : m_overviews) {
        const Placement& from = replay.mazes.at(placements.size());
        const Placement& to = standings.mazes.at(placements.size());
        placements[maze] = {mix(from.corner, to.corner, aside), mix(from.zoom, to.zoom, aside)};
    }
    return placements;
}

// The finished layout is magnified about the racer until it matches the race's camera, and then let go.
void RevealScreen::pullOut(Placements& placements, const Scene& scene, const Camera& camera) const {
    const float out = smoothStep(pullOutFrom, pullOutUntil, m_seconds);
    const Placement own = placements.at(m_ownMaze);
    const Float2 focus = own.toWindow(real(scene.self.feet));
    const Float2 focusNow = mix(camera.toWindow(real(scene.self.feet)), focus, out);
    const float magnified = std::pow(camera.zoom() / own.zoom, 1 - out);
    for (auto& [maze, placement] : placements) {
        placement = {focusNow + (placement.corner - focus) * magnified, placement.zoom * magnified};
    }
}

void RevealScreen::drawMazes(sf::RenderTarget& target, const Placements& placements, Float2 source) {
    const Float2 window = real(target.getView().getSize());
    const float spread = std::pow(m_seconds / pullOutFrom, 1.5F) * magnitude(window) * 0.85F;

    // Behind the light, this wipes the race and its HUD away, where there is no maze to cover them.
    if (!coversWindow()) {
        m_mesh.addRing(source, 0, spread * 0.7F, black, black);
        m_mesh.addRing(source, spread * 0.7F, spread * 0.85F, black, transparent);
        flush(target, m_mesh);
    }

    // The mazes sink back a little when the routes come, so that those stand out.
    const float level = 1 - 0.16F * smoothStep(pullOutUntil - 0.4F, replayFrom, m_seconds);
    for (auto& [maze, overview] : m_overviews) {
        const Placement& placement = placements.at(maze);
        const float shown = maze == m_ownMaze ? 1 : smoothStep(pullOutFrom, pullOutUntil - 0.3F, m_seconds);
        if (!overview.complete() || shown <= 0) {
            continue;
        }
        const sf::Texture& texture = overview.texture(placement.zoom);
        const float texelsPerPixel = real(texture.getSize().x) / overview.size().x;
        const Float2 far = placement.toWindow(overview.size());
        const auto vertex = [&](Float2 at) {
            at = {std::clamp(at.x, placement.corner.x, far.x), std::clamp(at.y, placement.corner.y, far.y)};
            const float reached = coversWindow() ? 1 : smoothStep(spread + 1, spread * 0.7F, magnitude(at - source));
            return Vertex(at, toColour(Rgb(level, level, level), shown * reached),
                          (at - placement.corner) * (texelsPerPixel / placement.zoom));
        };
        const Float2 cell = coversWindow() ? window : Float2(spreadCell, spreadCell);
        forEachPixel({{}, {-floored(-window.x / cell.x), -floored(-window.y / cell.y)}}, [&](Pixel index) {
            const Float2 at(cell.x * real(index.x), cell.y * real(index.y));
            m_mesh.addQuad(vertex(at), vertex(at + Float2(cell.x, 0)), vertex(at + cell),
                           vertex(at + Float2(0, cell.y)));
        });
        flush(target, m_mesh, &texture);
    }
}

void RevealScreen::drawObjects(sf::RenderTarget& target, const Placements& placements, float unit) {
    const float mazeZoom = placements.begin()->second.zoom;

    // Spikes, lamps and doors keep their true size. What a racer is looking for never shrinks out of sight.
    for (const bool scenery : {true, false}) {
        const float zoom = scenery ? mazeZoom : std::max(mazeZoom, unit);
        for (const auto& [maze, placement] : placements) {
            const float opacity = maze == m_ownMaze ? smoothStep(0.1F, pullOutFrom, m_seconds)
                                                    : smoothStep(pullOutFrom, pullOutUntil - 0.3F, m_seconds);
            const std::vector<SceneThing>& things = m_view->mazes[static_cast<std::size_t>(maze)].things;
            for (DrawnThing& thing : drawnThings(*m_view->traits, things, m_view->view)) {
                if (thing.look->scenery == scenery) {
                    thing.at = placement.toWindow(thing.at) / zoom;
                    thing.opacity = opacity;
                    thing.clock = m_seconds;
                    thing.revealed = true;
                    thing.addTo(*m_sprites);
                }
            }
        }
        m_sprites->draw(target, Camera::magnifying(zoom), 1);
    }
}

} // namespace mazerace::client
