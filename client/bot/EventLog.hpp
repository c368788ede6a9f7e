// Tells what happens to one bot as JSON events, each once and in order. docs/bots/scenarios.md lists them.
// A racer learns of its match from notices and snapshots, and a spectator from the entries of the stream.
#pragma once

#include "client/core/Client.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace mazerace::client {

using Json = nlohmann::ordered_json;

/// On one line, whatever bytes its texts hold.
std::string asLine(const Json& json);
void printEvent(const Json& event);

/// Null for one who did not race.
const protocol::Results::Row* ownRow(const protocol::Results& results);

/// Best first.
Json standingsAsJson(const protocol::Results& results);

Json optionsAsJson(const protocol::RoomOptions& options);
protocol::RoomOptions optionsFromJson(const Json& json);

class EventLog {
public:
    using Listener = std::function<void(const Json&)>;

    EventLog(const Client& client, std::string bot, std::string identity, Listener listener)
        : m_client(&client), m_bot(std::move(bot)), m_identity(std::move(identity)), m_listener(std::move(listener)) {}

    void onNotice(const protocol::Notice& notice);
    void onEntry(const protocol::StreamEntry& entry, const replay::FloorTimeline& timeline);

    /// Every frame, after its notices.
    void update();

    /// The last event. The `problem` is empty if the bot chose to go.
    void onStop(const std::string& problem, bool crashed);

private:
    void emit(std::string_view event, const Json& fields);
    void onRoomState(const protocol::RoomState& room);
    void onCup(const CupView& cup);
    void onRoster(const protocol::Roster& roster);
    void onResults(const protocol::Results& results);
    void onStage(const Stage& stage, Tick tick);
    void onFinish(Seat seat, Tick raceTicks);

    const Client* m_client;
    std::string m_bot;
    std::string m_identity;
    Listener m_listener;

    std::optional<protocol::Welcome> m_welcome; ///< Until the room is known.
    bool m_connected = false;
    bool m_spectating = false;
    Json m_room; ///< As it was last told, like the next.
    Json m_cup;

    std::optional<protocol::Roster> m_roster; ///< Of the match that has begun.
    Tick m_tick = 0;
    int m_floorBegun = 0;
    int m_raceBegun = 0;
    int m_floorEnded = 0;
    std::set<Seat> m_finished; ///< On this floor.
};

} // namespace mazerace::client
