#include "client/app/RoomSetup.hpp"

namespace mazerace::client {
namespace {

/// Neither the seed nor live spectators, which would quietly make every later match unrated.
Settings::Room toRemember(const protocol::RoomOptions& options) {
    return {options.mode, options.floors,  options.mazeCells, options.timeLimitSeconds, options.bots, options.botSkill,
            options.map,  options.enemies, options.items};
}

protocol::RoomOptions recalled(const Settings::Room& room, const LobbyView& lobby) {
    const bool hasMap = std::ranges::count(lobby.maps, room.map) > 0;
    return {.mode = room.mode,
            .floors = room.floors,
            .mazeCells = room.mazeCells,
            .timeLimitSeconds = room.timeLimitSeconds,
            .bots = room.bots,
            .botSkill = room.botSkill,
            .map = hasMap ? room.map : "",
            .enemies = room.enemies,
            .liveSpectators = lobby.options.liveSpectators,
            .items = room.items};
}

} // namespace

std::vector<UiAction> RoomSetup::follow(const ClientFrame& frame, Settings& settings) {
    const LobbyView& lobby = frame.lobby;
    std::vector<UiAction> actions;
    if (frame.status == ConnectionStatus::Browsing && std::exchange(m_toCreate, false)) {
        actions.emplace_back(protocol::Request{protocol::CreateRoom{"", true}});
    }
    if (frame.status != ConnectionStatus::Lobby || !lobby.self().leader || frame.daily) {
        m_seen.reset();
        if (std::exchange(m_unsaved, false)) {
            actions.emplace_back(action::SaveSettings{});
        }
        return actions;
    }
    if (std::exchange(m_toCopy, false) && lobby.isPrivate) {
        actions.emplace_back(action::CopyInvite{});
    }
    if (std::exchange(m_expected, false) && !lobby.optionsChosen && !settings.room.mode.empty()) {
        actions.emplace_back(protocol::Request{recalled(settings.room, lobby)});
    }
    // Only a change is the player's own doing.
    if (const auto before = std::exchange(m_seen, lobby.options); before && before != m_seen && lobby.optionsChosen) {
        settings.room = toRemember(lobby.options);
        m_unsaved = true;
    }
    return actions;
}

} // namespace mazerace::client
