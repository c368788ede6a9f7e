#include "common/base/Text.hpp"
#include "common/protocol/Messages.hpp"
#include "common/protocol/detail/FloorRecords.hpp"
#include "common/protocol/detail/Paints.hpp"
#include "common/protocol/detail/Parts.hpp"
#include "common/protocol/detail/Records.hpp"
#include "common/protocol/detail/Reels.hpp"

namespace mazerace::protocol {
namespace {

using namespace detail;

std::string name(const std::string& text) {
    return cleanText(text, maxNameCharacters);
}

int livery(std::uint32_t value, Checker& check) {
    return check.upTo(value, maxSeats - 1, "livery");
}

Digest digest(const std::string& bytes, Checker& check) {
    Digest value{};
    if (check.require(bytes.size() == value.size(), "hash length")) {
        std::ranges::copy(asBytes(bytes), value.begin());
    }
    return value;
}

void write(wire::Notice& /*out*/, const Unknown& /*unknown*/) {}

void write(wire::Notice& out, const Welcome& welcome) {
    wire::Welcome& body = *out.mutable_welcome();
    body.set_protocol(natural(welcome.protocol));
    body.set_server_name(welcome.serverName);
    body.set_resumed(welcome.resumed);
    body.set_speed(welcome.speed > 1 ? natural(welcome.speed) : 0);
    for (const std::string& map : welcome.maps) {
        body.add_maps(map);
    }
}

Welcome read(const wire::Welcome& body, Checker& check) {
    Welcome welcome{check.between(body.protocol(), oldestVersion, newestVersion, "protocol version"),
                    cleanText(body.server_name(), maxServerNameCharacters), body.resumed()};
    welcome.speed = std::max(1, check.between(body.speed(), 0, maxSpeed, "speed"));
    // A later server may list more than this client can show.
    for (int index = 0; index < std::min(body.maps_size(), maxListedMaps); ++index) {
        welcome.maps.push_back(cleanText(body.maps(index), Map::maxNameCharacters));
    }
    return welcome;
}

void write(wire::Notice& out, const Refusal& refusal) {
    out.mutable_refusal()->set_reason(static_cast<wire::Refusal::Reason>(refusal.reason));
    out.mutable_refusal()->set_text(refusal.text);
}

Refusal read(const wire::Refusal& body) {
    // A reason from a later release still has its text.
    const bool known = wire::Refusal::Reason_IsValid(body.reason());
    return {known ? static_cast<Refusal::Reason>(body.reason()) : Refusal::Reason::Other,
            cleanText(body.text(), maxReasonCharacters)};
}

void write(wire::Notice& out, const Declined& declined) {
    out.mutable_declined()->set_text(declined.text);
}

void write(wire::Notice& out, const RoomState& state) {
    wire::RoomState& body = *out.mutable_room_state();
    body.set_room(state.room);
    for (const RoomState::Member& member : state.members) {
        wire::RoomState::Member& row = *body.add_members();
        row.set_name(member.name);
        row.set_you(member.you);
        row.set_ready(member.ready);
        row.set_bot(member.bot);
        row.set_leader(member.leader);
        row.set_livery(natural(member.livery));
    }
    body.set_players_needed(natural(state.playersNeeded));
    body.set_match_running(state.matchRunning);
    body.set_private_(state.isPrivate);
    body.set_seats(natural(state.seats));
    body.set_spectators(natural(state.spectators));
    body.set_spectating(state.spectating);
    body.set_delayed(state.delayed);
    body.set_watched(state.watched);
    body.set_unrated_because(state.unratedBecause);
    body.set_live_spectators_fixed(state.liveSpectatorsFixed);
    body.set_out(state.out);
    body.set_held_because(state.heldBecause);
    writeOptions(*body.mutable_options(), state.options);
    if (state.startsInSeconds) {
        body.set_starts_in_seconds(natural(*state.startsInSeconds));
    }
}

RoomState read(const wire::RoomState& body, Checker& check) {
    RoomState state{.room = name(body.room()),
                    .playersNeeded = check.upTo(body.players_needed(), maxSeats, "number of players"),
                    .matchRunning = body.match_running(),
                    .isPrivate = body.private_(),
                    .seats = check.upTo(body.seats(), maxSeats, "number of seats"),
                    .options = readOptions(body.options(), check),
                    .spectators = check.upTo(body.spectators(), maxCount, "number of spectators"),
                    .spectating = body.spectating(),
                    .delayed = body.delayed(),
                    .watched = body.watched(),
                    .unratedBecause = cleanText(body.unrated_because(), maxReasonCharacters),
                    .liveSpectatorsFixed = body.live_spectators_fixed(),
                    .out = body.out(),
                    .heldBecause = cleanText(body.held_because(), maxReasonCharacters)};
    if (body.has_starts_in_seconds()) {
        state.startsInSeconds = check.upTo(body.starts_in_seconds(), maxCount, "duration");
    }
    check.upTo(body.members_size(), maxSeats, "number of players");
    for (const wire::RoomState::Member& row : body.members()) {
        state.members.push_back(
            {name(row.name()), row.you(), row.ready(), row.bot(), row.leader(), livery(row.livery(), check)});
    }
    return state;
}

void write(wire::Notice& out, const RoomList& list) {
    wire::RoomList& body = *out.mutable_room_list();
    for (const RoomList::Room& room : list.rooms) {
        wire::RoomList::Room& row = *body.add_rooms();
        row.set_name(room.name);
        row.set_mode(room.mode);
        row.set_players(natural(room.players));
        row.set_seats(natural(room.seats));
        row.set_match_running(room.matchRunning);
        row.set_spectators(natural(room.spectators));
    }
}

RoomList read(const wire::RoomList& body, Checker& check) {
    RoomList list;
    check.upTo(body.rooms_size(), maxListedRooms, "number of rooms");
    for (const wire::RoomList::Room& row : body.rooms()) {
        list.rooms.push_back({name(row.name()), name(row.mode()),
                              check.upTo(row.players(), maxSeats, "number of players"),
                              check.upTo(row.seats(), maxSeats, "number of seats"), row.match_running(),
                              check.upTo(row.spectators(), maxCount, "number of spectators")});
    }
    return list;
}

void write(wire::Roster::Racer& out, const Racer& racer) {
    out.set_name(racer.name);
    out.set_livery(natural(racer.livery));
    out.set_ghost(racer.ghost);
}

Racer read(const wire::Roster::Racer& in, Checker& check) {
    return {name(in.name()), livery(in.livery(), check), in.ghost()};
}

void write(wire::Notice& out, const Roster& roster) {
    wire::Roster& body = *out.mutable_roster();
    body.set_match(roster.match);
    for (const Racer& racer : roster.racers) {
        write(*body.add_racers(), racer);
    }
    body.set_seed_commitment(std::string(asText(roster.seedCommitment)));
}

Roster read(const wire::Roster& body, Checker& check) {
    Roster roster{.match = body.match(), .seedCommitment = digest(body.seed_commitment(), check)};
    check.upTo(body.racers_size(), maxSeats, "number of players");
    for (const wire::Roster::Racer& row : body.racers()) {
        roster.racers.push_back(read(row, check));
    }
    return roster;
}

void write(wire::Notice& out, const Scoreboard& board) {
    wire::Scoreboard& body = *out.mutable_scoreboard();
    body.set_tick(natural(board.tick));
    writeFields(*body.mutable_stage(), board.stage, board.stage.shared);
    for (Seat seat = 0; const auto& [racer, score] : board.rows) {
        write(*body.add_racers(), racer);
        writeFields(*body.add_scores(), SeatScore{seat++, score});
    }
}

Scoreboard read(const wire::Scoreboard& body, Checker& check) {
    Scoreboard board{check.upTo(body.tick(), maxTick, "tick"), readFields<Stage>(body.stage(), check)};
    check.require(body.racers_size() <= maxSeats && body.racers_size() == body.scores_size(), "number of players");
    for (int seat = 0; seat < body.racers_size() && check.passed(); ++seat) {
        board.rows.push_back({read(body.racers(seat), check), readFields<SeatScore>(body.scores(seat), check).score});
    }
    return board;
}

void write(wire::Notice& out, const Results& results) {
    wire::Results& body = *out.mutable_results();
    body.set_match(results.match);
    body.set_floor(natural(results.floor));
    body.set_match_over(results.matchOver);
    for (const auto& [racer, standing] : results.rows) {
        wire::Results::Row& row = *body.add_rows();
        row.set_seat(natural(standing.seat));
        row.set_name(racer.name);
        row.set_livery(natural(racer.livery));
        row.set_ghost(racer.ghost);
        row.set_place(natural(standing.place));
        row.set_points(natural(standing.points));
        row.set_floors_finished(natural(standing.floorsFinished));
        row.set_coins(natural(standing.coins));
        row.set_gained(natural(standing.gained));
        row.set_ending(standing.ending);
        if (standing.finishTicks) {
            row.set_finish_ticks(natural(*standing.finishTicks));
        }
    }
    if (results.yourSeat) {
        body.set_your_seat(natural(*results.yourSeat));
    }
    if (results.matchOver) {
        writeMatchOptions(*body.mutable_options(), results.options);
        body.set_rules_version(natural(results.rulesVersion));
        body.set_salt(std::string(asText(results.salt)));
    }
}

Standing read(const wire::Results::Row& row, Checker& check) {
    Standing standing{.seat = check.upTo(row.seat(), maxSeats - 1, "seat"),
                      .place = check.between(row.place(), 1, maxSeats, "place"),
                      .points = check.upTo(row.points(), maxCount, "score"),
                      .floorsFinished = check.upTo(row.floors_finished(), maxCount, "score"),
                      .coins = check.upTo(row.coins(), maxCount, "score"),
                      .gained = check.upTo(row.gained(), maxCount, "score"),
                      .ending = name(row.ending())};
    if (row.has_finish_ticks()) {
        standing.finishTicks = check.upTo(row.finish_ticks(), maxTick, "tick");
    }
    return standing;
}

Results read(const wire::Results& body, Checker& check) {
    Results results{
        .match = body.match(), .floor = check.upTo(body.floor(), maxCount, "floor"), .matchOver = body.match_over()};
    check.upTo(body.rows_size(), maxSeats, "number of players");
    for (const wire::Results::Row& row : body.rows()) {
        results.rows.push_back({{name(row.name()), livery(row.livery(), check), row.ghost()}, read(row, check)});
    }
    if (body.has_your_seat()) {
        results.yourSeat = check.upTo(body.your_seat(), maxSeats - 1, "seat");
    }
    if (results.matchOver) {
        results.options = readMatchOptions(body.options(), check);
        results.rulesVersion = check.upTo(body.rules_version(), maxCount, "rules version");
        results.salt = digest(body.salt(), check);
    }
    return results;
}

void write(wire::Notice& out, const ChatLine& line) {
    out.mutable_chat_line()->set_name(line.name);
    out.mutable_chat_line()->set_text(line.text);
    out.mutable_chat_line()->set_from_audience(line.fromAudience);
}

void write(wire::Notice& out, const Reveal& reveal) {
    out.mutable_reveal()->set_match(reveal.match);
    writeRecord(*out.mutable_reveal(), reveal.record);
}

void write(wire::Notice& out, const Receipt& receipt) {
    writeReceipt(*out.mutable_receipt(), receipt);
}

void write(wire::Notice& out, const Records& records) {
    writeRecords(*out.mutable_records(), records);
}

void write(wire::Notice& out, const Reel& reel) {
    writeReel(*out.mutable_reel(), reel);
}

void write(wire::Notice& out, const Paint& paint) {
    writePaint(*out.mutable_paint(), paint);
}

Notice read(const wire::Notice& in, Checker& check) {
    switch (in.body_case()) {
    case wire::Notice::kWelcome:
        return read(in.welcome(), check);
    case wire::Notice::kRefusal:
        return read(in.refusal());
    case wire::Notice::kDeclined:
        return Declined{cleanText(in.declined().text(), maxReasonCharacters)};
    case wire::Notice::kRoomState:
        return read(in.room_state(), check);
    case wire::Notice::kRoomList:
        return read(in.room_list(), check);
    case wire::Notice::kRoster:
        return read(in.roster(), check);
    case wire::Notice::kResults:
        return read(in.results(), check);
    case wire::Notice::kChatLine:
        return ChatLine{name(in.chat_line().name()), cleanText(in.chat_line().text(), maxChatCharacters),
                        in.chat_line().from_audience()};
    case wire::Notice::kReveal:
        return Reveal{in.reveal().match(), readRecord(in.reveal(), check)};
    case wire::Notice::kReceipt:
        return readReceipt(in.receipt(), check);
    case wire::Notice::kRecords:
        return readRecords(in.records(), check);
    case wire::Notice::kReel:
        return readReel(in.reel(), check);
    case wire::Notice::kPaint:
        return readPaint(in.paint(), check);
    case wire::Notice::kScoreboard:
        return read(in.scoreboard(), check);
    case wire::Notice::BODY_NOT_SET:
        break;
    }
    return Unknown{};
}

} // namespace

Bytes encode(const Notice& notice) {
    wire::Notice out;
    std::visit([&](const auto& body) { write(out, body); }, notice);
    return serialise(out);
}

Result<Notice> decodeNotice(ByteView bytes) {
    wire::Notice in;
    Checker check;
    check.parse(in, bytes);
    return check.finish(read(in, check));
}

Digest seedCommitment(const Digest& salt, std::string_view seed) {
    return Hasher("mazerace seed commitment").add(salt).add(seed).digest();
}

} // namespace mazerace::protocol
