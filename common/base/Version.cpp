#include "common/base/Version.hpp"

namespace mazerace {

std::string_view version() {
    return MAZERACE_VERSION;
}

} // namespace mazerace
