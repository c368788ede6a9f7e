#include "common/sim/results/Feat.hpp"

#include <fmt/core.h>

namespace mazerace {

std::string describeValue(const Feat& feat) {
    switch (feat.unit) {
    case Feat::Unit::Ticks:
        return fmt::format("{:.2f} s", toSeconds(ticksToDuration(feat.value)));
    case Feat::Unit::Floors:
        return fmt::format("floor {}", feat.value);
    case Feat::Unit::Points:
        break;
    }
    return fmt::format("{} point{}", feat.value, feat.value == 1 ? "" : "s");
}

} // namespace mazerace
