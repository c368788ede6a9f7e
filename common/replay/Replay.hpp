// A recording, read and checked. It keeps its entries as bytes and an index of its floors, and makes a FloorTimeline of
// one floor when asked, so that its memory stays near its unpacked size however many floors there are.
#pragma once

#include "common/replay/FloorTimeline.hpp"
#include "common/replay/ReplayEntries.hpp"

namespace mazerace::replay {

class Replay {
public:
    struct Floor {
        Stage stage; ///< As it was last seen.
        Tick firstTick = 0;
        Tick lastTick = 0;
        Events milestones;
        std::optional<protocol::Results> results;
        std::size_t beginsAt = 0; ///< In the entries.
    };

    /// An error says what is wrong with the file, as in "it is damaged…".
    static Result<Replay> read(ByteView file);
    static Result<Replay> fromEntries(Bytes entries);

    const Stamp& stamp() const { return m_stamp; }
    const Setup& setup() const { return m_setup; }
    bool hasEvents() const { return m_hasEvents; }

    /// Empty for a file that was cut short.
    std::optional<Ending> ending() const { return m_ending; }

    /// Never empty. The first is floor 1, and so on.
    const std::vector<Floor>& floors() const { return m_floors; }
    Tick lastTick() const { return m_floors.back().lastTick; }

    /// Everyone who raced, by seat.
    const protocol::Roster& roster() const { return m_roster; }

    /// The match's, or in a file that was cut short those of the last floor that ended, if any did.
    const std::optional<protocol::Results>& results() const { return m_results; }

    /// The index of the floor that shows a tick.
    std::size_t floorAt(Tick tick) const;
    FloorTimeline timeline(std::size_t floor) const;
    /// For a file that was recorded without events. They are the whole match's, in order.
    void setEvents(const Events& events);

    /// For takeEntry(), which will not fail on them.
    ByteView entries() const { return m_entries; }

private:
    class Indexer;

    Bytes m_entries;
    bool m_hasEvents = false;
    Stamp m_stamp;
    Setup m_setup;
    std::optional<Ending> m_ending;
    std::vector<Floor> m_floors;
    std::map<std::size_t, Events> m_addedEvents; ///< By floor.
    protocol::Roster m_roster;
    std::optional<protocol::Results> m_results;
};

/// Reads one kind of entry from a replay, in order, and passes over the others.
template <typename Kind>
class Track {
public:
    explicit Track(ByteView entries) : m_rest(entries) { advance(); }

    /// Null at the end.
    const Kind* peek() const { return m_next ? std::get_if<Kind>(&*m_next) : nullptr; }

    void advance() {
        do {
            m_next = takeEntry(m_rest).value_or(std::nullopt);
        } while (m_next && peek() == nullptr);
    }

private:
    ByteView m_rest;
    std::optional<ReplayEntry> m_next;
};

/// A replay's inputs, tick by tick from tick 1.
class InputTrack {
public:
    explicit InputTrack(const Replay& replay) : m_steps(replay.entries()) {}

    /// Moves on to the next tick. False at the end.
    bool advance();

    const Inputs& inputs() const { return m_inputs; }
    std::uint16_t check() const { return m_check; }

private:
    Track<Steps> m_steps;
    std::size_t m_offset = 0;
    std::size_t m_change = 0;
    Inputs m_inputs;
    std::uint16_t m_check = 0;
};

} // namespace mazerace::replay
