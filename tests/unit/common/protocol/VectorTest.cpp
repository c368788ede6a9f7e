// The snapshots that docs/contributors/protocol.md offers to whoever writes another client.
#include "common/protocol/Snapshots.hpp"
#include "tests/support/Catch.hpp"

#include <fmt/format.h>

#include <fstream>

namespace mazerace::protocol {
namespace {

/// In the sample's words.
std::string meaningOf(const Snapshot& snapshot) {
    const View& view = snapshot.view;
    std::string text = fmt::format("match id={} mode={} seat={}\n", snapshot.match, snapshot.mode, view.seat);
    text +=
        fmt::format("tuning speed={} body_radius_pixels={} torch_radius={} spike_period_ticks={}\n", view.tuning.speed,
                    view.tuning.bodyRadiusPixels, view.tuning.torchRadius, view.tuning.spikePeriodTicks);
    text += fmt::format("clock tick={} newest_input={} slack={}\n", view.tick, snapshot.report.heardTick,
                        snapshot.report.slack.value());
    text += fmt::format("stage floor={} floor_count={} quota={} starts_at={} ends_at={}\n", view.stage.floor,
                        view.stage.floorCount, view.stage.quota, view.stage.startsAt, view.stage.endsAt);
    text += fmt::format("maze index={} width={} height={}\n", view.maze, view.mazeSize.x, view.mazeSize.y);
    text += fmt::format("racer x={} y={} exit_bearing={} stunned_at={}\n", view.position.x, view.position.y,
                        view.exit.bearing, view.walker.stunnedAt.value());
    for (const auto& [seat, score] : view.scores) {
        text += fmt::format("score seat={} coins={}\n", seat, score.coins);
    }
    for (const Thing& thing : view.things) {
        text += fmt::format("thing id={} kind={} x={} y={} detail={}\n", thing.id, static_cast<int>(thing.kind),
                            thing.position.x, thing.position.y, thing.detail);
    }
    for (const auto& [tile, shape, recalled] : snapshot.tiles) {
        text +=
            fmt::format("tile x={} y={} recalled={:d} rows={:04x}\n", tile.x, tile.y, recalled, fmt::join(shape, ","));
    }
    return text;
}

} // namespace

TEST_CASE("The kept snapshots of protocol 1 mean what their sample says") {
    constexpr std::string_view lead = "bytes ";
    std::ifstream file(MAZERACE_SAMPLES "/snapshots-1.txt");
    SnapshotReader reader;
    std::string read;
    std::string said;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(lead)) {
            read += meaningOf(reader.read(fromHex(line.substr(lead.size())).value()).value());
        } else if (!line.empty() && !line.starts_with('#')) {
            said += line + '\n';
        }
    }
    REQUIRE_FALSE(said.empty());
    CHECK(read == said);
}

} // namespace mazerace::protocol
