#include "common/features/items/Components.hpp"
#include "common/protocol/ServerQuery.hpp"
#include "common/protocol/Snapshots.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ProtocolSamples.hpp"

#include <fstream>

namespace mazerace::protocol {
namespace {

template <typename Variant>
void checkSame(const Variant& decoded, const Variant& original) {
    REQUIRE(decoded.index() == original.index());
    CHECK(encode(decoded) == encode(original));
    std::visit(
        [&]<typename Body>(const Body& body) {
            if constexpr (std::equality_comparable<Body>) {
                CHECK(body == std::get<Body>(original));
            }
        },
        decoded);
}

/// The messages of one kind in the sample of protocol 1.
std::vector<Bytes> keptMessages(const std::string& wanted) {
    std::ifstream file(MAZERACE_SAMPLES "/protocol-1.txt");
    std::vector<Bytes> messages;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(wanted + ' ')) {
            messages.push_back(fromHex(line.substr(wanted.size() + 1)).value());
        }
    }
    return messages;
}

} // namespace

TEST_CASE("Every message survives the trip") {
    for (const Request& request : test::sampleRequests()) {
        checkSame(decodeRequest(encode(request)).value(), request);
    }
    for (const Notice& notice : test::sampleNotices()) {
        checkSame(decodeNotice(encode(notice)).value(), notice);
    }
    CHECK(decodeInputBatch(encode(test::sampleBatch())).value() == test::sampleBatch());

    const FloorRecord sent = std::get<Reveal>(test::sampleNotices().at(8)).record;
    const FloorRecord got = std::get<Reveal>(decodeNotice(encode(Notice(Reveal{7, sent}))).value()).record;
    CHECK(got.trails == sent.trails);
    CHECK(got.mazes.at(0).things == sent.mazes[0].things);
    CHECK(got.mazes.at(0).mask->shape({1, 0}) == sent.mazes[0].mask->shape({1, 0}));
}

TEST_CASE("Reels join end to end, packed or not, but never unpack past their limit") {
    Bytes joined = encode(StreamPacket{{{1, 2}}});
    std::ranges::copy(encode(StreamPacket{{{3}}}), std::back_inserter(joined));
    const StreamPacket both{{{1, 2}, {3}}};
    CHECK(std::get<StreamPacket>(decodeNotice(joined).value()) == both);
    CHECK(std::get<StreamPacket>(decodeNotice(compressStreamPackets(joined)).value()) == both);

    // A zstd frame of two blocks, each 128 KiB of one byte.
    const Bytes bomb = fromHex("62101a0e"
                               "28b52ffd0058"
                               "02001000"
                               "03001000")
                           .value();
    CHECK(test::contains(decodeNotice(bomb).error().message, "compressed stream packet"));
}

TEST_CASE("The kept sample of protocol 1 still means what it did") {
    const std::vector<Bytes> requests = keptMessages("request");
    const std::vector<Bytes> notices = keptMessages("notice");
    REQUIRE(requests.size() == 12);
    REQUIRE(notices.size() == 20);
    for (std::size_t index = 0; index < requests.size(); ++index) {
        checkSame(decodeRequest(requests[index]).value(), test::sampleRequests().at(index));
    }
    for (std::size_t index = 0; index < notices.size(); ++index) {
        checkSame(decodeNotice(notices[index]).value(), test::sampleNotices().at(index));
    }
    CHECK(decodeInputBatch(keptMessages("inputs").at(0)).value() == test::sampleBatch());

    // The first and a later snapshot of a racer who holds right on the seed "demo".
    SnapshotReader reader;
    const Snapshot first = reader.read(keptMessages("snapshot").at(0)).value();
    const Snapshot later = reader.read(keptMessages("snapshot").at(1)).value();
    CHECK(first.mode == "race");
    CHECK(first.view.position == centreOf(Tile{11, 9}));
    CHECK(first.view.stage == Stage{1, 5, 0, 4, 180, 3780, {}, ComponentValues::of(items::GemHolders{})});
    CHECK(first.view.tuning.speed == 341);
    CHECK(first.tiles.size() > 20);
    CHECK(later.view.position == centreOf(Tile{11, 9}) + Vec{2 * 341, 0});
    CHECK(later.view.things == first.view.things);
}

TEST_CASE("The kept sample of protocol 1 still has the hands, fighters, ships and rovers of the other modes") {
    CHECK(decodeInputBatch(keptMessages("inputs").at(1)).value() == test::sampleArmedBatch());
    CHECK(SnapshotReader().read(keptMessages("snapshot").at(2)).value().view == test::sampleArmedView());
    CHECK(SnapshotReader().read(keptMessages("snapshot").at(3)).value().view == test::sampleHauntView());
}

