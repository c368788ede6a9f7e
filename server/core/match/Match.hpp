// One running match: it steps the world, and keeps its seats, snapshots and recording in line with it.
#pragma once

#include "server/core/match/IntermissionVote.hpp"
#include "server/core/match/MatchJobs.hpp"
#include "server/core/match/MatchRecording.hpp"
#include "server/core/match/MatchSeats.hpp"
#include "server/core/match/MatchSeeder.hpp"
#include "server/core/match/SnapshotSender.hpp"

namespace mazerace::server {

class Match {
public:
    /// Makes the first floor, which can be slow. The `room` is for the record: empty for a private one.
    Match(const Mode& mode, MatchOptions options, MatchSeed matchSeed, std::string room = {});

    /// With its bots back in their seats. The player's waits for reseatPlayer().
    Match(const replay::Save& save, protocol::MatchId id);
    std::optional<Seat> reseatPlayer(std::string identity) { return m_seats.reseatPlayer(std::move(identity)); }

    /// Before the first step. Then save() may be called between any two later ones, if there is just one player.
    void allowSaves() { m_recording.allowSaves(); }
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
    /// For the player who is about to end the match early, and so loses it as a leaver would, in each of their seats.
    void callOff(const std::string& identity);

    /// Not once the bots have been sent away, or the one who came back would race without them.
    bool takesLeaversBack() const { return !m_botsDismissed; }

    /// Is out of lives, and is told no more of the floor than a spectator is.
    bool sitsOut(Seat seat) const;

    /// No player has racing left to do, and not because all of them gave up. What remains can be played without them.
    bool decided() const { return m_seats.decided(*m_mode, m_world); }

    /// The intermission is cut short once every person has asked. A request for any other one is passed over.
    void goOn(Seat seat, const protocol::GoOn& request);
    /// Who has, if that is news.
    std::optional<protocol::GoingOn> takeGoingOn();

    /// The racers who have not left.
    int racerCount() const { return static_cast<int>(m_world.walkers.size()); }

    /// Hands off the making of the next floor, and the rules' own task. False while the floor is late, and step()
    /// must wait. Someone who has only this match to run need never call it.
    bool prepareStep(const Offload& offload) { return m_jobs.prepareStep(m_world, m_recording.streaming(), offload); }
    Events step();

    /// For a server that is sped up, on each of its ticks. True if that tick is to be spent waiting for a racer.
    bool waitForInputs(int speed) { return m_seats.waitForInputs(m_world, speed); }

    /// To each racer for whom there is news, or who has heard nothing for a while.
    void sendSnapshots(Outbox& outbox, bool lockstep = false);
    void prefetch() const;

    /// Once, in place of a next step.
    replay::MatchReport end(replay::Ending ending);

    /// The spectator stream runs a tick behind, since a tick is not over until its seats have changed hands.
    std::vector<replay::EncodedEntry> takeStreamEntries() { return m_recording.takeStreamEntries(); }
    std::optional<Bytes> takeReplayChunk() { return m_recording.takeReplayChunk(); }

    /// Before the first step, for a match that nobody will see: it then has no stream, no replay and no reveal.
    void skipStreaming() { m_recording.skipStreaming(); }

    /// Once, when the first racers have their seats. Nothing that happens afterwards changes it.
    void settleRating(std::string unratedBecause, bool setsBests);
    const std::string& unratedBecause() const { return m_unratedBecause; }
    bool floorRunning() const { return isFloorRunning(m_world); }

    protocol::Roster roster() const;
    protocol::Results results(bool ofMatch) const; ///< Or else of the floor that ended last.
    protocol::Reveal reveal() const { return {m_matchSeed.id, m_recording.floorRecord(m_world)}; }
    void credit(std::span<const Merit> merits) { m_awards.add(merits); }

    const MatchSeats& seats() const { return m_seats; }
    const World& world() const { return m_world; }
    protocol::MatchId id() const { return m_matchSeed.id; }

private:
    void enterFloor();
    void occupy(Seat seat);
    void vacate(Seat seat);
    void vacateLeavers();
    void dismissBotsIfAsked();
    void hurryIfNobodyIsAwaited();
    void timeline(bool last);
    SeatSet connectedRacers() const;
    SeatSet voters() const;

    const Mode* m_mode;
    MatchSeed m_matchSeed;
    std::string m_room;
    World m_world;
    Visibility m_vision;
    MatchSeats m_seats;
    MatchRecording m_recording;
    SnapshotSender m_snapshots{m_matchSeed.id, m_mode->name()};
    MatchJobs m_jobs{m_matchSeed.id};
    IntermissionVote m_vote{m_matchSeed.id};
    AwardBook m_awards;
    std::string m_unratedBecause;
    bool m_setsBests = true;
    bool m_botsDismissed = false;
    bool m_calledOff = false;
};

} // namespace mazerace::server
