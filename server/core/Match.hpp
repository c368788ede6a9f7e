// One running match: the world, who may see what, and who drives each seat.
#pragma once

#include "common/bots/Driver.hpp"
#include "common/replay/Ghosts.hpp"
#include "common/replay/Save.hpp"
#include "server/core/InputQueue.hpp"
#include "server/core/Job.hpp"
#include "server/core/Outbox.hpp"
#include "server/core/Status.hpp"
#include "server/core/TicketOffice.hpp"

namespace mazerace::server {

class Match {
public:
    /// Makes the first floor, which can be slow. The `room` is for the record: empty for a private one.
    Match(const Mode& mode, MatchOptions options, MatchTicket ticket, std::string room = {});

    /// With its bots back in their seats. The player's waits for reseatPlayer().
    Match(const replay::Save& save, protocol::MatchId id);
    std::optional<Seat> reseatPlayer(std::string identity);

    /// Before the first step. Then save() may be called between any two later ones, if there is just one player.
    void allowSaves() { m_replay.keepEntries(); }
    replay::Save save() const;

    /// Only during a countdown, and while hasSeat().
    Seat addPlayer(protocol::Racer who, std::string identity = {}, bool bot = false, std::string ownName = {});
    void addBot(protocol::Racer who, bots::Skill skill);
    Seat addBot(protocol::Racer who, std::unique_ptr<bots::Brain> brain);
    void addGhost(protocol::Racer who, std::shared_ptr<const replay::Ghost> ghost);
    bool hasSeat() const { return m_seats.size() < maxSeats; }

    /// Gives a seat to a connection, which starts from knowing nothing. It takes back a leave().
    void connect(Seat seat, PeerId peer, std::shared_ptr<InputLine> inputs);

    /// A player who does not come back has left, as of when the connection fell silent.
    void disconnect(Seat seat, Tick silentTicks = 0);

    /// Nobody waits for the player any more. The body stays while others race on this floor, so that leaving and
    /// coming back neither dodges a danger nor moves anyone.
    void leave(Seat seat);
    void removeBot(Seat seat);

    /// Not once the bots have been sent away, or the one who came back would race without them.
    bool takesLeaversBack() const { return !m_botsDismissed; }

    /// Is out of lives, and is told no more of the floor than a spectator is.
    bool sitsOut(Seat seat) const;

    /// No player has racing left to do, and not because all of them gave up. What remains can be played without them.
    bool decided() const;

    /// The intermission is cut short once every person has asked. A request for any other one is passed over.
    void goOn(Seat seat, const protocol::GoOn& request);
    /// Who has, if that is news.
    std::optional<protocol::GoingOn> takeGoingOn();

    /// The racers who have not left, and of those the bots.
    int racerCount() const { return static_cast<int>(m_world.walkers.size()); }
    std::vector<Seat> botSeats() const;

    /// Hands off the making of the next floor, and the rules' own task. False while the floor is late, and step()
    /// must wait. Someone who has only this match to run need never call it.
    bool prepareStep(const Offload& offload);
    Events step();

    /// For a server that is sped up, on each of its ticks. True if that tick is to be spent waiting for a racer.
    bool waitForInputs(int speed);

    /// To each racer for whom there is news, or who has heard nothing for a while.
    void sendSnapshots(Outbox& outbox, bool lockstep = false);
    void prefetch() const;

    /// Once, in place of a next step.
    replay::MatchReport end(replay::Ending ending);

    /// The spectator stream runs a tick behind, since a tick is not over until its seats have changed hands.
    std::vector<replay::Shot> takeShots() { return std::exchange(m_shots, {}); }
    std::optional<Bytes> takeReplayChunk() { return m_replay.takeChunk(); }

    /// Before the first step, for a match that nobody will see: it then has no shots, no replay and no reveal.
    void skipFilming() { m_filming = false; }

    /// Once, when the first racers have their seats. Nothing that happens afterwards changes it.
    void settleRating(std::string unratedBecause, bool setsBests);
    const std::string& unratedBecause() const { return m_unratedBecause; }
    bool floorRunning() const { return m_world.tick < m_world.stage.endsAt; }

    protocol::Roster roster() const;
    std::vector<protocol::Racer> bots() const; ///< Those still in it, with the ghosts.
    protocol::Scoreboard scoreboard() const;
    protocol::Results results(bool ofMatch) const; ///< Or else of the floor that ended last.
    /// Whether the floor is small enough to be worth trying to send whole.
    bool revealable() const;
    protocol::Reveal reveal() const { return {m_ticket.id, m_trails.record(m_world)}; }
    /// The view that Mode::merits() needs, and what came of it.
    View outcome() const;
    void credit(std::span<const Merit> merits) { m_awards.add(merits); }

    std::vector<Status::Racer> racerStatus() const;
    const World& world() const { return m_world; }
    protocol::MatchId id() const { return m_ticket.id; }

private:
    struct Remote {
        PeerId peer = 0;
        std::shared_ptr<InputLine> inputs;
        protocol::SnapshotWriter snapshots;
        int paintedFloor = 0;
        std::size_t tilesPainted = 0; ///< Of those revealed in that floor's first maze.
    };

    struct Racer {
        replay::Entrant entrant; ///< Its standing is filled in only for a report.
        std::unique_ptr<Remote> remote;
        std::unique_ptr<bots::Driver> bot;
        std::shared_ptr<const replay::Ghost> ghost;
        std::optional<bots::Skill> skill;
        bool gone = false;
        bool beganOut = false; ///< This floor, like the next.
        bool askedToGoOn = false;

        bool isPlayer() const { return !bot && !ghost && !skill; }
    };

    /// What is slow to work out for a floor, besides its world.
    struct Staging {
        Vision vision;
        std::vector<replay::Shot> scenery;
    };

    static Staging stage(const World& floor, protocol::MatchId match, bool filming);
    void enterFloor(Staging staging);
    Racer& racer(Seat seat) { return m_seats.at(static_cast<std::size_t>(seat)); }
    void prepareTask(const Offload& offload);
    void giveBrain(Seat seat, bots::Skill skill);
    void occupy(Seat seat);
    void vacate(Seat seat);
    bool hasRacingLeft(Seat seat) const;
    void vacateLeavers();
    void dismissBotsIfAsked();
    protocol::GoingOn goingOn() const;
    bool onlyGhostsChase() const;
    void hurryIfNobodyIsAwaited();
    void film(bool last);
    void sendPaint(Seat seat, Remote& remote, Outbox& outbox) const;

    const Mode* m_mode;
    MatchTicket m_ticket;
    std::string m_room;
    World m_world;
    Vision m_vision;
    FloorRecorder m_trails;
    AwardBook m_awards;
    std::vector<Racer> m_seats;
    replay::Filmer m_filmer;
    replay::Recorder m_replay;
    std::vector<replay::Shot> m_scenery; ///< Until the floor is opened.
    std::vector<replay::Shot> m_shots;
    std::optional<Job<Staging>> m_nextStaging;
    std::shared_ptr<DeferredTask<std::any>> m_task; ///< The one that was last handed off.
    std::optional<Job<bool>> m_taskJob;
    Events m_unsent; ///< Since the last snapshots.
    protocol::GoingOn m_toldGoingOn;
    std::optional<Seat> m_vacantSeat;
    View m_view; ///< Only its memory lasts.
    std::string m_unratedBecause;
    bool m_setsBests = true;
    bool m_botsDismissed = false;
    bool m_filming = true;
};

} // namespace mazerace::server
