// Everything that a window shows at one moment, as plain data.
#pragma once

#include "client/core/Scene.hpp"

namespace mazerace::client {

enum class Status {
    Connecting,
    KeyChanged, ///< The server's key is not the one remembered. Nothing more is sent until the player decides.
    Lobby,
    Playing,
    Reconnecting,
    Failed,
};

struct LobbyPlayer {
    std::string name;
    bool self = false;
    bool ready = false;
    bool bot = false;
};

struct LobbyView {
    std::string server;
    std::string room;
    std::vector<LobbyPlayer> players;
    int playersNeeded = 0;     ///< How many more must connect before a match can start.
    bool matchRunning = false; ///< The player came late, and joins at the next floor.
};

struct ResultRow {
    int seat = 0;
    int place = 1;
    std::string name;
    bool self = false;
    int coins = 0;                      ///< A floor's results only, like the next two.
    std::optional<float> finishSeconds; ///< Empty for a racer who did not finish.
    int gained = 0;
    int points = 0;
    int floorsFinished = 0;
};

struct ResultsView {
    int floor = 1;               ///< The floor that ended, or the last that was played.
    std::vector<ResultRow> rows; ///< Best first.
    std::string seed;            ///< A match's results only.
};

struct NetworkView {
    float pingMs = 0;
    float jitterMs = 0;
    float lossIn = 0; ///< From 0 to 1.
    float lossOut = 0;
    float inputBufferMs = 0; ///< How long inputs wait on the server before their tick.
    float interpolationMs = 0;
    std::int64_t snapshots = 0;
    std::int64_t corrections = 0;
    std::int64_t bytesIn = 0;
    std::int64_t bytesOut = 0;
};

struct KeyChange {
    std::string remembered; ///< Fingerprints.
    std::string offered;
};

struct Frame {
    Status status = Status::Connecting;
    std::string address; ///< The server as the player typed it; empty in solo play.
    std::string problem; ///< Why it failed.
    KeyChange keyChange;
    LobbyView lobby;
    std::optional<Scene> scene;              ///< While playing, and still while reconnecting.
    std::optional<ResultsView> floorResults; ///< Between floors.
    std::optional<ResultsView> matchResults; ///< In the lobby, after a match.
    std::vector<Cue> cues;                   ///< Since the frame before.
    NetworkView network;
};

} // namespace mazerace::client
