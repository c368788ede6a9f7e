// What the viewer has chosen to look at: which camera, which racer, and who is in each pane of the split screen.
// It draws nothing.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"

namespace mazerace::client {

enum class CameraKind { Floor, Follow, Split, Free, Director };

constexpr int cameraKinds = 5;

/// As the client's JSON has it.
constexpr std::string_view nameOf(CameraKind kind) {
    constexpr std::array<std::string_view, cameraKinds> names{"floor", "follow", "split", "free", "director"};
    return names.at(static_cast<std::size_t>(kind));
}

class Cameras {
public:
    static constexpr std::size_t mostPanes = 4;

    /// How long a racer keeps a pane after dropping behind the leaders, so that a close race does not flicker.
    static constexpr float paneHoldSeconds = 3;

    struct Pane {
        Seat seat = 0;
        bool pinned = false; ///< The viewer chose this racer.
        float behindSeconds = 0;
    };

    /// Call first in each frame. The `usual` camera holds until the viewer chooses one.
    void advance(const SpectatorScene& spectatorScene, CameraKind usual, float elapsed);

    CameraKind kind() const { return m_chosen.value_or(m_usual); }

    /// Choosing the split screen again moves on to its next pane.
    void choose(CameraKind kind);

    /// Into the chosen pane of a split screen. The free camera stays free, and any other follows the racer.
    void pick(Seat seat);

    /// Picks the next racer or the one before, in the order of their seats, which holds still as places change.
    void step(const SpectatorScene& spectatorScene, bool forwards);

    /// Whom the camera is on, if anyone.
    std::optional<Seat> subject() const;

    /// Whom the follow camera would show.
    std::optional<Seat> followed() const { return m_followed; }

    const std::vector<Pane>& panes() const { return m_panes; }
    std::size_t chosenPane() const { return m_chosenPane; }
    void choosePane(std::size_t index) { m_chosenPane = m_panes.empty() ? 0 : index % m_panes.size(); }

private:
    void fillPanes(const SpectatorScene& spectatorScene, const std::vector<Seat>& leaders, float elapsed);
    bool inPane(Seat seat) const { return std::ranges::count(m_panes, seat, &Pane::seat) > 0; }

    CameraKind m_usual = CameraKind::Floor;
    std::optional<CameraKind> m_chosen;
    std::optional<Seat> m_followed;
    bool m_picked = false; ///< Until then, following begins with whoever leads.
    std::optional<Seat> m_choice;
    std::vector<Pane> m_panes;
    std::size_t m_chosenPane = 0;
    int m_cut = 0;
};

} // namespace mazerace::client
