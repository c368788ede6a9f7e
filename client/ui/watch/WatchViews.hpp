// The pictures that the five cameras give, in the part of the window that the panels leave.
#pragma once

#include "client/core/Frame.hpp"
#include "client/render/Panorama.hpp"
#include "client/ui/watch/Cameras.hpp"
#include "client/ui/watch/FloorLayout.hpp"
#include "client/ui/watch/FloorMarks.hpp"
#include "client/ui/watch/FreeCamera.hpp"
#include "client/ui/watch/RacerPane.hpp"

namespace mazerace::client {

/// The place of one of a split screen's panes.
Box paneBox(Box area, std::size_t index, std::size_t count);

class WatchViews {
public:
    struct Moment {
        Comfort comfort;
        float elapsed = 0;
        float played = 0;     ///< The same by the match's clock, which a replay stops and hurries.
        bool covered = false; ///< The picture is dim, and has no words on it.
    };

    WatchViews(const Art& art, Sprites& sprites) : m_art(&art), m_sprites(&sprites), m_panorama(art, sprites) {}

    void draw(sf::RenderTarget& target, Canvas& canvas, Box area, const Frame& frame, const Cameras& cameras,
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
    const Placements& mazes() const { return m_shown; }

private:
    struct Shot {
        int cut = 0;
        Seat seat = 0;
        int maze = 0;

        friend bool operator==(const Shot&, const Shot&) = default;
    };

    void layOutFloor(const Canvas& canvas, const Showing& showing, float elapsed, bool steady);
    void aimFreeCamera(const ShownRacer& racer, float leastZoom);
    void frameRacer(const Showing& showing, const ShownRacer& racer, float played);
    void drawMazes(sf::RenderTarget& target, Canvas& canvas, const Showing& showing, std::optional<Seat> subject,
                   bool covered);
    void drawPanes(sf::RenderTarget& target, Canvas& canvas, Box area, const Showing& showing, const Cameras& cameras,
                   const Moment& moment);

    const Art* m_art;
    Sprites* m_sprites;
    Panorama m_panorama;
    FreeCamera m_free;
    std::optional<Seat> m_visited;
    std::map<Seat, RacerPane> m_panes; ///< Only those on show.
    Float2 m_room;                     ///< In the window's pixels, like the placements.
    FloorLayout m_wholeFloor;
    NameTags m_names{3};
    Placements m_shown;
    std::optional<Shot> m_shot;
    Float2 m_shotCentre;
    float m_dimming = 1;
};

} // namespace mazerace::client
