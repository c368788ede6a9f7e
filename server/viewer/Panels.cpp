#include "server/viewer/Panels.hpp"

#include "client/core/scene/ResultsBuilder.hpp"
#include "client/look/words/StandingsRows.hpp"

namespace mazerace::viewer {
namespace {

using client::StandingsRow;

struct Panel {
    std::string title;
    std::string subtitle;
    std::string clock;
    std::string note;
    std::array<std::string, 3> headings;
    std::vector<StandingsRow> rows;
};

Json jsonOf(const Panel& panel) {
    Json rows = Json::array();
    for (const StandingsRow& row : panel.rows) {
        Json cells = Json::array();
        for (const client::Label& cell : row.cells) {
            cells.push_back({{"text", cell.text}, {"colour", cssOf(cell.colour)}});
        }
        rows.push_back(
            {{"seat", row.seat ? Json(*row.seat) : Json()},
             {"place", row.place > 0 ? client::placeText(row.place, panel.rows.back().place, panel.rows.size()) : ""},
             {"name", row.name},
             {"livery", liveryJson(row.livery)},
             {"away", row.opacity < 1},
             {"cells", std::move(cells)}});
    }
    return {{"title", panel.title}, {"subtitle", panel.subtitle}, {"clock", panel.clock},
            {"note", panel.note},   {"headings", panel.headings}, {"rows", std::move(rows)}};
}

} // namespace

Json liveryJson(int livery) {
    return {{"colour", cssOf(client::liveryColour(livery))}, {"shape", client::liveryShape(livery)}};
}

Json floorPanel(const client::ClientFrame& frame) {
    const client::SpectatorScene& scene = frame.spectatorScene.value();
    const ModeTraits& traits = *scene.traits;
    const Stage& stage = scene.view.stage;
    const bool shortest = frame.reveal && client::lookOf(traits).reveals && !frame.reveal->shortest.empty();
    return jsonOf(
        {.title = client::floorText(traits, stage.floor, stage.floorCount),
         .subtitle = client::hasOneFloor(traits) ? "" : client::placeName(traits, stage.floor, stage.theme, scene.map),
         .note = shortest ? fmt::format("The dotted line is the shortest way: {}.",
                                        client::countText(frame.reveal->shortestTiles, "tile"))
                          : "",
         .headings = client::standingsHeadings(scene, frame.floorResults.has_value()),
         .rows = frame.floorResults ? client::resultRows(*frame.floorResults, scene)
                                    : client::liveRows(scene.racers, scene)});
}

Json scoreboardPanel(const protocol::Scoreboard& board, const std::string& note) {
    const ModeTraits& traits = traitsOf(board.mode);
    return jsonOf({.title = client::floorText(traits, board.stage.floor, board.stage.floorCount),
                   .subtitle = "Live scores",
                   .clock = client::clockText(board),
                   .note = note,
                   .headings = {client::headingOf(traits.coinWord), "", "Pts"},
                   .rows = client::scoreboardRows(board, traits)});
}

Json resultsPanel(const protocol::Results& results, const std::string& note) {
    Panel panel{.title = "Final results", .note = note, .headings = {"", "", "Pts"}};
    for (const client::ResultRow& row : client::buildResults(results).rows) {
        panel.rows.push_back({.livery = row.livery,
                              .place = row.place,
                              .name = row.name,
                              .cells = {client::Label{}, {}, {std::to_string(row.points), client::ink::bright}}});
    }
    return jsonOf(panel);
}

Json lobbyPanel(const protocol::RoomState& state) {
    Panel panel{.title = state.matchRunning ? "Racing" : "Gathering",
                .subtitle = capitalised(state.options.mode),
                .note = state.matchRunning ? "" : "The match will show here when it starts."};
    for (const protocol::RoomState::Member& member : state.members) {
        const bool ready = member.ready && !state.matchRunning;
        panel.rows.push_back({.livery = member.livery,
                              .place = 0,
                              .name = member.name,
                              .cells = {client::Label{}, {}, {ready ? "ready" : "", client::exitColour}}});
    }
    return jsonOf(panel);
}

Json notePanel(const std::string& note) {
    return jsonOf({.note = note});
}

} // namespace mazerace::viewer
