// One running match: the world, who may see what, and who drives each seat.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/game/Vision.hpp"
#include "server/core/InputQueue.hpp"
#include "server/core/Outbox.hpp"
#include "server/core/Status.hpp"

namespace mazerace::server {

/// What makes one match unlike every other.
struct MatchTicket {
    protocol::MatchId id = 0;
    std::string seed;
    Digest salt{};
    bool chosen = false; ///< The seed is no secret, so the match proves nothing.
};

/// Hands out tickets for the whole server.
class TicketOffice {
public:
    explicit TicketOffice(const Random& random) : m_random(random) {}

    /// A chosen seed is used as it is the first time, then as SEED-2, SEED-3 and so on. An empty one becomes a secret.
    MatchTicket issue(const std::string& chosenSeed);

private:
    Random m_random;
    protocol::MatchId m_issued = 0;
    int m_chosenUses = 0;
};

class Match {
public:
    Match(const Mode& mode, MatchOptions options, MatchTicket ticket);

    /// Only during a countdown, and while hasSeat().
    Seat addPlayer(protocol::Racer who, std::string identity = {}, bool bot = false);
    void addBot(protocol::Racer who, bots::Skill skill);
    bool hasSeat() const { return m_seats.size() < maxSeats; }

    /// Gives a seat to a connection, which starts from knowing nothing.
    void connect(Seat seat, PeerId peer);
    void disconnect(Seat seat);
    void remove(Seat seat);

    /// The racers who have not left, and of those the bots.
    int racerCount() const { return static_cast<int>(m_world.walkers.size()); }
    std::vector<Seat> botSeats() const;

    void handleInputs(Seat seat, const protocol::InputBatch& batch);
    Events step();
    void sendSnapshots(Outbox& outbox);

    protocol::Roster roster() const;
    protocol::Results results() const; ///< Of the match if it is over, else of the floor that ended last.
    protocol::Reveal reveal() const { return {m_ticket.id, m_recorder.record(m_world)}; }
    replay::MatchReport report(replay::Ending ending) const;
    std::vector<Status::Racer> racerStatus() const;
    const World& world() const { return m_world; }
    protocol::MatchId id() const { return m_ticket.id; }

private:
    struct Remote {
        PeerId peer = 0;
        InputQueue inputs;
        protocol::SnapshotWriter snapshots;
    };

    struct Bot {
        std::unique_ptr<bots::Brain> brain;
        Atlas atlas;
    };

    struct Racer {
        replay::Entrant entrant; ///< Its standing is filled in only for a report.
        std::unique_ptr<Remote> remote;
        std::unique_ptr<Bot> bot;
    };

    Racer& racer(Seat seat) { return m_seats.at(static_cast<std::size_t>(seat)); }
    Input think(Seat seat, Bot& bot) const;

    const Mode* m_mode;
    MatchTicket m_ticket;
    World m_world;
    Vision m_vision;
    FloorRecorder m_recorder;
    std::vector<Racer> m_seats;
};

} // namespace mazerace::server
