// The messages of proto/wire.proto as plain values, snapshots apart. Decoding is where bytes from the network are
// checked: whatever comes out is within its limits, and its text is clean.
#pragma once

#include "common/base/Hash.hpp"
#include "common/base/Result.hpp"
#include "common/protocol/Community.hpp"
#include "common/protocol/Limits.hpp"
#include "common/protocol/Records.hpp"
#include "common/sim/mode/Mode.hpp"

#include <variant>

namespace mazerace::protocol {

/// A kind of message from a later release. It is passed over.
struct Unknown {
    friend bool operator==(const Unknown&, const Unknown&) = default;
};

struct KnownMode {
    std::string name;
    std::vector<int> movementVersions; ///< Empty for a client that does not predict.

    friend bool operator==(const KnownMode&, const KnownMode&) = default;
};

/// What this build can predict.
std::vector<KnownMode> knownModes();

struct Hello {
    int oldestProtocol = oldestVersion;
    int newestProtocol = newestVersion;
    std::vector<KnownMode> modes = knownModes();
    std::string name;
    std::string password;
    std::string room;
    bool ready = false;
    bool browse = false;
    std::optional<int> livery;
    bool bot = false; ///< A program is playing. The server takes its word.
    bool spectate = false;
    std::string casterToken;
    bool privateRoom = false; ///< `room` is a code, and must not become a public name.

    friend bool operator==(const Hello&, const Hello&) = default;
};

struct SetReady {
    bool ready = false;

    friend bool operator==(const SetReady&, const SetReady&) = default;
};

struct Say {
    std::string text;

    friend bool operator==(const Say&, const Say&) = default;
};

struct ListRooms {
    friend bool operator==(const ListRooms&, const ListRooms&) = default;
};

struct JoinRoom {
    std::string room;
    bool spectate = false;

    friend bool operator==(const JoinRoom&, const JoinRoom&) = default;
};

struct CreateRoom {
    std::string name;
    bool isPrivate = false;

    friend bool operator==(const CreateRoom&, const CreateRoom&) = default;
};

struct LeaveRoom {
    friend bool operator==(const LeaveRoom&, const LeaveRoom&) = default;
};

/// Goes to a room of one's own for the daily maze. In such a room, it ends any run and starts the next.
struct PlayDaily {
    friend bool operator==(const PlayDaily&, const PlayDaily&) = default;
};

struct RoomOptions {
    std::string mode;
    int floors = 0;
    int mazeCells = 0; ///< 0 leaves it to the floor, like the next.
    int timeLimitSeconds = 0;
    int bots = 0;
    std::string botSkill;
    std::string map; ///< Empty for generated mazes.
    bool enemies = true;
    bool liveSpectators = false;
    bool items = true;
    std::string daily; ///< In a room for the daily maze, its date. Only the server sets it.
    std::string seed;  ///< One that the leader chose. The server's own is never told here.

    friend bool operator==(const RoomOptions&, const RoomOptions&) = default;
};

/// The player has seen enough of this floor's results.
struct GoOn {
    MatchId match = 0;
    int floor = 0;

    friend bool operator==(const GoOn&, const GoOn&) = default;
};

/// These four are for the leader.
struct RemovePlayer {
    std::string name;

    friend bool operator==(const RemovePlayer&, const RemovePlayer&) = default;
};

struct PassCrown {
    std::string name;

    friend bool operator==(const PassCrown&, const PassCrown&) = default;
};

struct LockRoom {
    bool locked = false;

    friend bool operator==(const LockRoom&, const LockRoom&) = default;
};

struct EndMatch {
    friend bool operator==(const EndMatch&, const EndMatch&) = default;
};

/// From a client, on the reliable channel.
using Request =
    std::variant<Unknown, Hello, SetReady, Say, ListRooms, JoinRoom, CreateRoom, LeaveRoom, RoomOptions, AskRecords,
                 GoOn, PlayDaily, RemovePlayer, PassCrown, LockRoom, EndMatch, Command, VoteToRemove, CupSignUp>;

struct Welcome {
    int protocol = newestVersion;
    std::string serverName;
    bool resumed = false;
    std::vector<std::string> maps;
    int speed = 1;       ///< Of its matches, against real time.
    bool hosted = false; ///< A player's own game, with one room.

    friend bool operator==(const Welcome&, const Welcome&) = default;
};

struct InviteInfo {
    enum class Reach { Unknown, AskingRouter, Anyone, Ipv6Only, LocalOnly, ComputerOnly };

