// Who is in each seat of a match, and where its inputs come from: a connection, a bot or a ghost.
#pragma once

#include "common/bots/LocalBot.hpp"
#include "common/replay/GhostRace.hpp"
#include "common/replay/MatchReport.hpp"
#include "common/replay/Save.hpp"
#include "server/core/match/InputQueue.hpp"

namespace mazerace::server {

inline bool isFloorRunning(const World& world) {
    return world.tick < world.stage.endsAt;
}

struct Occupant {
    replay::ReportedPlayer entrant;    ///< Its standing is filled in only for a report.
    std::shared_ptr<InputLine> inputs; ///< While it is connected.
    std::unique_ptr<bots::LocalBot> bot;
    std::shared_ptr<const replay::Ghost> ghost;
    std::optional<bots::Skill> skill;
    bool gone = false;
    bool beganOut = false; ///< Of lives, on this floor.

    bool isPlayer() const { return !bot && !ghost && !skill; }
};

class MatchSeats {
public:
    Seat add(replay::ReportedPlayer entrant);
    void giveBrain(Seat seat, bots::Skill skill, const Mode& mode, const std::string& seed);

    std::vector<replay::Save::Seat> save() const;
    /// The bots drive again at once. The player's seat waits for reseatPlayer().
    void restore(const replay::Save& save, const Mode& mode);
    std::optional<Seat> reseatPlayer(std::string identity);

    void disconnect(Seat seat, Tick silentTicks, const Mode& mode, const World& world);
    /// In each seat of that identity, whether or not it has racing left to do.
    void markAsLeaver(const std::string& identity, const World& world);
    void beginFloor(const World& world);

    /// For the world's next tick.
    Inputs takeInputs(const World& world, const Visibility& vision);
    bool waitForInputs(const World& world, int speed);

    bool decided(const Mode& mode, const World& world) const;
    bool onlyGhostsChase(const World& world) const;
    /// Whether someone has left, and it is time to take their body out of the world.
    bool leaversAreDue(const World& world) const;

    std::vector<Seat> botSeats() const;
    std::vector<protocol::Racer> bots() const; ///< Those still in the match, with the ghosts.

    template <typename Test>
    SeatSet where(const Test& test) const {
        SeatSet seats = 0;
        for (Seat seat = 0; seat < size(); ++seat) {
            seats |= std::invoke(test, at(seat)) ? seatBit(seat) : 0;
        }
        return seats;
    }

    Occupant& at(Seat seat) { return m_occupants.at(static_cast<std::size_t>(seat)); }
    const Occupant& at(Seat seat) const { return m_occupants.at(static_cast<std::size_t>(seat)); }
    int size() const { return static_cast<int>(m_occupants.size()); }
    auto begin() const { return m_occupants.begin(); }
    auto end() const { return m_occupants.end(); }
    void prefetch() const { prefetchItems(m_occupants); }

private:
    std::vector<Occupant> m_occupants;
    std::optional<Seat> m_vacantSeat; ///< The player's, in a match that was resumed.
};

} // namespace mazerace::server
