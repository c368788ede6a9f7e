// Text that people type passes through here before it is stored, shown or logged.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mazerace {

/// Valid UTF-8 of at most `maxCharacters` code points. Broken bytes and control, format and private-use characters
/// are dropped, each run of blanks becomes one space, and the ends are trimmed. Cleaning twice changes nothing.
std::string cleanText(std::string_view text, std::size_t maxCharacters);

/// Lower case, for comparing names that people may type either way. The text must be valid UTF-8.
std::string foldCase(std::string_view text);

/// For errors, and for the names of modes and keys. Only a first letter from a to z is changed.
std::string capitalised(std::string text);

} // namespace mazerace
