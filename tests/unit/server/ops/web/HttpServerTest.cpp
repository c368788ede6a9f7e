// The limits that take too long to reach in the real server. The rest is in tests/system/test_http.py.
#include "server/ops/web/HttpServer.hpp"

#include "tests/support/Catch.hpp"
#include "tests/unit/server/ops/web/RawClient.hpp"

#include <semaphore>

namespace mazerace::server::web {
namespace {

using test::RawClient;

std::unique_ptr<HttpServer> serve(const HttpLimits& limits, HttpServer::Handler handler) {
    return HttpServer::listen({ipV4(127, 0, 0, 1)}, limits, std::move(handler)).value();
}

HttpResponse echoPath(const HttpRequest& request) {
    return {.type = "text/plain", .body = request.path, .provisional = request.path == "/wait"};
}

} // namespace

TEST_CASE("An unfinished request is told that time is up, and an unused connection is only closed") {
    const auto server = serve({.requestTime = 500ms}, echoPath);
    RawClient unused(server->port(), "");
    RawClient inHeaders(server->port(), "GET / HTTP/1.1\r\nA: ");
    RawClient inBody(server->port(), "GET / HTTP/1.1\r\nContent-Length: 2\r\n\r\na");
    CHECK(inHeaders.readAll().starts_with("HTTP/1.1 408"));
    CHECK(inBody.readAll().ends_with("{\"error\":\"the request took over 0.5 seconds\"}\n"));
    CHECK(unused.readAll().empty());
}

TEST_CASE("A provisional answer is asked for again, and sent once time has run out") {
    const auto server = serve({.provisionalTime = 500ms}, [](const HttpRequest& request) {
        return HttpResponse{.type = "text/plain", .body = request.repeated ? "again" : "first", .provisional = true};
    });
    CHECK(RawClient::get(server->port(), "/").readAll().ends_with("again"));
}

TEST_CASE("A request that waits is dropped for a newcomer, and when the server stops") {
    std::binary_semaphore waiting(0);
    auto server = serve({.connections = 1, .provisionalTime = 600s}, [&](const HttpRequest& request) {
        if (request.path == "/wait" && !request.repeated) {
            waiting.release();
        }
        return echoPath(request);
    });
    RawClient first = RawClient::get(server->port(), "/wait");
    REQUIRE(waiting.try_acquire_for(60s));
    CHECK(RawClient::get(server->port(), "/new").readAll().ends_with("/new"));
    CHECK(first.readAll().empty());

    RawClient second = RawClient::get(server->port(), "/wait");
    REQUIRE(waiting.try_acquire_for(60s));
    server.reset();
    CHECK(second.readAll().empty());
}

TEST_CASE("An answer that is not taken in time is cut off") {
    static constexpr std::size_t size = 64 * 1024 * 1024; // More than the system's buffers hold.
    std::binary_semaphore asked(0);
    const auto server = serve({.requestTime = 1s, .answerTime = 100ms}, [&](const HttpRequest& /*request*/) {
        HttpResponse response{"image/png", std::string(size, 'a')};
        asked.release();
        return response;
    });
    RawClient slow = RawClient::get(server->port(), "/");
    REQUIRE(asked.try_acquire_for(60s));
    REQUIRE(RawClient(server->port(), "").readAll().empty()); // Its time runs out later.
    const std::string taken = slow.readAll();
    CHECK(taken.substr(0, 12) == "HTTP/1.1 200");
    CHECK(taken.size() < size);
}

TEST_CASE("An answer that is made later holds up no other, and is not waited for past its time") {
    std::binary_semaphore begun(0);
    std::binary_semaphore mayEnd(0);
    const auto stick = [&] {
        begun.release();
        static_cast<void>(mayEnd.try_acquire_for(60s));
        return HttpResponse{"text/plain", "too late"};
    };
    const auto server = serve({.provisionalTime = 500ms}, [&](const HttpRequest& request) {
        HttpResponse response = echoPath(request);
        if (request.path == "/stuck") {
            response.later = stick;
        }
        return response;
    });
    RawClient stuck = RawClient::get(server->port(), "/stuck");
    REQUIRE(begun.try_acquire_for(60s));
    CHECK(RawClient::get(server->port(), "/other").readAll().ends_with("/other"));
    CHECK(stuck.readAll().ends_with("/stuck"));
    mayEnd.release();
}

TEST_CASE("A route that throws is answered with 500") {
    const auto fail = []() -> HttpResponse { throw std::runtime_error("broken"); };
    const auto server = serve(
        {}, [&](const HttpRequest& request) { return request.path == "/" ? fail() : HttpResponse{.later = fail}; });
    CHECK(RawClient::get(server->port(), "/").readAll().starts_with("HTTP/1.1 500"));
    CHECK(RawClient::get(server->port(), "/later").readAll().starts_with("HTTP/1.1 500"));
}

TEST_CASE("A stream whose reader has stopped is dropped, and holds up no other") {
    const auto slow = std::make_shared<HttpStream>();
    const auto quick = std::make_shared<HttpStream>();
    const auto server = serve({}, [&](const HttpRequest& request) {
        return HttpResponse{.type = "text/plain", .stream = request.path == "/slow" ? slow : quick};
    });
    RawClient stopped = RawClient::get(server->port(), "/slow");
    RawClient reader = RawClient::get(server->port(), "/quick");
    REQUIRE(stopped.readUntil("200 OK"));
    const auto piece = std::make_shared<const std::string>(std::string(200'000, 'x') + "end\n");
    int seconds = 0;
    for (; !slow->closed() && seconds < 200; ++seconds) {
        slow->push(piece, Time() + seconds * 1s);
        quick->push(piece, Time() + seconds * 1s);
        REQUIRE(reader.readUntil("end"));
    }
    CHECK(slow->closed());
    CHECK_FALSE(quick->closed());
    CHECK(stopped.readAll().size() < 5 * piece->size());
}

TEST_CASE("Streams have a limit of their own, and leave the connections free") {
    const auto server = serve({.connections = 1, .streams = 2}, [](const HttpRequest& request) {
        return request.path == "/stream" ? HttpResponse{.type = "text/plain", .stream = std::make_shared<HttpStream>()}
                                         : echoPath(request);
    });
    RawClient first = RawClient::get(server->port(), "/stream");
    REQUIRE(first.readUntil("200 OK"));
    RawClient second = RawClient::get(server->port(), "/stream");
    REQUIRE(second.readUntil("200 OK"));
    CHECK(test::contains(RawClient::get(server->port(), "/stream").readAll(), "this server has 2 viewers"));
    CHECK(RawClient::get(server->port(), "/other").readAll().ends_with("/other"));
}

} // namespace mazerace::server::web
