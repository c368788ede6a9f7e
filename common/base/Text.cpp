#include "common/base/Text.hpp"

#include "common/base/Bytes.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <array>

namespace mazerace {
namespace {

bool isUnprintable(char32_t character) {
    constexpr std::uint32_t categories = U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK;
    return character == brokenCharacter || (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

bool isJoiner(char32_t character) {
    return character == U'\u200c' || character == U'\u200d';
}

/// The flag of a region, such as Wales, is a black flag followed by these.
bool isFlagTag(char32_t character) {
    return character >= U'\U000e0020' && character <= U'\U000e007f';
}

} // namespace

Result<std::string> toUtf8(std::string bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const auto size = static_cast<std::int32_t>(bytes.size());
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
    // Not every mark that ICU knows: UTF-7's is plain letters, with which a password may begin.
    if (encoding == nullptr || !std::string_view(encoding).starts_with("UTF-16")) {
        return bytes;
    }
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    std::string text(bytes.size() / 2 * 3, '\0'); // Two bytes become three at most.
    const std::int32_t length = ucnv_toAlgorithmic(UCNV_UTF8, converter.getAlias(), text.data(),
                                                   static_cast<std::int32_t>(text.size()), bytes.data(), size, &status);
    if (U_FAILURE(status) != 0) {
        return failure(fmt::format("it is broken {}; save it as UTF-8", encoding));
    }
    text.resize(static_cast<std::size_t>(length));
    return text;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    while (text.starts_with(mark)) {
        text.remove_prefix(mark.size());
    }
    return text;
}

char32_t takeCharacter(std::string_view& text) {
    const ByteView bytes = asBytes(text.substr(0, U8_MAX_LENGTH));
    std::size_t used = 0;
    UChar32 character = 0;
    U8_NEXT(bytes, used, bytes.size(), character); // NOLINT(bugprone-inc-dec-in-conditions)
    text.remove_prefix(used);
    return character >= 0 ? static_cast<char32_t>(character) : brokenCharacter;
}

std::string utf8Of(char32_t character) {
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    std::size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, character);
    return std::string(asText(ByteView(bytes).first(size)));
}

bool isBlank(char32_t character) {
    return character != U'\u0085' && u_isUWhiteSpace(static_cast<UChar32>(character)) != 0;
}

bool isZeroWidth(char32_t character) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

std::string cleanText(std::string_view text, std::size_t maxCharacters) {
    constexpr char32_t lastAscii = 0x7f; // No word in it has joiners.
    constexpr char32_t blackFlag = U'\U0001f3f4';
    std::string clean;
    std::size_t count = 0;
    char32_t last = 0;
    char32_t owed = 0; // A space or a joiner, which is kept only if something follows it.
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        const bool inFlag = isFlagTag(character) && owed == 0 && (last == blackFlag || isFlagTag(last));
        if (isBlank(character)) {
            owed = count > 0 ? ' ' : 0;
        } else if (isJoiner(character) && owed == 0 && last > lastAscii) {
            owed = character;
        } else if (inFlag || !isUnprintable(character)) {
            count += owed != 0 ? 2 : 1;
            if (count > maxCharacters) {
                break;
            }
            clean += owed != 0 ? utf8Of(owed) + utf8Of(character) : utf8Of(character);
            last = character;
            owed = 0;
        }
    }
    return clean;
}

std::string printableText(std::string_view text) {
    std::string printable;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        if (isBlank(character)) {
            printable += ' ';
        } else if (isJoiner(character) || isFlagTag(character) || !isUnprintable(character)) {
            printable += utf8Of(character);
        }
    }
    return printable;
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
        if (const char32_t character = takeCharacter(text); character != brokenCharacter) {
            folded += utf8Of(static_cast<char32_t>(u_tolower(static_cast<UChar32>(character))));
        }
    }
    return folded;
}

} // namespace mazerace
