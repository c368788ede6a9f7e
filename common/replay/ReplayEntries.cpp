#include "common/replay/ReplayEntries.hpp"

#include "common/protocol/detail/SharedCodecs.hpp"
#include "proto/replay.pb.h"

namespace mazerace::replay {
namespace {

using namespace protocol::detail;

void writeEntry(wire::Entry& /*out*/, const protocol::Unknown& /*unknown*/) {}

void writeEntry(wire::Entry& out, const RecordedStreamEntry& entry) {
    out.set_take(entry.bytes.data(), entry.bytes.size());
}

void writeEntry(wire::Entry& out, const Stamp& stamp) {
    out.mutable_stamp()->set_recorded_at(stamp.recordedAt);
    out.mutable_stamp()->set_release(stamp.release);
}

using Numbers = google::protobuf::RepeatedField<std::uint32_t>;

void writePlaces(Numbers& out, const std::vector<Pixel>& places) {
    for (const Pixel place : places) {
        out.Add(natural(place.x));
        out.Add(natural(place.y));
    }
}

std::vector<Pixel> readPlaces(const Numbers& in, std::size_t most, LimitChecker& check) {
    constexpr int furthest = maxMazeTiles * tilePixels - 1;
    std::vector<Pixel> places;
    const int count = check.upTo(in.size() / 2, static_cast<int>(most), "number of marks");
    places.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        places.push_back(
            {check.upTo(in[2 * index], furthest, "mark"), check.upTo(in[2 * index + 1], furthest, "mark")});
    }
    return places;
}

void writeMarks(wire::MapMarks& out, const Map& map) {
    writePlaces(*out.mutable_start(), {map.start});
    writePlaces(*out.mutable_exit(), {map.exit});
    writePlaces(*out.mutable_coins(), map.coins);
    writePlaces(*out.mutable_teleporters(), map.teleporters);
    for (const Lamp& lamp : map.lamps) {
        writePlaces(*out.mutable_lamps(), {lamp.place});
        out.add_glows(natural(lamp.code()));
    }
}

Map readMarks(const wire::MapMarks& in, LimitChecker& check) {
    const auto one = [&](const Numbers& numbers) {
        return check.require(numbers.size() == 2, "mark") ? readPlaces(numbers, 1, check).front() : Pixel{};
    };
    Map map{.start = one(in.start()),
            .exit = one(in.exit()),
            .coins = readPlaces(in.coins(), Map::maxCoins, check),
            .teleporters = readPlaces(in.teleporters(), Map::maxTeleporters, check)};
    const std::vector<Pixel> lamps = readPlaces(in.lamps(), Map::maxLamps, check);
    if (check.require(std::ssize(lamps) == in.glows_size(), "number of marks")) {
        std::ranges::transform(lamps, in.glows(), std::back_inserter(map.lamps),
                               [&](Pixel place, std::uint32_t detail) {
                                   return Lamp::from(check.upTo(detail, maxDetail, "detail"), place);
                               });
    }
    return map;
}

void writeEntry(wire::Entry& out, const Setup& setup) {
    wire::Setup& body = *out.mutable_setup();
    writeMessage(*body.mutable_options(), setup.options);
    body.set_rules_version(natural(setup.rulesVersion));
    body.set_salt(setup.salt.data(), setup.salt.size());
    body.set_room(setup.room);
    if (setup.options.map) {
        writeMarks(*body.mutable_map_marks(), *setup.options.map->content);
    }
}

// In columns, because like beside like compresses better.
void writeEntry(wire::Entry& out, const Steps& steps) {
    wire::Steps& body = *out.mutable_steps();
    for (const std::uint16_t check : steps.checks) {
        body.mutable_checks()->push_back(static_cast<char>(check & 0xffU));
        body.mutable_checks()->push_back(static_cast<char>(check >> 8U));
    }
    const bool anyHands =
        std::ranges::any_of(steps.changes, [](const Steps::Change& change) { return change.input.hands != Hands{}; });
    for (Tick last = 0; const Steps::Change& change : steps.changes) {
        body.add_gaps(natural(change.offset - std::exchange(last, change.offset)));
        body.mutable_seats()->push_back(static_cast<char>(change.seat));
        body.mutable_xs()->push_back(static_cast<char>(change.input.x));
        body.mutable_ys()->push_back(static_cast<char>(change.input.y));
        if (anyHands) {
            body.add_hands(change.input.hands.code());
        }
    }
}

void writeEntry(wire::Entry& out, const Seating& seating) {
    out.mutable_seating()->set_tick(natural(seating.tick));
    out.mutable_seating()->set_seat(natural(seating.seat));
    out.mutable_seating()->set_leaves(seating.leaves);
}

void writeEntry(wire::Entry& out, const Hurry& hurry) {
    out.mutable_hurry()->set_tick(natural(hurry.tick));
}

void writeEntry(wire::Entry& out, const Checkpoint& checkpoint) {
    out.mutable_checkpoint()->set_tick(natural(checkpoint.tick));
    out.mutable_checkpoint()->set_hash(checkpoint.hash);
}

void writeEntry(wire::Entry& out, const End& end) {
    out.mutable_end()->set_ending(static_cast<std::uint32_t>(end.ending));
}

Setup readSetup(const wire::Setup& in, LimitChecker& check) {
    Setup setup{.options = readMessage<MatchOptions>(in.options(), check),
                .rulesVersion = check.upTo(in.rules_version(), maxCount, "rules version"),
                .room = cleanText(in.room(), protocol::maxNameCharacters)};
    if (check.require(in.salt().size() == setup.salt.size(), "salt")) {
        std::ranges::copy(asBytes(in.salt()), setup.salt.begin());
    }
    if (setup.options.map) {
        setup.options.map->content = std::make_shared<const Map>(readMarks(in.map_marks(), check));
    }
    return setup;
}

Steps readSteps(const wire::Steps& in, LimitChecker& check) {
    Steps steps;
    const ByteView checks = asBytes(in.checks());
    for (std::size_t at = 0; at + 1 < checks.size(); at += 2) {
        steps.checks.push_back(static_cast<std::uint16_t>(checks[at] | checks[at + 1] << 8U));
    }
    const auto count = static_cast<std::size_t>(in.gaps_size());
    check.require(!steps.checks.empty() && in.seats().size() == count && in.xs().size() == count &&
                      in.ys().size() == count && (in.hands().empty() || in.hands_size() == in.gaps_size()),
                  "list of inputs");
    Tick offset = 0;
    for (std::size_t row = 0; row < count && check.passed(); ++row) {
        offset = check.upTo(std::int64_t{offset} + in.gaps(static_cast<int>(row)),
                            static_cast<int>(steps.checks.size()) - 1, "tick");
        const int seat = check.upTo(asBytes(in.seats())[row], maxSeats - 1, "seat");
        const auto tilt = [&](const std::string& column) { return static_cast<std::int8_t>(column[row]); };
        steps.changes.push_back(
            {offset, static_cast<std::uint8_t>(seat), Input::clamped(tilt(in.xs()), tilt(in.ys()))});
        steps.changes.back().input.hands = Hands::from(in.hands().empty() ? 0 : in.hands(static_cast<int>(row)));
    }
    return steps;
}

ReplayEntry readEntry(const wire::Entry& in, LimitChecker& check) {
    constexpr std::int64_t year10000 = 253'402'300'800;
    constexpr std::size_t hashDigits = 16;
    switch (in.body_case()) {
    case wire::Entry::kTake:
        return RecordedStreamEntry{Bytes(in.take().begin(), in.take().end())};
    case wire::Entry::kStamp:
        return Stamp{std::clamp<std::int64_t>(in.stamp().recorded_at(), 0, year10000 - 1),
                     cleanText(in.stamp().release(), protocol::maxNameCharacters)};
    case wire::Entry::kSetup:
        return readSetup(in.setup(), check);
    case wire::Entry::kSteps:
        return readSteps(in.steps(), check);
    case wire::Entry::kSeating:
        return Seating{check.upTo(in.seating().tick(), maxReplayTicks, "tick"),
                       check.upTo(in.seating().seat(), maxSeats - 1, "seat"), in.seating().leaves()};
    case wire::Entry::kHurry:
        return Hurry{check.upTo(in.hurry().tick(), maxReplayTicks, "tick")};
    case wire::Entry::kCheckpoint:
        return Checkpoint{check.upTo(in.checkpoint().tick(), maxReplayTicks, "tick"),
                          cleanText(in.checkpoint().hash(), hashDigits)};
    case wire::Entry::kEnd:
        // An ending from a later release is at least not a finish.
        return End{static_cast<Ending>(std::min(in.end().ending(), static_cast<std::uint32_t>(Ending::Stopped)))};
    case wire::Entry::BODY_NOT_SET:
        break;
    }
    return protocol::Unknown{};
}

} // namespace

