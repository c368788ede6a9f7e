#include "common/replay/MatchReport.hpp"

#include "common/base/Text.hpp"

namespace mazerace::replay {

std::string_view nameOf(Ending ending) {
    constexpr std::array<std::string_view, 3> names{"finished", "abandoned", "stopped"};
    return names.at(static_cast<std::size_t>(ending));
}

std::string roomKeyOf(std::string_view code) {
    return toHex(Hasher("mazerace room code").add(foldCase(cleanText(code, protocol::maxNameCharacters))).digest());
}

} // namespace mazerace::replay
