#include "common/io/Handle.hpp"

#include <unistd.h>

namespace mazerace::io {

Handle::~Handle() {
    if (isOpen()) {
        ::close(m_number);
    }
}

} // namespace mazerace::io
