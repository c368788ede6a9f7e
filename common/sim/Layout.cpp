#include "common/sim/Layout.hpp"

namespace mazerace {

std::string wallsHash(const Layout& layout) {
    Hasher hasher("mazerace walls");
    addToHash(hasher, *layout.mask);
    return hasher.shortHex();
}

} // namespace mazerace
