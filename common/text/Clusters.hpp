// Where text may be divided. A cluster is what a reader takes for one character: a letter with its marks, an Indic
// conjunct, a flag, or emoji that are joined. ICU's BreakIterator knows more, but needs megabytes of data.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazerace::text {

/// Parts of the UTF-8 that is given. None has more than 16 code points.
std::vector<std::string_view> clustersOf(std::string_view text);
std::string joined(std::span<const std::string_view> clusters);

/// What a backspace leaves: a letter loses its last mark, and anything else goes whole.
std::string_view withoutLastKeystroke(std::string_view cluster);

/// Whether a line may end between two clusters: after a space, beside an ideograph, or before a Thai syllable that
/// begins with its vowel. To find Thai words would take a dictionary.
bool mayBreakBetween(std::string_view before, std::string_view after);

} // namespace mazerace::text
