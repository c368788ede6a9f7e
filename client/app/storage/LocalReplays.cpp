#include "client/app/storage/LocalReplays.hpp"

#include "client/app/storage/LocalDatabase.hpp"
#include "common/io/process/System.hpp"
#include "common/replay/GhostRace.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "server/storage/ReplayStore.hpp"

#include <fmt/core.h>

#include <fstream>

namespace mazerace::client {
namespace {

Result<std::string> replayNameOf(protocol::StoredId match) {
    const LocalDatabase own = openOwnStorage();
    if (!own.database) {
        return failure(own.problem);
    }
    return own.database->results().matches(match + 1, 1).and_then([&](const auto& found) -> Result<std::string> {
        if (found.empty() || found.front().id != match || !storage::isReplayName(found.front().replayName)) {
            return failure("that match could not be recorded");
        }
        return found.front().replayName;
    });
}

std::vector<ReplaySummary::Runner> runnersOf(const replay::Replay& replay) {
    std::vector<ReplaySummary::Runner> runners;
    for (const protocol::Racer& who : replay.roster().racers) {
        runners.push_back({who, static_cast<Seat>(runners.size())});
    }
    if (replay.results()) {
        for (const protocol::Results::Row& row : replay.results()->rows) {
            if (const auto seat = static_cast<std::size_t>(row.standing.seat); seat < runners.size()) {
                runners[seat].standing = row.standing;
            }
        }
    }
    std::ranges::sort(runners, {}, [](const ReplaySummary::Runner& runner) {
        return std::pair(runner.standing ? runner.standing->place : maxSeats + 1, runner.seat);
    });
    return runners;
}

} // namespace

Result<std::filesystem::path> ownReplayFolder() {
    return io::dataHome().map(storage::replayFolder);
}

Result<replay::Replay> readOwnReplay(const action::OwnReplay& which) {
    const auto* match = std::get_if<protocol::StoredId>(&which);
    const Result<std::string> name = match != nullptr ? replayNameOf(*match) : std::get<std::string>(which);
    return name.and_then([](const std::string& file) {
        return ownReplayFolder().and_then([&](const auto& folder) { return storage::readReplay(folder / file); });
    });
}

std::optional<std::int64_t> recordingDate(const std::filesystem::path& file) {
    std::string start(256, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(start.data(), std::ssize(start));
    start.resize(static_cast<std::size_t>(stream.gcount()));
    const Bytes entries = replay::unpack(asBytes(start)).value_or(Bytes{});
    const replay::Track<replay::Stamp> stamps(entries);
    return stamps.peek() != nullptr ? std::optional(stamps.peek()->recordedAt) : std::nullopt;
}

ReplaySummary summariseReplay(const std::filesystem::path& file) {
    const Result<replay::Replay> replay = storage::readReplay(file);
    if (!replay) {
        // The list names the file already.
        const std::string& problem = replay.error().message;
        const std::string naming = "cannot read " + file.string() + ": ";
        return {.problem = problem.starts_with(naming) ? problem.substr(naming.size()) : problem};
    }
    const Result<replay::GhostRace> race = replay::ghostRaceOf(*replay, 0);
    return {.mode = replay->setup().options.mode,
            .floors = static_cast<int>(replay->floors().size()),
            .ticks = replay->lastTick(),
            .finished = replay->ending() == replay::Ending::Finished,
            .runners = runnersOf(*replay),
            .notRaceableBecause = race ? "" : race.error().message};
}

std::vector<ReplayListing::Best> readOwnBests() {
    const LocalDatabase own = openOwnStorage();
    std::vector<ReplayListing::Best> bests;
    if (own.database) {
        const auto runs = own.database->records().bestRuns(net::fingerprint(own.identity.publicKey));
        for (const storage::BestRun& run : runs.value_or(std::vector<storage::BestRun>{})) {
            bests.push_back({run.mode, run.feat, run.replayName, run.seat});
            if (run.earlierRules) {
                bests.back().feat.name += fmt::format(" (rules {})", *run.earlierRules);
            }
        }
    }
    return bests;
}

} // namespace mazerace::client
