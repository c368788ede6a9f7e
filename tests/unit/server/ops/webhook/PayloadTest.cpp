#include "server/ops/webhook/Payload.hpp"

#include "common/base/Random.hpp"
#include "common/base/Text.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace mazerace::server::webhook {
namespace {

std::string awkwardText(Random& random, int maxPieces) {
    static const std::vector<std::string> pieces{
        "@everyone", "@",      "here",   "<@123>", "<@&4>",  "<!channel>", "<#5>",
        "<",         ">",      "&",      "&lt;",   "`",      "```",        "*",
        "_",         "\\",     "\"",     "[a](",   "https:", "//",         "discord",
        ".",         "gg",     ":",      "smile",  "1",      " ",          "\n",
        "\r",        "\u2028", "\u202e", "\u200b", "\xff",   "\xe2\x80",   std::string(1, '\0'),
        "迷",        "😀",     "Ada"};
    const std::string repeated = random.percent(10) ? random.pick(pieces) : "";
    std::string text;
    for (int count = random.below(maxPieces); count >= 0; --count) {
        text += repeated.empty() ? random.pick(pieces) : repeated;
    }
    return text;
}

std::size_t utf16Length(std::string_view text) {
    std::size_t length = 0;
    while (!text.empty()) {
        length += takeCharacter(text) > 0xffff ? 2U : 1U;
    }
    return length;
}

std::string replacedIn(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

} // namespace

TEST_CASE("The body has Discord's fields, Slack's fields and the details") {
    const Post post{"cup_ended", "Cup in <R&D>", {"1. @everyone 1:02.5", "2. `a.gg`"}, "cup", R"({"id": 7})"};
    CHECK(nlohmann::json::parse(payloadOf(post)) == nlohmann::json::parse(R"({
        "event": "cup_ended",
        "content": "```\nCup in <R&D>\n1. @\u200beveryone 1:02.5\n2. 'a.\u200bgg'\n```",
        "allowed_mentions": {"parse": []},
        "flags": 4,
        "text": "Cup in &lt;R&amp;D&gt;\n1. @\u200beveryone 1:02.5\n2. 'a.\u200bgg'",
        "mrkdwn": false,
        "unfurl_links": false,
        "unfurl_media": false,
        "cup": {"id": 7}
    })"));
    CHECK(nlohmann::json::parse(payloadOf({.key = "cup", .details = "{"})).at("cup").is_null());
}

TEST_CASE("Whatever users are called, a message fits, stays text, and accounts for every line") {
    for (int index = 0; index < test::casesOf(300); ++index) {
        const std::string seed = test::seed(index);
        CAPTURE(seed);
        Random random(seed, "webhook");
        const int maxPieces = random.pick(std::vector{3, 12, 400});
        Post post{"match_ended", awkwardText(random, maxPieces), {}, "match", "{}"};
        for (int count = random.between(0, 128); count > 0; --count) {
            post.lines.push_back(awkwardText(random, maxPieces));
        }
        const nlohmann::json body = nlohmann::json::parse(payloadOf(post));
        const auto content = body.at("content").get<std::string>();
        const auto text = body.at("text").get<std::string>();
        CAPTURE(content);
        REQUIRE(utf16Length(content) <= 2000);
        REQUIRE(utf16Length(text) <= 2000);

        REQUIRE(text.find_first_of("<>`") == std::string::npos);
        const std::string shown = replacedIn(replacedIn(replacedIn(text, "&lt;", "<"), "&gt;", ">"), "&amp;", "&");
        REQUIRE(content == "```\n" + shown + "\n```");
        for (const char* live :
             {"@everyone", "@here", "<@1", "<@&", "://", ".gg", ":smile", "\r", "\u2028", "\u202e"}) {
            REQUIRE(!test::contains(content, live));
        }

        const auto lines = static_cast<std::size_t>(std::ranges::count(shown, '\n'));
        if (const std::size_t cut = shown.rfind("\nand "); cut != std::string::npos) {
            REQUIRE(shown.substr(cut) == "\nand " + std::to_string(post.lines.size() - (lines - 1)) + " more");
        } else {
            REQUIRE(lines == post.lines.size());
        }
    }
}

} // namespace mazerace::server::webhook
