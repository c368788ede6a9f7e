// What is shown for text that no font has. Rows of boxes would all look alike, so a stretch of it becomes a word that
// can be said, such as "[tamiroku]", and a lone character becomes its code, such as "[00E9]". The word is a hash: it is
// the same on every machine, and two stretches share one once in nine million times.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace mazerace::text {

bool isAscii(std::string_view text);

/// `canDraw` is asked about each cluster that is not ASCII.
std::string withStandIns(std::string_view text, const std::function<bool(std::string_view)>& canDraw);

} // namespace mazerace::text