    std::vector<std::string> addresses; ///< As the server gives them: they have yet to be parsed.
    std::string secret;
    Reach reach = Reach::Unknown;
    std::string advice;
    std::string page; ///< As the server gives it, or empty.

    friend bool operator==(const InviteInfo&, const InviteInfo&) = default;
};

constexpr InviteInfo::Reach lastOf(InviteInfo::Reach /*any*/) {
    return InviteInfo::Reach::ComputerOnly;
}

struct RoomEvent {
    enum class Kind {
        Other,
        Joined,
        Left,
        Lost,
        Rejoined,
        BeganWatching,
        StoppedWatching,
        Removed,
        Crowned,
        Locked,
        Unlocked,
        EndedMatch
    };

    Kind kind = Kind::Other;
    std::string name;

    friend bool operator==(const RoomEvent&, const RoomEvent&) = default;
};

constexpr RoomEvent::Kind lastOf(RoomEvent::Kind /*any*/) {
    return RoomEvent::Kind::EndedMatch;
}

struct Refusal {
    /// In the order of the wire's values.
    enum class Reason {
        Other,
        Full,
        WrongPassword,
        TooManyGuesses,
        Banned,
        ClientTooOld,
        ServerTooOld,
        Replaced,
        ShuttingDown,
        BadRequest,
        Kicked,
        CastersOnly,
        Locked,
        InviteOnly,
        NotAllowed,
    };

    Reason reason = Reason::Other;
    std::string text;

    friend bool operator==(const Refusal&, const Refusal&) = default;
};

constexpr Refusal::Reason lastOf(Refusal::Reason /*any*/) {
    return Refusal::Reason::NotAllowed;
}

/// By Reason: the codes that scripts see.
constexpr std::array<std::string_view, 15> refusalCodes{
    "other",          "full",           "wrong_password", "too_many_guesses", "banned",
    "client_too_old", "server_too_old", "replaced",       "shutting_down",    "bad_request",
    "kicked",         "casters_only",   "locked",         "invite_only",      "not_allowed"};

constexpr std::string_view nameOf(Refusal::Reason reason) {
    return refusalCodes.at(static_cast<std::size_t>(reason));
}

struct Declined {
    std::string text;

    friend bool operator==(const Declined&, const Declined&) = default;
};

struct EveningTotal {
    int points = 0;
    int wins = 0;

    friend auto operator<=>(const EveningTotal&, const EveningTotal&) = default;
};

struct RoomState {
    struct Member {
        std::string name;
        bool you = false;
        bool ready = false;
        bool bot = false;
        bool leader = false;
        int livery = 0;
        EveningTotal evening;

        friend bool operator==(const Member&, const Member&) = default;
    };

    std::string room; ///< For a private room, its code.
    std::vector<Member> members;
    int playersNeeded = 0; ///< How many more must connect before a match can start.
    bool matchRunning = false;
    bool isPrivate = false;
    int seats = 0;
    RoomOptions options;
    std::optional<int> startsInSeconds; ///< Without those who are not ready.
    int spectators = 0;                 ///< With the late arrivals who are waiting.
    bool spectating = false;            ///< The receiver has no seat, and wants none.
    bool delayed = false;               ///< What the receiver is shown is of floors that have ended.
    bool watched = false;               ///< The running match has live spectators.
    std::string unratedBecause;         ///< Of the running match, or else of the next. Empty if it is rated.
    bool liveSpectatorsFixed = false;   ///< The host has settled that option.
    bool out = false;                   ///< The receiver ran out of lives on an earlier floor, and now only watches.
    std::string heldBecause;            ///< Why the server does not start a match that is ready, or end a cup's heat.
    std::vector<Member> reconnecting;
    bool locked = false;
    int matchesPlayed = 0;
    bool optionsChosen = false; ///< By a leader.
    bool fixed = false;         ///< The host's room or a cup's, which has no leader.

    friend bool operator==(const RoomState&, const RoomState&) = default;
};

struct RoomList {
    struct Room {
        std::string name;
        std::string mode;
        int players = 0;
        int seats = 0;
        bool matchRunning = false;
        int spectators = 0;
        bool locked = false;
        bool fixed = false;

        friend bool operator==(const Room&, const Room&) = default;
    };

    std::vector<Room> rooms;

    friend bool operator==(const RoomList&, const RoomList&) = default;
};

struct Racer {
    std::string name;
    int livery = 0;     ///< Picks a colour and a shape. No two in a match share one.
    bool ghost = false; ///< Repeats a run from a replay.

