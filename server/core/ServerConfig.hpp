#pragma once

#include "common/base/Address.hpp"
#include "common/bots/Brain.hpp"
#include "common/replay/GhostRace.hpp"
#include "common/replay/Save.hpp"
#include "server/community/CupSchedule.hpp"

#include <set>

namespace mazerace::server {

/// What someone without the caster token may watch.
enum class Spectating {
    Open,    ///< Everything, live, so no match is rated.
    Delayed, ///< Each floor, once it has ended, unless the room's leader chooses live spectators.
    Casters, ///< Nothing.
};

/// What makes a room one of a cup's. It plays one match, when the cup says so, and keeps its outcome back until then.
struct HeatSettings {
    std::set<std::string> racers; ///< The identities that may take a seat.
    bool secret = false;          ///< Other heats have the same mazes, so only casters are shown them.
};

struct RoomSettings {
    MatchOptions match;         ///< An empty seed means a secret one for each match.
    std::string leaderSeed;     ///< In place of that, and the same for every match.
    bool optionsChosen = false; ///< By a leader.
    std::string owner;          ///< The identity of a hosted game's host, whom no leader can remove.
    bool fixed = false;         ///< The host's room or a cup's: it has no leader, and stays open while it is empty.
    std::vector<MatchOptions> rotation; ///< Each takes its turn as the `match`.
    std::size_t rotationStep = 0;
    std::optional<HeatSettings> heat;
    int speed = 1; ///< Of matches, against real time. Timeouts and rate limits do not change with it.
    int seats = 8;
    int minPlayers = 1;
    int fillTo = 0;          ///< Bots make the racers up to this many.
    std::optional<int> bots; ///< A number that a leader chose, instead.
    bots::Skill botSkill = bots::Skill::Normal;
    Spectating spectating = Spectating::Delayed;
    bool leaderAllowsLive = false;
    int spectators = 128;
    std::vector<std::shared_ptr<const Map>> maps;             ///< All that a leader may choose, besides none.
    std::vector<std::shared_ptr<const replay::Ghost>> ghosts; ///< With any, every match is on the very same seed.
    const Mode* (*findMode)(std::string_view name) = &mazerace::findMode; ///< For a mode that is not built in.

    std::string dailyDate;                                     ///< Only in a room for the daily maze: see forDaily().
    std::function<std::int64_t()> unixTime = [] { return 0; }; ///< For the date. Rooms call it from any thread.

    /// These two are for solo play.
    std::function<void(const replay::RunUpdate&)> keepRun;
    std::shared_ptr<const replay::Save> resumedRun; ///< Is the first match.

    const Mode& mode() const { return *findMode(match.mode); }
    bool daily() const { return !dailyDate.empty(); }
    bool secretMazes() const { return heat && heat->secret; }
    bool liveSpectators() const { return spectating == Spectating::Open || leaderAllowsLive; }
};

/// A room that the host has described.
struct OwnRoom {
    std::string name;
    RoomSettings settings;
};

/// What matches take, or may take.
struct Load {
    double cores = 0;
    double mebibytes = 0;
};

/// A game that a player hosts from the desktop.
struct HostedGame {
    std::string room; ///< Everyone goes straight to it.
    /// If it is set, only these addresses get in without an invite's secret, and only their queries are answered.
    std::function<bool(const IpAddress&)> isLocal;
};

/// How a server is reached, as far as its host knows.
struct Reachability {
    std::vector<std::string> publicAddresses; ///< As HOST:PORT, best first, like the next.
    std::vector<std::string> localAddresses;
    protocol::InviteInfo::Reach reach = protocol::InviteInfo::Reach::Unknown;
    std::string advice;
};

struct ServerConfig {
    std::string name = "Mazerace";
    std::string password;
    std::string casterToken;
    std::string motd;
    std::string publicUrl;   ///< Of its front page, with a slash at the end. Empty if that is not published.
    std::string downloadUrl; ///< Where that page sends people for the game.
    std::set<std::string> bannedFingerprints;
    std::set<std::string> allowed; ///< Unless it is empty, only these and the moderators get in.
    std::set<std::string> moderators;
    bool hasAdmin = false; ///< Otherwise it takes no commands, and notes nothing of visits and chat.
    int maxRooms = 256;
    RoomSettings room;
    std::vector<OwnRoom> ownRooms;
    std::vector<community::PlannedCup> cups;
    std::optional<Load> machine; ///< All that the process may use. With none, every match may start.
    std::optional<HostedGame> hosted;

    bool inviteOnly() const { return hosted && hosted->isLocal; }
};

} // namespace mazerace::server
