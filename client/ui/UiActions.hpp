// What passes between the interface and the program, as plain data: the UiState that it is to show, and the UiActions
// that the player makes there. The interface itself opens no socket and writes no file.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/link/ServerFinder.hpp"
#include "client/ui/screens/replays/ReplayListing.hpp"
#include "common/invite/Invite.hpp"
#include "common/sim/mode/Daily.hpp"

namespace mazerace::client {

enum class SessionKind { Solo, Tutorial, Hosting, Remote, Replay };

/// The maps on this computer.
struct MapsView {
    std::vector<std::shared_ptr<const Map>> maps;
    std::string note; ///< Where to put more, or what is wrong with one.
};

struct SavedRun {
    std::string summary;
    std::int64_t date = 0; ///< Unix time.
};

struct UiState {
    const ClientFrame* frame = nullptr; ///< Null in the title menus.
    SessionKind sessionKind = SessionKind::Solo;
    bool passwordGiven = false;
    std::string invite;    ///< A link to the room.
    std::string invitedTo; ///< The address in an invite that waits for the player's answer.
    std::string identity;  ///< The player's own, once a screen has needed it, and if it can be read.
    bool firstLaunch = false;
    bool mayRestart = false;
    std::vector<FoundServer> servers; ///< While the Join page shows, or a lobby that friends cannot reach.
    RecordsView ownRecords;           ///< In the title menus: those that were asked for last.
    std::string notSavedBecause;      ///< If this computer was to keep the session's results, and cannot.
    LoadedReplays replays;            ///< While the Replays page shows.
    bool leftReplay = false;          ///< In the title menus: the session that has just ended was a replay.
    bool againstGhosts = false;       ///< The session's bots are ghosts.
    MapsView maps;
    std::size_t saveCount = 0;       ///< In the title menus, like the next.
    std::vector<SavedRun> savedRuns; ///< The latest, once they have been asked for.
    bool resumed = false;            ///< The session began from one.
    std::optional<Medals> medals;    ///< Of the frame's daily maze, once they have been worked out.

    bool offline() const {
        return sessionKind == SessionKind::Solo || sessionKind == SessionKind::Tutorial ||
               sessionKind == SessionKind::Replay;
    }
};

namespace action {

struct PlaySolo {
    MatchOptions match;
    int bots = 3;
    std::string skill = "normal";
};

struct SeeSavedRuns {};

struct Continue {
    std::size_t run = 0; ///< From the one that was saved last.
};

struct StartDaily {};

struct PlayTutorial {};

struct HostGame {};

struct Join {
    Invite server;
};
/// One that was pasted or clicked, with whatever came along with it.
struct OpenLink {
    std::string text;
};
struct AnswerInvite {
    bool join = false;
};
struct CopyInvite {};
/// Leaves a hosted game for a private room there, and copies its invite.
struct MoveToServer {
    io::HostPort server;
};
/// The player has a name and a colour.
struct Introduce {};
struct Restart {};

/// The server that was tried last.
struct Retry {
    std::optional<std::string> password;
};

struct AcceptKey {};

struct ChangeReady {
    bool ready = false;
};

struct Mute {
    std::string name;
    bool muted = false;
};

/// The server's in a session, and otherwise the player's own.
struct SeeRecords {
    std::string mode;
};

/// It is made in each frame of the Replays page, with the files that are in sight.
struct SeeReplays {
    std::vector<std::string> names;
};

/// The name of a file in the player's replays folder, or a match in their database.
using OwnReplay = std::variant<std::string, protocol::StoredId>;

struct WatchReplay {
    OwnReplay replay;
};

struct RaceGhosts {
    OwnReplay replay;
    std::optional<Seat> only;
};

/// These four are for the replay that is playing.
struct Pause {
    bool paused = true;
};

struct SetSpeed {
    double speed = 1;
};

struct Seek {
    double tick = 0;
};

struct StepTicks {
    Tick ticks = 1;
};

struct Leave {};

struct SaveSettings {};

struct Quit {};

} // namespace action

using UiAction =
    std::variant<action::PlaySolo, action::SeeSavedRuns, action::Continue, action::StartDaily, action::PlayTutorial,
                 action::HostGame, action::Join, action::OpenLink, action::AnswerInvite, action::CopyInvite,
                 action::MoveToServer, action::Introduce, action::Restart, action::Retry, action::AcceptKey,
                 action::ChangeReady, action::Mute, action::SeeRecords, protocol::Request, action::SeeReplays,
                 action::WatchReplay, action::RaceGhosts, action::Pause, action::SetSpeed, action::Seek,
                 action::StepTicks, Order, action::Leave, action::SaveSettings, action::Quit>;

} // namespace mazerace::client
