#include "client/app/JsonStateReporter.hpp"

#include "client/ui/ModeUi.hpp"
#include "client/ui/screens/lobby/ReachWording.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

namespace mazerace::client {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t chatTexts = 10;

void describeScene(Json& line, const Scene& scene) {
    constexpr std::array phases{"countdown", "racing", "over"};
    line["phase"] = phases.at(static_cast<std::size_t>(scene.phase));
    line["floor"] = scene.view.stage.floor;
    line["maze"] = scene.view.maze;
    line["x"] = toTenths(scene.self.feet.x);
    line["y"] = toTenths(scene.self.feet.y);
    line["coins"] = scene.coins;
    line["quota"] = scene.view.stage.quota;
    line["finished"] = scene.finished;
    line["seconds_left"] = static_cast<int>(std::ceil(scene.secondsLeft));
    if (const auto report = uiOf(*scene.traits).report) {
        report(line, scene);
    }
}

void describeResults(Json& line, const ResultsView& results) {
    line["results"] = Json::array();
    for (const ResultRow& row : results.rows) {
        const Json finish = row.finishSeconds ? Json(std::lround(*row.finishSeconds * ticksPerSecond)) : Json();
        line["results"].push_back(
            {{"name", row.name}, {"ghost", row.ghost}, {"points", row.points}, {"finish_ticks", finish}});
        if (!row.ending.empty()) {
            line["results"].back()["ending"] = row.ending;
        }
    }
}

void describeCommunity(Json& line, const ClientFrame& frame) {
    line["server"] = frame.lobby.server;
    line["motd"] = frame.lobby.motd;
    line["moderator"] = frame.lobby.moderator;
    line["fixed"] = frame.lobby.fixed;
    if (frame.answer) {
        line["answer"] = {{"done", frame.answer->done}, {"lines", frame.answer->lines}};
    }
    if (const std::optional<CupView>& cup = frame.cup) {
        line["cup"] = {
            {"name", cup->name}, {"stage", nameOf(cup->stage)}, {"round", cup->round}, {"entrants", cup->rows.size()}};
        if (const CupView::Row* own = cup->own()) {
            line["cup"].update({{"outcome", nameOf(own->outcome)}, {"rank", own->rank}});
        }
    }
}

void describeFrame(Json& line, const ClientFrame& frame) {
    if (frame.scene) {
        describeScene(line, *frame.scene);
        line["hint"] = frame.hint;
    }
    if (frame.playback) {
        line["tick"] = static_cast<Tick>(frame.playback->tick);
        line["last_tick"] = frame.playback->outline->lastTick;
        line["speed"] = frame.playback->speed;
        line["paused"] = frame.playback->paused;
    }
    if (frame.matchResults) {
        line["seed_check"] = nameOf(frame.matchResults->seedCheck);
    }
    if (const auto& results = frame.floorResults ? frame.floorResults : frame.matchResults) {
        describeResults(line, *results);
    }
    if (frame.floorResults && frame.scene) {
        line["going_on"] = frame.floorResults->goingOn.ready.size();
    }
    if (frame.receipt) {
        line["saved"] = frame.receipt->stored.has_value();
    }
    if (frame.daily && frame.daily->times) {
        line["daily"] = {{"date", frame.daily->date}, {"best_ticks", frame.daily->best().value_or(0)}};
    }
    line["mode"] = frame.lobby.options.mode;
    line["room"] = frame.lobby.room;
    line["map"] = frame.spectatorScene ? frame.spectatorScene->map : frame.lobby.options.map;
    line["players"] = Json::array();
    line["evening"] = Json::object();
    for (const LobbyPlayer& player : frame.lobby.players) {
        line["players"].push_back(player.name);
        line["evening"][player.name] = player.evening.points;
        if (player.leader) {
            line["leader"] = player.name;
        }
    }
    line["locked"] = frame.lobby.locked;
    line["spectators"] = frame.lobby.spectators;
    line["spectating"] = frame.lobby.spectating;
    line["chat"] = Json::array();
    line["events"] = Json::array();
    for (const ChatEntry& entry : frame.chat) {
        const bool event = entry.kind == ChatEntry::Kind::Event;
        Json& list = line[event ? "events" : "chat"];
        list.push_back(event ? entry.name + ' ' + entry.text : entry.text);
        if (list.size() > chatTexts) {
            list.erase(0);
        }
    }
    line["corrections"] = frame.network.corrections;
    line["problem"] = frame.problem;
}

} // namespace

void JsonStateReporter::report(const UiStatus& activity, const UiState& uiState) {
    Json line{{"screen", nameOf(activity.screen)},
              {"focus", activity.focus},
              {"typing", activity.typing},
              {"typed", activity.typed}};
    if (!activity.camera.empty()) {
        line["camera"] = activity.camera;
        line["followed"] = activity.followed;
    }
    if (activity.screen == Screen::Replays) {
        line["replays"] = Json::object();
        for (const auto& [name, summary] : uiState.replays.summaries) {
            line["replays"][name] = summary->problem;
        }
    }
    if (uiState.frame != nullptr) {
        describeFrame(line, *uiState.frame);
        describeCommunity(line, *uiState.frame);
    }
    if (activity.screen == Screen::Settings) {
        line["identity"] = uiState.identity;
    }
    if (!uiState.invite.empty()) {
        line["invite"] = uiState.invite;
        line["reach"] = reachOf(*uiState.frame).headline;
    }
    // A problem may quote a path, which need not be UTF-8.
    std::string text = line.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (text != m_lastLine) {
        std::cout << text << '\n' << std::flush;
        m_lastLine = std::move(text);
    }
}

} // namespace mazerace::client
