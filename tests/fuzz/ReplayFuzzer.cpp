// A replay file, through the reader and on into all that uses one: timelines, verifying, ghosts, the viewer and the
// picture. The file is either damaged as it is, or made of damaged entries, which zstd's checksums would otherwise keep
// out.
#include "client/core/watch/RacerViewpoint.hpp"
#include "client/core/watch/ReplayPlayer.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "common/replay/Verify.hpp"
#include "server/pictures/RoutePicture.hpp"
#include "tests/fuzz/MessageInput.hpp"
#include "tests/fuzz/Recording.hpp"

namespace mazerace::test {
namespace {

/// Each is one entry as a file has it, with its length.
using Entries = std::vector<Bytes>;

enum class Edit { Entry, Take, Remove, Repeat, Swap, Cut, Seating, Options, Count };

Bytes bytesOf(const replay::ReplayEntry& entry) {
    Bytes bytes;
    replay::append(bytes, entry);
    return bytes;
}

replay::ReplayEntry entryOf(ByteView bytes) {
    return replay::takeEntry(bytes).value_or(std::nullopt).value_or(protocol::Unknown{});
}

Bytes fileOf(const Entries& entries) {
    Bytes joined;
    for (const Bytes& entry : entries) {
        joined.insert(joined.end(), entry.begin(), entry.end());
    }
    static const Bytes opening = replay::packOpening(0);
    Bytes file = replay::pack(joined);
    file.insert(file.begin(), opening.begin(), opening.end());
    return file;
}

Entries sampleOf(const MatchOptions& options, Tick lastTick) {
    const Bytes recorded = recordMatch(options, lastTick).replayEntries;
    Entries entries;
    for (ByteView rest = recorded; !rest.empty();) {
        entries.push_back(bytesOf(replay::takeEntry(rest).value().value()));
    }
    const replay::Verdict verdict = replay::verify(replay::Replay::read(fileOf(entries)).value());
    require(verdict.kind == replay::Verdict::Kind::Verified, "an untouched recording verifies");
    return entries;
}

/// Half of the time it is one of the few long entries, which are those that are not plain frames.
std::size_t someIndex(FuzzInput& input, const Entries& entries) {
    constexpr std::size_t longerThanAFrame = 30;
    const bool wantsLong = input.flag();
    const std::size_t high = input.byte();
    std::size_t index = (high * 256 + input.byte()) % entries.size();
    while (wantsLong && index + 1 < entries.size() && entries[index].size() < longerThanAFrame) {
        ++index;
    }
    return index;
}

/// Of a Protocol Buffers message of under 16 KiB, so that bytes can be added to it.
Bytes damaged(FuzzInput& input, const Bytes& entry) {
    const Bytes body = someMessage(input, {Bytes(entry.begin() + (entry.front() < 0x80 ? 1 : 2), entry.end())});
    Bytes framed{static_cast<std::uint8_t>(body.size() | 0x80U), static_cast<std::uint8_t>(body.size() >> 7U)};
    framed.insert(framed.end(), body.begin(), body.end());
    return framed;
}

void changeOptions(FuzzInput& input, Bytes& first) {
    replay::ReplayEntry entry = entryOf(first);
    if (auto* setup = std::get_if<replay::Setup>(&entry)) {
        setup->options.floors = input.byte();
        setup->options.mazeCells = input.byte();
        setup->options.timeLimitSeconds = input.byte();
        setup->rulesVersion = static_cast<int>(input.below(3));
        first = bytesOf(entry);
    }
}

void edit(FuzzInput& input, Entries& entries) {
    const std::size_t index = someIndex(input, entries);
    const auto place = entries.begin() + static_cast<std::ptrdiff_t>(index);
    switch (input.choice<Edit>()) {
    case Edit::Entry:
        *place = damaged(input, *place);
        break;
    case Edit::Take:
        if (const replay::ReplayEntry entry = entryOf(*place);
            const auto* recorded = std::get_if<replay::RecordedStreamEntry>(&entry)) {
            *place = bytesOf(replay::RecordedStreamEntry{someMessage(input, {recorded->bytes})});
        }
        break;
    case Edit::Remove:
        entries.erase(place, place + static_cast<std::ptrdiff_t>(std::min(input.size(600), entries.size() - index)));
        break;
    case Edit::Repeat:
        entries.insert(place, Bytes(entries[someIndex(input, entries)]));
        break;
    case Edit::Swap:
        place->swap(entries[someIndex(input, entries)]);
        break;
    case Edit::Cut:
        entries.resize(index + 1);
        break;
    case Edit::Seating:
        entries.insert(place, bytesOf(replay::Seating{static_cast<Tick>(input.size(2000)),
                                                      static_cast<Seat>(input.below(5)), input.flag()}));
        break;
    default:
        changeOptions(input, entries.front());
    }
}

Bytes someFile(FuzzInput& input) {
    static const std::vector<Entries> samples{
        sampleOf({.seed = "fuzz", .mazeCells = 5}, 240),
        sampleOf({.seed = "fuzz", .floors = 2, .mazeCells = 5, .timeLimitSeconds = 1}, 1100),
        sampleOf({.seed = "fuzz", .floors = 1, .mazeCells = 5, .timeLimitSeconds = 15}, 3000),
        sampleOf(smallestOf("expedition"), 420),
        sampleOf(smallestOf("spelunk"), 420),
        sampleOf(smallestOf("haunt"), 420)};
    static const std::vector<Bytes> files{fileOf(samples[0]), fileOf(samples[1])};
    if (input.below(8) == 0) {
        Bytes file = someMessage(input, files);
        file.resize(file.size() - input.size(file.size()));
        return file;
    }
    Entries entries = samples[input.below(samples.size())];
    for (std::size_t edits = input.below(6) + 1; edits > 0 && !entries.empty(); --edits) {
        edit(input, entries);
    }
    return fileOf(entries);
}

void lookThroughTimelines(FuzzInput& input, const replay::Replay& recording) {
    for (std::size_t floor = 0; floor < recording.floors().size(); ++floor) {
        const replay::FloorTimeline timeline = recording.timeline(floor);
        require(timeline.playable() && timeline.lastTick() == recording.floors()[floor].lastTick,
                "a timeline is as indexed");
        const Tick tick = timeline.firstTick() + static_cast<Tick>(input.size(2000));
        replay::Playhead wandering;
        replay::Playhead direct;
        wandering.moveTo(timeline, timeline.firstTick() + static_cast<Tick>(input.size(2000)));
        wandering.moveTo(timeline, tick);
        direct.moveTo(timeline, tick);
        require(wandering.before() == direct.before(), "a tick looks the same however it is reached");
        static_cast<void>(pictures::runsOf(timeline));
    }
}

void watch(FuzzInput& input, const std::shared_ptr<const replay::Replay>& recording) {
    client::ReplayPlayer player(recording);
    client::RacerViewpoint viewpoint;
    for (std::size_t moves = input.below(5); moves > 0; --moves) {
        if (input.flag()) {
            player.seek(recording->lastTick() * (input.byte() / 255.0));
        } else {
            player.advance(input.pause(2000));
        }
        const client::ClientFrame frame = player.takeFrame();
        require(frame.spectatorScene && frame.playback, "a replay always has something to show");
        if (const auto& racers = frame.spectatorScene->racers; !racers.empty()) {
            const Seat seat = racers[input.below(racers.size())].seat;
            if (const auto scene = viewpoint.sceneOf(*frame.spectatorScene, seat)) {
                client::eventsFor(*frame.spectatorScene, *scene);
            }
        }
    }
}

void use(FuzzInput& input, const std::shared_ptr<const replay::Replay>& recording) {
    lookThroughTimelines(input, *recording);
    watch(input, recording);
    if (const auto race = replay::ghostRaceOf(*recording)) {
        require(race->ghosts.size() < maxSeats, "ghosts leave a seat for the player");
    }
    constexpr Tick mostTicksVerified = 5000; // More is only slow.
    if (input.flag() && recording->lastTick() <= mostTicksVerified) {
        const replay::Verdict verdict = replay::verify(*recording);
        require(verdict.reason.empty() == (verdict.kind == replay::Verdict::Kind::Verified), "a verdict says why");
    }
    constexpr std::uint8_t seldom = 77; // A picture takes as long as a hundred runs without one.
    if (input.byte() == seldom) {
        const replay::FloorTimeline timeline = recording->timeline(input.below(recording->floors().size()));
        require(pictures::routePicture(*recording, timeline).has_value(), "every floor has a picture");
    }
}

} // namespace
} // namespace mazerace::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazerace;
    // What is done with the file has bytes of its own, so that a longer edit does not shift them.
    constexpr std::size_t useBytes = 24;
    test::FuzzInput input(data, size);
    const ByteView choices = input.bytes(useBytes);
    test::FuzzInput uses(choices.data(), choices.size());
    Result<replay::Replay> recording = replay::Replay::read(test::someFile(input));
    if (recording) {
        test::use(uses, std::make_shared<const replay::Replay>(std::move(*recording)));
    }
    return 0;
}
