// Text that people type passes through here before it is stored, shown or logged.
#pragma once

#include "common/base/Result.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace mazerace {

/// Converts a file's bytes if their byte order mark says UTF-16, and keeps the mark. Other bytes pass as they
/// are, so that a reader can name the line of a broken byte.
Result<std::string> toUtf8(std::string bytes);
std::string_view withoutByteOrderMark(std::string_view text);

/// Valid UTF-8 of at most `maxCharacters` code points. Broken bytes and control, format and private-use characters
/// are dropped, but for the joiners that hold an emoji or a word together. Each run of blanks becomes one space, and
/// the ends are trimmed. Cleaning twice changes nothing.
std::string cleanText(std::string_view text, std::size_t maxCharacters);

/// For text that is still being typed: the same, but each blank is kept as a space, and so is every joiner.
std::string printableText(std::string_view text);

/// Lower case, for comparing names that people may type either way. The text must be valid UTF-8.
std::string foldCase(std::string_view text);

/// For errors, and for the names of modes and keys. Only a first letter from a to z is changed.
std::string capitalised(std::string text);

constexpr char32_t brokenCharacter = 0xffff'ffff;

/// Takes one character, or a brokenCharacter, off the front of UTF-8 text that is not empty.
char32_t takeCharacter(std::string_view& text);
std::string utf8Of(char32_t character);

bool isBlank(char32_t character);

/// Such as a joiner or a variation selector: it changes its neighbours, and has no picture of its own.
bool isZeroWidth(char32_t character);

} // namespace mazerace
