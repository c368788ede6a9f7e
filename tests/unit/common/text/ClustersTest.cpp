#include "common/text/Clusters.hpp"

#include "common/text/Direction.hpp"
#include "common/text/StandIns.hpp"
#include "tests/support/Catch.hpp"

#include <set>

namespace mazerace::text {
namespace {

using Parts = std::vector<std::string_view>;

TEST_CASE("a cluster is what a reader takes for one character") {
    CHECK(clustersOf("Ze\u0308 李") == Parts{"Z", "e\u0308", " ", "李"});
    CHECK(clustersOf("लक्ष्मी") == Parts{"ल", "क्ष्मी"});
    CHECK(clustersOf("น้ำผึ้ง") == Parts{"น้ำ", "ผึ้", "ง"});
    CHECK(clustersOf("\u1112\u1161\u11ab글") == Parts{"\u1112\u1161\u11ab", "글"});
    CHECK(clustersOf("🇯🇵🇰🇷👩🏽\u200d🚀!") == Parts{"🇯🇵", "🇰🇷", "👩🏽\u200d🚀", "!"});
    CHECK(clustersOf("").empty());
}

TEST_CASE("a line breaks beside ideographs but not before their punctuation or within a Korean word") {
    CHECK(mayBreakBetween("迷", "路"));
    CHECK(mayBreakBetween("。", "次"));
    CHECK_FALSE(mayBreakBetween("路", "。"));
    CHECK_FALSE(mayBreakBetween("「", "迷"));
    CHECK_FALSE(mayBreakBetween("ち", "ょ"));
    CHECK_FALSE(mayBreakBetween("미", "로"));
    CHECK(mayBreakBetween("น", "เ"));
    CHECK_FALSE(mayBreakBetween("เ", "ก"));
}

TEST_CASE("a line of the game runs left to right whatever name begins it and a message runs as it begins") {
    CHECK(directionOf("שרה wins") == Direction::LeftToRight);
    CHECK(directionOf("שרה 2!") == Direction::RightToLeft);
    CHECK(directionOf(isolated("שרה") + " 12") == Direction::LeftToRight);
    CHECK(writingDirectionOf("2 שלום Bob") == Direction::RightToLeft);
    CHECK(directionOf(directed("שלום Bob", Direction::RightToLeft)) == Direction::RightToLeft);
    CHECK(directionOf(directed("שלום", Direction::LeftToRight)) == Direction::LeftToRight);
    CHECK(isolated("Zoë 李") == "Zoë 李");
}

std::string withNoFont(std::string_view text) {
    return withStandIns(text, [](std::string_view) { return false; });
}

TEST_CASE("names that no font has become different words and keep them in a sentence") {
    std::set<std::string> words;
    for (const char* name :
         {"李明", "明李", "李朋", "さくら", "민준", "محمد علي", "محمد عمر", "שרה", "สมชาย", "लक्ष्मी"}) {
        const std::string word = withNoFont(name);
        CHECK_THAT(word, Catch::Matchers::Matches(R"(\[([^aeiou][aeiou]){4}\])"));
        CHECK(withNoFont(name + std::string("  has won")) == word + "  has won");
        CHECK(words.insert(word).second);
    }
    CHECK(withNoFont("José 😀") == "Jos" + withNoFont("é 😀"));
    CHECK(withNoFont("José 2") == "Jos[00E9] 2");
}

} // namespace
} // namespace mazerace::text
