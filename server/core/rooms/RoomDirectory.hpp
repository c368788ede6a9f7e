// The server's rooms: made when someone needs one, and removed when the last member has gone, unless they are the
// host's or a cup's. When rooms run short, whoever holds most gives one up, and a match starts only if the MatchBudget
// allows it.
#pragma once

#include "server/core/rooms/MatchBudget.hpp"
#include "server/core/rooms/Room.hpp"

#include <list>

namespace mazerace::server {

/// Calls a job once for each index below a count, on whatever threads it has, and returns when all are done.
using Spread = std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

/// What a host can lend to the rooms. With neither, they take turns and do their own slow work.
struct Threads {
    Spread spread;
    Offload offload;
};

/// Whether a private room could have this name. A code has a digit, so that no word can pass for one.
bool isCode(const std::string& text);

class RoomDirectory {
public:
    static constexpr int maxSpectators = 2048; ///< In all rooms together.

    /// So that the code of a private room that has closed does not open a public one.
    static constexpr std::size_t roomKeysKept = 16'384;

    /// Someone who names no room is not put with a holder of this many more, whose rooms may be idle on purpose.
    static constexpr int crowdingLead = 8;

    using Known = std::vector<protocol::KnownMode>;
    using Placement = tl::expected<Room*, protocol::Refusal>;

    /// The config must outlive it.
    RoomDirectory(const ServerConfig& config, Random random, Outbox& outbox);

    /// After the config has changed. Heats keep their settings.
    void reconfigure();
    /// A room of the server's own, beyond the limit. It gets a number if the name is taken.
    Room& openFixed(const std::string& name, const RoomSettings& settings);
    /// Gives a room what the config has for it, so that a cup's becomes like any other.
    void applyConfig(Room& room);
    /// Starts these idle rooms on the same mazes, with whoever is there and whatever the budget says.
    void startTogether(std::span<Room* const> rooms);

    /// A room with a free seat that this client can play: the one named, or with no name the fullest public one that
    /// is still gathering. It is made if need be.
    Placement roomFor(const std::string& name, const Known& known, const Holder& asker);

    /// A room that this client may watch: the one named, or with no name the public one with most going on. It is made
    /// if need be, for racers to come to.
    Placement roomToWatch(const std::string& name, bool caster, const Holder& asker);

    /// A new room. With no name it gets a number, and a private one gets a code. The code of a private room that has
    /// closed opens a private room again, so that it never becomes a public name.
    Placement create(const protocol::CreateRoom& request, const Known& known, const Holder& asker);

    /// A new public room with one seat, for the daily maze.
    Placement createDaily(const Known& known, const Holder& asker);

    /// In any letter case. Null if there is none.
    Room* find(const std::string& name);

    /// The room that keeps a place for this player, or null. A seat that they left counts unless another room is
    /// `wanted`.
    Room* roomHolding(const PlayerId& id, const std::string& wanted);

    /// The public rooms that this client can play.
    protocol::RoomList offer(const Known& known) const;
    int spectatorCount() const;

    /// How many more may be made. None while the budget has no place for one more full room's match.
    int freeRooms() const;

    /// Gives one shift's rooms their turns. The outcome is the same however they are spread.
    void tick(Time now, const Threads& threads = {});

    /// 1 if the next tick has a turn in it, or if there are no rooms.
    int ticksToNextTurn() const;

    /// Runs the ticks that the other rooms owe.
    void catchUp(Time now, const Threads& threads);

    /// Removes the rooms that have failed or been evicted, and the empty ones once their turn has ended their match.
    /// The first two kinds may still have people in them, so `evacuate` must drop every pointer to each.
    void sweep(const std::function<void(const Room&)>& evacuate);

    /// Does something to one room between ticks, and collects what the room has to say.
    template <typename Act>
    void visit(Room& room, const Act& act) {
        room.attempt(act);
        m_outbox->absorb(room.outbox());
    }

    /// Of a private room, of this run or an earlier one.
    void rememberRoomKey(std::string key);

    /// So that a private room opens again after a restart. False unless it is a code, and no public room has it.
    bool rememberCode(const std::string& code);
    void allowStarts(bool allow);
    bool allowsStarts() const { return m_starting; }
    bool deserted() const { return std::ranges::all_of(m_rooms, &Room::vacant); }
    void noteBusy(double share) { m_busy = share; }
    const ServerStatus::Counts& counts() const { return m_counts; }
    const Mode* findMode(std::string_view name) const { return m_config->room.findMode(name); }

    std::list<Room>& rooms() { return m_rooms; }
    const std::list<Room>& rooms() const { return m_rooms; }

private:
    Placement createWith(const RoomSettings& settings, const protocol::CreateRoom& request, const Known& known,
                         const Holder& asker);
    Room* fullest(const Known& known, bool running, const Holder& asker);
    int countedRooms() const;
    EvictionPolicy shares() const;
    MatchBudget budget() const;
    bool makeSpaceFor(const Holder& asker);
    void startReadyMatches(const std::vector<Room*>& due, Time now);
    void openOwnRooms();
    std::string newCode();
    void assignShift(Room& room);

    const ServerConfig* m_config;
    double m_busy = 0;
    Random m_random;
    MatchSeeder m_seeder;
    Outbox* m_outbox;
    std::list<Room> m_rooms;            ///< A list, because connections point at their rooms.
    std::deque<std::string> m_roomKeys; ///< Of the latest private rooms, oldest first.
    int m_unnamedRooms = 0;
    int m_privateRooms = 0;
    bool m_starting = true;
    ServerStatus::Counts m_counts;
    std::array<std::vector<Room*>, Room::turnTicks> m_shifts; ///< Each tick is the turn of one shift's rooms.
    std::int64_t m_ticks = 0;
};

} // namespace mazerace::server
