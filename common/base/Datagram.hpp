#pragma once

#include "common/base/Address.hpp"
#include "common/base/Bytes.hpp"

namespace mazerace {

struct Datagram {
    Address address; ///< Where it goes, or where it came from.
    Bytes bytes;
};

} // namespace mazerace
