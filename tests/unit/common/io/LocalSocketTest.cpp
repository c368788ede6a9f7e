#include "common/io/sockets/LocalSocket.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

#include <future>

namespace mazerace::io {
namespace {

/// Only a failing test waits this long.
Time atTheLatest() {
    return now() + 20s;
}

struct LocalCall {
    test::ScratchFolder folder;
    std::unique_ptr<LocalListener> listener = LocalListener::listen(folder / "сокет").value();
    std::optional<LocalStream> caller = LocalStream::connect(folder / "сокет").value();
    std::optional<LocalStream> answerer = listener->accept();
};

} // namespace

TEST_CASE("Lines of any length cross a local socket, and can be read after the writer has gone") {
    LocalCall call;
    const std::string line(1'000'000, 'x');
    auto written = std::async(std::launch::async, [&] { return call.caller->writeLine(line, atTheLatest()); });
    CHECK(call.answerer->readLine(line.size(), atTheLatest()).value().size() == line.size());
    CHECK(written.get());

    CHECK(call.answerer->writeLine("one\ntwo", {}));
    CHECK_FALSE(call.caller->otherEndClosed());
    call.answerer->endBothWays();
    CHECK(call.caller->readLine(3, atTheLatest()).value() == "one");
    CHECK(call.caller->readLine(3, atTheLatest()).value() == "two");
    CHECK(call.caller->readLine(3, atTheLatest()).error().message == "the connection was closed");
    CHECK(call.caller->otherEndClosed());
}

TEST_CASE("A local socket gives up on a line that is late, too long or not read") {
    LocalCall call;
    CHECK(call.answerer->readLine(3, now() + 5ms).error().message == "it did not come in time");
    REQUIRE(call.caller->writeLine("four", atTheLatest()));
    CHECK(call.answerer->readLine(3, atTheLatest()).error().message == "it is longer than 3 bytes");
    CHECK(call.caller->writeLine(std::string(10'000'000, 'x'), now() + 5ms).error().message ==
          "it was not read in time");
}

TEST_CASE("Another thread can end the waits of a local socket") {
    LocalCall call;
    auto read = std::async(std::launch::async, [&] { return call.answerer->readLine(3, atTheLatest()); });
    auto accepted = std::async(std::launch::async, [&] { return call.listener->accept(); });
    call.answerer->endReading();
    call.listener->interrupt();
    CHECK(read.get().error().message == "the connection was closed");
    CHECK_FALSE(accepted.get());
    CHECK(call.answerer->writeLine("an answer still goes out", atTheLatest()));

    call.listener.reset();
    CHECK_FALSE(LocalStream::connect(call.folder / "сокет").value());
}

} // namespace mazerace::io