void append(Bytes& out, const ReplayEntry& entry) {
    wire::Entry message;
    std::visit([&](const auto& body) { writeEntry(message, body); }, entry);
    const Bytes bytes = serialise(message);
    std::size_t length = bytes.size();
    for (; length >= 0x80; length >>= 7U) {
        out.push_back(static_cast<std::uint8_t>(length | 0x80U));
    }
    out.push_back(static_cast<std::uint8_t>(length));
    out.insert(out.end(), bytes.begin(), bytes.end());
}

Result<std::optional<ReplayEntry>> takeEntry(ByteView& bytes) {
    constexpr std::size_t mostLengthBytes = 4;
    std::size_t length = 0;
    std::size_t used = 0;
    for (bool more = true; more; ++used) {
        if (used == bytes.size()) {
            return std::nullopt;
        }
        length |= std::size_t{bytes[used] & 0x7fU} << (7 * used);
        more = (bytes[used] & 0x80U) != 0;
        if (length > maxEntryBytes || (more && used + 1 == mostLengthBytes)) {
            return failure("an entry is too long");
        }
    }
    if (length == 0) {
        return failure("an entry is empty");
    }
    if (bytes.size() - used < length) {
        return std::nullopt;
    }
    wire::Entry in;
    LimitChecker check;
    check.parse(in, bytes.subspan(used, length));
    bytes = bytes.subspan(used + length);
    return check.finish(std::optional(readEntry(in, check)));
}

std::uint16_t TickChecks::next(const Inputs& inputs, const World& world) {
    const auto stir = [&](int value) {
        state = (state + static_cast<std::uint32_t>(value) + 1) * 0x9e3779b97f4a7c15U;
        state ^= state >> 32U;
    };
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        if (!inputs[seat].neutral()) {
            stir((seat * 256 + inputs[seat].x) * 256 + inputs[seat].y);
        }
        if (inputs[seat].hands != Hands{}) {
            stir(static_cast<int>(inputs[seat].hands.code()) * maxSeats + seat);
        }
    }
    for (const auto& walker : world.walkers) {
        const Vec position = world.transforms.at(walker.id).position;
        stir(position.x);
        stir(position.y);
    }
    return static_cast<std::uint16_t>(state >> 48U);
}

} // namespace mazerace::replay