TEST_CASE("What a later release adds is passed over") {
    const Bytes newField{0xa2, 0x06, 0x01, 0x00}; // Number 100, one byte long.
    CHECK(std::holds_alternative<Unknown>(decodeRequest(newField).value()));
    CHECK(std::holds_alternative<Unknown>(decodeNotice(newField).value()));

    Bytes batch = encode(test::sampleBatch());
    batch.insert(batch.end(), newField.begin(), newField.end());
    CHECK(decodeInputBatch(batch).value() == test::sampleBatch());

    const Bytes newReason{0x12, 0x06, 0x08, 0x63, 0x12, 0x02, 'n', 'o'};
    CHECK(std::get<Refusal>(decodeNotice(newReason).value()) == Refusal{Refusal::Reason::Other, "no"});
}

TEST_CASE("Names and chat come out valid and bounded and free of control characters") {
    const auto hello =
        std::get<Hello>(decodeRequest(encode(Hello{.name = "\x1b[2J\xffZo\në" + std::string(99, 'x')})).value());
    CHECK(hello.name == "[2JZo ë" + std::string(maxNameCharacters - 7, 'x'));
    CHECK(std::get<Say>(decodeRequest(encode(Say{std::string(3000, 'a')})).value()).text.size() == maxChatCharacters);
    CHECK(std::get<ChatLine>(decodeNotice(encode(ChatLine{"a\x07", "b\r\nc"})).value()) == ChatLine{"a", "b c"});
}

TEST_CASE("A message past a limit is refused with the reason") {
    const auto why = [](const auto& result) { return result ? "accepted" : result.error().message; };
    CHECK(test::contains(why(decodeRequest(encode(Hello{.password = std::string(maxPasswordBytes + 1, 'p')}))),
                         "password"));
    CHECK(
        test::contains(why(decodeRequest(encode(Hello{.modes = std::vector<KnownMode>(maxKnownModes + 1)}))), "modes"));
    CHECK(test::contains(why(decodeInputBatch(encode(InputBatch{.inputs = std::vector<Input>(maxInputsPerBatch + 1)}))),
                         "inputs"));
    CHECK(test::contains(why(decodeInputBatch(encode(InputBatch{.lastTick = maxTick + 1}))), "tick"));
    CHECK(test::contains(why(decodeNotice(encode(Roster{.racers = std::vector<Racer>(maxSeats + 1)}))), "players"));
    CHECK(test::contains(why(decodeRequest(Bytes(4000, 0x7b))), "encoding")); // Groups nested 4,000 deep.
}

TEST_CASE("An oversized direction is only full tilt") {
    const Bytes huge{0x18, 0x05, 0x22, 0x07, 0x02, 0x80, 0x89, 0x7a, 0xff, 0x88, 0x7a}; // 1,000,000 and -1,000,000.
    CHECK(decodeInputBatch(huge).value().inputs == std::vector{Input::keys(1, -1)});
}

TEST_CASE("An input out of range is brought into it, but a batch of the wrong shape is refused") {
    // Field 4 is the runs, in zigzag varints, and field 5 the hands.
    const auto batch = [](std::string_view hex) { return decodeInputBatch(fromHex(hex).value()); };
    const auto why = [&](std::string_view hex) { return batch(hex) ? "accepted" : batch(hex).error().message; };

    CHECK(batch("220402d00f64").value().inputs == std::vector{Input{127, 50}});   // 1,000 and 50.
    CHECK(batch("220402ff0163").value().inputs == std::vector{Input{-127, -50}}); // -128 and -50.
    const std::vector onlyFiring{Input{.hands = {.fire = true}}};
    CHECK(batch("22030200002a03818040").value().inputs == onlyFiring);   // And order 8.
    CHECK(batch("22030200002a0481808008").value().inputs == onlyFiring); // And bit 24.

    CHECK(test::contains(why("2203000000"), "number of inputs"));       // A count of 0.
    CHECK(test::contains(why("2203010000"), "number of inputs"));       // Of -1.
    CHECK(test::contains(why("22020200"), "list of inputs"));           // No y.
    CHECK(test::contains(why("22030200002a020101"), "list of inputs")); // Two hands for one run.
}

TEST_CASE("An answer is never longer than the shortest query that gets one") {
    std::string widest;
    while (widest.size() < 400) {
        widest += "\U0001F600";
    }
    CHECK(encode(ServerInfo{~0ULL, ~0ULL, widest, 262'144, true}).size() <= queryBytes);
    CHECK(decodeQuery(encodeQuery(42)) == 42U);
    CHECK_FALSE(decodeQuery(Bytes{0x10, 0x09, 42, 0, 0, 0, 0, 0, 0, 0}));
    const ServerInfo info{1, 2, "Friday", 3, true};
    CHECK(decodeServerInfo(encode(info)) == info);
}

} // namespace mazerace::protocol
