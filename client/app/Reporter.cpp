#include "client/app/Reporter.hpp"

#include "client/ui/flight/QuestWording.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iostream>

namespace mazerace::client {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t chatTexts = 10;

double toTenths(float value) {
    return std::round(static_cast<double>(value) * 10) / 10;
}

void describeKit(Json& line, const Fighter& fighter) {
    line["ammo"] = fighter.ammo;
    line["weapon"] = nameOf(fighter.gun.weapon);
    line["grade"] = fighter.kit.gradeOf(fighter.gun.weapon);
    line["slots"] = Json::array();
    for (const Slot& slot : fighter.kit.slots) {
        line["slots"].push_back(slot.count > 0 ? Json{{"item", typeOf(slot.item).name}, {"count", slot.count}}
                                               : Json());
    }
    line["banked"] = fighter.kit.banked;
    line["spent"] = fighter.kit.spent;
}

void describeQuest(Json& line, const Scene& scene) {
    line["cards"] = std::min(scene.coins, keycardCount);
    line["artifact"] = scene.coins > keycardCount;
    line["doors_passed"] = scene.quest->doorsPassed;
    line["goal"] = goalName(scene.quest->goal);
    line["points"] = scene.ownStanding().points;
    line["thrusting"] = scene.self.ship->thrusting;
    line["bumps"] = scene.self.ship->bumps;
    line["destroyed"] = scene.self.stunned;
}

void describeHaunt(Json& line, const Scene& scene, const SceneHaunt& haunt) {
    constexpr std::array states{"ready", "playing", "caught", "cleared", "game_over"};
    line["state"] = states.at(static_cast<std::size_t>(haunt.state));
    line["lives"] = haunt.lives;
    line["dots_left"] = haunt.dotsLeft;
    line["points"] = scene.ownStanding().points;
    line["ghosts"] = Json::array();
    for (const SceneGhost& ghost : scene.fray.ghosts) {
        line["ghosts"].push_back({{"role", nameOf(ghost.look.role)},
                                  {"state", nameOf(ghost.look.state)},
                                  {"x", toTenths(ghost.centre.x)},
                                  {"y", toTenths(ghost.centre.y)}});
    }
}

void describeFray(Json& line, const Fray& fray) {
    line["enemies"] = Json::array();
    for (const SceneEnemy& enemy : fray.enemies) {
        line["enemies"].push_back(
            {{"kind", typeOf(enemy.kind).name}, {"x", toTenths(enemy.feet.x)}, {"y", toTenths(enemy.feet.y)}});
    }
    line["shots"] = Json::array();
    for (const SceneShot& shot : fray.shots) {
        if (shot.self) {
            line["shots"].push_back({{"x", toTenths(shot.to.x)}, {"y", toTenths(shot.to.y)}, {"hit", shot.hit}});
        }
    }
}

void describeScene(Json& line, const Scene& scene) {
    constexpr std::array phases{"countdown", "racing", "over"};
    line["phase"] = phases.at(static_cast<std::size_t>(scene.phase));
    line["floor"] = scene.floor;
    line["maze"] = scene.mazeIndex;
    line["x"] = toTenths(scene.self.feet.x);
    line["y"] = toTenths(scene.self.feet.y);
    line["coins"] = scene.coins;
    line["quota"] = scene.quota;
    line["finished"] = scene.finished;
    line["seconds_left"] = static_cast<int>(std::ceil(scene.secondsLeft));
    if (scene.fighter) {
        line["health"] = scene.fighter->state.health;
        describeFray(line, scene.fray);
    }
    if (scene.haunt) {
        describeHaunt(line, scene, *scene.haunt);
    }
    if (scene.quest) {
        describeQuest(line, scene);
    } else if (scene.fighter) {
        describeKit(line, scene.fighter->state);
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

void describeFrame(Json& line, const Frame& frame) {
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
    if (frame.receipt) {
        line["saved"] = frame.receipt->stored.has_value();
    }
    line["mode"] = frame.lobby.options.mode;
    line["room"] = frame.lobby.room;
    line["map"] = frame.showing ? frame.showing->map : frame.lobby.options.map;
    line["players"] = Json::array();
    for (const LobbyPlayer& player : frame.lobby.players) {
        line["players"].push_back(player.name);
    }
    line["spectators"] = frame.lobby.spectators;
    line["spectating"] = frame.lobby.spectating;
    line["chat"] = Json::array();
    for (const ChatEntry& entry : std::span(frame.chat).last(std::min(frame.chat.size(), chatTexts))) {
        line["chat"].push_back(entry.text);
    }
    line["corrections"] = frame.network.corrections;
    line["problem"] = frame.problem;
}

} // namespace

void Reporter::report(const Activity& activity, const Situation& situation) {
    Json line{
        {"screen", activity.screen}, {"focus", activity.focus}, {"typing", activity.typing}, {"typed", activity.typed}};
    if (!activity.camera.empty()) {
        line["camera"] = activity.camera;
        line["followed"] = activity.followed;
    }
    if (activity.screen == "replays") {
        line["replays"] = Json::object();
        for (const auto& [name, summary] : situation.replays.summaries) {
            line["replays"][name] = summary->problem;
        }
    }
    if (situation.frame != nullptr) {
        describeFrame(line, *situation.frame);
    }
    // A problem may quote a path, which need not be UTF-8.
    std::string text = line.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (text != m_lastLine) {
        std::cout << text << '\n' << std::flush;
        m_lastLine = std::move(text);
    }
}

} // namespace mazerace::client
