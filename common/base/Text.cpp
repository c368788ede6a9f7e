#include "common/base/Text.hpp"

#include "common/base/Bytes.hpp"

#include <utf8proc.h>

#include <array>

namespace mazerace {
namespace {

using CodePoint = utf8proc_int32_t;

/// Takes one character off the front. A broken byte gives a negative value.
CodePoint takeCharacter(std::string_view& text) {
    CodePoint character = -1;
    const auto used = utf8proc_iterate(asBytes(text).data(), static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(used > 0 ? static_cast<std::size_t>(used) : 1);
    return used > 0 ? character : -1;
}

void append(std::string& text, CodePoint character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = static_cast<std::size_t>(utf8proc_encode_char(character, bytes.data()));
    text += asText(ByteView(bytes).first(size));
}

bool isBlank(CodePoint character) {
    const auto category = utf8proc_category(character);
    return (character >= '\t' && character <= '\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool isInvisible(CodePoint character) {
    const auto category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_CO;
}

} // namespace

std::string cleanText(std::string_view text, std::size_t maxCharacters) {
    std::string clean;
    std::size_t count = 0;
    bool spaceOwed = false;
    while (!text.empty()) {
        const CodePoint character = takeCharacter(text);
        if (character < 0) {
            continue;
        }
        if (isBlank(character)) {
            spaceOwed = count > 0;
        } else if (!isInvisible(character)) {
            count += spaceOwed ? 2 : 1;
            if (count > maxCharacters) {
                break;
            }
            if (spaceOwed) {
                clean += ' ';
            }
            append(clean, character);
            spaceOwed = false;
        }
    }
    return clean;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string foldCase(std::string_view text) {
    std::string folded;
    while (!text.empty()) {
        if (const CodePoint character = takeCharacter(text); character >= 0) {
            append(folded, utf8proc_tolower(character));
        }
    }
    return folded;
}

} // namespace mazerace
