// From ticks and units to what is drawn.
#pragma once

#include "client/core/Frame.hpp"
#include "client/core/Predictor.hpp"
#include "common/protocol/Messages.hpp"

namespace mazerace::client {

/// All of a scene that follows from the predicted view. `tick` lies within the last predicted tick.
Scene buildScene(const Predictor& predictor, double tick, const std::vector<std::string>& names);

ResultsView buildResults(const protocol::Results& results);

LobbyView buildLobby(const protocol::RoomState& room, const std::string& serverName);

/// A snapshot can overtake the roster, so a seat may have no name yet.
std::string nameOf(Seat seat, const std::vector<std::string>& names);

} // namespace mazerace::client
