#include "common/replay/UnsavedFile.hpp"

#include "common/protocol/detail/Parts.hpp"
#include "common/replay/Packing.hpp"
#include "proto/unsaved.pb.h"

#include <fmt/core.h>
#include <zstd.h>

namespace mazerace::replay {
namespace {

constexpr std::string_view unsavedWord = "mazerace-results ";

std::string unsavedFirstLine() {
    return fmt::format("{}{}\n", unsavedWord, unsavedVersion);
}

void writeEntrant(wire::Unsaved::Entrant& out, const Entrant& entrant) {
    // Taken apart like this, a struct that gains a field no longer compiles until the field is kept too.
    const auto& [who, standing, identity, bot, cameLate, fixedRating, feats, ownName, leftAt] = entrant;
    out.set_name(who.name);
    out.set_livery(who.livery);
    out.set_ghost(who.ghost);
    out.set_seat(standing.seat);
    out.set_place(standing.place);
    out.set_points(standing.points);
    out.set_floors_finished(standing.floorsFinished);
    out.set_coins(standing.coins);
    out.set_gained(standing.gained);
    out.set_ending(standing.ending);
    out.set_won_game(standing.wonGame);
    out.set_identity(identity);
    out.set_bot(bot);
    out.set_came_late(cameLate);
    out.set_own_name(ownName);
    if (standing.finishTicks) {
        out.set_finish_ticks(*standing.finishTicks);
    }
    if (fixedRating) {
        out.set_fixed_rating(*fixedRating);
    }
    if (leftAt) {
        out.set_left_at(*leftAt);
    }
    for (const Feat& feat : feats) {
        wire::Unsaved::Feat& row = *out.add_feats();
        row.set_name(feat.name);
        row.set_unit(static_cast<int>(feat.unit));
        row.set_value(feat.value);
    }
}

Entrant readEntrant(const wire::Unsaved::Entrant& in, protocol::detail::Checker& check) {
    const auto given = [](bool has, int value) { return has ? std::optional(value) : std::nullopt; };
    Entrant entrant{.who = {in.name(), in.livery(), in.ghost()},
                    .standing = {static_cast<Seat>(in.seat()), in.place(), in.points(), in.floors_finished(),
                                 in.coins(), in.gained(), given(in.has_finish_ticks(), in.finish_ticks()), in.ending(),
                                 in.won_game()},
                    .identity = in.identity(),
                    .bot = in.bot(),
                    .cameLate = in.came_late(),
                    .fixedRating = given(in.has_fixed_rating(), in.fixed_rating()),
                    .ownName = in.own_name(),
                    .leftAt = given(in.has_left_at(), in.left_at())};
    for (const wire::Unsaved::Feat& feat : in.feats()) {
        if (check.require(feat.unit() >= 0 && feat.unit() <= static_cast<int>(Feat::Unit::Floors), "unit")) {
            entrant.feats.push_back({feat.name(), static_cast<Feat::Unit>(feat.unit()), feat.value()});
        }
    }
    return entrant;
}

void writeUnsavedMatch(wire::Unsaved::Match& out, const UnsavedMatch& match) {
    const auto& [number, room, options, rulesVersion, floorsPlayed, ticks, ending, unratedBecause, entrants, replayName,
                 roomKey] = match.report;
    out.set_token(match.token);
    out.set_ended_at(match.endedAt);
    out.set_number(static_cast<std::uint32_t>(number));
    out.set_room(room);
    protocol::detail::writeMatchOptions(*out.mutable_options(), options);
    out.set_rules_version(rulesVersion);
    out.set_floors_played(floorsPlayed);
    out.set_ticks(ticks);
    out.set_ending(static_cast<int>(ending));
    out.set_unrated_because(unratedBecause);
    out.set_replay_name(replayName);
    out.set_room_key(roomKey);
    for (const Entrant& entrant : entrants) {
        writeEntrant(*out.add_entrants(), entrant);
    }
}

UnsavedMatch readUnsavedMatch(const wire::Unsaved::Match& in, protocol::detail::Checker& check) {
    check.require(!in.token().empty(), "token");
    const bool known = check.require(in.ending() >= 0 && in.ending() <= static_cast<int>(Ending::Stopped), "ending");
    MatchReport report{.match = static_cast<protocol::MatchId>(in.number()),
                       .room = in.room(),
                       .options = protocol::detail::readMatchOptions(in.options(), check),
                       .rulesVersion = in.rules_version(),
                       .floorsPlayed = in.floors_played(),
                       .ticks = in.ticks(),
                       .ending = known ? static_cast<Ending>(in.ending()) : Ending::Stopped,
                       .unratedBecause = in.unrated_because(),
                       .replayName = in.replay_name(),
                       .roomKey = in.room_key()};
    for (const wire::Unsaved::Entrant& entrant : in.entrants()) {
        report.entrants.push_back(readEntrant(entrant, check));
    }
    return {std::move(report), in.ended_at(), in.token()};
}

} // namespace

Bytes encodeUnsaved(std::span<const UnsavedMatch> matches) {
    wire::Unsaved out;
    for (const UnsavedMatch& match : matches) {
        writeUnsavedMatch(*out.add_matches(), match);
    }
    const std::string line = unsavedFirstLine();
    Bytes file = pack(protocol::detail::serialise(out));
    file.insert(file.begin(), line.begin(), line.end());
    return file;
}

Result<std::vector<UnsavedMatch>> decodeUnsaved(ByteView file) {
    if (!asText(file).starts_with(unsavedFirstLine())) {
        return failure(asText(file).starts_with(unsavedWord) ? "it is from a newer Mazerace"
                                                             : "it does not begin like a file of Mazerace's results");
    }
    const ByteView frame = file.subspan(unsavedFirstLine().size());
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    Bytes content(size <= maxUnsavedBytes ? size : 0);
    wire::Unsaved in;
    if (size > maxUnsavedBytes ||
        ZSTD_isError(ZSTD_decompress(content.data(), content.size(), frame.data(), frame.size())) != 0 ||
        !in.ParseFromArray(content.data(), static_cast<int>(content.size()))) {
        return failure("it is damaged or cut short");
    }
    protocol::detail::Checker check;
    std::vector<UnsavedMatch> matches;
    for (const wire::Unsaved::Match& match : in.matches()) {
        matches.push_back(readUnsavedMatch(match, check));
    }
    return check.finish(std::move(matches)).map_error([](const Error& error) {
        return Error{"it is damaged: " + error.message};
    });
}

} // namespace mazerace::replay
