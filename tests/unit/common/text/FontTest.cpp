#include "common/text/Font.hpp"

#include "common/base/Random.hpp"
#include "common/base/Text.hpp"
#include "common/text/Carets.hpp"
#include "common/text/Clusters.hpp"
#include "common/text/Direction.hpp"
#include "common/text/Fitting.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScopedVariable.hpp"
#include "tests/support/Seeds.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <numeric>

namespace mazerace::text {
namespace {

constexpr int size = 20;

/// Skips the test if not.
bool hasFontsFor(Font& font, std::string_view text) {
    if (font.legible(text) != text) {
        test::skip("no font is installed for " + std::string(text));
        return false;
    }
    return true;
}

std::vector<unsigned> glyphsOf(Font& font, std::string_view text) {
    std::vector<unsigned> indices;
    for (const Line::PlacedGlyph& glyph : font.shape(text, size).glyphs) {
        indices.push_back(glyph.index);
    }
    return indices;
}

/// The visible clusters, from left to right. The first three Hebrew letters are A, B and C, which no editor reorders.
std::string asSeen(Font& font, std::string_view text) {
    const std::vector<std::string_view> clusters = clustersOf(text);
    const Line& line = font.shape(text, size);
    std::map<int, std::string_view> byPlace;
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        if (line.clusters[index].width > 0) {
            byPlace[line.clusters[index].left] = clusters[index];
        }
    }
    const std::map<std::string_view, std::string_view> inLatin{{"א", "A"}, {"ב", "B"}, {"ג", "C"}};
    std::string seen;
    for (const auto& [left, cluster] : byPlace) {
        seen += inLatin.contains(cluster) ? inLatin.at(cluster) : cluster;
    }
    return seen;
}

TEST_CASE("Arabic letters join unless a non-joiner parts them") {
    if (Font font; hasFontsFor(font, "ه")) {
        const unsigned alone = glyphsOf(font, "ه").at(0);
        std::vector<unsigned> forms = glyphsOf(font, "ههه");
        forms.push_back(alone);
        std::ranges::sort(forms);
        CHECK(forms.size() == 4);
        CHECK(std::ranges::adjacent_find(forms) == forms.end());
        CHECK(std::ranges::count(glyphsOf(font, "ه\u200cه"), alone) == 2);
    }
}

TEST_CASE("Devanagari forms conjuncts and puts a short i before its consonant") {
    if (Font font; hasFontsFor(font, "क्षि")) {
        CHECK(glyphsOf(font, "क्ष").size() == 1);
        CHECK(glyphsOf(font, "कि").size() == 2);
        CHECK(glyphsOf(font, "कि").back() == glyphsOf(font, "क").at(0));
    }
}

TEST_CASE("a Hebrew name reads from the right and moves nothing around it") {
    if (Font font; hasFontsFor(font, "אבג")) {
        CHECK(asSeen(font, "אבג!") == "!CBA");
        CHECK(asSeen(font, "אבג is 2nd") == "CBA is 2nd");
        CHECK(asSeen(font, isolated("אבג!") + " 12 coins") == "!CBA 12 coins");
        CHECK(asSeen(font, isolated("אא") + ", " + isolated("בב")) == "AA, BB");
    }
}

TEST_CASE("a Hebrew message runs right to left on every line and when it is cut") {
    if (Font font; hasFontsFor(font, "אבג")) {
        const std::string message = directed("אבג אבג bob ann!", Direction::RightToLeft);
        const std::vector<std::string> lines = wrapped(font, message, size, font.shape("bob ann!", size).width + 2);
        REQUIRE(lines.size() == 2);
        CHECK(asSeen(font, lines[0]) == "CBA CBA");
        CHECK(asSeen(font, lines[1]) == "!bob ann");
        CHECK(asSeen(font, shortened(font, "אבגאבגאבג", size, font.shape("אבג…", size).width)) == "…CBA");
    }
}

TEST_CASE("a caret follows each cluster on the side to which it runs") {
    if (Font font; hasFontsFor(font, "אבג")) {
        const std::vector<int> carets = caretsOf(font, "אב 12", size);
        REQUIRE(carets.size() == 6);
        CHECK(carets[0] == font.shape("אב 12", size).width);
        CHECK((carets[0] > carets[1] && carets[1] > carets[2] && carets[2] > carets[3]));
        CHECK(carets[4] < carets[5]);
        CHECK(carets[5] == carets[3]);
    }
}

TEST_CASE("text with no spaces is wrapped at the last place that its script allows") {
    if (Font font; hasFontsFor(font, "迷路。เกม")) {
        using Lines = std::vector<std::string>;
        CHECK(wrapped(font, "go 迷路迷。路", size, font.shape("go 迷路迷", size).width) == Lines{"go 迷路", "迷。路"});
        CHECK(wrapped(font, "เกมเกมเกม", size, font.shape("เกมเกมเ", size).width) == Lines{"เกมเกม", "เกม"});
        CHECK(wrapped(font, "", size, 100) == Lines{""});
    }
}

TEST_CASE("wrapping and cutting keep to the width and split no cluster") {
    constexpr std::array pieces{"क्ष्मी", "น้ำ", "ผึ้", "迷", "بَ", "שָׁ", "e\u0308", "W", "7", " ", "."};
    Font font;
    if (!hasFontsFor(font, std::accumulate(pieces.begin(), pieces.end(), std::string()))) {
        return;
    }
    const auto visibleClustersOf = [](std::string_view text) {
        std::vector<std::string> clusters;
        for (std::string_view cluster : clustersOf(text)) {
            if (cluster != " " && !printableText(cluster).empty()) {
                clusters.emplace_back(cluster);
            }
        }
        return clusters;
    };
    for (int index = 0; index < test::casesOf(40); ++index) {
        const std::string seed = test::seed(index);
        Random random(seed, "text");
        std::string text;
        for (int count = 0; count < 30; ++count) {
            text += pieces.at(static_cast<std::size_t>(random.below(pieces.size())));
        }
        const int width = 40 + random.below(100);
        CAPTURE(seed, text, width);

        std::string rejoined;
        for (const std::string& line : wrapped(font, text, size, width)) {
            CHECK(font.shape(line, size).width <= width + size); // Letters change their forms at a break.
            rejoined += line + " ";
        }
        const std::vector<std::string> whole = visibleClustersOf(text);
        CHECK(visibleClustersOf(rejoined) == whole);

        const std::string cut = shortened(font, text, size, width);
        CHECK(font.shape(cut, size).width <= width);
        const std::vector<std::string> kept = visibleClustersOf(cut);
        CHECK(std::equal(kept.begin(), kept.end() - 1, whole.begin()));
    }
}

TEST_CASE("an emoji is painted at the size of the line") {
    if (Font font; hasFontsFor(font, "🧭")) {
        const Coverage ink = font.paint("🧭", size);
        CHECK(std::ranges::max(ink.pixels) > 128);
        CHECK((ink.width > size / 2 && ink.width < size * 3 / 2));
        CHECK(std::abs(font.shape("🧭", size).width - ink.width) < size / 4);
    }
}

TEST_CASE("a pile of marks stays near its line") {
    if (Font font; hasFontsFor(font, "ก้e\u0301")) {
        for (const auto& [letter, mark] : {std::pair("ก", "\u0e49"), std::pair("e", "\u0301")}) {
            std::string pile = letter;
            for (int count = 0; count < 199; ++count) {
                pile += mark;
            }
            const Coverage ink = font.paint(pile, size);
            CHECK(ink.top < font.paint(letter, size).top);
            CHECK(ink.height < 2 * size);
        }
    }
}

TEST_CASE("with no configuration for fonts there are stand-ins") {
    const test::ScopedVariable missing("FONTCONFIG_FILE", "/no/such/fonts.conf");
    Font font;
    CHECK(font.legible("Zoë") == "Zo[00EB]");
    CHECK(font.paint("Zoë", size).pixels.empty());
    CHECK_FALSE(font.loadOwn("not a font"));
}

TEST_CASE("an outline reaches as far as it is asked to and is round") {
    Coverage dot{5, -3, 1, 1};
    dot.cover(5, -3, 255);
    const Coverage thick = thickened(dot, 3);
    CHECK(thick.at(8, -3) == 255);
    CHECK(thick.at(9, -3) == 0);
    CHECK(thick.at(7, -1) == 255);
    CHECK(thick.at(8, 0) == 0);
}

TEST_CASE("a cache keeps what is in use through a flood and forgets the rest") {
    struct Kilobyte {
        std::shared_ptr<int> token;

        static std::size_t bytes() { return 1000; }
    };
    const auto token = std::make_shared<int>();
    Cache<int, Kilobyte> cache(10'000);
    int made = 0;
    for (int key = 1; key <= 1000; ++key) {
        for (const int asked : {0, key}) {
            cache.get(asked, [&] {
                ++made;
                return Kilobyte{token};
            });
        }
    }
    CHECK(made == 1001);
    CHECK(token.use_count() <= 22);
}

} // namespace
} // namespace mazerace::text
