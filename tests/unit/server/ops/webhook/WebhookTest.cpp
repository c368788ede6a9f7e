// The thread and libcurl, against a stand-in. What would take long is in BacklogTest.cpp.
#include "server/ops/webhook/Webhook.hpp"

#include "server/ops/webhook/Backlog.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScopedVariable.hpp"
#include "tests/unit/server/ops/webhook/StandIn.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::server::webhook {
namespace {

using test::StandIn;

struct Sender {
    explicit Sender(const std::string& url, Duration shutdownPatience = 1min)
        : webhook(std::make_unique<Webhook>([this](const LogLine& line) { lines.add(line); }, shutdownPatience)) {
        webhook->setUrl(url);
    }

    void post(const std::string& title) const { webhook->post({"match_ended", title, {}, "match", "{}"}); }

    /// Ends the webhook, and gives each line's event and numbers. None may hold a part of the URL.
    std::string finish() {
        webhook.reset();
        std::string events;
        for (const LogLine& line : lines.soFar()) {
            CHECK(!test::contains(line.text, "s3cret"));
            CHECK(!test::contains(line.text, "127.0.0.1"));
            events += line.event;
            for (const LogLine::Field& field : line.fields) {
                events += " " + std::to_string(std::get<std::int64_t>(field.value));
            }
            events += ";";
        }
        return events;
    }

    test::Arrivals<LogLine> lines;
    std::unique_ptr<Webhook> webhook;
};

std::string titlesAt(StandIn& service, std::size_t count) {
    std::string titles;
    for (const StandIn::Request& request : service.requests.atLeast(count)) {
        titles += nlohmann::json::parse(request.body).at("text").get<std::string>() + ";";
    }
    return titles;
}

Answer postOnce(const std::string& url, Duration timeout = 1min) {
    return HttpClient(timeout).post(url, "{}", [] { return false; });
}

} // namespace

TEST_CASE("A webhook's URL is https, or http to this machine, and an error never quotes it") {
    for (const char* url :
         {"https://chat.example/s3cret?thread_id=1", "HTTPS://chat.example:8443", "http://localhost/a",
          "http://LocalHost:80/a", "http://127.0.0.1:9/a", "http://127.8.9.1", "http://[::1]:9/a"}) {
        CAPTURE(url);
        CHECK(checkUrl(url));
    }
    for (const std::string& url : std::vector<std::string>{
             "", "s3cret", "chat.example/s3cret", "https://", "ftp://localhost/s3cret", "file:///s3cret",
             "http://chat.example/s3cret", "http://192.0.2.1/s3cret", "http://127.0.0.1.example/s3cret",
             "http://localhost.example/s3cret", "http://localhost@chat.example/s3cret", "http://127.0.0.999/s3cret",
             "http://chat.example#@localhost/s3cret", "http://[2001:db8::1]/s3cret", "https://chat.example/s3cret a",
             "https://chat.example/s3cret\r\nA: b", std::string("https://chat.example/s3cret") + '\0',
             "https://chat.example/s3cret" + std::string(3000, 'a')}) {
        CAPTURE(url);
        const Result<> checked = checkUrl(url);
        REQUIRE(!checked);
        CHECK(!test::contains(checked.error().message, "s3cret"));
    }
}

TEST_CASE("Posts arrive in order as JSON, but not while the webhook is off") {
    StandIn service;
    Sender sender("");
    sender.post("off");
    sender.webhook->setUrl(service.url());
    sender.post("a");
    sender.post("b");
    CHECK(titlesAt(service, 2) == "a;b;");
    CHECK(service.requests.soFar().at(0).path == StandIn::secretPath);
    CHECK(service.requests.soFar().at(0).type == "application/json");
    CHECK(sender.finish().empty());
}

TEST_CASE("A post is sent again after a 429's Retry-After") {
    StandIn service({{.status = 429, .headers = {{"Retry-After", "2"}}}});
    Sender sender(service.url());
    sender.post("a");
    sender.post("b");
    REQUIRE(titlesAt(service, 3) == "a;a;b;");
    CHECK(service.requests.soFar()[1].at - service.requests.soFar()[0].at >= 2s);
    CHECK(sender.finish() == "webhook_failed 429;webhook_recovered;");
}

