#include "common/text/Fitting.hpp"

#include "common/text/Clusters.hpp"
#include "common/text/Direction.hpp"

#include <algorithm>
#include <span>

namespace mazerace::text {
namespace {

/// How many clusters fit. Adding up their widths saves shaping each beginning of the text.
std::size_t countFitting(std::span<const Line::Extent> clusters, int width) {
    std::size_t count = 0;
    for (; count < clusters.size() && clusters[count].width <= width; ++count) {
        width -= clusters[count].width;
    }
    return count;
}

} // namespace

std::string shortened(Font& font, std::string_view text, int pixels, int width, std::size_t ending) {
    if (font.shape(text, pixels).width <= width) {
        return std::string(text);
    }
    const std::vector<std::string_view> clusters = clustersOf(text);
    ending = std::min(ending, clusters.size());
    const std::string tail = (font.has("…") ? "…" : "...") + joined(std::span(clusters).last(ending));
    const int room = width - font.shape(tail, pixels).width;
    // A letter may widen when it comes to end a word, so the sum is only where to begin.
    for (std::size_t kept = std::min(countFitting(font.shape(text, pixels).clusters, room), clusters.size() - ending);;
         --kept) {
        std::string shown = directed(joined(std::span(clusters).first(kept)) + tail, directionOf(text));
        if (kept == 0 || font.shape(shown, pixels).width <= width) {
            return shown;
        }
    }
}

std::vector<std::string> wrapped(Font& font, std::string_view text, int pixels, int width) {
    const std::vector<std::string_view> clusters = clustersOf(text);
    const std::vector<Line::Extent> extents = font.shape(text, pixels).clusters;
    std::vector<std::string> lines;
    for (std::size_t first = 0; first < clusters.size() || lines.empty();) {
        const std::span rest = std::span(clusters).subspan(first);
        const std::size_t fitting = std::max<std::size_t>(1, countFitting(std::span(extents).subspan(first), width));
        std::size_t count = std::min(fitting, rest.size());
        while (count > 0 && count < rest.size() && rest[count] != " " &&
               !mayBreakBetween(rest[count - 1], rest[count])) {
            --count;
        }
        count = count > 0 ? count : std::min(fitting, rest.size());
        lines.push_back(directed(joined(rest.first(count)), directionOf(text)));
        if (lines.back().ends_with(' ')) {
            lines.back().pop_back();
        }
        first += count < rest.size() && rest[count] == " " ? count + 1 : count;
    }
    return lines;
}

} // namespace mazerace::text
