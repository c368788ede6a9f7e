#include "server/pictures/AnyScript.hpp"

#include "tests/support/Catch.hpp"

#include <algorithm>
#include <future>
#include <set>

namespace mazerace::pictures {
namespace {

constexpr Lettering white{2, 0xffffff, 150};

Bitmap pictureOfName(std::string_view name) {
    Bitmap bitmap({200, 30}, 0);
    writeInAnyScript(bitmap, {4, 8}, name, white);
    return bitmap;
}

std::string pngOfName(std::string_view name) {
    return pictureOfName(name).png().value();
}

TEST_CASE("an ASCII name is in the built-in font") {
    Bitmap plain({200, 30}, 0);
    write(plain, {4, 8}, "Ada 2", white);
    CHECK(pngOfName("Ada 2") == plain.png().value());
}

TEST_CASE("different names make different pictures with or without a font and on any thread") {
    // Unicode has no characters yet where the last two are from, so no font has them.
    const std::vector<std::string> names{
        "Zoe", "Zoë", "李明", "李朋", "שרה", "רות", "\U00050001\U00050002", "\U00050001\U00050003"};
    std::vector<std::future<std::string>> drawn;
    drawn.reserve(names.size());
    for (const std::string& name : names) {
        drawn.push_back(std::async(std::launch::async, pngOfName, name));
    }
    std::set<std::string> pictures{pngOfName("")};
    for (std::size_t index = 0; index < names.size(); ++index) {
        CAPTURE(names[index]);
        const std::string picture = drawn[index].get();
        CHECK(picture == pngOfName(names[index]));
        CHECK(pictures.insert(picture).second);
    }
}

TEST_CASE("a long name in any script keeps to its width") {
    const Bitmap bitmap = pictureOfName("Александра Константиновна");
    int rightmost = 0;
    forEachDot({}, bitmap.size(), [&](Dot dot) { rightmost = std::max(rightmost, bitmap.at(dot) != 0 ? dot.x : 0); });
    CHECK(rightmost > 50);
    CHECK(rightmost <= 4 + white.maxWidth);
}

TEST_CASE("a full palette gives its nearest colour") {
    Bitmap bitmap({1, 1}, 0);
    for (Colour grey = 1; grey < 256; ++grey) {
        bitmap.ink(grey * 0x010101);
    }
    CHECK(bitmap.ink(0x404140) == 0x40);
}

} // namespace
} // namespace mazerace::pictures
