// The pictures that the five cameras give, in the part of the window that the panels leave.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/render/SpectatorRenderer.hpp"
#include "client/ui/watch/Cameras.hpp"
#include "client/ui/watch/FloorLayout.hpp"
#include "client/ui/watch/FloorMarks.hpp"
#include "client/ui/watch/FreeCamera.hpp"
#include "client/ui/watch/RacerPane.hpp"

namespace mazerace::client {

/// The place of one of a split screen's panes.
Box paneBox(Box area, std::size_t index, std::size_t count);

class CameraViews {
public:
    struct Moment {
        ComfortSettings comfort;
        float elapsed = 0;
        float played = 0;     ///< The same by the match's clock, which a replay stops and hurries.
        bool covered = false; ///< The picture is dim, and has no words on it.
    };

    CameraViews(const Art& art, SpriteRenderer& sprites)
        : m_art(&art), m_sprites(&sprites), m_spectatorRenderer(art, sprites) {}

    void draw(sf::RenderTarget& target, Canvas& canvas, Box area, const ClientFrame& frame, const Cameras& cameras,
              const Moment& moment);

    /// Whoever moves it by hand takes it off the racer that it was keeping up with.
    FreeCamera& freeCamera() {
        m_visited.reset();
        return m_free;
    }

    /// Takes the free camera to a racer, near enough to see them well, and keeps it there.
    void visit(const ShownRacer& racer);

    /// While it keeps up with a racer, that racer stays in the middle whatever the `anchor`.
    void zoom(float factor, Float2 anchor) { m_free.zoom(factor, m_visited ? FreeCamera::middle : anchor); }

    /// As they were last drawn. Empty if the view was through racers' eyes.
    const AudiencePlacements& mazes() const { return m_shown; }

private:
    struct CameraShot {
        int cut = 0;
        Seat seat = 0;
        int maze = 0;

        friend bool operator==(const CameraShot&, const CameraShot&) = default;
    };

    void layOutFloor(const Canvas& canvas, const SpectatorScene& spectatorScene, float elapsed, bool steady);
    void aimFreeCamera(const ShownRacer& racer, float leastZoom);
    void frameRacer(const SpectatorScene& spectatorScene, const ShownRacer& racer, float played);
    void drawMazes(sf::RenderTarget& target, Canvas& canvas, const SpectatorScene& spectatorScene,
                   std::optional<Seat> subject, bool covered);
    void drawPanes(sf::RenderTarget& target, Canvas& canvas, Box area, const SpectatorScene& spectatorScene,
                   const Cameras& cameras, const Moment& moment);

    const Art* m_art;
    SpriteRenderer* m_sprites;
    SpectatorRenderer m_spectatorRenderer;
    FreeCamera m_free;
    std::optional<Seat> m_visited;
    std::map<Seat, RacerPane> m_panes; ///< Only those on show.
    Float2 m_room;                     ///< In the window's pixels, like the placements.
    FloorLayout m_wholeFloor;
    NameTags m_names{3};
    AudiencePlacements m_shown;
    std::optional<CameraShot> m_shot;
    Float2 m_shotCentre;
    float m_dimming = 1;
};

} // namespace mazerace::client
