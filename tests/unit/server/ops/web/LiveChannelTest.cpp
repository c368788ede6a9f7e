#include "server/ops/web/viewer/LiveChannel.hpp"

#include "tests/support/BlankThemes.hpp"
#include "tests/support/Catch.hpp"

#include <zlib.h>

namespace mazerace::server::web {
namespace {

std::string unreadTextOf(HttpStream& stream) {
    std::string packed(10'000, '\0');
    std::string text(100'000, '\0');
    z_stream inflater{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                      .avail_in = static_cast<uInt>(stream.read(packed)),
                      .next_out = reinterpret_cast<Bytef*>(text.data()),
                      .avail_out = static_cast<uInt>(text.size())};
    inflateInit2(&inflater, -MAX_WBITS);
    inflate(&inflater, Z_SYNC_FLUSH);
    inflateEnd(&inflater);
    return text.substr(0, inflater.total_out);
}

} // namespace

TEST_CASE("A locked room keeps the browsers that it has, lets them come back, and takes no others but casters") {
    const bool caster = GENERATE(false, true);
    LiveGrounds grounds;
    LiveChannel channel(test::blankThemes(), grounds, caster, "sesame");
    Time now;
    const auto tell = [&](bool locked) {
        const protocol::RoomState state{
            .room = "friday", .members = {{.name = "Ada"}}, .seats = 8, .options = {.mode = "race"}, .locked = locked};
        channel.advance({.restarted = channel.wish().restart, .notices = {protocol::encode(state)}}, 1,
                        now += LiveChannel::heartbeat);
    };
    const auto early = std::make_shared<HttpStream>();
    const auto late = std::make_shared<HttpStream>();
    channel.add(early, "");
    tell(false);
    CHECK(test::contains(unreadTextOf(*early), "sesame"));

    channel.add(late, "guess");
    tell(true);
    CHECK(test::contains(unreadTextOf(*early), "Ada"));
    const std::string told = unreadTextOf(*late);
    CHECK(test::contains(told, "Ada") == caster);
    CHECK(test::contains(told, "This room is locked") == !caster);
    CHECK(channel.wish().browsers == (caster ? 2 : 1));

    CHECK(test::contains(told, "sesame") == caster);

    const auto back = std::make_shared<HttpStream>();
    channel.add(back, "sesame");
    tell(true);
    CHECK(test::contains(unreadTextOf(*back), "Ada"));

    tell(false);
    CHECK(test::contains(unreadTextOf(*late), "Ada"));
}

} // namespace mazerace::server::web
