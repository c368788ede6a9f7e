// Where rooms leave what is to be sent, logged and stored, so that they know nothing of connections or files.
#pragma once

#include "common/net/ServerTransport.hpp"
#include "common/protocol/Messages.hpp"
#include "common/replay/GhostRace.hpp"
#include "common/replay/MatchReport.hpp"
#include "server/community/Cup.hpp"
#include "server/community/Moderation.hpp"
#include "server/core/LogLine.hpp"

namespace mazerace::server {

using net::PeerId;

/// A player wants to see the records. Server::answer() takes them back.
struct RecordsQuestion {
    PeerId peer = 0;
    std::string identity;
    std::string mode;
};

/// A room wants a day's best times, and the ghost of its player's. Server::answerDaily() takes them back.
struct DailyQuestion {
    PeerId peer = 0;
    std::string identity;
    std::string date;
};

struct DailyAnswer {
    protocol::DailyTimes times;
    std::optional<replay::Ghost> ghost;
};

/// A cup wants its entrants' ratings. Server::answerRatings() takes them back.
struct RatingsQuestion {
    std::string mode;
    std::vector<std::string> identities;
};

/// The next entries of a match's replay. Its report comes after the last.
struct ReplayChunk {
    protocol::MatchId match = 0;
    std::string mode;
    Bytes entries;
    bool orphaned = false; ///< Its room has failed, so there will be no more, and no report.
};

/// Work for storage, to be done in order.
using StorageTask = std::variant<replay::MatchReport, ReplayChunk, RecordsQuestion, DailyQuestion, RatingsQuestion,
                                 community::Note, community::Cup>;

/// For the admin commands to check and carry out. Server::answer() takes back what they say.
struct PlayerCommand {
    PeerId peer = 0;
    std::string identity;
    std::string name;
    bool moderator = false;
    std::string room; ///< The sender's, if any.
    protocol::Command command;
    std::string targetIdentity; ///< If the target is the name of someone in that room.
};

struct Outbox {
    struct OutgoingMessage {
        PeerId to = 0;
        net::Message message;
        bool last = false; ///< The connection is closed once this is on its way.
    };

    std::vector<OutgoingMessage> outgoing;
    std::vector<LogLine> log;
    std::vector<StorageTask> storageTasks;
    std::vector<PlayerCommand> commands; ///< Rooms leave none.

    void tell(PeerId peer, const protocol::Notice& notice) {
        outgoing.push_back({peer, {net::Delivery::Reliable, protocol::encode(notice)}});
    }

    void tellAll(std::span<const PeerId> peers, const Bytes& encodedNotice) {
        for (const PeerId peer : peers) {
            outgoing.push_back({peer, {net::Delivery::Reliable, encodedNotice}});
        }
    }

    void note(LogLine line) { log.push_back(std::move(line)); }

    /// Moves all that the other holds to the end of this one.
    void absorb(Outbox& other) {
        const auto append = [](auto& to, auto& from) {
            std::ranges::move(from, std::back_inserter(to));
            from.clear();
        };
        append(outgoing, other.outgoing);
        append(log, other.log);
        append(storageTasks, other.storageTasks);
    }
};

} // namespace mazerace::server
