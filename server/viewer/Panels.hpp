// What stands beside the picture: a title, a clock, a table and a note. The page shows them as they are.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "server/viewer/Json.hpp"

namespace mazerace::viewer {

/// For a frame that shows a floor. Its clock is the frames'.
Json floorPanel(const client::ClientFrame& frame);

// These stand in for a picture.
Json scoreboardPanel(const protocol::Scoreboard& board, const std::string& note);
Json resultsPanel(const protocol::Results& results, const std::string& note);
Json lobbyPanel(const protocol::RoomState& state);
Json notePanel(const std::string& note);

/// A livery's colour, and which of the markers is its shape.
Json liveryJson(int livery);

} // namespace mazerace::viewer
