#include "common/text/Direction.hpp"

#include "common/base/Text.hpp"

#include <unicode/uchar.h>

#include <optional>

namespace mazerace::text {
namespace {

constexpr char32_t leftToRightMark = 0x200e;
constexpr char32_t rightToLeftMark = 0x200f;
constexpr char32_t leftToRightIsolate = 0x2066;
constexpr char32_t rightToLeftIsolate = 0x2067;
constexpr char32_t endOfIsolate = 0x2069;

std::optional<Direction> directionOfLetter(char32_t character) {
    switch (u_charDirection(static_cast<UChar32>(character))) {
    case U_LEFT_TO_RIGHT:
        return Direction::LeftToRight;
    case U_RIGHT_TO_LEFT:
    case U_RIGHT_TO_LEFT_ARABIC:
        return Direction::RightToLeft;
    default:
        return std::nullopt;
    }
}

} // namespace

Direction directionOf(std::string_view line) {
    Direction direction = Direction::LeftToRight;
    bool inIsolate = false;
    while (!line.empty()) {
        const char32_t character = takeCharacter(line);
        inIsolate = character == leftToRightIsolate || character == rightToLeftIsolate ||
                    (inIsolate && character != endOfIsolate);
        if (const std::optional<Direction> letter = directionOfLetter(character); letter && !inIsolate) {
            direction = *letter;
            if (direction == Direction::LeftToRight || character == rightToLeftMark) {
                break;
            }
        }
    }
    return direction;
}

Direction writingDirectionOf(std::string_view text, Direction otherwise) {
    std::optional<Direction> direction;
    while (!text.empty() && !direction) {
        direction = directionOfLetter(takeCharacter(text));
    }
    return direction.value_or(otherwise);
}

std::string directed(std::string_view line, Direction direction) {
    const char32_t mark = direction == Direction::LeftToRight ? leftToRightMark : rightToLeftMark;
    return (directionOf(line) == direction ? "" : utf8Of(mark)) + std::string(line);
}

std::string isolated(std::string_view name) {
    for (std::string_view rest = name; !rest.empty();) {
        if (directionOfLetter(takeCharacter(rest)) == Direction::RightToLeft) {
            const char32_t start =
                directionOf(name) == Direction::LeftToRight ? leftToRightIsolate : rightToLeftIsolate;
            return utf8Of(start) + std::string(name) + utf8Of(endOfIsolate);
        }
    }
    return std::string(name);
}

} // namespace mazerace::text
