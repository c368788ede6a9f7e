#include "common/replay/Verify.hpp"

#include <fmt/core.h>

namespace mazerace::replay {
namespace {

bool sameWalls(const PixelMask& left, const PixelMask& right) {
    bool same = left.size() == right.size();
    forEachTile(left.size(), [&](Tile tile) { same = same && left.shape(tile) == right.shape(tile); });
    return same;
}

/// A stream may lack components, and events, that a later release records.
bool shows(const SpectatorView& recorded, SpectatorView truth) {
    for (std::size_t seat = 0; seat < std::min(truth.runners.size(), recorded.runners.size()); ++seat) {
        const ComponentValues& said = recorded.runners[seat].components;
        ComponentValues& real = truth.runners[seat].components;
        if (std::ranges::all_of(said, [&](const ComponentValues::Entry& entry) { return real.has(entry); })) {
            real = said;
        }
    }
    return recorded == truth;
}

/// Each step gives an error that says what differs at the world's tick.
class Rerun {
public:
    Rerun(const Replay& replay, const Mode& mode)
        : m_replay(&replay),
          m_mode(&mode),
          m_world(mode.create(replay.setup().options)),
          m_inputs(replay),
          m_seatings(replay.entries()),
          m_hurries(replay.entries()),
          m_checkpoints(replay.entries()) {}

    Tick tick() const { return m_world.tick; }

    /// Compares only the racers' runs. Each floor ends when the file says, whatever the rules would now have.
    Events gatherEvents() {
        Events events;
        while (intervene() && tick() < m_replay->lastTick() && m_inputs.advance()) {
            m_world.stage.endsAt = m_replay->floors()[m_replay->floorAt(tick())].stage.endsAt;
            if (!step()) {
                break;
            }
            std::ranges::copy_if(m_stepEvents, std::back_inserter(events), [&](const Event& event) {
                return eventTypeOf(event.kind).audience != EventType::Audience::Server && events.size() < mostEvents;
            });
        }
        return events;
    }

    Result<> run() {
        Result<> same;
        while ((same = intervene().and_then([&] { return compare(); })) && tick() < m_replay->lastTick()) {
            if (!m_inputs.advance()) {
                // A file can be cut between a stretch of the stream and its inputs.
                return m_replay->ending() ? failure("the inputs end before the stream does") : Result<>{};
            }
            if (same = step(); !same) {
                return same;
            }
        }
        return same.and_then([&] { return compareEnding(); });
    }

private:
    Result<> step() {
        if (m_world.over) {
            return failure("the stream goes on after the match has ended");
        }
        m_stepEvents = m_mode->step(m_world, m_inputs.inputs());
        if (m_checks.next(m_inputs.inputs(), m_world) != m_inputs.check()) {
            return failure("the inputs, or where they took the racers, are not what was recorded");
        }
        return {};
    }

    /// Does what the server did between this tick and the next.
    Result<> intervene() {
        for (; m_hurries.peek() != nullptr && m_hurries.peek()->tick <= tick(); m_hurries.advance()) {
            if (m_hurries.peek()->tick < tick()) {
                return failure("it is hurried out of order");
            }
            m_mode->hurry(m_world);
        }
        for (; m_seatings.peek() != nullptr && m_seatings.peek()->tick <= tick(); m_seatings.advance()) {
            const auto [when, seat, leaves] = *m_seatings.peek();
            const bool possible = seat < std::ssize(m_world.scores) ? leaves == (m_world.walkers.find(seat) != nullptr)
                                                                    : !leaves && seat == std::ssize(m_world.scores) &&
                                                                          tick() <= m_world.stage.startsAt;
            if (when < tick() || !possible) {
                return failure(fmt::format("seat {} changes hands when it cannot", seat));
            }
            leaves ? m_mode->leave(m_world, seat) : m_mode->join(m_world, seat);
        }
        return {};
    }

