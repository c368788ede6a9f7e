#include "client/ui/watch/Cameras.hpp"

#include <algorithm>
#include <utility>

namespace mazerace::client {
namespace {

/// Best first, but with those who are still racing before those who have nothing more to show.
std::vector<Seat> worthWatching(const SpectatorScene& spectatorScene) {
    std::vector<Seat> seats;
    for (const bool finished : {false, true}) {
        for (const ShownRacer& racer : spectatorScene.racers) {
            if (racer.maze && racer.standing.finishSeconds.has_value() == finished) {
                seats.push_back(racer.seat);
            }
        }
    }
    return seats;
}

} // namespace

void Cameras::advance(const SpectatorScene& spectatorScene, CameraKind usual, float elapsed) {
    m_usual = usual;
    m_choice = spectatorScene.directorChoice ? std::optional(spectatorScene.directorChoice->seat) : std::nullopt;
    std::vector<Seat> leaders = worthWatching(spectatorScene);
    if (racerIn(spectatorScene, m_followed) == nullptr || (!m_picked && kind() != CameraKind::Follow)) {
        m_followed = leaders.empty() ? std::nullopt : std::optional(leaders.front());
    }
    leaders.resize(std::min(leaders.size(), mostPanes));
    const bool fresh = std::exchange(m_cut, spectatorScene.cut) != spectatorScene.cut || kind() != CameraKind::Split;
    fillPanes(spectatorScene, leaders, fresh ? paneHoldSeconds : elapsed);
    choosePane(m_chosenPane);
}

void Cameras::fillPanes(const SpectatorScene& spectatorScene, const std::vector<Seat>& leaders, float elapsed) {
    const auto waiting = [&] { return std::ranges::find_if(leaders, [&](Seat seat) { return !inPane(seat); }); };
    const auto gone = [&](const Pane& pane) { return racerIn(spectatorScene, pane.seat) == nullptr; };
    for (Pane& pane : m_panes) {
        const bool behind = !pane.pinned && std::ranges::count(leaders, pane.seat) == 0;
        pane.behindSeconds = behind ? pane.behindSeconds + elapsed : 0;
        if (const auto next = waiting();
            next != leaders.end() && (gone(pane) || pane.behindSeconds >= paneHoldSeconds)) {
            pane = {*next};
        }
    }
    std::erase_if(m_panes, gone);
    while (m_panes.size() < leaders.size()) {
        m_panes.push_back({*waiting()});
    }
}

void Cameras::choose(CameraKind kind) {
    if (kind == CameraKind::Split && this->kind() == kind) {
        choosePane(m_chosenPane + 1);
    }
    if (kind == CameraKind::Follow || kind == CameraKind::Free) {
        m_followed = subject() ? subject() : m_followed;
    }
    m_chosen = kind;
}

void Cameras::pick(Seat seat) {
    if (kind() == CameraKind::Split && !m_panes.empty()) {
        Pane& chosen = m_panes[m_chosenPane];
        if (const auto other = std::ranges::find(m_panes, seat, &Pane::seat); other != m_panes.end()) {
            *other = chosen;
        }
        chosen = {seat, true};
        return;
    }
    m_followed = seat;
    m_picked = true;
    m_chosen = kind() == CameraKind::Free ? CameraKind::Free : CameraKind::Follow;
}

void Cameras::step(const SpectatorScene& spectatorScene, bool forwards) {
    std::vector<Seat> seats = worthWatching(spectatorScene);
    if (!m_followed || kind() == CameraKind::Floor) {
        choose(CameraKind::Follow);
        return;
    }
    if (kind() == CameraKind::Split) {
        std::erase_if(seats, [&](Seat seat) { return inPane(seat); });
    }
    if (seats.empty()) {
        choosePane(m_chosenPane + (forwards ? 1 : m_panes.size() - 1));
        return;
    }
    std::ranges::sort(seats);
    if (!forwards) {
        std::ranges::reverse(seats);
    }
    const Seat from = subject().value_or(*m_followed);
    const auto next = std::ranges::find_if(seats, [&](Seat seat) { return forwards ? seat > from : seat < from; });
    pick(next != seats.end() ? *next : seats.front());
}

std::optional<Seat> Cameras::subject() const {
    switch (kind()) {
    case CameraKind::Follow:
        return m_followed;
    case CameraKind::Split:
        return m_panes.empty() ? std::nullopt : std::optional(m_panes[m_chosenPane].seat);
    case CameraKind::Director:
        return m_choice;
    default:
        return std::nullopt;
    }
}

} // namespace mazerace::client
