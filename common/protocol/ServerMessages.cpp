#include "common/base/Text.hpp"
#include "common/protocol/Messages.hpp"
#include "common/protocol/detail/SharedCodecs.hpp"

namespace mazerace::protocol {
namespace detail {

void describeMaps(MessageCodec& io, int field, std::vector<std::string>& maps) {
    io.rows(field, maps, maxCount, "number of maps");

    // A later server may list more than this client can show.
    maps.resize(std::min<std::size_t>(maps.size(), maxListedMaps));
    for (std::string& map : maps) {
        map = cleanText(map, Map::maxNameCharacters);
    }
}

void describe(MessageCodec& io, Welcome& welcome) {
    int speed = welcome.speed > 1 ? welcome.speed : 0;
    io.number(1, welcome.protocol, {oldestVersion, newestVersion}, "protocol version");
    io.text(2, welcome.serverName, maxServerNameCharacters);
    io.flag(3, welcome.resumed);
    describeMaps(io, 4, welcome.maps);
    io.number(5, speed, {0, maxSpeed}, "speed");
    io.flag(6, welcome.hosted);
    welcome.speed = std::max(speed, 1);
}

void describe(MessageCodec& io, ServerSettings& settings) {
    io.text(1, settings.serverName, maxServerNameCharacters);
    describeMaps(io, 2, settings.maps);
    io.flag(3, settings.moderator);
}

void describe(MessageCodec& io, CommandAnswer& answer) {
    io.flag(1, answer.done);
    io.rows(2, answer.lines, maxAnswerLines, "number of lines");
    for (std::string& line : answer.lines) {
        line = cleanText(line, maxAnswerLineCharacters);
    }
}

void describe(MessageCodec& io, CupTable::Row& row) {
    constexpr Bounds anyEntrant{0, maxCupEntrants};
    io.text(1, row.name);
    io.flag(2, row.you);
    io.flag(3, row.bot);
    io.number(4, row.seed, anyEntrant, "place");
    io.number(5, row.rank, anyEntrant, "place");
    io.number(6, row.round, anyEntrant, "round");
    io.text(7, row.room);
    io.number(8, row.points, bounds::count, "score");
    io.number(9, row.outcome, {}, "outcome");
}

void describe(MessageCodec& io, CupTable& table) {
    io.text(1, table.name, maxServerNameCharacters);
    io.text(2, table.mode);
    io.number(3, table.stage, {}, "stage");
    io.number(4, table.round, {0, maxCupEntrants}, "round");
    io.flag(5, table.isFinal);
    io.number(6, table.secondsLeft, {0, maxCommandSeconds}, "duration");
    io.number(7, table.heatSize, seatCount, "number of seats");
    io.number(8, table.advance, seatCount, "number of seats");
    io.text(9, table.note, maxReasonCharacters);
    io.rows(10, table.rows, maxCupEntrants, "number of players");
}

void describe(MessageCodec& io, InviteInfo& info) {
    io.rows(1, info.addresses, maxInviteAddresses, "number of addresses");
    io.text(2, info.secret, maxPasswordBytes);
    io.number(3, info.reach, {}, "reach");
    io.text(4, info.advice, maxReasonCharacters);
    io.text(5, info.page, maxUrlCharacters);
    for (std::string& address : info.addresses) {
        address = cleanText(address, maxAddressCharacters);
    }
}

void describe(MessageCodec& io, RoomEvent& event) {
    io.number(1, event.kind, {}, "kind of event");
    io.text(2, event.name);
}

void describe(MessageCodec& io, Refusal& refusal) {
    io.number(1, refusal.reason, {}, "reason"); // One from a later release still has its text.
    io.text(2, refusal.text, maxNoticeCharacters);
}

void describe(MessageCodec& io, Declined& declined) {
    io.text(1, declined.text, maxNoticeCharacters);
}

void describe(MessageCodec& io, RoomState::Member& member) {
    io.text(1, member.name);
    io.flag(2, member.you);
    io.flag(3, member.ready);
    io.flag(4, member.bot);
    io.flag(5, member.leader);
    io.number(6, member.livery, bounds::seat, "livery");
    io.number(7, member.evening.points, {0, maxEveningCount}, "score");
    io.number(8, member.evening.wins, {0, maxEveningCount}, "score");
}

void describe(MessageCodec& io, RoomState& state) {
    io.text(1, state.room);
    io.rows(2, state.members, maxSeats, "number of players");
    io.number(3, state.playersNeeded, seatCount, "number of players");
    io.flag(4, state.matchRunning);
    io.flag(5, state.isPrivate);
    io.number(6, state.seats, seatCount, "number of seats");
    io.child(7, state.options);
    io.number(8, state.startsInSeconds, bounds::count, "duration");
    io.number(9, state.spectators, bounds::count, "number of spectators");
    io.flag(10, state.spectating);
    io.flag(11, state.delayed);
    io.flag(12, state.watched);
    io.text(13, state.unratedBecause, maxReasonCharacters);
    io.flag(14, state.liveSpectatorsFixed);
    io.flag(15, state.out);
    io.text(16, state.heldBecause, maxReasonCharacters);
    io.rows(17, state.reconnecting, maxSeats, "number of players");
    io.flag(18, state.locked);
    io.number(19, state.matchesPlayed, {0, maxEveningCount}, "count");
    io.flag(20, state.optionsChosen);
    io.flag(21, state.fixed);
}

void describe(MessageCodec& io, RoomList::Room& room) {
    io.text(1, room.name);
    io.text(2, room.mode);
    io.number(3, room.players, seatCount, "number of players");
    io.number(4, room.seats, seatCount, "number of seats");
    io.flag(5, room.matchRunning);
    io.number(6, room.spectators, bounds::count, "number of spectators");
    io.flag(7, room.locked);
    io.flag(8, room.fixed);
}

void describe(MessageCodec& io, RoomList& list) {
    io.rows(1, list.rooms, maxListedRooms, "number of rooms");
}

void describe(MessageCodec& io, Racer& racer) {
    io.text(1, racer.name);
    io.number(2, racer.livery, bounds::seat, "livery");
    io.flag(3, racer.ghost);
}

void describe(MessageCodec& io, Roster& roster) {
    io.number(1, roster.match, anyMatch, "match");
    io.rows(2, roster.racers, maxSeats, "number of players");
    io.digest(3, roster.seedCommitment);
}

void describe(MessageCodec& io, Results::Row& row) {
    io.number(1, row.standing.seat, bounds::seat, "seat");
    io.text(2, row.racer.name);
    io.number(3, row.standing.place, anyPlace, "place");
    io.number(4, row.standing.points, bounds::count, "score");
    io.number(5, row.standing.floorsFinished, bounds::count, "score");
    io.number(6, row.standing.coins, bounds::count, "score");
    io.number(7, row.standing.gained, bounds::count, "score");
    io.number(8, row.standing.finishTicks, bounds::tick, "tick");
    io.number(9, row.racer.livery, bounds::seat, "livery");
    io.flag(10, row.racer.ghost);
    io.text(11, row.standing.ending);
}

void describe(MessageCodec& io, Award& award) {
    io.text(1, award.title, maxFeatCharacters);
    io.number(2, award.seat, bounds::seat, "seat");
    io.text(3, award.detail, maxFeatCharacters);
}

void describe(MessageCodec& io, Results& results) {
    io.number(1, results.match, anyMatch, "match");
    io.number(2, results.floor, bounds::count, "floor");
    io.flag(3, results.matchOver);
    io.rows(4, results.rows, maxSeats, "number of players");
    io.number(5, results.yourSeat, bounds::seat, "seat");
    if (results.matchOver) {
        io.child(6, results.options);
        io.digest(7, results.salt);
        io.number(8, results.rulesVersion, bounds::count, "rules version");
        io.rows(9, results.awards, maxAwards, "number of awards");
        io.flag(10, results.endedEarly);
    }
}

void describe(MessageCodec& io, GoingOn& going) {
    io.number(1, going.match, anyMatch, "match");
    io.number(2, going.floor, bounds::count, "floor");
    io.number(3, going.ready, bounds::seat, "seat");
    io.number(4, going.people, seatCount, "number of players");
    io.visitor().require(std::ssize(going.ready) <= going.people, "number of players");
}

void describe(MessageCodec& io, ChatLine& line) {
    io.text(1, line.name);
    io.text(2, line.text, maxNoticeCharacters);
    io.flag(3, line.fromAudience);
    io.flag(4, line.motd);
}

constexpr Bounds anyRating{-maxCount, maxCount};
constexpr Bounds anyId{0, INT64_MAX};
constexpr Bounds anyDate{0, 253'402'300'799}; ///< Up to the year 9999.

/// What has a unit from a later release is passed over.
constexpr bool isUnknown(Feat::Unit unit) {
    return unit > Feat::Unit::Floors;
}

void describeUnit(MessageCodec& io, int field, Feat::Unit& unit) {
    auto number = static_cast<int>(unit);
    io.number(field, number, anyTotal, "unit");
    unit = static_cast<Feat::Unit>(number);
}

void describe(MessageCodec& io, Feat& feat) {
    io.text(1, feat.name, maxFeatCharacters);
    describeUnit(io, 2, feat.unit);
    io.number(3, feat.value, anyTotal, "record");
}

void describe(MessageCodec& io, Receipt& receipt) {
    io.number(1, receipt.match, anyMatch, "match");
    io.number(2, receipt.stored, anyId, "id");
    io.text(3, receipt.unratedBecause, maxReasonCharacters);
    io.number(4, receipt.rating, anyRating, "rating");
    io.number(5, receipt.ratingChange, anyRating, "rating");
    io.rows(6, receipt.newBests, maxRecordRows, "number of records");
    std::erase_if(receipt.newBests, [&](const Feat& feat) { return isUnknown(feat.unit); });
}

void describe(MessageCodec& io, Records::Rating& rating) {
    io.number(1, rating.rank, anyTotal, "rank");
    io.text(2, rating.name);
    io.flag(3, rating.bot);
    io.flag(4, rating.you);
    io.number(5, rating.rating, anyRating, "rating");
    io.number(6, rating.matches, anyTotal, "count");
    io.number(7, rating.wins, anyTotal, "count");
}

void describe(MessageCodec& io, Records::Best& best) {
    io.child(1, best.record);
    io.text(2, best.holder);
    io.flag(3, best.bot);
    io.number(4, best.yours, anyTotal, "record");
    io.number(5, best.rulesVersion, bounds::count, "rules version");
}

void describe(MessageCodec& io, Records::Played& played) {
    io.number(1, played.id, anyId, "id");
    io.number(2, played.endedAt, anyDate, "date");
    io.number(3, played.place, anyPlace, "place");
    io.number(4, played.racers, anyPlace, "number of players");
    io.number(5, played.points, bounds::count, "score");
    io.number(6, played.ratingChange, anyRating, "rating");
}

void describe(MessageCodec& io, Records::Score& score) {
    io.text(1, score.name);
    io.flag(2, score.bot);
    io.flag(3, score.you);
    io.number(4, score.value, anyTotal, "record");
    io.number(5, score.endedAt, anyDate, "date");
}

void describe(MessageCodec& io, Records::HighScores& table) {
    io.text(1, table.feat, maxFeatCharacters);
    describeUnit(io, 2, table.unit);
    io.rows(3, table.scores, maxRecordRows, "number of records");
}

void describe(MessageCodec& io, Records& records) {
    io.text(1, records.mode);
    io.rows(2, records.ratings, maxRecordRows, "number of records");
    io.rows(3, records.bests, maxRecordRows, "number of records");
    io.rows(4, records.recent, maxRecordRows, "number of records");
    io.rows(5, records.highScores, maxRecordRows, "number of records");
    io.rows(6, records.earlierBests, maxRecordRows, "number of records");
    for (std::vector<Records::Best>* bests : {&records.bests, &records.earlierBests}) {
        std::erase_if(*bests, [](const Records::Best& best) { return isUnknown(best.record.unit); });
    }
    std::erase_if(records.highScores, [](const Records::HighScores& table) { return isUnknown(table.unit); });
}

void describe(MessageCodec& io, DailyTimes::Row& row) {
    io.number(1, row.rank, anyTotal, "rank");
    io.text(2, row.name);
    io.flag(3, row.bot);
    io.flag(4, row.you);
    io.number(5, row.ticks, bounds::tick, "tick");
}

void describe(MessageCodec& io, DailyTimes& times) {
    io.text(1, times.date);
    io.rows(2, times.rows, maxRecordRows, "number of records");
    io.text(3, times.uncountedBecause, maxReasonCharacters);
}

/// The other four pack what they hold, and have code of their own.
void describe(MessageCodec& io, Notice& notice) {
    describeCase<Welcome>(io, wire::Notice::kWelcome, notice);
    describeCase<Refusal>(io, wire::Notice::kRefusal, notice);
    describeCase<RoomState>(io, wire::Notice::kRoomState, notice);
    describeCase<Roster>(io, wire::Notice::kRoster, notice);
    describeCase<Results>(io, wire::Notice::kResults, notice);
    describeCase<ChatLine>(io, wire::Notice::kChatLine, notice);
    describeCase<RoomList>(io, wire::Notice::kRoomList, notice);
    describeCase<Declined>(io, wire::Notice::kDeclined, notice);
    describeCase<Receipt>(io, wire::Notice::kReceipt, notice);
    describeCase<Records>(io, wire::Notice::kRecords, notice);
    describeCase<GoingOn>(io, wire::Notice::kGoingOn, notice);
    describeCase<DailyTimes>(io, wire::Notice::kDailyTimes, notice);
    describeCase<InviteInfo>(io, wire::Notice::kInviteInfo, notice);
    describeCase<RoomEvent>(io, wire::Notice::kRoomEvent, notice);
    describeCase<ServerSettings>(io, wire::Notice::kServerSettings, notice);
    describeCase<CommandAnswer>(io, wire::Notice::kCommandAnswer, notice);
    describeCase<CupTable>(io, wire::Notice::kCupTable, notice);
}

void writeScoreboard(wire::Scoreboard& out, const Scoreboard& board) {
    out.set_tick(natural(board.tick));
    out.set_mode(board.mode);
    writeFields(*out.mutable_stage(), board.stage, board.stage.shared);
    for (Seat seat = 0; const auto& [racer, score] : board.rows) {
        writeMessage(*out.add_racers(), racer);
        writeFields(*out.add_scores(), SeatScore{seat++, score});
    }
}

Scoreboard readScoreboard(const wire::Scoreboard& in, LimitChecker& check) {
    Scoreboard board{.tick = check.upTo(in.tick(), maxTick, "tick"), .mode = cleanText(in.mode(), maxNameCharacters)};
    board.stage = readStage(in.stage(), traitsOf(board.mode), check);
    check.require(in.racers_size() <= maxSeats && in.racers_size() == in.scores_size(), "number of players");
    for (int seat = 0; seat < in.racers_size() && check.passed(); ++seat) {
        board.rows.push_back(
            {readMessage<Racer>(in.racers(seat), check), readFields<SeatScore>(in.scores(seat), check).score});
    }
    return board;
}

} // namespace detail

using namespace detail;

Bytes encode(const Notice& notice) {
    wire::Notice out;
    if (const auto* packet = std::get_if<StreamPacket>(&notice)) {
        writeStreamPacket(*out.mutable_reel(), *packet);
    } else if (const auto* paint = std::get_if<Paint>(&notice)) {
        writePaint(*out.mutable_paint(), *paint);
    } else if (const auto* board = std::get_if<Scoreboard>(&notice)) {
        writeScoreboard(*out.mutable_scoreboard(), *board);
    } else if (const auto* reveal = std::get_if<Reveal>(&notice)) {
        out.mutable_reveal()->set_match(reveal->match);
        writeRecord(*out.mutable_reveal(), reveal->record);
    } else {
        writeMessage(out, notice);
    }
    return serialise(out);
}

Result<Notice> decodeNotice(ByteView bytes) {
    wire::Notice in;
    LimitChecker check;
    check.parse(in, bytes);
    switch (in.body_case()) {
    case wire::Notice::kReel:
        return check.finish<Notice>(readStreamPacket(in.reel(), check));
    case wire::Notice::kPaint:
        return check.finish<Notice>(readPaint(in.paint(), check));
    case wire::Notice::kScoreboard:
        return check.finish<Notice>(readScoreboard(in.scoreboard(), check));
    case wire::Notice::kReveal:
        return check.finish<Notice>(Reveal{in.reveal().match(), readRecord(in.reveal(), check)});
    default:
        return check.finish(readMessage<Notice>(in, check));
    }
}

Bytes encodeOptions(const MatchOptions& options) {
    wire::MatchOptions out;
    writeMessage(out, options);
    return serialise(out);
}

Result<MatchOptions> decodeOptions(ByteView bytes) {
    wire::MatchOptions in;
    LimitChecker check;
    check.parse(in, bytes);
    return check.finish(readMessage<MatchOptions>(in, check));
}

Digest seedCommitment(const Digest& salt, std::string_view seed) {
    return Hasher("mazerace seed commitment").add(salt).add(seed).digest();
}

} // namespace mazerace::protocol
