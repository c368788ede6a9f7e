// A saved run whose numbers have been changed. It is refused, or else it plays on and can be saved again.
#include "common/replay/ReplayCompression.hpp"
#include "common/replay/Save.hpp"
#include "proto/save.pb.h"
#include "tests/fuzz/FuzzInput.hpp"
#include "tests/fuzz/Recording.hpp"

#include <zstd.h>

namespace mazerace::test {
namespace {

constexpr std::string_view firstLine = "mazerace-save 2\n";

wire::Save saveOf(const std::string& mode) {
    server::Match match = botMatch(smallestOf(mode), {bots::Skill::Expert});
    match.allowSaves();
    match.connect(match.addPlayer({"Fuzzed"}), 1, std::make_shared<server::InputLine>());
    while (match.world().tick < 480) {
        match.step();
    }
    const Bytes file = replay::encodeSave(match.save());
    const ByteView frame = ByteView(file).subspan(firstLine.size());
    Bytes content(ZSTD_getFrameContentSize(frame.data(), frame.size()));
    ZSTD_decompress(content.data(), content.size(), frame.data(), frame.size());
    wire::Save save;
    require(replay::decodeSave(file) && save.ParseFromArray(content.data(), static_cast<int>(content.size())),
            "an untouched save opens");
    return save;
}

void changeATable(FuzzInput& input, wire::Save& save) {
    const auto someTable = [&] {
        return save.mutable_tables(static_cast<int>(input.below(static_cast<std::size_t>(save.tables_size()))));
    };
    auto& values = *someTable()->mutable_values();
    if (input.below(8) == 0) {
        const auto others = someTable()->values();
        values = others;
        return;
    }
    if (input.below(8) == 0 || values.empty()) {
        values.Add(input.byte());
    }
    const int high = input.byte();
    auto& value = values[(high * 256 + input.byte()) % values.size()];
    const std::int64_t step = static_cast<std::int8_t>(input.byte()) * (std::int64_t{1} << input.below(25));
    value = input.flag() ? step : value % (std::int64_t{1} << 40) + step;
}

void playOn(const replay::Save& save) {
    server::Match match(save, 1);
    const auto line = std::make_shared<server::InputLine>();
    match.connect(match.reseatPlayer("fuzzed").value(), 1, line);
    server::Outbox outbox;
    for (int tick = 0; tick < 40 && !match.world().over; ++tick) {
        line->receive({1, {}, match.world().tick + 1, {Input::keys(1, 1)}});
        match.step();
        match.sendSnapshots(outbox);
    }
    replay::encodeSave(match.save());
}

} // namespace
} // namespace mazerace::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazerace;
    static const std::array samples{test::saveOf("expedition"), test::saveOf("spelunk")};
    test::FuzzInput input(data, size);
    wire::Save save = samples.at(input.below(samples.size()));
    for (int edits = 0; edits < 6 && !input.empty(); ++edits) {
        test::changeATable(input, save);
    }
    Bytes file = replay::pack(asBytes(save.SerializeAsString()));
    file.insert(file.begin(), test::firstLine.begin(), test::firstLine.end());
    if (const Result<replay::Save> opened = replay::decodeSave(file)) {
        test::playOn(*opened);
    }
    return 0;
}
