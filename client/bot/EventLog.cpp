#include "client/bot/EventLog.hpp"

#include <cmath>
#include <cstdio>

namespace mazerace::client {

std::string asLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void printEvent(const Json& event) {
    static_cast<void>(std::puts(asLine(event).c_str()));
    static_cast<void>(std::fflush(stdout)); // A script is waiting for it.
}

const protocol::Results::Row* ownRow(const protocol::Results& results) {
    const auto own =
        std::ranges::find_if(results.rows, [&](const auto& row) { return row.standing.seat == results.yourSeat; });
    return own != results.rows.end() ? &*own : nullptr;
}

Json standingsAsJson(const protocol::Results& results) {
    Json rows = Json::array();
    for (const auto& [racer, standing] : results.rows) {
        rows.push_back({{"name", racer.name},
                        {"seat", standing.seat},
                        {"place", standing.place},
                        {"points", standing.points},
                        {"floors_finished", standing.floorsFinished}});
    }
    return rows;
}

Json optionsAsJson(const protocol::RoomOptions& options) {
    return {{"mode", options.mode},
            {"floors", options.floors},
            {"maze_size", options.mazeCells},
            {"time_limit", options.timeLimitSeconds},
            {"bots", options.bots},
            {"bot_skill", options.botSkill},
            {"map", options.map},
            {"enemies", options.enemies},
            {"live_spectators", options.liveSpectators},
            {"items", options.items}};
}

protocol::RoomOptions optionsFromJson(const Json& json) {
    return {
        json.at("mode"),      json.at("floors"), json.at("maze_size"), json.at("time_limit"),      json.at("bots"),
        json.at("bot_skill"), json.at("map"),    json.at("enemies"),   json.at("live_spectators"), json.at("items")};
}

void EventLog::emit(std::string_view event, const Json& fields) {
    Json line{{"event", event}, {"bot", m_bot}, {"tick", m_tick}};
    line.update(fields);
    m_listener(line);
}

void EventLog::onNotice(const protocol::Notice& notice) {
    if (const auto* welcome = std::get_if<protocol::Welcome>(&notice)) {
        m_welcome = *welcome;
        if (!welcome->resumed) {
            m_roster.reset(); // A restarted server counts its matches from 1 again.
        }
    } else if (const auto* room = std::get_if<protocol::RoomState>(&notice)) {
        onRoomState(*room);
    } else if (const auto* cup = std::get_if<protocol::CupTable>(&notice)) {
        onCup({*cup});
    } else if (const auto* line = std::get_if<protocol::ChatLine>(&notice)) {
        emit("chat", {{"from", line->name}, {"text", line->text}});
    } else if (const auto* declined = std::get_if<protocol::Declined>(&notice)) {
        emit("declined", {{"text", declined->text}});
    } else if (const auto* roster = std::get_if<protocol::Roster>(&notice)) {
        onRoster(*roster);
    } else if (const auto* results = std::get_if<protocol::Results>(&notice)) {
        onResults(*results);
    } else if (const auto* receipt = std::get_if<protocol::Receipt>(&notice); receipt != nullptr && receipt->stored) {
        emit("match_saved",
             {{"match", receipt->match}, {"match_id", *receipt->stored}, {"rated", receipt->unratedBecause.empty()}});
    }
}

void EventLog::onRoomState(const protocol::RoomState& room) {
    using Member = protocol::RoomState::Member;
    const auto nameOfFirst = [&](bool Member::* which) {
        const auto found = std::ranges::find(room.members, true, which);
        return found != room.members.end() ? Json(found->name) : Json();
    };
    m_spectating = room.spectating;
    if (const std::optional<protocol::Welcome> welcome = std::exchange(m_welcome, std::nullopt)) {
        m_connected = true;
        emit("joined", {{"resumed", welcome->resumed},
                        {"room", room.room},
                        {"name", m_spectating ? Json(m_bot) : nameOfFirst(&Member::you)},
                        {"identity", m_identity},
                        {"spectator", m_spectating},
                        {"speed", welcome->speed}});
    }
    Json fields{{"players", std::ranges::count(room.members, false, &Member::bot)},
                {"ready", std::ranges::count_if(room.members, [](const Member& one) { return one.ready && !one.bot; })},
                {"spectators", room.spectators},
                {"leader", nameOfFirst(&Member::leader)},
                {"rated", room.unratedBecause.empty()}};
    fields.update(optionsAsJson(room.options));
    if (std::exchange(m_room, fields) != fields) {
        emit("room_changed", fields);
    }
}

void EventLog::onCup(const CupView& cup) {
    const CupView::Row* own = cup.own();
    Json fields{{"name", cup.name},
                {"stage", nameOf(cup.stage)},
                {"round", cup.round},
                {"final", cup.isFinal},
                {"entered", own != nullptr}};
    if (own != nullptr) {
        fields.update(
            {{"seed", own->seed}, {"room", own->room}, {"outcome", nameOf(own->outcome)}, {"rank", own->rank}});
    }
    if (std::exchange(m_cup, fields) != fields) {
        emit("cup", fields);
    }
}

void EventLog::onRoster(const protocol::Roster& roster) {
    const std::optional<protocol::Roster> old = std::exchange(m_roster, roster);
    if (!old || old->match != roster.match) {
        m_tick = m_floorBegun = m_raceBegun = m_floorEnded = 0;
        emit("match_began", {{"match", roster.match}, {"racers", roster.racers.size()}});
    }
}

void EventLog::onResults(const protocol::Results& results) {
    const protocol::Results::Row* own = ownRow(results);
    Json fields{{"match", results.match}, {"floor", results.floor}};
    if (own != nullptr) {
        fields.update({{"place", own->standing.place},
                       {"points", own->standing.points},
                       {"floors_finished", own->standing.floorsFinished},
                       {"corrections", m_client->network().corrections}});
    }
    fields["results"] = standingsAsJson(results);
    if (results.matchOver) {
        emit("match_ended", fields);
        return;
    }
    // Whoever comes back is told the last floor's results again, and before the roster.
    if (!m_roster || m_roster->match != results.match || results.floor <= m_floorEnded) {
        return;
    }
    // They may overtake the snapshot that has the finish.
    if (own != nullptr && own->standing.finishTicks && results.floor == m_floorBegun) {
        onFinish(own->standing.seat, *own->standing.finishTicks);
    }
    m_floorEnded = results.floor;
    emit("floor_ended", fields);
}

void EventLog::onStage(const Stage& stage, Tick tick) {
    m_tick = tick;
    if (stage.floor > std::max(m_floorBegun, m_floorEnded) && tick < stage.endsAt) {
        m_floorBegun = stage.floor;
        m_finished.clear();
        emit("floor_began", {{"floor", stage.floor}});
    }
    if (stage.racingAt(tick) && stage.floor > std::max(m_raceBegun, m_floorEnded)) {
        m_raceBegun = stage.floor;
        emit("race_began", {{"floor", stage.floor}});
    }
}

void EventLog::onFinish(Seat seat, Tick raceTicks) {
    if (m_floorBegun > m_floorEnded && m_finished.insert(seat).second) {
        emit("finished", {{"floor", m_floorBegun},
                          {"player", racerAt(seat, m_roster->racers).name},
                          {"seconds", std::round(raceTicks * 100.0 / ticksPerSecond) / 100}});
    }
}

void EventLog::onEntry(const protocol::StreamEntry& entry, const replay::FloorTimeline& timeline) {
    if (!m_spectating) {
        return;
    }
    if (const auto* roster = std::get_if<protocol::Roster>(&entry)) {
        onRoster(*roster);
    } else if (const auto* results = std::get_if<protocol::Results>(&entry);
               results != nullptr && !results->matchOver) {
        onResults(*results);
    } else if (std::holds_alternative<protocol::FrameEntry>(entry) && m_roster) {
        const SpectatorView& now = timeline.newest();
        onStage(now.stage, now.tick);
        for (const RacerState& runner : now.runners) {
            if (runner.score.finishedAt) {
                onFinish(runner.seat, *runner.score.finishedAt - now.stage.startsAt);
            }
        }
    }
}

void EventLog::update() {
    if (const LiveMatch* match = m_client->match(); match != nullptr && m_roster && m_roster->match == match->id()) {
        const View& view = match->confirmed();
        onStage(view.stage, view.tick);
        if (view.score().finishedAt) {
            onFinish(view.seat, *view.score().finishedAt - view.stage.startsAt);
        }
    }
    if (m_client->link().state() == ServerConnection::State::Reconnecting && std::exchange(m_connected, false)) {
        emit("disconnected",
             {{"reason", "lost"}, {"text", "lost the connection to " + m_client->link().destination().label}});
    }
}

void EventLog::onStop(const std::string& problem, bool crashed) {
    std::string_view reason = problem.empty() ? "left" : "failed";
    if (const auto refusal = m_client->link().refusal()) {
        reason = "refused";
        emit("refused", {{"code", protocol::nameOf(*refusal)}, {"text", m_client->link().problem()}});
    } else if (m_client->status() == ConnectionStatus::KeyChanged) {
        reason = "wrong_key";
    }
    emit("disconnected", {{"reason", crashed ? "crashed" : reason}, {"text", problem}});
}

} // namespace mazerace::client
