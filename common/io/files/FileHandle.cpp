#include "common/io/files/FileHandle.hpp"

#include <unistd.h>

namespace mazerace::io {

FileHandle::~FileHandle() {
    if (isOpen()) {
        ::close(m_number);
    }
}

} // namespace mazerace::io
