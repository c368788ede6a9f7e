#include "common/replay/Save.hpp"

#include "common/protocol/detail/SharedCodecs.hpp"
#include "common/replay/Replay.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "common/sim/MazeIndex.hpp"
#include "proto/save.pb.h"

namespace mazerace::replay {
namespace {

using namespace protocol::detail;

constexpr WholeFile saveFile{"mazerace-save ", saveVersion, maxSaveBytes, "a Mazerace save"};

Result<Save> readSave(ByteView content, const wire::Save& in, const Setup& setup) {
    const Mode* mode = findMode(setup.options.mode);
    if (mode == nullptr || !mode->traits().saves || std::cmp_greater(in.rules_version(), mode->traits().rulesVersion) ||
        !modeToRepeat(setup.options, mode->traits().rulesVersion)) {
        return failure("it is from a newer Mazerace, with rules or options that this one lacks");
    }
    Result<SavedWorld> world = decodeWorld(content, mode->traits(), setup.options);
    if (!world) {
        return failure("it is damaged: " + world.error().message);
    }
    Save save{std::move(*world), {}, setup.salt, in.seed_chosen()};
    LimitChecker check;
    save.recording = {Bytes(in.recording().begin(), in.recording().end()),
                      {in.recording_check()},
                      in.recording_full(),
                      check.upTo(in.floor_filmed(), maxFloors, "floor")};
    for (const wire::Save::Seat& seat : in.seats()) {
        save.seats.push_back(
            {{cleanText(seat.name(), protocol::maxNameCharacters), check.upTo(seat.livery(), maxSeats - 1, "livery")},
             cleanText(seat.skill(), protocol::maxNameCharacters)});
    }
    check.require(save.seats.size() <= maxSeats &&
                      std::ranges::count(save.seats, std::string(), &Save::Seat::skill) == 1,
                  "list of players");
    save.pendingEvents = readEvents(in.unfilmed(), save.world.tick, check);
    if (check.passed() && check.require(holdsTogether(save.world, save.seats.size()), "world")) {
        indexMazes(save.world);
    }
    return check.finish(std::move(save)).map_error([](const Error& error) {
        return Error{"it is damaged: " + error.message};
    });
}

} // namespace

Bytes encodeSave(const Save& save) {
    const World& world = save.world;
    wire::Save out;
    out.set_rules_version(natural(world.traits->rulesVersion));
    out.set_seed_chosen(save.seedChosen);
    for (const auto& [who, skill] : save.seats) {
        wire::Save::Seat& seat = *out.add_seats();
        seat.set_name(who.name);
        seat.set_livery(natural(who.livery));
        seat.set_skill(skill);
    }
    out.set_recording(save.recording.entries.data(), save.recording.entries.size());
    out.set_recording_check(save.recording.checks.state);
    out.set_recording_full(save.recording.full);
    out.set_floor_filmed(natural(save.recording.floorStreamed));
    writeEvents(*out.mutable_unfilmed(), save.pendingEvents, world.tick);

    // Two messages in a row read as one.
    Bytes content = serialise(out);
    std::ranges::copy(encodeWorld(save), std::back_inserter(content));
    return saveFile.pack(content);
}

Result<Save> decodeSave(ByteView file) {
    return saveFile.unpack(file).and_then([](const Bytes& content) -> Result<Save> {
        wire::Save in;
        if (!in.ParseFromArray(content.data(), static_cast<int>(content.size()))) {
            return failure("it is damaged: it has a bad encoding");
        }
        return Replay::fromEntries(Bytes(in.recording().begin(), in.recording().end()))
            .and_then([&](const Replay& recording) { return readSave(content, in, recording.setup()); });
    });
}

} // namespace mazerace::replay
