#include "common/io/process/StderrSilencer.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

namespace mazerace::io {

StderrSilencer::StderrSilencer() : m_saved(::_dup(::_fileno(stderr))) {
    static_cast<void>(std::fflush(stderr));
    if (const int sink = m_saved >= 0 ? ::_open("NUL", _O_WRONLY) : -1; sink >= 0) {
        ::_dup2(sink, ::_fileno(stderr));
        ::_close(sink);
    }
}

StderrSilencer::~StderrSilencer() {
    if (m_saved >= 0) {
        static_cast<void>(std::fflush(stderr));
        ::_dup2(m_saved, ::_fileno(stderr));
        ::_close(m_saved);
    }
}

} // namespace mazerace::io
