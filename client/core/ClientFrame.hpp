// Everything that a window shows at one moment, as plain data.
#pragma once

#include "client/core/CupView.hpp"
#include "client/core/scene/DailyView.hpp"
#include "client/core/scene/RevealView.hpp"
#include "client/core/watch/SpectatorScene.hpp"
#include "common/base/Address.hpp"
#include "common/protocol/Messages.hpp"

namespace mazerace::client {

enum class ConnectionStatus {
    Connecting,
    KeyChanged, ///< The server's key is not the one remembered. Nothing more is sent until the player decides.
    Browsing,   ///< On a server, but in no room.
    Lobby,
    Playing,
    Watching,     ///< A spectator or a late arrival with something to see, or a replay.
    Reconnecting, ///< Or waiting for a server that has shut down.
    Failed,
};

struct LobbyPlayer {
    std::string name;
    bool self = false;
    bool ready = false;
    bool bot = false;
    bool leader = false;
    int livery = 0;
    bool muted = false;
    protocol::EveningTotal evening;
    bool reconnecting = false;
};

struct LobbyView : protocol::RoomState {
    std::string server;
    std::vector<LobbyPlayer> players;
    std::vector<LobbyPlayer> audience;   ///< The spectators whose names are known, to mute or remove.
    std::vector<std::string> maps;       ///< Those that the leader may choose from.
    std::optional<float> secondsToStart; ///< The room's own count, brought up to now.
    std::vector<LobbyPlayer> away;       ///< Those who are reconnecting.
    bool hosted = false;                 ///< The server is a player's own game.
    protocol::InviteInfo invites;
    bool moderator = false; ///< The player is one.
    std::string motd;       ///< The server's message of the day.

    /// An empty one for a spectator.
    LobbyPlayer self() const {
        const auto own = std::ranges::find(players, true, &LobbyPlayer::self);
        return own != players.end() ? *own : LobbyPlayer{};
    }
    int people() const { return static_cast<int>(std::ranges::count(players, false, &LobbyPlayer::bot)); }
};

struct ChatEntry {
    enum class Kind {
        Player,
        Announcement, ///< The server's own voice.
        Declined,     ///< Why the server would not do as the player asked.
        Event,        ///< Something that the named player did, or that befell them.
    };

    int serial = 0;   ///< Counts up, so that a new entry can be told from an old one.
    std::string name; ///< Empty if it is the server's.
    std::string text;
    int livery = 0;
    Kind kind = Kind::Player;
    bool fromAudience = false; ///< During a floor, the racers do not hear it yet.
    Time heardAt;
    float age = 0; ///< In seconds.
};

struct ResultRow {
    int livery = 0;
    int place = 1;
    std::string name;
    bool self = false;
    int coins = 0;                      ///< A floor's results only, like the next two.
    std::optional<float> finishSeconds; ///< Empty for a racer who did not finish.
    int gained = 0;
    int points = 0;
    int floorsFinished = 0;
    bool ghost = false;
    std::string ending; ///< A match's results only: which of the mode's endings the racer reached, if any.
};

/// Whether the seed that the server told after a match is the one that it had promised, and that it used.
enum class SeedCheck {
    Pending,
    Passed,
    HashOnly,  ///< It was the promised one, but the match was on a map, or under rules that this release lacks.
    Unchecked, ///< This client came too late to hear the promise, or is playing a replay.
    WrongHash,
    WrongWalls,
};

/// As the programs' JSON has it.
constexpr std::string_view nameOf(SeedCheck check) {
    constexpr std::array names{"pending", "passed", "hash_only", "unchecked", "wrong_hash", "wrong_walls"};
    return names.at(static_cast<std::size_t>(check));
}

struct ResultAward {
    std::string title;
    std::string detail;
    std::string name;
    int livery = 0;
};

struct ResultsView {
    const ModeTraits* traits = &traitsOf({});
    int floor = 1;               ///< The floor that ended, or the last that was played.
    std::vector<ResultRow> rows; ///< Best first.
    std::string seed;            ///< A match's results only, like the next two.
    std::string map;
    SeedCheck seedCheck = SeedCheck::Unchecked;
    float secondsShown = 0; ///< A floor's results only: since it ended, and until the match goes on.
    float secondsLeft = 0;
    float secondsCut = 0;            ///< What an intermission that was hurried has lost.
    protocol::GoingOn goingOn;       ///< A racer's only.
    std::vector<ResultAward> awards; ///< A match's results only.
};

/// With neither records nor a problem, the answer is still to come.
struct RecordsView {
    std::string mode;
    std::shared_ptr<const protocol::Records> records;
    std::string problem;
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

struct ClientFrame {
    ConnectionStatus status = ConnectionStatus::Connecting;
    std::string address;     ///< The server as the player typed it, or the invite's address that answered.
    std::string fingerprint; ///< Once the server is trusted, like the next.
    IpAddress serverIp{};
    bool awaitingRestart = false;
    std::string problem; ///< Why it failed.
    std::optional<protocol::Refusal::Reason> refusal;
    KeyChange keyChange;
    std::vector<protocol::RoomList::Room> rooms; ///< While browsing. The client keeps the list fresh.
    LobbyView lobby;
    std::vector<ChatEntry> chat; ///< The latest, oldest first, without those of muted players.
    std::optional<Scene> scene;  ///< While playing, and still while reconnecting.
    std::optional<SpectatorScene>
        spectatorScene;               ///< While watching. A racer who has finished a floor has it beside the scene.
    std::optional<Playback> playback; ///< In a replay.
    std::optional<protocol::Scoreboard>
        scoreboard;                           ///< While a floor runs that the player may not see. Its tick is now.
    std::string hint;                         ///< What the tutorial says now.
    std::optional<ResultsView> floorResults;  ///< Between floors.
    std::shared_ptr<const RevealView> reveal; ///< Comes a moment after the floor's results, or not at all.
    std::optional<ResultsView> matchResults;  ///< In the lobby, after a match.
    std::optional<protocol::Receipt> receipt; ///< For those results, once it has come.
    RecordsView records;                      ///< Those that were asked for last.
    std::optional<DailyView> daily;           ///< For the player in a room for the daily maze.
    std::vector<SceneEvent> events;           ///< Of the scene, since the frame before.
    NetworkView network;
    std::optional<CupView> cup;                    ///< The open one, or the last.
    std::optional<protocol::CommandAnswer> answer; ///< To the last command, once it has come.

    bool inCupRoom() const { return cup && lobby.fixed && cup->holdsRoom(lobby.room); }
};

} // namespace mazerace::client
