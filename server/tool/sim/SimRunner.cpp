#include "server/tool/sim/SimRunner.hpp"

#include "common/cli/CommandLine.hpp"
#include "common/io/process/System.hpp"
#include "common/io/process/Terminal.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "server/tool/Output.hpp"

#include <fmt/core.h>

namespace mazerace::tool {
namespace {

/// False if the recorder had nothing to give.
bool collectEntries(server::Match& match, Bytes& entries) {
    match.takeStreamEntries();
    const std::optional<Bytes> chunk = match.takeReplayChunk();
    if (chunk) {
        entries.insert(entries.end(), chunk->begin(), chunk->end());
    }
    return chunk.has_value();
}

Bytes replayFileOf(ByteView entries) {
    Bytes file = replay::packOpening(io::unixTime());
    const Bytes packed = replay::pack(entries);
    file.insert(file.end(), packed.begin(), packed.end());
    return file;
}

} // namespace

SimRunner::SimRunner(SimOptions options)
    : m_options(std::move(options)), m_seeder(Random(io::entropy())), m_progress(m_options.matches) {
    for (Seat seat = 0; const SimPlayer& player : m_options.players) {
        const auto waiting = [this, seat](std::int64_t line) {
            m_progress.hide();
            cli::complain(program,
                          fmt::format("still waiting for line {} from seat {}; if it is not at a breakpoint, does it "
                                      "flush stdout?",
                                      line, seat),
                          cli::exitSuccess);
        };
        if (!player.skill) {
            m_programs.try_emplace(seat, exec::Program{player.command, m_options.thinkLimitMs},
                                   exec::LockstepBot::Listeners{[this] { m_progress.hide(); }, waiting});
        }
        ++seat;
    }
}

SimRunner::~SimRunner() {
    m_progress.hide();
    // All at once, so that they share their time to exit. After an interrupt they get none.
    for (auto& [seat, bot] : m_programs) {
        if (!io::interrupted()) {
            bot.hangUp();
        }
    }
}

void SimRunner::seatPlayers(server::Match& match) {
    for (Seat seat = 0; const SimPlayer& player : m_options.players) {
        protocol::Racer who{fmt::format("{} {}", player.skill ? player.label() : "exec", seat), seat};
        if (player.skill) {
            match.addBot(std::move(who), *player.skill);
        } else {
            match.addBot(std::move(who), m_programs.at(seat).beginMatch(m_options.match.mode));
        }
        ++seat;
    }
}

std::optional<SimFailure> SimRunner::failureIn(const World& world) const {
    if (io::interrupted()) {
        return SimFailure{fmt::format("interrupted after {} of {} matches", m_played, m_options.matches), {}};
    }
    for (const auto& [seat, bot] : m_programs) {
        if (const std::optional<exec::Fault>& fault = bot.fault()) {
            return SimFailure{fmt::format("seat {}, on floor {} of seed {}: {}", seat, world.stage.floor,
                                          world.options.seed, fault->cause),
                              fault->details()};
        }
    }
    return std::nullopt;
}

tl::expected<SimMatch, SimFailure> SimRunner::playNext() {
    const Mode& mode = *findMode(m_options.match.mode);
    const bool recording = !m_options.recordIn.empty();
    server::MatchSeed matchSeed = m_seeder.issue(m_options.match.seed);
    if (m_options.match.daily) {
        matchSeed.seed = m_options.match.seed;
    }
    server::Match match(mode, m_options.match, std::move(matchSeed));
    if (!recording) {
        match.skipStreaming();
    }
    seatPlayers(match);

    const World& world = match.world();
    SimMatch played;
    Bytes entries;
    while (!world.over) {
        m_progress.show(m_played, world);
        played.noteStep(mode, world, match.step());
        if (const std::optional<SimFailure> failed = failureIn(world)) {
            return tl::make_unexpected(*failed);
        }
        if (recording) {
            collectEntries(match, entries);
        }
    }

    played.noteEnd(mode, world);
    for (auto& [seat, bot] : m_programs) {
        bot.endMatch(mode.matchStandings(world));
    }
    if (const std::optional<SimFailure> failed = failureIn(world)) {
        return tl::make_unexpected(*failed);
    }
    if (recording) {
        match.end(replay::Ending::Finished);
        played.replayCutShort = !collectEntries(match, entries);
        played.replay = replayFileOf(entries);
    }
    ++m_played;
    return played;
}

} // namespace mazerace::tool