TEST_CASE("A post is sent again after a 5xx, but not after a 400") {
    StandIn service({{.status = 503}, {.status = 400}});
    Sender sender(service.url());
    sender.post("a");
    sender.post("b");
    CHECK(titlesAt(service, 3) == "a;a;b;");
    CHECK(sender.finish() == "webhook_failed 503;webhook_dropped 1;webhook_recovered;");
}

TEST_CASE("After a 404, nothing is posted until the URL is set") {
    StandIn gone({{.status = 404}});
    StandIn other;
    Sender sender(gone.url());
    sender.post("a");
    sender.lines.atLeast(2);
    sender.post("b");
    sender.webhook->setUrl(other.url());
    sender.post("c");
    CHECK(titlesAt(other, 1) == "c;");
    CHECK(sender.finish() == "webhook_gone 404;webhook_dropped 1;webhook_recovered;webhook_dropped 1;");
    CHECK(titlesAt(gone, 1) == "a;");
}

TEST_CASE("A service that hangs holds up neither posting nor the shutdown") {
    StandIn service({{.hangs = true}});
    Sender sender(service.url(), 1s);
    sender.post("first");
    service.requests.atLeast(1);
    const Time start = io::now();
    for (int count = 0; count < 999; ++count) {
        sender.post("more");
    }
    CHECK(sender.finish() == "webhook_failed;webhook_dropped 935;webhook_dropped 65;");
    CHECK(io::now() - start < 5s); // It takes under 1 s, and the timeout is 10 s.
}

TEST_CASE("A full queue keeps the latest posts") {
    StandIn service({{.hangs = true}});
    Sender sender(service.url(), 1s); // At one post a second, the whole queue would take a minute.
    sender.post("first");
    service.requests.atLeast(1);
    for (std::size_t number = 0; number < Backlog::capacity + 10; ++number) {
        sender.post(std::to_string(number));
    }
    service.release();
    CHECK(titlesAt(service, 3).starts_with("first;10;11;"));
    CHECK(sender.finish().starts_with("webhook_dropped 10;"));
}

TEST_CASE("What is queued at the shutdown is still sent") {
    StandIn service;
    Sender sender(service.url());
    sender.post("a");
    CHECK(sender.finish().empty());
    CHECK(titlesAt(service, 0) == "a;");
}

TEST_CASE("A failure below HTTP is logged without the URL") {
    StandIn service;
    Sender sender(service.url(GENERATE("https://127.0.0.1", "ftp://127.0.0.1", "http://s3cret 127.0.0.1")));
    sender.post("a");
    sender.lines.atLeast(1);
    sender.webhook->setUrl("");
    CHECK(sender.finish() == "webhook_failed;webhook_dropped 1;");
    CHECK(service.requests.soFar().empty());
}

TEST_CASE("A request times out") {
    StandIn service({{.hangs = true}});
    const Answer answer = postOnce(service.url(), 200ms);
    CHECK(answer.status == 0);
    CHECK(answer.error == "Timeout was reached");
}

TEST_CASE("Neither a redirect nor a proxy takes a local post elsewhere") {
    StandIn elsewhere;
    StandIn service({{.status = 307, .headers = {{"Location", elsewhere.url()}}}});
    const test::ScopedVariable proxy("http_proxy", elsewhere.url());
    const test::ScopedVariable exceptions("no_proxy", std::nullopt);
    CHECK(postOnce(service.url()).status == 307);
    CHECK(elsewhere.requests.soFar().empty());
}

TEST_CASE("An endless answer is cut off, and its status counts") {
    StandIn service({{.status = 200, .endless = true}});
    const Time start = io::now();
    CHECK(postOnce(service.url(), 20s).status == 200);
    CHECK(io::now() - start < 10s);
}

TEST_CASE("Retry-After is from 0 to an hour") {
    const auto busy = [](const char* wait) { return StandIn::Reply{429, {{"Retry-After", wait}}}; };
    StandIn service({busy("20000"), busy("Wed, 21 Oct 2015 07:28:00 GMT"), busy("soon")});
    CHECK(postOnce(service.url()).retryAfter == 1h);
    CHECK(postOnce(service.url()).retryAfter == 0s);
    CHECK(postOnce(service.url()).retryAfter == 0s);
}

} // namespace mazerace::server::webhook
