#include "common/invite/PageLinks.hpp"

#include "tests/support/Catch.hpp"

namespace mazerace {

TEST_CASE("A room's name is one part of a link's path, whatever is in it") {
    CHECK(watchLink("friday") == "watch/friday");
    CHECK(watchLink("b?c #é.", "0f") == "watch/b%3Fc%20%23%C3%A9%2E?secret=0f");
    CHECK(watchLink("a/") == "watch/?room=a%2F");
    CHECK(watchLink("..", "0f") == "watch/?room=%2E%2E&secret=0f");
    CHECK(matchLink(7) == "matches/7");
    CHECK(matchLink(7, "K7M2P9QX", "0f") == "matches/7?code=K7M2P9QX&secret=0f");
}

TEST_CASE("Only a plain web address can be the front page") {
    CHECK(frontPageUrl("https://example.org").value() == "https://example.org/");
    CHECK(frontPageUrl("http://[::1]:7461/maze/").value() == "http://[::1]:7461/maze/");
    for (const char* url : {"", "example.org", "javascript://alert(1)", "https://", "https:///a", "https://a b",
                            "https://a/\n", "https://a/\"", "https://user:word@a/", "https://a/?b", "https://a/#b"}) {
        CAPTURE(url);
        CHECK_FALSE(frontPageUrl(url));
    }
    CHECK(checkedWebUrl("https://example.org/@me/files?latest#linux"));
}

} // namespace mazerace
