#include "common/replay/UnsavedResultsFile.hpp"

#include "common/protocol/detail/SharedCodecs.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "proto/unsaved.pb.h"

namespace mazerace::protocol::detail {

constexpr Bounds anySigned{INT32_MIN, INT32_MAX};

/// Unlike a message's, its value has a sign.
struct UnsavedFeat : Feat {};

void describe(MessageCodec& io, UnsavedFeat& feat) {
    auto unit = static_cast<int>(feat.unit);
    io.bytes(1, feat.name);
    io.number(2, unit, {0, static_cast<int>(Feat::Unit::Floors)}, "unit");
    io.number(3, feat.value, anySigned, "record");
    feat.unit = static_cast<Feat::Unit>(unit);
}

void describe(MessageCodec& io, replay::ReportedPlayer& entrant) {
    // Taken apart like this, a struct that gains a field no longer compiles until the field is kept too.
    auto& [who, standing, identity, bot, cameLate, fixedRating, feats, ownName, leftAt] = entrant;
    std::vector<UnsavedFeat> unsaved;
    std::ranges::transform(feats, std::back_inserter(unsaved), [](const Feat& feat) { return UnsavedFeat{feat}; });
    io.bytes(1, who.name);
    io.number(2, who.livery, anyTotal, "livery");
    io.flag(3, who.ghost);
    io.number(4, standing.seat, anyTotal, "seat");
    io.number(5, standing.place, anyTotal, "place");
    io.number(6, standing.points, anySigned, "score");
    io.number(7, standing.floorsFinished, anyTotal, "score");
    io.number(8, standing.coins, anyTotal, "score");
    io.number(9, standing.gained, anySigned, "score");
    io.number(10, standing.finishTicks, anyTotal, "tick");
    io.bytes(11, standing.ending);
    io.flag(12, standing.wonGame);
    io.bytes(13, identity);
    io.flag(14, bot);
    io.flag(15, cameLate);
    io.number(16, fixedRating, anyTotal, "rating");
    io.rows(17, unsaved, maxCount, "number of records");
    io.bytes(18, ownName);
    io.number(19, leftAt, anyTotal, "tick");
    feats.assign(unsaved.begin(), unsaved.end());
}

void describe(MessageCodec& io, replay::UnsavedMatch& match) {
    auto& [number, room, options, rulesVersion, floorsPlayed, ticks, ending, unratedBecause, entrants, replayName,
           roomKey] = match.report;
    auto endingNumber = static_cast<int>(ending);
    io.bytes(1, match.token);
    io.number(2, match.endedAt, {0, INT64_MAX}, "date");
    io.number(3, number, anyMatch, "match");
    io.bytes(4, room);
    io.child(5, options);
    io.number(6, rulesVersion, anyTotal, "rules version");
    io.number(7, floorsPlayed, anyTotal, "floor");
    io.number(8, ticks, anyTotal, "tick");
    io.number(9, endingNumber, {0, static_cast<int>(replay::Ending::Stopped)}, "ending");
    io.bytes(10, unratedBecause);
    io.rows(11, entrants, maxCount, "number of players");
    io.bytes(12, replayName);
    io.bytes(13, roomKey);
    io.visitor().require(!match.token.empty(), "token");
    ending = static_cast<replay::Ending>(endingNumber);
}

} // namespace mazerace::protocol::detail

namespace mazerace::replay {
namespace {

constexpr WholeFile unsavedFile{"mazerace-results ", unsavedVersion, maxUnsavedBytes, "a file of Mazerace's results"};

} // namespace

Bytes encodeUnsaved(std::span<const UnsavedMatch> matches) {
    wire::Unsaved out;
    for (const UnsavedMatch& match : matches) {
        protocol::detail::writeMessage(*out.add_matches(), match);
    }
    return unsavedFile.pack(protocol::detail::serialise(out));
}

Result<std::vector<UnsavedMatch>> decodeUnsaved(ByteView file) {
    const Result<Bytes> content = unsavedFile.unpack(file);
    if (!content) {
        return tl::make_unexpected(content.error());
    }
    wire::Unsaved in;
    protocol::detail::LimitChecker check;
    check.parse(in, *content);
    std::vector<UnsavedMatch> matches;
    for (const wire::Unsaved::Match& match : in.matches()) {
        matches.push_back(protocol::detail::readMessage<UnsavedMatch>(match, check));
    }
    return check.finish(std::move(matches)).map_error([](const Error& error) {
        return Error{"it is damaged: " + error.message};
    });
}

} // namespace mazerace::replay
