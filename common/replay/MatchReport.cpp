#include "common/replay/MatchReport.hpp"

namespace mazerace::replay {

std::string_view nameOf(Ending ending) {
    constexpr std::array<std::string_view, 3> names{"finished", "abandoned", "stopped"};
    return names.at(static_cast<std::size_t>(ending));
}

} // namespace mazerace::replay
