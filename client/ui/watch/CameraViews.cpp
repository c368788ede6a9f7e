#include "client/ui/watch/CameraViews.hpp"

#include "client/look/words/WatchWording.hpp"

namespace mazerace::client {
namespace {

constexpr float lingerSeconds = 1.2F; ///< On the last finish, before the whole floor is shown.

/// The director's zoom, which shows a few corridors beyond the torch's reach.
float closeZoom(Float2 room) {
    return std::max(2.0F, std::round(std::min(room.x / 320, room.y / 230)));
}

/// Every camera gives way to the whole floor when it has nobody to show, and all but the free one between floors.
CameraKind kindToShow(const ClientFrame& frame, const Cameras& cameras) {
    const SpectatorScene& spectatorScene = *frame.spectatorScene;
    if (cameras.kind() == CameraKind::Free) {
        return CameraKind::Free;
    }
    const bool over = spectatorScene.phase == Scene::Phase::FloorOver &&
                      spectatorScene.tick - spectatorScene.spectatorView->stage.endsAt > lingerSeconds * ticksPerSecond;
    const bool waiting = cameras.kind() == CameraKind::Director && spectatorScene.phase == Scene::Phase::Countdown;
    return over || waiting || racerIn(spectatorScene, cameras.subject()) == nullptr ? CameraKind::Floor
                                                                                    : cameras.kind();
}

void drawCaption(Canvas& canvas, const SpectatorScene& spectatorScene, const ShownRacer& racer) {
    const std::array colours{ink::plain, coinColour, paler(teleporterColour, 0.3F), exitColour};
    const Rgba colour = racer.standing.finishSeconds
                            ? exitColour
                            : colours.at(static_cast<std::size_t>(spectatorScene.directorChoice->reason));
    const std::string reason = reasonText(spectatorScene, *spectatorScene.directorChoice, racer);
    const float nameWidth = std::min(canvas.widthOf(racer.racer.name, 26) + 1, 220.0F);
    const float width = std::min(nameWidth + canvas.widthOf(reason, 22) + 84, canvas.size().x - 24);
    Box box{(canvas.size().x - width) / 2, 14, width, 48};
    canvas.panel(box, liveryColour(racer.racer.livery), 0.92F);
    canvas.marker(racer.racer.livery, cutLeft(box, 48, 0).centre() + Float2(3, 0), 10);
    canvas.name(racer.racer.name, leftOf(cutLeft(box, nameWidth, 14)), {26, ink::bright, Align::Left, nameWidth});
    canvas.text(reason, leftOf(box) + Float2(0, 1), {22, colour, Align::Left, box.width - 8});
}

} // namespace

Box paneBox(Box area, std::size_t index, std::size_t count) {
    constexpr float gap = 4;
    if (count == 2 && area.height > area.width) {
        const Box top = cutTop(area, (area.height - gap) / 2, gap);
        return index == 0 ? top : area;
    }
    if (count > 2) {
        const Box top = cutTop(area, (area.height - gap) / 2, gap);
        area = index < 2 ? top : area;
    }
    const Box left = cutLeftHalf(area, gap);
    if (index + 1 == count && index % 2 == 0) { // Alone in its row.
        return {left.left, left.top, area.right() - left.left, left.height};
    }
    return index % 2 == 0 ? left : area;
}

void CameraViews::draw(sf::RenderTarget& target, Canvas& canvas, Box area, const ClientFrame& frame,
                       const Cameras& cameras, const Moment& moment) {
    const SpectatorScene& spectatorScene = *frame.spectatorScene;
    const CameraKind kind = kindToShow(frame, cameras);
    m_dimming = approach(m_dimming, moment.covered ? 0.5F : 1, moment.elapsed * 2.5F);
    m_spectatorRenderer.advance(spectatorScene, moment.comfort, moment.played);
    if (kind != CameraKind::Free) {
        freeCamera().pullBack();
    }
    if (kind != CameraKind::Director) {
        m_shot.reset();
    }

    m_room = canvas.confine(area);
    layOutFloor(canvas, spectatorScene, moment.elapsed, kind == CameraKind::Free);
    m_names.advance(moment.elapsed);
    if (kind == CameraKind::Follow || kind == CameraKind::Split) {
        m_shown.clear();
        drawPanes(target, canvas, area, spectatorScene, cameras, moment);
        canvas.confine(area);
    } else {
        m_panes.clear();
        const ShownRacer* star = kind == CameraKind::Director ? racerIn(spectatorScene, cameras.subject()) : nullptr;
        if (star != nullptr) {
            frameRacer(spectatorScene, *star, moment.played);
        }
        drawMazes(target, canvas, spectatorScene, star != nullptr ? cameras.subject() : std::nullopt, moment.covered);
        if (star != nullptr && !moment.covered) {
            drawCaption(canvas, spectatorScene, *star);
        }
    }
    if (kind != CameraKind::Follow && !moment.covered) { // There, the racer's own HUD has it.
        drawCountdown(canvas, {canvas.size().x / 2, canvas.size().y * 0.27F}, spectatorScene.secondsToStart);
    }
    canvas.release();
}

void CameraViews::layOutFloor(const Canvas& canvas, const SpectatorScene& spectatorScene, float elapsed, bool steady) {
    m_wholeFloor.advance(spectatorScene, m_room, std::round(8 * pixelsPerUnit(canvas)), elapsed, steady);

    float smallest = closeZoom(m_room);
    for (const Placement& placement : m_wholeFloor.mazes()) {
        smallest = std::min(smallest, placement.zoom);
    }
    if (const ShownRacer* racer = racerIn(spectatorScene, m_visited)) {
        aimFreeCamera(*racer, 0);
    }
    m_free.advance(2 * closeZoom(m_room) / smallest, elapsed);
    m_shown.clear();
    for (const Placement& placement : m_wholeFloor.mazes()) {
        m_shown.emplace(static_cast<int>(m_shown.size()), m_free.apply(placement, m_room));
    }
}

void CameraViews::visit(const ShownRacer& racer) {
    m_visited = racer.seat;
    aimFreeCamera(racer, closeZoom(m_room));
}

void CameraViews::aimFreeCamera(const ShownRacer& racer, float leastZoom) {
    if (const auto maze = static_cast<std::size_t>(*racer.maze); maze < m_wholeFloor.mazes().size()) {
        const Float2 at = m_wholeFloor.mazes()[maze].toWindow(real(racer.racer.feet));
        m_free.lookAt({at.x / m_room.x, at.y / m_room.y}, leastZoom / m_wholeFloor.mazes()[maze].zoom);
    }
}

void CameraViews::frameRacer(const SpectatorScene& spectatorScene, const ShownRacer& racer, float played) {
    const float zoom = closeZoom(m_room);
    const Float2 size = sizeOf(spectatorScene.mazes.at(static_cast<std::size_t>(*racer.maze)));

    // It stops short of the maze's edges, but for a margin at the top that keeps the racer from under the caption.
    const auto within = [](float wanted, float low, float high) {
        return low < high ? std::clamp(wanted, low, high) : (low + high) / 2;
    };
    const Float2 half = m_room / (2 * zoom);
    const Float2 ahead = real(racer.racer.feet) + real(racer.racer.velocity) * 0.3F;
    const Float2 wanted(within(ahead.x, half.x, size.x - half.x),
                        within(ahead.y, half.y - 2 * tilePixels, size.y - half.y));
    const CameraShot shot{spectatorScene.cut, racer.seat, *racer.maze};
    const bool restarted = racer.racer.stunned && magnitude(wanted - m_shotCentre) > 5 * tilePixels;
    m_shotCentre =
        std::exchange(m_shot, shot) == shot && !restarted ? mix(m_shotCentre, wanted, easing(3.5F, played)) : wanted;
    m_shown = {{*racer.maze, {snapped(m_room / 2.0F - m_shotCentre * zoom), zoom}}};
}

void CameraViews::drawMazes(sf::RenderTarget& target, Canvas& canvas, const SpectatorScene& spectatorScene,
                            std::optional<Seat> subject, bool covered) {
    for (const auto& [maze, placement] : m_shown) {
        m_spectatorRenderer.draw(target, Camera::placing(placement.corner, placement.zoom), spectatorScene, maze,
                                 subject, m_dimming);
    }
    if (!covered) {
        drawFloorMarks(canvas, spectatorScene, m_shown, subject, m_names);
    }
}

void CameraViews::drawPanes(sf::RenderTarget& target, Canvas& canvas, Box area, const SpectatorScene& spectatorScene,
                            const Cameras& cameras, const Moment& moment) {
    const bool split = cameras.kind() == CameraKind::Split;
    const std::vector<Cameras::Pane> panes = split ? cameras.panes() : std::vector<Cameras::Pane>{{*cameras.subject()}};
    std::erase_if(m_panes,
                  [&](const auto& entry) { return std::ranges::count(panes, entry.first, &Cameras::Pane::seat) == 0; });
    for (std::size_t index = 0; index < panes.size(); ++index) {
        const ShownRacer& racer = *racerIn(spectatorScene, panes[index].seat);
        canvas.confine(paneBox(area, index, panes.size()));
        RacerPane& pane = m_panes.try_emplace(racer.seat, *m_art, *m_sprites).first->second;
        pane.draw(target, canvas, spectatorScene, racer, {moment.comfort, m_dimming, split, moment.covered},
                  moment.played);
        if (split) {
            const bool chosen = index == cameras.chosenPane() && panes.size() > 1;
            canvas.panel({0, 0, canvas.size().x, canvas.size().y}, chosen ? coinColour : faded(ink::brass, 0.5F), 0);
        }
    }
}

} // namespace mazerace::client
