#include "server/ops/webhook/Backlog.hpp"

#include "tests/support/Catch.hpp"

#include <map>

namespace mazerace::server::webhook {
namespace {

/// A backlog in made-up time.
struct Timeline {
    Timeline() { backlog.setUrl("one"); }

    void add(const std::string& title, const std::string& key = "match") { backlog.add({.title = title, .key = key}); }

    /// Gives each attempt as "title@second ".
    std::string run(int seconds, const Answer& answer) {
        std::string attempts;
        for (const int end = second + seconds; second < end; ++second) {
            const Time now = Time() + second * 1s;
            while (const auto attempt = backlog.next(now)) {
                attempts += attempt->post.title + "@" + std::to_string(second) + " ";
                backlog.settle(attempt->url, answer, now);
            }
            for (const LogLine& line : backlog.takeLines(now)) {
                ++events[line.event];
            }
        }
        return attempts;
    }

    Backlog backlog;
    int second = 0;
    std::map<std::string, int> events;
};

} // namespace

TEST_CASE("After a burst of three, one post goes each second") {
    Timeline timeline;
    for (const char* title : {"a", "b", "c", "d", "e"}) {
        timeline.add(title);
    }
    CHECK(timeline.run(9, {200}) == "a@0 b@0 c@0 d@1 e@2 ");
    CHECK(timeline.events.empty());
}

TEST_CASE("A post is tried five times if the failure may pass, and otherwise once") {
    const auto attempts = [](int status) {
        Timeline timeline;
        timeline.add("a");
        timeline.add("b");
        return timeline.run(86, {status});
    };
    for (const int status : {0, 408, 429, 500, 503}) {
        CHECK(attempts(status) == "a@0 a@1 a@5 a@21 a@85 b@85 ");
    }
    for (const int status : {302, 400, 403, 413}) {
        CHECK(attempts(status) == "a@0 b@0 ");
    }
    for (const int status : {401, 404, 410}) {
        CHECK(attempts(status) == "a@0 ");
    }
}

TEST_CASE("Retry-After holds the next post too, and only another URL cuts it short") {
    Timeline timeline;
    timeline.add("a");
    timeline.add("b");
    CHECK(timeline.run(450, {429, 100s}) == "a@0 a@100 a@200 a@300 a@400 ");
    timeline.backlog.setUrl("one");
    CHECK(timeline.run(10, {200}).empty());
    timeline.backlog.setUrl("two");
    CHECK(timeline.run(10, {200}) == "b@460 ");
}

TEST_CASE("A URL that was gone is tried again when it is set again") {
    Timeline timeline;
    timeline.add("a");
    timeline.run(1, {404});
    timeline.add("b");
    timeline.backlog.setUrl("one");
    timeline.add("c");
    CHECK(timeline.run(9, {200}) == "c@1 ");
}

TEST_CASE("A late refusal from the old URL does not count against the new one") {
    Timeline timeline;
    timeline.add("a");
    const auto attempt = timeline.backlog.next(Time());
    timeline.backlog.setUrl("two");
    timeline.backlog.settle(attempt.value().url, {404}, Time());
    CHECK(timeline.run(9, {200}) == "a@0 ");
}

TEST_CASE("A full queue drops a cup only if it holds no match") {
    const std::string others = GENERATE("match", "cup");
    Timeline timeline;
    timeline.add("cup", "cup");
    for (std::size_t number = 1; number <= Backlog::capacity; ++number) {
        timeline.add(std::to_string(number), others);
    }
    CHECK(timeline.run(1, {200}) == (others == "match" ? "cup@0 2@0 3@0 " : "1@0 2@0 3@0 "));
}

TEST_CASE("A flood of failures logs each event once a minute") {
    Timeline timeline;
    for (int second = 0; second < 600; ++second) {
        timeline.add("a");
        timeline.add("b");
        timeline.run(1, {second % 2 == 0 ? 400 : 200});
    }
    CHECK(timeline.events ==
          std::map<std::string, int>{{"webhook_failed", 10}, {"webhook_recovered", 10}, {"webhook_dropped", 10}});
}

} // namespace mazerace::server::webhook
