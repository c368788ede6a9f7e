#include "common/text/Carets.hpp"

#include "common/base/Text.hpp"
#include "common/text/Clusters.hpp"
#include "common/text/Direction.hpp"

#include <unicode/uchar.h>

namespace mazerace::text {

std::vector<int> caretsOf(Font& font, std::string_view text, int pixels) {
    const std::vector<std::string_view> clusters = clustersOf(text);
    const Line& line = font.shape(text, pixels);
    std::vector<int> carets{directionOf(text) == Direction::LeftToRight ? 0 : line.width};
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        const auto [left, width] = line.clusters[index];
        // Raqm does not say which way it ran a space or a comma, but the side of the last caret on which it lies does.
        const Direction placed = left < carets.back() ? Direction::RightToLeft : Direction::LeftToRight;
        std::string_view cluster = clusters[index];
        const Direction direction = writingDirectionOf(cluster, placed);
        const bool digit = u_isdigit(static_cast<UChar32>(takeCharacter(cluster))) != 0;
        const int after = digit || direction == Direction::LeftToRight ? left + width : left;
        carets.push_back(width == 0 ? carets.back() : after);
    }
    return carets;
}

} // namespace mazerace::text