    Result<> compare() {
        // Hashed once, however many checkpoints a file piles on one tick.
        for (std::string hash; m_checkpoints.peek() != nullptr && m_checkpoints.peek()->tick <= tick();
             m_checkpoints.advance()) {
            hash = hash.empty() ? stateHashOf(m_world) : hash;
            if (m_checkpoints.peek()->hash != hash) {
                return failure("the world's hash is not the recorded one");
            }
        }
        if (!m_timeline || m_timeline->start().floor != m_world.stage.floor) {
            if (Result<> opened = openFloor(); !opened) {
                return opened;
            }
        }
        m_playhead.moveTo(*m_timeline, tick());
        const SpectatorView& shown = m_playhead.before();
        if (tick() - shown.tick >= protocol::frameTicks ||
            (shown.tick == tick() && !shows(shown, spectatorViewOf(m_world))) ||
            !std::ranges::all_of(std::ranges::equal_range(m_timeline->events(), tick(), {}, &Event::tick),
                                 [&](const Event& event) { return std::ranges::count(m_stepEvents, event) > 0; })) {
            return failure("the recorded stream shows something else");
        }
        const bool cutBeforeResults =
            !m_replay->ending() && tick() == m_replay->lastTick() && !m_timeline->floorResults();
        if (tick() == m_world.stage.endsAt && !cutBeforeResults &&
            !sameResults(m_timeline->floorResults(), m_mode->floorStandings(m_world))) {
            return failure("the floor's results are not the recorded ones");
        }
        if (tick() == m_timeline->lastTick() && tick() < m_world.stage.endsAt && m_timeline->floorResults()) {
            return failure("it has results for a floor that did not end");
        }
        return {};
    }

    Result<> openFloor() {
        const auto index = static_cast<std::size_t>(m_world.stage.floor - 1);
        if (index >= m_replay->floors().size() || m_replay->floors()[index].firstTick != tick()) {
            return failure("a floor begins that the stream does not have");
        }
        const std::optional<FloorTimeline> last = std::exchange(m_timeline, m_replay->timeline(index));
        m_playhead = {};

        if (!std::ranges::equal(m_timeline->mazes(), m_world.mazes,
                                [](const auto& left, const auto& right) { return sameWalls(*left, *right); }) ||
            !std::ranges::equal(m_timeline->start().mazes, m_world.arrivals, {},
                                &protocol::FloorStart::Maze::arrival) ||
            m_timeline->start().tuning != m_world.tuning) {
            return failure("the recorded mazes are not the seed's");
        }
        const protocol::Roster& roster = m_timeline->roster();
        const std::vector<protocol::Racer>& all = m_replay->roster().racers;
        const bool keepsNames =
            roster.racers.size() <= all.size() && std::equal(roster.racers.begin(), roster.racers.end(), all.begin());
        if (roster.racers.size() != m_world.scores.size() || !keepsNames || (last && last->matchResults())) {
            return failure("the recorded racers are not those who raced");
        }
        return {};
    }

    bool sameResults(const std::optional<protocol::Results>& results, const std::vector<Standing>& standings) const {
        const auto same = [&](const protocol::Results::Row& row, const Standing& standing) {
            return row.standing == standing &&
                   row.racer == m_timeline->roster().racers.at(static_cast<std::size_t>(standing.seat));
        };
        return results && std::ranges::equal(results->rows, standings, same);
    }

    Result<> compareEnding() {
        const std::optional<protocol::Results>& results = m_timeline->matchResults();
        if (!m_replay->ending() && !results) {
            return {};
        }
        if (m_replay->ending() && (m_replay->ending() == Ending::Finished) != m_world.over) {
            return failure("the match did not end as the file says");
        }
        const Setup& setup = m_replay->setup();
        if (!sameResults(results, m_mode->matchStandings(m_world)) || results->options != setup.options ||
            results->salt != setup.salt) {
            return failure("the match's results are not the recorded ones");
        }
        return {};
    }

    static constexpr std::size_t mostEvents = 8 * FloorTimeline::maxEvents;

    Events m_stepEvents;
    const Replay* m_replay;
    const Mode* m_mode;
    World m_world;
    InputTrack m_inputs;
    Track<Seating> m_seatings;
    Track<Hurry> m_hurries;
    Track<Checkpoint> m_checkpoints;
    TickChecks m_checks;
    std::optional<FloorTimeline> m_timeline;
    Playhead m_playhead;
};

} // namespace

Verdict verify(const Replay& replay) {
    // This much holds under any rules.
    const Setup& setup = replay.setup();
    if (replay.timeline(0).roster().seedCommitment != protocol::seedCommitment(setup.salt, setup.options.seed)) {
        return {Verdict::Kind::Differs, 0, "the seed does not fit the hash that was announced before the match"};
    }
    const Result<const Mode*> mode = modeToRepeat(setup.options, setup.rulesVersion);
    if (!mode) {
        return {Verdict::Kind::OtherRules, 0, mode.error().message};
    }
    Rerun rerun(replay, **mode);
    const Result<> same = rerun.run();
    return {same ? Verdict::Kind::Verified : Verdict::Kind::Differs, rerun.tick(), same ? "" : same.error().message};
}

void recoverEvents(Replay& replay) {
    const Result<const Mode*> mode = modeToRepeatRuns(replay.setup().options, replay.setup().rulesVersion);
    if (mode && !replay.hasEvents()) {
        replay.setEvents(Rerun(replay, **mode).gatherEvents());
    }
}

} // namespace mazerace::replay
