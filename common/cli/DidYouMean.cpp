#include "common/cli/DidYouMean.hpp"

#include "common/base/Text.hpp"

#include <algorithm>
#include <numeric>

namespace mazerace::cli {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::vector<std::size_t>> cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= from.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

std::string nearest(std::string_view word, const std::vector<std::string>& choices) {
    constexpr std::size_t longestWord = 64;
    const std::string clean = foldCase(cleanText(word, longestWord));
    return *std::ranges::min_element(choices, {}, [&](const std::string& choice) {
        // "rooms" is nearer to "max_rooms" than to "loops", though it takes more edits.
        const bool within = choice.find(clean) != std::string::npos || clean.find(choice) != std::string::npos;
        const std::size_t distance = editDistance(clean, choice);
        return std::pair(within ? std::min<std::size_t>(distance, 2) : distance, !within ? longestWord : distance);
    });
}

} // namespace mazerace::cli