    friend bool operator==(const Racer&, const Racer&) = default;
};

struct Roster {
    MatchId match = 0;
    std::vector<Racer> racers; ///< By seat.
    Digest seedCommitment{};

    friend bool operator==(const Roster&, const Roster&) = default;
};

/// What every racer knows of the running match, for those who may not see it.
struct Scoreboard {
    struct Row {
        Racer racer;
        Score score;

        friend bool operator==(const Row&, const Row&) = default;
    };

    Tick tick = 0;
    Stage stage;
    std::vector<Row> rows; ///< By seat.
    std::string mode;

    friend bool operator==(const Scoreboard&, const Scoreboard&) = default;
};

struct Results {
    struct Row {
        Racer racer;
        Standing standing;

        friend bool operator==(const Row&, const Row&) = default;
    };

    MatchId match = 0;
    int floor = 0;
    bool matchOver = false;
    std::vector<Row> rows;
    std::optional<Seat> yourSeat;
    MatchOptions options; ///< With the seed. Only once the match is over, like the next three.
    Digest salt{};
    int rulesVersion = 0;
    std::vector<Award> awards;
    bool endedEarly = false; ///< By the leader.

    friend bool operator==(const Results&, const Results&) = default;
};

/// Who has asked to go on from a floor's results.
struct GoingOn {
    MatchId match = 0;
    int floor = 0;
    std::vector<Seat> ready;
    int people = 0; ///< Those, and the ones who are waited for.

    friend bool operator==(const GoingOn&, const GoingOn&) = default;
};

struct ChatLine {
    std::string name; ///< Empty when the server itself speaks.
    std::string text;
    bool fromAudience = false; ///< From someone who is watching, and so perhaps not heard by the racers.
    bool motd = false;

    friend bool operator==(const ChatLine&, const ChatLine&) = default;
};

struct Reveal {
    MatchId match = 0;
    FloorRecord record;
};

/// Tiles of the first maze's painted board.
struct Paint {
    MatchId match = 0;
    int floor = 0;
    std::optional<PaintedBoard::Palette> palette; ///< Starts the board afresh.
    std::vector<std::pair<Tile, TilePaint>> tiles;

    friend bool operator==(const Paint&, const Paint&) = default;
};

/// Those of the tiles that the board has. There may be up to maxPaintTiles.
Paint paintOf(const PaintedBoard& board, std::span<const Tile> tiles, bool first);

/// It is an error to paint a tile twice, or more than a board may have. The board may then have some of the new ones.
Result<> addPaint(PaintedBoard& board, const Paint& paint);

/// The next part of the spectator stream. Two encoded packets, one after the other, are one encoded packet.
struct StreamPacket {
    std::vector<Bytes> entries; ///< For decodeStreamEntry().
    bool last = false;          ///< The receiver is no longer watching, and should forget what it has.

    friend bool operator==(const StreamPacket&, const StreamPacket&) = default;
};

/// From the server, on the reliable channel.
using Notice = std::variant<Unknown, Welcome, Refusal, Declined, RoomState, RoomList, Roster, Results, ChatLine, Reveal,
                            Receipt, Records, StreamPacket, Paint, Scoreboard, GoingOn, DailyTimes, InviteInfo,
                            RoomEvent, ServerSettings, CommandAnswer, CupTable>;

/// From a client, unreliably: every input that the server has not yet acknowledged.
struct InputBatch {
    MatchId match = 0;
    std::optional<Tick> viewTick;
    Tick lastTick = 0;
    std::vector<Input> inputs; ///< For consecutive ticks, ending at lastTick.

    friend bool operator==(const InputBatch&, const InputBatch&) = default;
};

Bytes encode(const Request& request);
Bytes encode(const Notice& notice);
Bytes encode(const InputBatch& batch);
Bytes encodeOptions(const MatchOptions& options); ///< Of a map, only the name.

/// Encoded packets, of up to maxUnpackedStreamPacketBytes in all, as one that is compressed.
Bytes compressStreamPackets(ByteView encoded);

Result<Request> decodeRequest(ByteView bytes);
Result<Notice> decodeNotice(ByteView bytes);
Result<InputBatch> decodeInputBatch(ByteView bytes);
Result<MatchOptions> decodeOptions(ByteView bytes);

/// Announced before a match. It binds the server to its seed, and without the salt it tells nothing about it.
Digest seedCommitment(const Digest& salt, std::string_view seed);

} // namespace mazerace::protocol
